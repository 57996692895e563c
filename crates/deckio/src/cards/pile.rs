//! The cards of a file as they are found.

use std::sync::Arc;

use memo_core::LabelError;

use super::interner::{Interner, LabelId};
use crate::options::Format;
use crate::report::{Limit, Place, Problem, ReadError, Sample};
use crate::text::formula::unguard;
use crate::text::label::{shortened, tidy};

/// One card as it is written in a file.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Written {
    pub(crate) line: u32,
    pub(crate) kind: Kind,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Kind {
    Star,
    Card(LabelId),
    /// Half a row of a pair deck. It is odd whatever else the deck holds.
    Unpaired {
        id: LabelId,
        is_back: bool,
    },
}

/// Something that holds for a run of cards, so that a million of them need not each say it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Runs<T>(Vec<(usize, T)>);

impl<T: PartialEq + Clone + Default> Runs<T> {
    /// Says that `value` holds from this card on.
    pub(crate) fn set(&mut self, card: usize, value: &T) {
        if self.0.last().is_none_or(|last| last.1 != *value) {
            self.0.push((card, value.clone()));
        }
    }

    pub(super) fn change(&mut self, change: impl Fn(&mut T)) {
        self.0.iter_mut().for_each(|run| change(&mut run.1));
    }

    pub(crate) fn get(&self, card: usize) -> T {
        let started = &self.0[..self.0.partition_point(|run| run.0 <= card)];
        started.last().map(|run| run.1.clone()).unwrap_or_default()
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Cards {
    pub(crate) written: Vec<Written>,
    pub(crate) sheets: Runs<Option<Arc<str>>>,
    /// Indices into the plan's topics.
    pub(crate) topics: Runs<Vec<usize>>,
}

impl Cards {
    pub(crate) fn place(&self, card: usize) -> Place {
        Place { line: self.written[card].line, sheet: self.sheets.get(card) }
    }

    /// Each whole row of a pair deck: the index of its front, and its labels.
    pub(crate) fn pairs(&self) -> impl Iterator<Item = (usize, [LabelId; 2])> {
        let mut cards =
            self.written.iter().enumerate().filter_map(|(index, card)| match card.kind {
                Kind::Card(id) => Some((index, id)),
                Kind::Star | Kind::Unpaired { .. } => None,
            });
        std::iter::from_fn(move || {
            let ((index, front), (_, back)) = (cards.next()?, cards.next()?);
            Some((index, [front, back]))
        })
    }
}

pub(crate) struct Pile {
    pub(crate) labels: Interner,
    pub(crate) cards: Cards,
    /// Where a label was cut short.
    pub(crate) shortened: Sample<Place>,
    format: Format,
    /// Whether labels have the apostrophe that keeps a spreadsheet from running them.
    is_guarded: bool,
}

impl Pile {
    pub(crate) fn new(format: Format, is_guarded: bool) -> Self {
        let (labels, cards, shortened) = Default::default();
        Self { labels, cards, shortened, format, is_guarded }
    }

    /// Adds the card in a cell, unless the cell is empty.
    #[inline]
    pub(super) fn add(&mut self, line: u32, cell: &str) -> Result<(), ReadError> {
        self.identify(line, cell)?.map_or(Ok(()), |kind| self.push(line, kind))
    }

    /// Adds a row of a pair deck, from the line and the text of each side.
    pub(crate) fn add_pair(&mut self, [front, back]: [(u32, &str); 2]) -> Result<(), ReadError> {
        let kinds = [self.identify(front.0, front.1)?, self.identify(back.0, back.1)?];
        let is_whole = matches!(kinds, [Some(Kind::Card(_)), Some(Kind::Card(_))]);
        for (kind, line, is_back) in [(kinds[0], front.0, false), (kinds[1], back.0, true)] {
            match kind {
                Some(Kind::Card(id)) if !is_whole => {
                    self.push(line, Kind::Unpaired { id, is_back })?
                }
                Some(kind) => self.push(line, kind)?,
                None => {}
            }
        }
        Ok(())
    }

    /// Adds every card again, in the same order.
    pub(super) fn double(&mut self) -> Result<(), ReadError> {
        (0..self.cards.written.len()).try_for_each(|index| match self.cards.written[index] {
            Written { kind: Kind::Star, .. } => Ok(()),
            Written { line, kind } => self.push(line, kind),
        })
    }

    #[inline]
    fn push(&mut self, line: u32, kind: Kind) -> Result<(), ReadError> {
        self.cards.written.push(Written { line, kind });
        Limit::Cards
            .check(self.cards.written.len())
            .map_err(|limit| ReadError::at(limit, self.here(line)))
    }

    fn here(&self, line: u32) -> Place {
        Place { line, sheet: self.cards.sheets.get(self.cards.written.len()) }
    }

    #[inline]
    fn identify(&mut self, line: u32, cell: &str) -> Result<Option<Kind>, ReadError> {
        // A cell that spells a known label is tidy already, unless it may be guarded.
        if let Some(id) = self.labels.find(cell).filter(|_| !cell.starts_with('\'')) {
            return Ok(Some(Kind::Card(id)));
        }
        let cell = if self.is_guarded { unguard(cell) } else { cell.into() };
        let text = tidy(&cell);
        let mut found = self.labels.find_or_add(&text);
        // Cutting a single card short could make it another's twin.
        if found == Err(LabelError::TooLong) && !matches!(self.format, Format::Cards | Format::Rows)
        {
            let place = self.here(line);
            self.shortened.add(|| place);
            found = self.labels.find_or_add(&shortened(&text));
        }
        let problem = match found {
            Ok(id) => return Ok(Some(Kind::Card(id))),
            Err(LabelError::Back) => return Ok(Some(Kind::Star)),
            Err(LabelError::Control(control)) => Problem::Control(control),
            Err(LabelError::TooLong) => Problem::LongLabel(text.into_owned()),
            Err(_) => return Ok(None),
        };
        Err(ReadError::at(problem, self.here(line)))
    }
}
