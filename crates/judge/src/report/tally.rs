//! The sum of the boards played.

use memo_core::Rules;
use memo_solver::{Analysis, Policy};

use crate::layout::DECK;
use crate::{Game, Origin};

/// Every board played, up to the first that scored 0.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Tally {
    /// The board that scored 0, or else the first of the costliest.
    pub decisive: Game,
    /// How many boards were played, the failing one included.
    pub games: u64,
    /// The most legal calls on any of them.
    pub max_calls: u64,
    finished: Option<Sums>,
    random: Option<Sums>,
}

/// Calls a board.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Spread {
    /// The fewest.
    pub best: u64,
    /// The mean over random boards alone, since the others are chosen to be unusual.
    pub average: Option<f64>,
    /// The most.
    pub worst: u64,
}

impl Spread {
    /// What perfect play takes, as the solver computes it.
    pub fn optimum() -> Option<Self> {
        let Analysis { best, mean, worst, .. } =
            Analysis::new(DECK.shape(), Rules::Ioi, Policy::Optimal).ok()?;
        Some(Self { best: 2 * best, average: Some(2.0 * mean.value), worst: 2 * worst? })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Sums {
    games: u64,
    calls: u64,
    fewest: u64,
    most: u64,
}

impl Sums {
    fn add(sums: &mut Option<Self>, calls: u64) {
        let sums = sums.get_or_insert(Self { games: 0, calls: 0, fewest: calls, most: calls });
        sums.games += 1;
        sums.calls += calls;
        sums.fewest = sums.fewest.min(calls);
        sums.most = sums.most.max(calls);
    }
}

impl Tally {
    /// Adds `game` to what has been played before it, if anything has.
    pub(crate) fn record(before: &mut Option<Self>, game: Game) {
        let tally = before.get_or_insert_with(|| Self {
            decisive: game.clone(),
            games: 0,
            max_calls: 0,
            finished: None,
            random: None,
        });
        let calls = game.call_count();
        tally.games += 1;
        tally.max_calls = tally.max_calls.max(calls);
        if game.fault.is_none() {
            Sums::add(&mut tally.finished, calls);
            if game.origin == Origin::Random {
                Sums::add(&mut tally.random, calls);
            }
        }
        if game.fault.is_some() || calls > tally.decisive.call_count() {
            tally.decisive = game;
        }
    }

    /// The calls on the boards that were finished, if any was.
    pub fn spread(&self) -> Option<Spread> {
        self.finished.map(|finished| Spread {
            best: finished.fewest,
            average: self.random.map(|random| random.calls as f64 / random.games as f64),
            worst: finished.most,
        })
    }
}
