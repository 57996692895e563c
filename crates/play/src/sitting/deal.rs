//! A board, and the deck that it came from.

use memo_core::text::printable;
use memo_core::{Board, Deck, DeckError};

/// A board that is ready to be played, with the name of its deck.
#[derive(Clone, Debug)]
pub struct Deal {
    pub(super) name: String,
    pub(super) board: Board,
    pub(super) seed: Option<u64>,
}

impl Deal {
    /// `deck`, shuffled by `seed`.
    pub fn shuffled(name: &str, deck: Deck, seed: u64) -> Self {
        Self { name: printable(name).into(), board: Board::deal(deck, seed), seed: Some(seed) }
    }

    /// `deck` in its own order.
    pub fn in_order(name: &str, deck: Deck) -> Self {
        Self { name: printable(name).into(), board: Board::unshuffled(deck), seed: None }
    }
}

/// A deck that boards are dealt from, whole or some pairs at a time.
#[derive(Clone, Debug)]
pub struct Stock {
    name: String,
    deck: Deck,
    drawn: Option<usize>,
}

impl Stock {
    /// The generated deck of `size` cards.
    pub fn generated(size: usize) -> Result<Self, DeckError> {
        Ok(Self::new("generated", Deck::generated(size)?))
    }

    /// All of `deck`.
    pub fn new(name: &str, deck: Deck) -> Self {
        Self { name: name.to_owned(), deck, drawn: None }
    }

    /// Deals only `size` of the cards, drawn by each deal's seed.
    pub fn drawing(self, size: usize) -> Result<Self, DeckError> {
        self.deck.check_draw(size)?;
        Ok(Self { drawn: Some(size), ..self })
    }

    /// The deck's name.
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

    /// The cards that `seed` gives, in the deck's order.
    pub fn cards(&self, seed: u64) -> Deck {
        let drawn = self.drawn.and_then(|size| self.deck.draw(size, seed).ok());
        drawn.unwrap_or_else(|| self.deck.clone())
    }

    /// The board that `seed` gives.
    pub fn deal(&self, seed: u64, shuffle: bool) -> Deal {
        if shuffle {
            Deal::shuffled(&self.name, self.cards(seed), seed)
        } else {
            Deal::in_order(&self.name, self.cards(seed))
        }
    }
}
