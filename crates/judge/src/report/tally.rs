//! The sum of the boards played.

use std::collections::BTreeMap;

use crate::{Game, Origin, Size};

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
    /// Each number of calls, with how many of the random boards were finished in that many.
    pub histogram: BTreeMap<u64, u64>,
    /// The fewest and the most calls on a board that was finished.
    finished: Option<(u64, u64)>,
}

/// Calls a board.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Spread {
    /// The fewest.
    pub best: u64,
    /// The mean over random boards alone, since the others are chosen to be unusual.
    pub average: Option<f64>,
    /// The standard error of that mean, if it is of two boards or more.
    pub std_error: Option<f64>,
    /// The most.
    pub worst: u64,
}

impl Spread {
    /// What perfect play takes on the task's 50 cards, as the solver computes it.
    pub fn optimum() -> Option<Self> {
        Size::IOI.optimum().map(|optimum| optimum.spread)
    }
}

impl Tally {
    /// Adds `game` to what has been played before it, if anything has. Returns whether it is now
    /// the decisive one.
    pub(crate) fn record(before: &mut Option<Self>, game: Game) -> bool {
        let tally = before.get_or_insert_with(|| Self {
            decisive: game.clone(),
            games: 0,
            max_calls: 0,
            histogram: BTreeMap::new(),
            finished: None,
        });
        let calls = game.call_count();
        tally.games += 1;
        tally.max_calls = tally.max_calls.max(calls);
        if game.fault.is_none() {
            let (fewest, most) = tally.finished.unwrap_or((calls, calls));
            tally.finished = Some((fewest.min(calls), most.max(calls)));
            if game.origin == Origin::Random {
                *tally.histogram.entry(calls).or_default() += 1;
            }
        }
        let decides =
            tally.games == 1 || game.fault.is_some() || calls > tally.decisive.call_count();
        if decides {
            tally.decisive = game;
        }
        decides
    }

    /// The calls on the boards that were finished, if any was.
    pub fn spread(&self) -> Option<Spread> {
        let (best, worst) = self.finished?;
        let sum = |term: &dyn Fn(f64) -> f64| -> f64 {
            self.histogram.iter().map(|(&calls, &boards)| term(calls as f64) * boards as f64).sum()
        };
        let boards = sum(&|_| 1.0);
        let mean = sum(&|calls| calls) / boards;
        let variance = sum(&|calls| (calls - mean).powi(2)) / (boards - 1.0);
        Some(Spread {
            best,
            average: (boards >= 1.0).then_some(mean),
            std_error: (boards >= 2.0).then(|| (variance / boards).sqrt()),
            worst,
        })
    }
}
