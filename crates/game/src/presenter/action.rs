//! What a front end tells the presenter, and what it hears back.

use memo_core::Position;

/// What a player asks for. One that makes no sense at the moment does nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Turn this card.
    Turn(Position),
    /// Go on: turn a miss back, leave the warnings, the pairs or the pause, or put the ending aside
    /// and bring it back.
    Continue,
    /// Mark the best move.
    Hint,
    /// Stop the clock and cover the board, or go on again.
    Pause,
    /// Look through the board's pairs, before its first card is turned.
    Study,
    /// Deal the next game, once this one is over.
    Again,
}

/// What an action or some time has changed. Each includes the ones before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[must_use]
#[non_exhaustive]
pub enum Change {
    /// Nothing that shows.
    Nothing,
    /// The scene, which should be drawn again.
    Scene,
    /// The sitting, which should be saved.
    Sitting,
    /// The sitting is a new one.
    Dealt,
}
