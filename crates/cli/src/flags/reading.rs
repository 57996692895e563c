//! The flags that say how a DECK is read.

use std::path::Path;

use anyhow::{Result, ensure};
use memo_deckio::{Case, Cleaned, Columns, Encoding, Format, ReadOptions};

use super::choice::one_of;
use crate::output::notice;

// Not a doc comment, which clap would take for the description of a command.
#[derive(clap::Args)]
#[group(id = "reading")]
#[command(next_help_heading = "Reading a deck (guessed unless given)")]
pub(crate) struct ReadingFlags {
    /// cards, rows, pairs, or list (each word twice)
    #[arg(long, value_name = "LAYOUT", hide_possible_values = true)]
    #[arg(value_parser = one_of(Format::ALL, Format::name))]
    format: Option<Format>,
    /// Such as windows-1251 or shift_jis
    #[arg(long, value_name = "NAME")]
    encoding: Option<Encoding>,
    /// Keep a and A apart
    #[arg(long, conflicts_with = "ignore_case")]
    case_sensitive: bool,
    /// Let a match A
    #[arg(long)]
    ignore_case: bool,
    /// Skip the first row
    #[arg(long, conflicts_with = "no_header")]
    header: bool,
    /// Keep the first row
    #[arg(long)]
    no_header: bool,
    /// The two columns that hold the pairs, as in 1,3
    #[arg(long, value_name = "A,B")]
    columns: Option<Columns>,
}

impl ReadingFlags {
    pub(crate) fn options(&self) -> ReadOptions {
        let mut options = ReadOptions::default();
        options.format = self.format;
        options.encoding = self.encoding;
        let sensitive = self.case_sensitive.then_some(Case::Sensitive);
        options.case = sensitive.or(self.ignore_case.then_some(Case::Ignore));
        options.header = (self.header || self.no_header).then_some(self.header);
        options.columns = self.columns;
        options
    }

    /// For a game in which no deck is read.
    pub(crate) fn forbid(&self) -> Result<()> {
        let none_given = self.options() == ReadOptions::default();
        ensure!(none_given, "--format and the other reading flags need a DECK to read");
        Ok(())
    }

    /// Reads and cleans `deck`, and prints the notes on it.
    pub(crate) fn load(&self, deck: &Path) -> Result<Cleaned> {
        let cleaned = memo_deckio::load(deck, &self.options())?.clean();
        cleaned.notes().iter().for_each(notice::note);
        Ok(cleaned)
    }
}
