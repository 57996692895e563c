//! `memo check-rigorous`.

use std::borrow::Cow;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use memo_core::text::count;
use memo_deckio::{Cleaned, Removed};
use serde::Serialize;

use super::clean::removed_cards;
use crate::flags::reading::ReadingFlags;
use crate::output::{Output, style};
use crate::status::Status;

const EXAMPLES: &str = "\
Examples:
  memo check-rigorous deck.txt
  memo check-rigorous --strict week1.csv week2.csv";

/// Check that a cleaned deck has every face exactly twice
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Files, built-in decks, or - for standard input
    #[arg(value_name = "DECK", required = true)]
    decks: Vec<PathBuf>,
    /// Also answer no if clean-up removed anything
    #[arg(long)]
    strict: bool,
    /// Print one line of JSON for each deck
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    reading: ReadingFlags,
}

pub(crate) fn run(args: Args, out: &mut Output) -> Result<Status> {
    let piped = args.decks.iter().filter(|deck| deck.as_os_str() == "-").count();
    ensure!(piped <= 1, "standard input can be read only once; give - once");
    let mut worst = Status::Yes;
    for deck in &args.decks {
        let cleaned = match args.reading.load(deck) {
            Ok(cleaned) => cleaned,
            Err(error) => {
                worst = worst.max(Status::of_failure(&error));
                continue;
            }
        };
        let fails_strictly = args.strict && !cleaned.removed().is_empty();
        let answer = cleaned.deck().shape().is_rigorous() && !fails_strictly;
        worst = worst.max(Status::yes_if(answer));
        let written = if args.json {
            out.json(&Json::of(deck, &cleaned, answer))
        } else {
            let line = verdict(out, &cleaned, fails_strictly);
            writeln!(out, "{line}")
        };
        // Flushing keeps each verdict beside its notes. The status is the answer, so the decks are
        // all checked even if nobody reads on.
        match written.and_then(|()| out.flush()) {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => {}
            written => written?,
        }
    }
    Ok(worst)
}

fn verdict(out: &Output, cleaned: &Cleaned, fails_strictly: bool) -> String {
    // The empty deck is rigorous, which is seldom the news.
    let (lead, size) = match (cleaned.deck().cards().len(), cleaned.removed()) {
        (0, []) => (format!("{}; ", out.paint(style::WARN, "holds no cards")), String::new()),
        (0, _) => (format!("{}; ", out.paint(style::WARN, "no card is left")), String::new()),
        (cards, _) => (String::new(), format!(" ({})", count(cards, "card"))),
    };
    let before = match cleaned.removed().len() {
        0 => "playable as written".to_owned(),
        removed => {
            let style = if fails_strictly { style::BAD } else { style::WARN };
            format!(
                "{} ({} removed)",
                out.paint(style, "not playable as written"),
                count(removed, "card")
            )
        }
    };
    let when = if cleaned.removed().is_empty() { "" } else { " after clean-up" };
    let after = match cleaned.repeats() {
        None => format!("{}{when}{size}", out.paint(style::GOOD, "rigorous")),
        Some(repeats) => {
            format!("{}{when}{size}: {repeats}", out.paint(style::BAD, "not rigorous"))
        }
    };
    let strictly = if fails_strictly { "; fails --strict" } else { "" };
    format!("{}: {lead}{before}; {after}{strictly}", cleaned.name())
}

#[derive(Serialize)]
struct Json<'a> {
    file: Cow<'a, str>,
    playable: bool,
    size: usize,
    #[serde(serialize_with = "removed_cards")]
    removed: &'a [Removed],
    rigorous: bool,
}

impl<'a> Json<'a> {
    fn of(deck: &'a Path, cleaned: &'a Cleaned, rigorous: bool) -> Self {
        let (removed, size) = (cleaned.removed(), cleaned.deck().cards().len());
        Self { file: deck.to_string_lossy(), playable: removed.is_empty(), size, removed, rigorous }
    }
}
