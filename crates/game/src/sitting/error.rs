//! What a sitting refuses.

use memo_core::Refusal;

/// Why a game cannot begin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SittingError {
    /// The `ioi` rules are for programs.
    #[error("people play by the classic or table rules, not ioi")]
    IoiRules,
    /// `classic` is a game for one.
    #[error("several players always play by the table rules, not classic")]
    ClassicForOne,
    /// The deck has no cards.
    #[error("the deck is empty, so there is nothing to play")]
    EmptyDeck,
}

/// Why a person cannot turn a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CallError {
    /// The rules forbid it.
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// A computer is to move.
    #[error("it is the computer's turn")]
    ComputersTurn,
}
