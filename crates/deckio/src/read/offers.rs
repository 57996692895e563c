//! Tries a remedy on the start of the file, so that only one that gives pairs is offered.

use crate::cards::{Gathered, Kind, gather};
use crate::options::{Format, ReadOptions, Remedy, Separator};
use crate::plan;
use crate::report::Offer;
use crate::table::Document;

pub(super) struct Trials<'a> {
    head: &'a Document<'a>,
    options: &'a ReadOptions,
    /// The first pairs of the present reading.
    present: &'a [[String; 2]],
}

impl<'a> Trials<'a> {
    pub(super) fn new(
        head: &'a Document<'a>,
        options: &'a ReadOptions,
        present: &'a [[String; 2]],
    ) -> Self {
        Self { head, options, present }
    }

    /// `remedy` with the first new pair that it gives, if it gives one.
    pub(super) fn offer(&self, remedy: Remedy) -> Option<Offer> {
        self.trial(remedy).map(|(offer, _)| offer)
    }

    /// The other layouts and separators that give pairs. In a file that has none so far, they must
    /// use most of its lines.
    pub(super) fn alternatives(&self, in_use: &[Separator]) -> Vec<Offer> {
        let trials = plan::alternatives(self.head, in_use)
            .into_iter()
            .filter_map(|remedy| self.trial(remedy));
        let uses_most = |gathered: &Gathered| {
            let cards = &gathered.pile.cards;
            !self.present.is_empty()
                || 2 * cards.pairs().count() >= gathered.unused.len().max(cards.written.len() / 2)
        };
        trials.filter(|(_, gathered)| uses_most(gathered)).map(|(offer, _)| offer).collect()
    }

    fn trial(&self, remedy: Remedy) -> Option<(Offer, Gathered)> {
        let mut options = ReadOptions { only: Vec::new(), ..self.options.clone() };
        remedy.apply(&mut options);
        let gathered = gather(self.head, &plan::make(self.head, &options).ok()?, &options).ok()?;
        let pair = first_pairs(&gathered).into_iter().find(|pair| !self.present.contains(pair));
        Some((Offer { remedy, pair: Some(pair?) }, gathered))
    }
}

/// As many pairs as the start of a file can give.
pub(super) fn first_pairs(Gathered { pile, plan, .. }: &Gathered) -> Vec<[String; 2]> {
    const MOST: usize = 1000;
    let label = |id: u32| pile.labels.all()[id as usize].to_string();
    if plan.format.gives_pairs() {
        return pile.cards.pairs().take(MOST).map(|(_, ids)| ids.map(label)).collect();
    }
    // A face that comes a second time makes a pair.
    let mut seen = vec![plan.format == Format::List; pile.labels.all().len()];
    let twins = pile.cards.written.iter().filter_map(|card| match card.kind {
        Kind::Card(id) => std::mem::replace(&mut seen[id as usize], true).then_some(id),
        _ => None,
    });
    twins.take(MOST).map(|id| [label(id), label(id)]).collect()
}
