//! The cards of a file as they are found.

use std::{hash::BuildHasher, sync::Arc};

use memo_core::{Label, LabelError};

use crate::options::Format;
use crate::report::{Limit, Place, Plan, Problem, Result, Unused};
use crate::text::cell::unguard;
use crate::text::label::{shortened, tidy};

/// The sheet and the topics of a run of cards, so that a million need not each say them.
type Run = (Option<Arc<str>>, Vec<Arc<str>>);

#[derive(Clone, Debug, Default)]
pub(crate) struct Pile {
    pub(crate) plan: Plan,
    /// Each distinct label, in order of first appearance.
    pub(crate) labels: Vec<Label>,
    by_fingerprint: foldhash::HashMap<[u32; 3], u32>,
    pub(crate) cards: Vec<Written>,
    pub(crate) runs: Vec<Run>,
    pub(crate) unused: Vec<Unused>,
    /// Where a label was cut short.
    pub(crate) shortened: Vec<Place>,
    /// Whether labels may have the apostrophe that keeps a spreadsheet from running them.
    is_guarded: bool,
}

/// One card as it is written in a file. A star has no label.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Written {
    line: u32,
    pub(crate) run: u32,
    pub(crate) label: u32,
    pub(crate) kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Star,
    Card,
    /// Half a row of a pair deck is odd, whatever else the deck holds.
    LoneFront,
    LoneBack,
}

impl Pile {
    pub(crate) fn new(format: Format, is_csv: bool) -> Self {
        let (plan, is_guarded) =
            (Plan { format, ..Plan::default() }, is_csv || format.gives_pairs());
        Self { plan, is_guarded, runs: vec![Default::default()], ..Self::default() }
    }

    pub(crate) fn text(&self, label: u32) -> String {
        self.labels[label as usize].to_string()
    }

    pub(crate) fn place(&self, card: &Written) -> Place {
        Place { line: card.line, sheet: self.runs[card.run as usize].0.clone() }
    }

    /// The cards that are neither stars nor halves of pairs.
    pub(crate) fn whole(&self) -> impl Iterator<Item = &Written> {
        self.cards.iter().filter(|card| card.kind == Kind::Card)
    }

    /// Each row of a pair deck: its front card, and its two labels.
    pub(crate) fn pairs(&self) -> impl Iterator<Item = (&Written, [u32; 2])> {
        let mut cards = self.whole();
        std::iter::from_fn(move || {
            cards.next().zip(cards.next()).map(|(a, b)| (a, [a.label, b.label]))
        })
    }

    /// How many cards have each label.
    pub(crate) fn copies(&self) -> Vec<u32> {
        let mut copies = vec![0; self.labels.len()];
        self.whole().for_each(|card| copies[card.label as usize] += 1);
        copies
    }

    pub(super) fn start_run(&mut self, sheet: &Option<Arc<str>>, topics: &[Arc<str>]) {
        if self.runs.last().is_none_or(|run| run.0 != *sheet || run.1 != topics) {
            self.runs.push((sheet.clone(), topics.to_vec()));
        }
    }

    /// Adds the card in a cell, unless the cell is empty.
    pub(super) fn add(&mut self, line: u32, cell: &str) -> Result<()> {
        let run = self.runs.len() as u32 - 1;
        let card = Written { line, run, label: 0, kind: Kind::Star };
        let cell = if self.is_guarded { unguard(cell) } else { cell.into() };
        let text = tidy(&cell);
        let mut found = self.find_or_add(&text);
        // Cutting a single card short could make it another's twin.
        if found == Err(LabelError::TooLong)
            && !matches!(self.plan.format, Format::Cards | Format::Rows)
        {
            self.shortened.push(self.place(&card));
            found = self.find_or_add(&shortened(&text));
        }
        self.cards.push(match found {
            Ok(label) => Written { label, kind: Kind::Card, ..card },
            Err(LabelError::Back) => card,
            Err(LabelError::Control(c)) => return Err(Problem::Control(c).at(self.place(&card))),
            Err(LabelError::TooLong) => {
                return Err(Problem::LongLabel(text.into()).at(self.place(&card)));
            }
            Err(_) => return Ok(()),
        });
        Limit::Cards.check(self.cards.len()).map_err(|problem| problem.at(self.place(&card)))
    }

    /// Adds a row of a pair deck, from the line and the text of each side.
    pub(crate) fn add_pair(&mut self, front: (u32, &str), back: (u32, &str)) -> Result<()> {
        let start = self.cards.len();
        self.add(front.0, front.1)?;
        let middle = self.cards.len();
        self.add(back.0, back.1)?;
        let mut whole =
            (start..).zip(&mut self.cards[start..]).filter(|own| own.1.kind == Kind::Card);
        if let (Some((index, card)), None) = (whole.next(), whole.next()) {
            card.kind = if index < middle { Kind::LoneFront } else { Kind::LoneBack };
        }
        Ok(())
    }

    fn find_or_add(&mut self, text: &str) -> std::result::Result<u32, LabelError> {
        let key = fingerprint(text);
        if let Some(&known) = self.by_fingerprint.get(&key) {
            return Ok(known);
        }
        self.labels.push(Label::new(text)?);
        Ok(*self.by_fingerprint.entry(key).or_insert(self.labels.len() as u32 - 1))
    }
}

/// 96 bits that stand for `text`. Fetching labels to compare them would double the time to read.
pub(super) fn fingerprint(text: &str) -> [u32; 3] {
    [1, 2, 3].map(|seed| foldhash::quality::FixedState::with_seed(seed).hash_one(text) as u32)
}
