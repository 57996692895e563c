//! `memo decks`.

use anyhow::Result;
use memo_deckio::{BuiltIn, ReadOptions};
use serde::Serialize;

use crate::output::Output;
use crate::output::table::{self, Align};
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
    let mut rows = Vec::new();
    for deck in BuiltIn::ALL {
        let cleaned = deck.read(&ReadOptions::default())?.clean();
        rows.push(Row {
            name: deck.name(),
            size: cleaned.deck().cards().len(),
            format: cleaned.format().name(),
            rigorous: cleaned.deck().shape().is_rigorous(),
            description: deck.description(),
        });
    }
    if args.json {
        rows.iter().try_for_each(|row| out.json(row))?;
    } else {
        let cells = |row: &Row| [row.name.into(), row.size.to_string(), row.description.into()];
        let columns =
            [("name", Align::Left), ("cards", Align::Right), ("description", Align::Left)];
        table::print(out, columns, &rows.iter().map(cells).collect::<Vec<_>>())?;
    }
    Ok(Status::Yes)
}
