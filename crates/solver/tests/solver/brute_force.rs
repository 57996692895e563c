//! Checks the search against one that assumes nothing about which moves can be best.

use std::collections::{BTreeMap, HashMap};

use memo_core::Rules;
use memo_solver::{Policy, Strategy};

use crate::{analyse, assert_close, board_of, every_order};

/// The unseen and the known cards of each face.
type Counts = Vec<(u32, u32)>;

struct BruteForce {
    blind: bool,
    solved: HashMap<Counts, f64>,
}

impl BruteForce {
    /// The expected guesses to go. A guess is a known card of some face, or `None` for unseen.
    fn guesses(&mut self, counts: &Counts) -> f64 {
        if counts.iter().all(|&face| face == (0, 0)) {
            return 0.0;
        }
        if let Some(&guesses) = self.solved.get(counts) {
            return guesses;
        }
        let cards = || (0..counts.len()).map(Some).chain([None]);
        let mut best = f64::INFINITY;
        for first in cards() {
            if self.blind {
                for second in cards() {
                    let both = turn(counts, first, None, |next, face| {
                        self.finish(counts, next, face, second)
                    });
                    best = best.min(both);
                }
            } else {
                best = best.min(turn(counts, first, None, |next, face| {
                    let seconds = cards().map(|second| self.finish(counts, next, face, second));
                    seconds.fold(f64::INFINITY, f64::min)
                }));
            }
        }
        self.solved.insert(counts.clone(), best);
        best
    }

    fn finish(&mut self, start: &Counts, now: &Counts, first: usize, second: Option<usize>) -> f64 {
        turn(now, second, Some(first), |next, face| {
            let mut next = next.clone();
            if face == first {
                next[face].1 -= 2;
            }
            // A guess that changes nothing would only recur.
            if next == *start { f64::INFINITY } else { 1.0 + self.guesses(&next) }
        })
    }
}

/// The average of `then` over what `card` may show; infinite if there is no such card.
fn turn(
    counts: &Counts,
    card: Option<usize>,
    already_up: Option<usize>,
    mut then: impl FnMut(&Counts, usize) -> f64,
) -> f64 {
    let unseen: u32 = counts.iter().map(|face| face.0).sum();
    match card {
        Some(face) if counts[face].1 > u32::from(already_up == Some(face)) => then(counts, face),
        None if unseen > 0 => (0..counts.len())
            .filter(|&face| counts[face].0 > 0)
            .map(|face| {
                let mut next = counts.clone();
                next[face] = (counts[face].0 - 1, counts[face].1 + 1);
                then(&next, face) * f64::from(counts[face].0) / f64::from(unseen)
            })
            .sum(),
        _ => f64::INFINITY,
    }
}

#[test]
fn no_legal_play_beats_the_search() {
    let decks: [&[usize]; 9] =
        [&[2], &[6], &[2; 5], &[4, 2], &[6, 4], &[4, 4, 4], &[8, 6], &[6, 4, 2, 2], &[10, 4, 2]];
    for copies in decks {
        for rules in [Rules::Classic, Rules::Table] {
            let mut brute = BruteForce { blind: rules == Rules::Classic, solved: HashMap::new() };
            let best = brute.guesses(&copies.iter().map(|&n| (n as u32, 0)).collect());
            assert_close(analyse(copies, rules, Policy::Optimal).mean.value, best);
        }
    }
}

#[test]
fn refereed_play_on_every_board_has_exactly_the_analysed_distribution() {
    for copies in [&[2, 2, 2, 2][..], &[4, 4], &[6, 4], &[4, 4, 2], &[8, 6]] {
        for rules in [Rules::Classic, Rules::Table] {
            for (name, policy) in [("optimal", Policy::Optimal), ("greedy", Policy::Greedy)] {
                let (orders, mut chances) = (every_order(copies), BTreeMap::new());
                let mut plans = HashMap::new();
                for board in orders.iter().map(|order| board_of(order)) {
                    let plan = plans.entry(board.shape().copies().to_vec()).or_insert_with(|| {
                        name.parse::<Strategy>().unwrap().plan(board.shape(), rules).unwrap()
                    });
                    let guesses = plan.play(board, 0).unwrap().referee.guesses();
                    *chances.entry(guesses).or_insert(0.0) += 1.0 / orders.len() as f64;
                }
                let analysis = analyse(copies, rules, policy);
                assert_eq!(chances.keys().next(), Some(&analysis.best));
                assert_eq!(chances.keys().last().copied(), analysis.worst);
                for (guesses, chance) in analysis.distribution.unwrap().iter() {
                    assert_close(chances.get(&guesses).copied().unwrap_or(0.0), chance);
                }
            }
        }
    }
}
