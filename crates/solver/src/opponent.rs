//! Computer opponents, for games with several players.

use std::fmt;
use std::str::FromStr;

use memo_core::text::printable;
use memo_core::{Flip, Position, Purpose, Random, Shape};

use crate::exact::DuelTable;
use crate::knowledge::greedy;
use crate::player::{Player, Remembering};
use crate::strategy::forgetful::ShortMemory;

/// A short memory is searched at every flip, so it stays short on the largest decks too.
const MAX_HELD: usize = 1_000;

/// How well a computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Level {
    /// Holds one card for every eight pairs.
    Easy,
    /// Holds one card for every four pairs, and one more.
    Medium,
    /// Holds one card for every two pairs, and one more.
    Hard,
    /// Remembers everything. On a rigorous deck it plays the best duel that never passes.
    Perfect,
}

/// A name that no [`Level`] has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{}` is not a level: choose easy, medium, hard or perfect", printable(.0))]
pub struct UnknownLevel(String);

impl Level {
    /// Every level, weakest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard, Self::Perfect];

    /// The name used in flags and in saved games.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Perfect => "perfect",
        }
    }

    fn cards_held(self, pairs: usize) -> Option<usize> {
        match self {
            Self::Easy => Some(pairs.div_ceil(8)),
            Self::Medium => Some(pairs.div_ceil(4) + 1),
            Self::Hard => Some(pairs.div_ceil(2) + 1),
            Self::Perfect => None,
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(name: &str) -> Result<Self, UnknownLevel> {
        let known = Self::ALL.iter().copied().find(|level| level.name() == name);
        known.ok_or_else(|| UnknownLevel(name.to_owned()))
    }
}

/// A computer in one game under `table`. It knows only the flips that it is shown, and it never
/// passes: each of its turns shows a card that it does not hold, or takes a pair.
pub struct Opponent(Box<dyn Player>);

impl Opponent {
    /// An opponent that has seen nothing yet. `seed` fixes its random choices.
    pub fn new(level: Level, shape: &Shape, seed: u64) -> Self {
        if let Some(capacity) = level.cards_held(shape.pairs()) {
            let random = Random::new(seed, Purpose::Choices(0));
            return Self(Box::new(ShortMemory::new(shape.cards(), capacity.min(MAX_HELD), random)));
        }
        Self(match DuelTable::new(shape) {
            Ok(table) => Remembering::boxed(shape, move |memory| table.choose(memory)),
            Err(_) => Remembering::boxed(shape, greedy::choose),
        })
    }

    /// The card that it turns next; `None` once the game is over.
    pub fn choose(&mut self) -> Option<Position> {
        self.0.choose()
    }

    /// Shows it a flip of this game, whoever made it. It must see every one, in order.
    pub fn observe(&mut self, flip: &Flip) {
        self.0.observe(flip);
    }
}
