//! A dealt deck, and the places on it.

use std::fmt;

use crate::{Card, Deck, Face, Purpose, Random, Shape};

/// A place on a board. People count from 1, and that is how it prints.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position(u32);

impl Position {
    /// The place at `index`, counted from 0.
    #[inline]
    pub fn from_index(index: usize) -> Self {
        Self(u32::try_from(index).unwrap_or(u32::MAX))
    }

    /// Counted from 0.
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }

    /// Counted from 1.
    #[inline]
    pub fn number(self) -> i64 {
        i64::from(self.0) + 1
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// Where a [`Referee`](crate::Referee) gets its faces: a [`Board`], or something that decides
/// each card only when it is first turned.
pub trait Dealer {
    /// The deck that is being dealt.
    fn shape(&self) -> &Shape;

    /// The face at `position`, which the referee has checked to be on the board. `first` is the
    /// face of the guess's first card, when this is its second. A position keeps its face.
    fn reveal(&mut self, position: Position, first: Option<Face>) -> Face;
}

/// A deck laid out in a row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board(Deck);

impl Board {
    /// Shuffles `deck`. One seed and one deck give one board, on every platform and for ever.
    pub fn deal(mut deck: Deck, seed: u64) -> Self {
        deck.shuffle(&mut Random::new(seed, Purpose::Deal));
        Self(deck)
    }

    /// Lays `deck` out in its own order.
    pub fn unshuffled(deck: Deck) -> Self {
        Self(deck)
    }

    /// The cards, from the first position to the last.
    #[inline]
    pub fn cards(&self) -> &[Card] {
        self.0.cards()
    }

    /// How many copies there are of each face.
    #[inline]
    pub fn shape(&self) -> &Shape {
        self.0.shape()
    }
}

impl Dealer for Board {
    #[inline]
    fn shape(&self) -> &Shape {
        self.shape()
    }

    #[inline]
    fn reveal(&mut self, position: Position, _first: Option<Face>) -> Face {
        self.cards()[position.index()].face
    }
}
