//! The sum of the boards played.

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
    /// What perfect play takes: two calls a guess, and 25, 39.83 and 49 guesses.
    pub const OPTIMUM: Self = Self { best: 50, average: Some(2.0 * 39.829_755_725), worst: 98 };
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

#[cfg(test)]
mod tests {
    use memo_core::Rules;
    use memo_solver::{Analysis, Policy};

    use super::*;
    use crate::layout::DECK;

    #[test]
    fn the_optimum_is_the_solvers() {
        let exact = Analysis::new(DECK.shape(), Rules::Ioi, Policy::Optimal).unwrap();
        let Spread { best, average, worst } = Spread::OPTIMUM;
        assert_eq!((best, worst), (2 * exact.best, 2 * exact.worst.unwrap()));
        assert!((average.unwrap() - 2.0 * exact.mean.value).abs() < 1e-8);
    }
}
