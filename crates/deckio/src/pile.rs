//! The cards of a file as they are found.

use memo_core::{Deck, LabelError};

use crate::Format;
use crate::error::{Cause, Fault};
use crate::interner::{Interner, LabelId};
use crate::label::tidy;
use crate::note::quote;
use crate::syntax::formula;

/// One card as it is written in a file.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry {
    pub(crate) line: u32,
    pub(crate) written: Written,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Written {
    Star,
    Card(LabelId),
    /// Half a row of a pair deck. It is odd whatever else the deck holds.
    Unpaired(LabelId),
}

pub(crate) struct Pile {
    pub(crate) labels: Interner,
    pub(crate) entries: Vec<Entry>,
    pub(crate) format: Format,
    /// Whether labels have the apostrophe that keeps a spreadsheet from running them.
    guarded: bool,
}

impl Pile {
    pub(crate) fn new(format: Format, is_csv: bool) -> Self {
        let guarded = is_csv || format == Format::Pairs;
        Self { labels: Interner::default(), entries: Vec::new(), format, guarded }
    }

    /// Adds the card in an unquoted cell, unless the cell is empty.
    pub(crate) fn add(&mut self, line: u32, cell: &str) -> Result<(), Fault> {
        match self.identify(line, cell)? {
            Some(written) => self.push(Entry { line, written }),
            None => Ok(()),
        }
    }

    /// Adds a row of a pair deck.
    pub(crate) fn add_pair(&mut self, line: u32, [front, back]: [&str; 2]) -> Result<(), Fault> {
        let row = [self.identify(line, front)?, self.identify(line, back)?];
        let is_whole = matches!(row, [Some(Written::Card(_)), Some(Written::Card(_))]);
        row.into_iter().flatten().try_for_each(|written| match written {
            Written::Card(id) if !is_whole => {
                self.push(Entry { line, written: Written::Unpaired(id) })
            }
            _ => self.push(Entry { line, written }),
        })
    }

    /// Adds every card again, in the same order.
    pub(crate) fn double(&mut self) -> Result<(), Fault> {
        (0..self.entries.len()).try_for_each(|index| match self.entries[index] {
            Entry { written: Written::Star, .. } => Ok(()),
            entry => self.push(entry),
        })
    }

    fn push(&mut self, entry: Entry) -> Result<(), Fault> {
        if self.entries.len() == Deck::MAX_CARDS {
            return Err(Cause::TooManyCards.at(entry.line));
        }
        self.entries.push(entry);
        Ok(())
    }

    #[inline]
    fn identify(&mut self, line: u32, cell: &str) -> Result<Option<Written>, Fault> {
        // A cell that spells a known label is tidy already.
        match self.labels.find(cell).filter(|_| !cell.starts_with('\'')) {
            Some(id) => Ok(Some(Written::Card(id))),
            None => self.identify_untidy(cell).map_err(|cause| cause.at(line)),
        }
    }

    fn identify_untidy(&mut self, cell: &str) -> Result<Option<Written>, Cause> {
        let text = tidy(cell);
        let text = if self.guarded { formula::unguard(&text) } else { &text };
        match self.labels.find_or_add(text) {
            Ok(id) => Ok(Some(Written::Card(id))),
            Err(LabelError::Empty) => Ok(None),
            Err(LabelError::Back) => Ok(Some(Written::Star)),
            Err(LabelError::Control(control)) => Err(Cause::Control(control)),
            Err(_) => Err(Cause::LongLabel { start: quote(text), format: self.format }),
        }
    }
}
