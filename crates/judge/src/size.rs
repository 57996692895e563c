//! How many cards a board has, and what perfect play takes on that many.

use std::fmt;
use std::sync::LazyLock;

use memo_core::{Deck, Face, Rules};
use memo_solver::{Analysis, Policy};

use crate::Spread;
use crate::layout::letter;

/// The number of cards on a board: an even number from 2 to 52. The default is the task's 50.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size(u8);

/// The calls of perfect play on a random board, as the solver computes them.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Optimum {
    /// The fewest, the mean and the most.
    pub spread: Spread,
    /// Each number of calls with its probability, in order.
    pub chances: Vec<(u64, f64)>,
}

impl Size {
    /// The environment variable in which a solution finds the number of cards.
    pub(crate) const VARIABLE: &str = "MEMO_CARDS";
    pub(crate) const IOI: Self = Self(50);
    /// A pair for each letter of the alphabet.
    pub(crate) const MOST_CARDS: usize = 52;

    /// The size with this many cards, if there is one.
    pub fn new(cards: usize) -> Option<Self> {
        let fits = (2..=Self::MOST_CARDS).contains(&cards) && cards.is_multiple_of(2);
        fits.then_some(Self(cards as u8))
    }

    /// The number of cards.
    pub const fn cards(self) -> usize {
        self.0 as usize
    }

    /// The most calls on any board that still earn the full score: two for each card.
    pub const fn full_score_calls(self) -> u64 {
        2 * self.0 as u64
    }

    /// What perfect play takes.
    pub fn optimum(self) -> Option<Optimum> {
        let Analysis { best, mean, worst, distribution, .. } =
            Analysis::new(self.deck().shape(), Rules::Ioi, Policy::Optimal).ok()?;
        let average = Some(2.0 * mean.value);
        Some(Optimum {
            spread: Spread { best: 2 * best, average, std_error: None, worst: 2 * worst? },
            chances: distribution?.iter().map(|(turns, chance)| (2 * turns, chance)).collect(),
        })
    }

    pub(crate) fn pairs(self) -> usize {
        self.cards() / 2
    }

    /// Such as "A to Y".
    pub(crate) fn letters(self) -> String {
        match letter(Face(self.pairs() as u32 - 1)) {
            'A' => "A".into(),
            last => format!("A to {last}"),
        }
    }

    /// The deck of this size, in which face 0 is `A`.
    pub(crate) fn deck(self) -> &'static Deck {
        static DECKS: LazyLock<Vec<Deck>> = LazyLock::new(|| {
            Size::all().map(|size| Deck::generated(size.cards()).unwrap_or_default()).collect()
        });
        &DECKS[self.pairs() - 1]
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..=Self::MOST_CARDS).filter_map(Self::new)
    }
}

impl Default for Size {
    fn default() -> Self {
        Self::IOI
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_pairs_take_four_calls_a_third_of_the_time() {
        let Optimum { spread, chances } = Size::new(4).unwrap().optimum().unwrap();
        assert_eq!((spread.best, spread.worst), (4, 6));
        let thirds: Vec<_> = chances.iter().map(|&(calls, p)| (calls, (3e9 * p).round())).collect();
        assert_eq!(thirds, [(4, 1e9), (6, 2e9)]);
    }

    #[test]
    fn perfect_play_earns_the_full_score_at_every_size() {
        assert_eq!(Size::all().count(), 26);
        for size in Size::all() {
            assert_eq!(size.optimum().unwrap().spread.worst, size.full_score_calls() - 2);
        }
    }
}
