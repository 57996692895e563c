//! `memo clean`.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use memo_core::text::{count, printable};
use memo_deckio::{Cause, Cleaned, MAX_BYTES, Place, Reason, Removed, Unused};
use same_file::Handle;
use serde::{Serialize, Serializer};

use crate::flags::reading::ReadingFlags;
use crate::output::{Output, notice};
use crate::status::Status;

const EXAMPLES: &str = "\
Examples:
  memo clean words.xlsx --only Week=3 -o week3.csv";

/// Remove a deck's stars and odd cards, and print the rest
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// A file, a built-in deck, or - for standard input
    deck: PathBuf,
    /// Write the deck to this file instead
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Order the cards by code point
    #[arg(long)]
    sort: bool,
    /// Mark the text as UTF-8, as Excel on Windows needs
    #[arg(long)]
    bom: bool,
    /// Print the cards kept and removed, and the unused lines, as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    reading: ReadingFlags,
}

pub(crate) fn run(args: Args, out: &mut Output) -> Result<Status> {
    let file = args.output.as_deref().filter(|path| path.as_os_str() != "-");
    let file = file.map(|path| (path, printable(&path.to_string_lossy()).into_owned()));
    if let Some((path, name)) = &file {
        ensure!(
            !is_source(&args.deck, path),
            "{name}: this is the deck being read, and clean-up drops cards; give -o another name"
        );
        ensure!(
            !names_a_document(path),
            "{name}: memo writes text, which would not open under this name; end it in .csv or .txt"
        );
    }
    ensure!(
        !(args.json && args.output.is_some() && file.is_none()),
        "--json and `-o -` cannot share standard output; give -o the name of a file"
    );

    let mut cleaned = args.reading.load(&args.deck)?;
    if args.sort {
        cleaned.sort();
    }
    report(&cleaned);
    if let Some((path, name)) = &file {
        ensure!(
            !(cleaned.deck().cards().is_empty() && memo_deckio::would_replace(path)),
            "{name}: not replaced, since the deck has no cards; mend the deck, give -o another \
             name, or delete this file first"
        );
        let text = finished(cleaned.to_text_for(path), args.bom);
        memo_deckio::write_atomically(path, text.as_bytes())
            .with_context(|| format!("{name}: cannot be written"))?;
    }
    if args.json {
        out.json(&Json::of(&cleaned))?;
    } else if file.is_none() {
        out.write_all(finished(cleaned.to_text(), args.bom).as_bytes())?;
    }
    // The process is about to end, and freeing a million cards one by one is a tenth of the job.
    std::mem::forget(cleaned);
    Ok(Status::Yes)
}

fn report(cleaned: &Cleaned) {
    let name = cleaned.name();
    match (cleaned.summary(), cleaned.deck().cards().len()) {
        (Some(summary), 0) => notice::note(format_args!("{name}: {summary}; no card is left")),
        (Some(summary), left) => {
            notice::note(format_args!("{name}: {summary}; {} are left", count(left, "card")));
        }
        (None, 0) => notice::note(format_args!("{name}: holds no cards")),
        (None, _) => {}
    }
}

fn names_a_document(path: &Path) -> bool {
    const EXTENSIONS: &str = "xlsx xlsm xlsb xls ods numbers docx doc odt pages pdf apkg";
    let extension = path.extension().unwrap_or_default();
    EXTENSIONS.split(' ').any(|it| extension.eq_ignore_ascii_case(it))
}

fn finished(mut text: String, with_bom: bool) -> String {
    if with_bom {
        text.insert(0, '\u{FEFF}');
    }
    if text.len() > MAX_BYTES {
        let limit = MAX_BYTES >> 20;
        notice::warning(format_args!(
            "the result is over {limit} MiB, so memo cannot read it back"
        ));
    }
    text
}

/// Whether writing to `path` would overwrite the file that `deck` names, under
/// whatever name or link.
fn is_source(deck: &Path, path: &Path) -> bool {
    // Only regular files are opened to compare them: opening a FIFO could wait for ever.
    let open = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
    let source = if deck.as_os_str() == "-" { Handle::stdin().ok() } else { open(deck) };
    source.is_some() && source == open(path)
}

#[derive(Serialize)]
struct Json<'a> {
    format: &'static str,
    cards: Vec<&'a str>,
    #[serde(serialize_with = "removed_cards")]
    removed: &'a [Removed],
    unused: Vec<UnusedLine<'a>>,
    rigorous: bool,
}

#[derive(Serialize)]
struct UnusedLine<'a> {
    #[serde(flatten)]
    at: At<'a>,
    text: &'a str,
    reason: &'static str,
}

#[derive(Serialize)]
struct At<'a> {
    line: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    sheet: Option<&'a str>,
}

impl<'a> From<&'a Place> for At<'a> {
    fn from(place: &'a Place) -> Self {
        Self { line: place.line, sheet: place.sheet.as_deref() }
    }
}

impl<'a> Json<'a> {
    fn of(cleaned: &'a Cleaned) -> Self {
        let unused = cleaned.unused().iter().map(|Unused { place, text, cause }| UnusedLine {
            at: place.into(),
            text,
            reason: reason(*cause),
        });
        Self {
            format: cleaned.format().name(),
            cards: cleaned.deck().cards().iter().map(|card| card.label.as_str()).collect(),
            removed: cleaned.removed(),
            unused: unused.collect(),
            rigorous: cleaned.deck().shape().is_rigorous(),
        }
    }
}

fn reason(cause: Cause) -> &'static str {
    match cause {
        Cause::NoSeparator => "no-separator",
        Cause::OutsideTables => "outside-tables",
        Cause::AboveHeader => "above-header",
        Cause::OtherColumn => "other-column",
        Cause::OtherTopic => "other-topic",
        Cause::Comment => "comment",
        Cause::Picture => "picture",
        Cause::Sound => "sound",
        Cause::Equation => "equation",
        Cause::Formula => "formula",
        Cause::NumberFormat => "number-format",
    }
}

/// The `removed` field, which `check-rigorous` has too.
pub(super) fn removed_cards<S: Serializer>(cards: &[Removed], to: S) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    struct Card<'a> {
        #[serde(flatten)]
        at: At<'a>,
        face: &'a str,
        reason: &'static str,
    }
    to.collect_seq(cards.iter().map(|card| Card {
        at: card.place().into(),
        face: card.text(),
        reason: if card.reason() == Reason::Star { "star" } else { "odd" },
    }))
}
