//! What the referee says to a call. This is all that a player ever learns.

use crate::{Face, Position};

/// A card that was shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seen {
    /// Where it lies.
    pub position: Position,
    /// What it is.
    pub face: Face,
}

/// How a guess ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The faces differ.
    Miss,
    /// A new pair; under `ioi`, a candy.
    Match,
    /// Under `ioi`, a pair that has already earned its candy.
    Rematch,
}

/// Two cards turned together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guess {
    /// The card named first.
    pub first: Seen,
    /// The card named second.
    pub second: Seen,
    /// Whether they match.
    pub outcome: Outcome,
}

/// What a legal call showed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flip {
    /// A first card under `classic`: named, but not shown yet.
    Blind(Position),
    /// A first card, shown.
    First(Seen),
    /// A second card, which completes a guess.
    Second(Guess),
}

impl Flip {
    /// The position that was called.
    #[inline]
    pub fn position(&self) -> Position {
        match *self {
            Self::Blind(position) => position,
            Self::First(seen) => seen.position,
            Self::Second(guess) => guess.second.position,
        }
    }
}

/// Why a call is illegal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// There is no such position.
    #[error("position {number} is out of range (1 to {cards})")]
    OutOfRange {
        /// The number that was called.
        number: i64,
        /// The last position on the board.
        cards: usize,
    },
    /// The card is matched, and so out of play.
    #[error("position {0} is already paired")]
    AlreadyPaired(Position),
    /// The card is already the first of this guess.
    #[error("both positions are the same card, {0}")]
    SameCard(Position),
    /// Under `ioi`, an earlier illegal call ended the game.
    #[error("the game has ended with a fault")]
    AfterFault,
}
