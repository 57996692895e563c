//! The flags that say how a DECK is read.

use std::path::Path;

use anyhow::{Result, ensure};
use memo_deckio::{Case, Cleaned, Encoding, Format, ReadOptions, Separator, Sides};

use super::choice::one_of;
use crate::output::notice;

// Not a doc comment, which clap would take for the description of a command.
#[derive(clap::Args)]
#[group(id = "reading")]
#[command(next_help_heading = "Reading a deck (inferred unless given)")]
pub(crate) struct ReadingFlags {
    /// cards, rows, pairs, list, alternating, blocks or across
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
    /// Take every lone cell for a heading
    #[arg(long, conflicts_with = "no_headings")]
    headings: bool,
    /// Take every lone cell for half a pair
    #[arg(long)]
    no_headings: bool,
    /// Numbers or names, as in 1,3 or Article+Noun,English
    #[arg(long, value_name = "A,B")]
    columns: Option<Sides>,
    /// Keep one sheet, heading or topic, as in Week=3
    #[arg(long, value_name = "TEXT")]
    only: Vec<String>,
    /// What parts a front from its back; repeat it for more
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    separator: Vec<Separator>,
    /// keep or strip HTML and list numbers
    #[arg(long, value_name = "ACTION", hide_possible_values = true)]
    #[arg(value_parser = one_of(&[false, true], |strips| if strips { "strip" } else { "keep" }))]
    markup: Option<bool>,
}

impl ReadingFlags {
    pub(crate) fn options(&self) -> ReadOptions {
        let mut options = ReadOptions::default();
        options.format = self.format;
        options.encoding = self.encoding;
        let sensitive = self.case_sensitive.then_some(Case::Sensitive);
        options.case = sensitive.or(self.ignore_case.then_some(Case::Ignore));
        options.header = (self.header || self.no_header).then_some(self.header);
        options.headings = (self.headings || self.no_headings).then_some(self.headings);
        options.sides = self.columns.clone();
        options.only = self.only.clone();
        options.separators = self.separator.clone();
        options.strip_markup = self.markup;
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
        for note in cleaned.notes() {
            notice::note(format_args!("{}: {note}", cleaned.name()));
        }
        Ok(cleaned)
    }
}
