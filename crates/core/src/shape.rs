//! What every player knows about a deck before the first flip.

use crate::Face;

/// How many copies a deck has of each face: always an even number, and never 0.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Shape {
    copies: Vec<u32>,
    cards: usize,
}

impl Shape {
    pub(crate) fn new(copies: Vec<u32>) -> Self {
        let cards = copies.iter().map(|&count| count as usize).sum();
        Self { copies, cards }
    }

    /// The copies of each face, indexed by [`Face::index`].
    #[inline]
    pub fn copies(&self) -> &[u32] {
        &self.copies
    }

    /// Every face, in order.
    pub fn faces(&self) -> impl ExactSizeIterator<Item = Face> + use<> {
        (0..self.copies.len() as u32).map(Face)
    }

    /// The number of cards.
    #[inline]
    pub fn cards(&self) -> usize {
        self.cards
    }

    /// The number of matches in a game, which is also the best possible score.
    #[inline]
    pub fn pairs(&self) -> usize {
        self.cards / 2
    }

    /// Whether every face appears exactly twice. The empty deck is rigorous.
    #[inline]
    pub fn is_rigorous(&self) -> bool {
        self.cards == 2 * self.copies.len()
    }
}
