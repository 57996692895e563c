//! The cards of a file as they are found, with each distinct label stored once.

use std::hash::BuildHasher;

use foldhash::fast::RandomState;
use hashbrown::HashTable;
use memo_core::{Deck, Label, LabelError};

use crate::error::{Cause, Fault};
use crate::label::tidy;
use crate::syntax::formula;

/// An index into a table of labels.
pub(crate) type LabelId = u32;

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
    pub(crate) labels: Vec<Label>,
    pub(crate) entries: Vec<Entry>,
    /// Each label's number, with part of its hash so that growing reads no label.
    ids: HashTable<(LabelId, u32)>,
    hasher: RandomState,
    /// Whether labels have the apostrophe that keeps a spreadsheet from running them.
    guarded: bool,
}

impl Pile {
    pub(crate) fn new(guarded: bool) -> Self {
        let (ids, hasher) = Default::default();
        Self { labels: Vec::new(), entries: Vec::new(), ids, hasher, guarded }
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

    fn identify(&mut self, line: u32, cell: &str) -> Result<Option<Written>, Fault> {
        let text = tidy(cell);
        let text = if self.guarded { formula::unguard(&text) } else { &text };
        let short = self.hasher.hash_one(text) as u32;
        let spread = |short: u32| u64::from(short) << 32 | u64::from(short);
        let is_it = |&(id, _): &(LabelId, u32)| self.labels[id as usize].as_str() == text;
        if let Some(&(id, _)) = self.ids.find(spread(short), is_it) {
            return Ok(Some(Written::Card(id)));
        }
        let label = match Label::new(text) {
            Ok(label) => label,
            Err(LabelError::Empty) => return Ok(None),
            Err(LabelError::Back) => return Ok(Some(Written::Star)),
            Err(LabelError::Control(control)) => return Err(Cause::Control(control).at(line)),
            Err(_) => {
                let start = text.chars().take(Label::MAX_CHARS).collect();
                return Err(Cause::LongLabel(start).at(line));
            }
        };
        let id = self.labels.len() as LabelId;
        self.labels.push(label);
        self.ids.insert_unique(spread(short), (id, short), |&(_, short)| spread(short));
        Ok(Some(Written::Card(id)))
    }
}
