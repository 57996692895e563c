//! The boards that a solution meets.

pub(super) mod patterns;
pub(super) mod search;

use std::io;

use memo_core::{Dealer, Face, Position, Purpose, Random, Shape};
use memo_solver::Adversary;

use crate::layout::Fixed;
use crate::{Layout, Origin, Size};

/// A board that is yet to be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Deal {
    Fixed(Layout, Origin),
    Adversary(Size),
}

impl Deal {
    /// The random board with this number. Each has its own stream, so any core can deal it.
    pub(super) fn random(size: Size, seed: u64, number: u64) -> Self {
        let mut board = Layout::from_fn(size, |at| at / 2);
        Random::new(seed, Purpose::Batch(number)).shuffle(board.faces_mut());
        Self::Fixed(board, Origin::Random)
    }

    pub(super) fn size(self) -> Size {
        match self {
            Self::Fixed(layout, _) => layout.size(),
            Self::Adversary(size) => size,
        }
    }

    pub(super) fn origin(self) -> Origin {
        match self {
            Self::Fixed(_, origin) => origin,
            Self::Adversary(_) => Origin::Adversary,
        }
    }

    pub(super) fn dealer(self) -> io::Result<AnyDealer> {
        Ok(match self {
            Self::Fixed(layout, _) => AnyDealer::Fixed(Fixed(layout)),
            Self::Adversary(size) => {
                let adversary = Adversary::new(size.deck().clone()).map_err(io::Error::other)?;
                AnyDealer::Adaptive(adversary, size)
            }
        })
    }
}

/// The dealer of either kind of [`Deal`].
pub(super) enum AnyDealer {
    Fixed(Fixed),
    Adaptive(Adversary, Size),
}

impl AnyDealer {
    /// A board on which the game so far would have gone as it did.
    pub(super) fn layout(&self) -> Layout {
        match self {
            Self::Fixed(Fixed(layout)) => *layout,
            Self::Adaptive(adversary, size) => {
                let mut rest = adversary.clone();
                Layout::from_fn(*size, |at| rest.reveal(Position::from_index(at), None).index())
            }
        }
    }
}

impl Dealer for AnyDealer {
    fn shape(&self) -> &Shape {
        match self {
            Self::Fixed(fixed) => fixed.shape(),
            Self::Adaptive(adversary, _) => adversary.shape(),
        }
    }

    fn reveal(&mut self, position: Position, first: Option<Face>) -> Face {
        match self {
            Self::Fixed(fixed) => fixed.reveal(position, first),
            Self::Adaptive(adversary, _) => adversary.reveal(position, first),
        }
    }
}
