//! `memo decks`.

use std::io::Write;

use anyhow::Result;
use memo_deckio::{BuiltIn, ReadOptions};
use serde::Serialize;

use crate::output::{Output, style};
use crate::status::Status;

const EXAMPLES: &str = "\
Examples:
  memo decks
  memo play capitals --size 16
  memo clean spanish -o mine.csv    # a copy to edit";

/// List the built-in decks
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Print one line of JSON for each deck
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Row {
    name: &'static str,
    size: usize,
    format: &'static str,
    rigorous: bool,
    description: &'static str,
}

pub(crate) fn run(args: Args, out: &mut Output) -> Result<Status> {
    let width = BuiltIn::ALL.iter().map(|deck| deck.name().len()).max().unwrap_or(0);
    if !args.json {
        let heading =
            out.paint(style::STRONG, format_args!("{:width$}  cards  description", "name"));
        writeln!(out, "{heading}")?;
    }
    for deck in BuiltIn::ALL {
        let cleaned = deck.read(&ReadOptions::default())?.clean();
        let row = Row {
            name: deck.name(),
            size: cleaned.deck().cards().len(),
            format: cleaned.format().name(),
            rigorous: cleaned.deck().shape().is_rigorous(),
            description: deck.description(),
        };
        if args.json {
            out.json(&row)?;
        } else {
            writeln!(out, "{:width$}  {:>5}  {}", row.name, row.size, row.description)?;
        }
    }
    Ok(Status::Yes)
}
