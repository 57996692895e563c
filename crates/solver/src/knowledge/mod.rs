//! What a player can know, and the ways of keeping track of it.

pub(crate) mod greedy;
mod memory;
mod position_set;

pub(crate) use memory::Memory;
pub(crate) use position_set::PositionSet;

use memo_core::Position;

/// A card to turn next, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Choice {
    pub(crate) position: Position,
    pub(crate) reason: Reason,
}

/// Why a card is the one to turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// It has been seen, and so has a card that matches it.
    SureMatch,
    /// It has never been seen, and there is no sure match.
    Explore,
    /// It has never been seen, and a sure match is worth more if it is kept for later.
    KeepMatch,
    /// Under `classic`, it has been seen, and is the best bet to match an unseen card.
    BestBet,
    /// It has been seen, so turning it shows an opponent nothing new.
    HoldBack,
}

impl Reason {
    pub(crate) fn to_turn(self, position: Option<Position>) -> Option<Choice> {
        position.map(|position| Choice { position, reason: self })
    }
}
