//! The one way from a deck and a seed to a board, so that every command deals alike.

use crate::text::printable;
use crate::{Board, Deck, DeckError};

/// A named deck that boards are dealt from: whole and shuffled, unless told otherwise.
#[derive(Clone, Debug)]
pub struct Stock {
    name: String,
    deck: Deck,
    drawn: Option<usize>,
    shuffled: bool,
}

impl Stock {
    /// The generated deck of `size` cards.
    pub fn generated(size: usize) -> Result<Self, DeckError> {
        Ok(Self::new("generated", Deck::generated(size)?))
    }

    /// All of `deck`.
    pub fn new(name: &str, deck: Deck) -> Self {
        Self { name: printable(name).into(), deck, drawn: None, shuffled: true }
    }

    /// Deals only `size / 2` of the pairs, drawn by the seed, distinct faces first.
    pub fn drawing(self, size: usize) -> Result<Self, DeckError> {
        self.deck.check_draw(size)?;
        Ok(Self { drawn: Some(size), ..self })
    }

    /// Deals in the deck's own order.
    pub fn unshuffled(self) -> Self {
        Self { shuffled: false, ..self }
    }

    /// The deck's name, safe to print.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The cards on each board.
    pub fn size(&self) -> usize {
        self.drawn.unwrap_or(self.deck.cards().len())
    }

    /// Whether the seed decides which cards are used.
    pub fn is_drawn(&self) -> bool {
        self.drawn.is_some()
    }

    /// Whether the seed makes any difference to the board.
    pub fn needs_seed(&self) -> bool {
        self.shuffled || self.is_drawn()
    }

    /// The cards that `seed` gives, in the deck's order.
    pub fn cards(&self, seed: u64) -> Deck {
        let drawn = self.drawn.and_then(|size| self.deck.draw(size, seed).ok());
        drawn.unwrap_or_else(|| self.deck.clone())
    }

    /// The board that `seed` gives, on every platform and in every release.
    pub fn board(&self, seed: u64) -> Board {
        let cards = self.cards(seed);
        if self.shuffled { Board::deal(cards, seed) } else { Board::unshuffled(cards) }
    }
}
