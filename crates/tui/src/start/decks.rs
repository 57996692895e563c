//! The decks that the start screen offers, and reading one.

use std::fs;
use std::path::{Path, PathBuf};

use memo_core::Stock;
use memo_core::text::{count, sentence};
use memo_deckio::{BuiltIn, Cleaned, Format, Note, ReadOptions, Remedy};

const EXTENSIONS: [&str; 10] =
    ["csv", "tsv", "txt", "md", "xlsx", "xlsm", "xls", "ods", "docx", "odt"];
const MOST_GENERATED: usize = 52;

/// Generated cards (`None`), the deck files in `folder`, and then the built-in decks.
pub(super) fn decks(folder: &Path) -> Vec<Option<PathBuf>> {
    let entries = fs::read_dir(Path::new(".").join(folder)).into_iter().flatten().flatten();
    let paths = entries.map(|entry| folder.join(entry.file_name()));
    let mut files: Vec<PathBuf> = paths.filter(|path| is_deck_file(path)).collect();
    files.sort_by_cached_key(|path| path.to_string_lossy().to_lowercase());
    let built_in = BuiltIn::ALL.iter().map(|deck| PathBuf::from(deck.name()));
    [None].into_iter().chain(files.into_iter().chain(built_in).map(Some)).collect()
}

fn is_deck_file(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    // Office programs keep a lock file beside each open document.
    let is_hidden = name(Some(path)).starts_with(['.', '~']);
    EXTENSIONS.iter().any(|it| extension.eq_ignore_ascii_case(it)) && !is_hidden && path.is_file()
}

/// The folder is left out, so that one deck has one name in the history.
pub(super) fn name(deck: Option<&Path>) -> String {
    let Some(path) = deck else { return "generated".to_owned() };
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

pub(super) enum Deck {
    Generated,
    Read { name: String, cleaned: Box<Cleaned> },
}

impl Deck {
    /// The error is what to tell the player.
    pub(super) fn read(deck: Option<&Path>, options: &ReadOptions) -> Result<Self, String> {
        let Some(path) = deck else { return Ok(Self::Generated) };
        // A pipe or a device could keep the screen waiting for ever.
        if path.exists() && !path.is_file() && !path.is_dir() {
            return Err("That is not an ordinary file.".to_owned());
        }
        let load = |options: &ReadOptions| match memo_deckio::load(path, options) {
            Ok(reading) => Ok(reading.clean()),
            Err(error) => Err(match error.place {
                Some(place) => sentence(format_args!("{place}: {}", error.problem)),
                None => sentence(error.problem.to_string().trim_end_matches('?')),
            }),
        };
        let mut cleaned = load(options)?;
        if let Some(offer) = cleaned.alternatives().first()
            && offer.remedy == Remedy::Format(Format::List)
        {
            let mut as_list = options.clone();
            offer.remedy.apply(&mut as_list);
            cleaned = load(&as_list).unwrap_or(cleaned);
        }
        Ok(Self::Read { name: name(deck), cleaned: Box::new(cleaned) })
    }

    pub(super) fn cards(&self) -> usize {
        match self {
            Self::Generated => MOST_GENERATED,
            Self::Read { cleaned, .. } => cleaned.deck().cards().len(),
        }
    }

    pub(super) fn topics(&self) -> Vec<String> {
        let Self::Read { cleaned, .. } = self else { return Vec::new() };
        cleaned.plan().topics.iter().map(|topic| topic.name.to_string()).collect()
    }

    pub(super) fn notes(&self) -> &[Note] {
        match self {
            Self::Generated => &[],
            Self::Read { cleaned, .. } => cleaned.notes(),
        }
    }

    /// What it holds, so that a wrong reading shows before the deal.
    pub(super) fn description(&self) -> String {
        let Self::Read { name, cleaned } = self else {
            return "Letters, each dealt twice.".to_owned();
        };
        let pairs = count(self.cards() / 2, "pair");
        let holds = match (cleaned.format(), cleaned.deck().cards()) {
            (Format::Pairs, [front, back, ..]) => {
                format!("{pairs}, such as {} = {}.", front.label, back.label)
            }
            (Format::List, _) => format!("A word list, with each word dealt twice: {pairs}."),
            _ => format!("{pairs}."),
        };
        let about = BuiltIn::named(name).map(|deck| sentence(deck.description()));
        let other = cleaned.alternatives().first().map(|offer| format!("Try {}.", offer.remedy));
        let parts = [about, Some(holds), other.or_else(|| cleaned.summary().map(sentence))];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    /// Boards of `size` cards, or of all that there are.
    pub(super) fn stock(&self, size: usize) -> Result<Stock, String> {
        match self {
            Self::Generated => Stock::generated(size.min(MOST_GENERATED)),
            Self::Read { name, cleaned } if size < self.cards() => {
                cleaned.stock(name).drawing(size)
            }
            Self::Read { name, cleaned } => Ok(cleaned.stock(name)),
        }
        .map_err(sentence)
    }
}
