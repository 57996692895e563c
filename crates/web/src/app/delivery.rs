//! Pictures on their way into the app, and out to the view.

use memo_core::text::{grouped, listed};

use super::{App, Editor, Row, Screen, Source, Upload};
use crate::formats::{Picture, Pictures};

/// More names than this would bury the rows.
const MOST_NAMED: usize = 20;

/// The files of one drop or choice, if there were pictures among them.
#[derive(Default)]
pub struct Delivery {
    /// A file that came with them, and may name them.
    pub deck: Option<Upload>,
    /// Each picture, after its file's name.
    pub pictures: Vec<(String, Picture)>,
    /// Each file that gave none.
    pub refused: Vec<(String, Refusal)>,
    /// The row and the side that a single picture is meant for.
    pub place: Option<(usize, usize)>,
}

/// Why a file was left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// It is damaged, or of a kind that the browser does not know.
    Unreadable,
    /// It has too many bytes or pixels.
    TooLarge,
    /// The game has all the pictures that it can hold.
    NoRoom,
    /// It came with a deck that has no cell with its name.
    Unnamed,
}

impl Refusal {
    /// A sentence for each reason, which names its files.
    pub(crate) fn sentences(refused: &[(String, Self)]) -> Vec<String> {
        let sentence = |reason: Self| {
            let files = refused.iter().filter(|it| it.1 == reason);
            let files: Vec<String> = files.map(|it| it.0.clone()).collect();
            (!files.is_empty()).then(|| format!("Left out {}: {}.", naming(&files), reason.why()))
        };
        let reasons = [Self::Unreadable, Self::TooLarge, Self::NoRoom, Self::Unnamed];
        reasons.into_iter().filter_map(sentence).collect()
    }

    fn why(self) -> String {
        match self {
            Self::Unreadable => "damaged, or of a kind that this browser cannot open".to_owned(),
            Self::TooLarge => format!(
                "larger than {} MB or {} megapixels",
                Picture::MOST_MEGABYTES,
                Picture::MOST_MEGAPIXELS
            ),
            Self::NoRoom => Picture::limit(),
            Self::Unnamed => "not named in these rows".to_owned(),
        }
    }
}

/// The names of `files` in backticks, for a sentence.
pub(crate) fn naming(files: &[String]) -> String {
    let named = files.iter().take(MOST_NAMED).map(|it| format!("`{}`", it.replace('`', "'")));
    let more = files.len().saturating_sub(MOST_NAMED);
    listed(named.chain((more > 0).then(|| format!("{} more", grouped(more)))), "and")
}

impl App {
    /// Says how many of some pictures have been read, since thirty photos take a while.
    pub fn count_pictures(&mut self, read: usize, all: usize) {
        self.arriving = Some((read, all));
    }

    /// Makes a deck of the pictures, or adds them to the one that came with them or is open.
    pub fn take_pictures(&mut self, Delivery { deck, pictures, mut refused, place }: Delivery) {
        (self.arriving, self.problem) = (None, None);
        let mut has_deck = false;
        if let Some(Upload { name, bytes }) = deck {
            match Editor::of_source(Source::File { name: name.clone(), bytes }) {
                Ok(editor) => {
                    self.edit(Ok(editor));
                    has_deck = true;
                }
                Err(_) => refused.push((name, Refusal::Unreadable)),
            }
        }
        if !matches!(self.screen, Screen::Edit(_)) {
            if pictures.is_empty() {
                self.problem = Some(Refusal::sentences(&refused).join(" "));
                return;
            }
            let mut editor = Editor::new("My pictures", None);
            editor.is_twins = true;
            self.edit(Ok(editor));
        }
        if let Screen::Edit(editor) = &mut self.screen {
            (editor.album.refused, editor.is_unsaved) = (refused, true);
            editor.add_pictures(pictures, place, has_deck);
        }
    }

    /// The pictures that the view may ask for, by the key in an image's `data-picture`.
    pub fn pictures(&self) -> Vec<(u64, Picture)> {
        let by_label = |pictures: &Pictures| -> Vec<_> {
            pictures.iter().map(|(label, it)| (Picture::key_of_label(label), it.clone())).collect()
        };
        match &self.screen {
            Screen::Play(playing) => by_label(&playing.game.pictures),
            Screen::Edit(editor) => {
                let mut all = by_label(&editor.game().pictures);
                all.extend(editor.rows.iter().flat_map(Row::held).map(|it| (it.key(), it.clone())));
                all
            }
            _ => Vec::new(),
        }
    }
}
