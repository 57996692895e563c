//! The probability of each score, found by following a search's decisions from the start.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use memo_core::Shape;

use super::search::Search;
use super::state::{FaceKind, State};

/// Smaller chances become 0, since arithmetic near the bottom of a float's range is very slow.
const NEGLIGIBLE: f64 = 1e-290;

/// The probability of each number of guesses.
#[derive(Clone, Debug, PartialEq)]
pub struct Distribution {
    fewest: u64,
    chances: Vec<f64>,
}

impl Distribution {
    /// Each number of guesses with its probability, in order. One below 1e-290 is given as 0.
    pub fn iter(&self) -> impl Iterator<Item = (u64, f64)> {
        (self.fewest..).zip(self.chances.iter().copied())
    }

    pub(super) fn range(&self) -> RangeInclusive<u64> {
        self.fewest..=self.fewest + self.chances.len() as u64 - 1
    }

    pub(super) fn new(search: &Search, shape: &Shape) -> Self {
        let mut start = State::default();
        for &copies in shape.copies() {
            start.add(FaceKind::new(copies, 0), 1);
        }
        let mut reached = Self { fewest: shape.pairs() as u64, chances: vec![1.0] };
        let mut state = start;
        // Taking the highest rank first means that every way into a state is already counted.
        let mut open = BTreeMap::<usize, (State, Self)>::new();
        loop {
            for_each_guess(search, &state, |Branch { before, from, to, chance, missed }| {
                let fewest = reached.fewest + u64::from(missed);
                let (_, next) = open
                    .entry(search.space.rank_with(before, from, to))
                    .or_insert_with(|| (before.with(from, to), Self { fewest, chances: vec![] }));
                next.add(fewest, &reached.chances, chance);
            });
            let Some((_, highest)) = open.pop_last() else { return reached };
            (state, reached) = highest;
            for chance in &mut reached.chances {
                *chance = if *chance < NEGLIGIBLE { 0.0 } else { *chance };
            }
        }
    }

    fn add(&mut self, fewest: u64, chances: &[f64], weight: f64) {
        if fewest < self.fewest {
            self.chances.splice(..0, (fewest..self.fewest).map(|_| 0.0));
            self.fewest = fewest;
        }
        let offset = (fewest - self.fewest) as usize;
        self.chances.resize(self.chances.len().max(offset + chances.len()), 0.0);
        for (sum, chance) in self.chances[offset..].iter_mut().zip(chances) {
            *sum += chance * weight;
        }
    }
}

/// One way in which a guess can end: in the state `before.with(from, to)`.
struct Branch<'a> {
    before: &'a State,
    from: FaceKind,
    to: FaceKind,
    chance: f64,
    missed: bool,
}

fn for_each_guess(search: &Search, state: &State, mut visit: impl FnMut(Branch<'_>)) {
    let blind = !search.rules.shows_first_card();
    if blind && let Some(bet) = search.best_bet(state) {
        let each = f64::from(state.unseen).recip();
        let chance = each * f64::from(bet.unseen);
        visit(Branch { before: state, from: bet, to: bet.matched(), chance, missed: false });
        return for_each_miss(search, state, bet, each, &mut visit);
    }
    for run in state.live_runs() {
        let (from, chance) = (run.kind, f64::from(run.unseen()) / f64::from(state.unseen));
        if !blind && !search.explores(state, from) {
            visit(Branch { before: state, from, to: from.matched(), chance, missed: false });
            continue;
        }
        let each = chance / f64::from(state.unseen - 1);
        if from.unseen > 1 {
            let chance = each * f64::from(from.unseen - 1);
            visit(Branch { before: state, from, to: from.twinned(), chance, missed: false });
        }
        let seen = search.seen(from);
        for_each_miss(search, &state.with(from, seen), seen, each, &mut visit);
    }
}

/// Turns each unseen card whose face is not that of the first card, which is of kind `first`.
fn for_each_miss(
    search: &Search,
    before: &State,
    first: FaceKind,
    each: f64,
    visit: &mut impl FnMut(Branch<'_>),
) {
    for run in before.live_runs() {
        let cards = run.unseen() - if run.kind == first { first.unseen } else { 0 };
        if cards > 0 {
            let (from, chance) = (run.kind, each * f64::from(cards));
            visit(Branch { before, from, to: search.seen(from), chance, missed: true });
        }
    }
}
