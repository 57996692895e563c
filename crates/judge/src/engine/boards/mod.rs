//! The boards that a solution meets.

pub(super) mod patterns;
pub(super) mod search;

use std::array;
use std::io;

use memo_core::{Dealer, Face, Position, Purpose, Random, Shape};
use memo_solver::Adversary;

use crate::layout::{DECK, Fixed};
use crate::{Layout, Origin};

/// A board that is yet to be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Deal {
    Fixed(Layout, Origin),
    Adversary,
}

impl Deal {
    /// The random board with this number. Each has its own stream, so any core can deal it.
    pub(super) fn random(seed: u64, number: u64) -> Self {
        let mut faces = array::from_fn(|index| index as u8 / 2);
        Random::new(seed, Purpose::Batch(number)).shuffle(&mut faces);
        Self::Fixed(Layout(faces), Origin::Random)
    }

    pub(super) fn origin(self) -> Origin {
        match self {
            Self::Fixed(_, origin) => origin,
            Self::Adversary => Origin::Adversary,
        }
    }

    pub(super) fn table(self) -> io::Result<Table> {
        Ok(match self {
            Self::Fixed(layout, _) => Table::Fixed(Fixed(layout)),
            Self::Adversary => {
                Table::Adaptive(Adversary::new(DECK.clone()).map_err(io::Error::other)?)
            }
        })
    }
}

/// A board in play.
pub(super) enum Table {
    Fixed(Fixed),
    Adaptive(Adversary),
}

impl Table {
    /// A board on which the game so far would have gone as it did.
    pub(super) fn layout(&self) -> Layout {
        match self {
            Self::Fixed(Fixed(layout)) => *layout,
            Self::Adaptive(adversary) => {
                let mut rest = adversary.clone();
                Layout(array::from_fn(|at| rest.reveal(Position::from_index(at), None).0 as u8))
            }
        }
    }
}

impl Dealer for Table {
    fn shape(&self) -> &Shape {
        DECK.shape()
    }

    fn reveal(&mut self, position: Position, first: Option<Face>) -> Face {
        match self {
            Self::Fixed(fixed) => fixed.reveal(position, first),
            Self::Adaptive(adversary) => adversary.reveal(position, first),
        }
    }
}
