//! The one way from a deck and a seed to a board, so that every command deals alike.

use crate::matching::Matching;
use crate::text::{count, printable};
use crate::{Board, Card, Deck, DeckError, Face};

/// A named deck that boards are dealt from: whole and shuffled, unless told otherwise.
#[derive(Clone, Debug)]
pub struct Stock {
    name: String,
    deck: Deck,
    drawn: Option<usize>,
    shuffled: bool,
    /// Whether the cards run front, back, front, back.
    has_rows: bool,
}

impl Stock {
    /// The generated deck of `size` cards.
    ///
    /// # Errors
    ///
    /// If `size` is odd or too large.
    pub fn generated(size: usize) -> Result<Self, DeckError> {
        Ok(Self::new("generated", Deck::generated(size)?))
    }

    /// All of `deck`.
    pub fn new(name: &str, deck: Deck) -> Self {
        Self { name: printable(name).into(), deck, drawn: None, shuffled: true, has_rows: false }
    }

    /// All of a pair deck, whose cards run front, back, front, back. No board holds two rows that
    /// share a label, so only a row's own cards match. The seed decides which is dealt.
    pub fn of_pairs(name: &str, deck: Deck) -> Self {
        let has_rows =
            deck.cards().as_chunks().0.iter().all(|[front, back]| front.face == back.face);
        Self { has_rows, ..Self::new(name, deck) }
    }

    /// Deals only `size / 2` of the pairs, drawn by the seed, distinct faces first.
    ///
    /// # Errors
    ///
    /// If `size` is odd, or more than the deck has.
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

    /// The rows of a pair deck. Any other deck has none.
    pub fn rows(&self) -> &[[Card; 2]] {
        if self.has_rows { self.deck.cards().as_chunks().0 } else { &[] }
    }

    /// The cards on each board. Where rows share labels, a board may have fewer.
    pub fn size(&self) -> usize {
        self.drawn.unwrap_or(self.deck.cards().len())
    }

    /// Whether the seed decides which cards are used.
    pub fn is_drawn(&self) -> bool {
        self.drawn.is_some()
    }

    /// Whether the seed makes any difference to the board.
    pub fn needs_seed(&self) -> bool {
        self.shuffled || self.is_drawn() || self.shares_labels()
    }

    /// Whether the cards are shuffled once they are chosen.
    pub fn is_shuffled(&self) -> bool {
        self.shuffled
    }

    /// Whether it is a pair deck with a label in several rows, which no board holds together.
    pub fn shares_labels(&self) -> bool {
        self.has_rows && !self.deck.shape().is_rigorous()
    }

    /// Why a draw gave only `dealt` cards, if that is fewer than were asked for.
    pub fn shortfall(&self, dealt: usize) -> Option<String> {
        let (wanted, dealt) = (self.drawn.filter(|&wanted| dealt < wanted)?, count(dealt, "card"));
        Some(format!(
            "dealing {dealt} and not {wanted}, since the other pairs share a label with them"
        ))
    }

    /// The cards that `seed` gives, in the deck's order.
    pub fn cards(&self, seed: u64) -> Deck {
        if self.shares_labels() {
            return self.disjoint_rows(&self.row_order(seed));
        }
        let drawn = self.drawn.and_then(|size| self.deck.draw(size, seed).ok());
        drawn.unwrap_or_else(|| self.deck.clone())
    }

    /// The board that `seed` gives, on every platform and in every release.
    pub fn board(&self, seed: u64) -> Board {
        self.lay_out(self.cards(seed), seed)
    }

    /// A board that takes the [`rows`](Self::rows) of lowest `rank` first. Among equals, the seed
    /// decides as it does for [`board`](Self::board).
    pub fn ranked_board<R: Ord>(&self, seed: u64, rank: impl Fn(usize) -> R) -> Board {
        if !self.has_rows {
            return self.board(seed);
        }
        let mut order = self.row_order(seed);
        order.sort_by_key(|&row| rank(row));
        let matching = Matching::in_order(self.rows(), &order, self.size() / 2);
        self.lay_out(self.deck_of(&matching), seed)
    }

    /// The board that `seed` makes of `cards`, which it gave.
    pub fn lay_out(&self, cards: Deck, seed: u64) -> Board {
        if self.shuffled { Board::deal(cards, seed) } else { Board::unshuffled(cards) }
    }

    fn row_order(&self, seed: u64) -> Vec<usize> {
        self.deck.draw_order(seed).into_iter().map(|[front, _]| front / 2).collect()
    }

    fn disjoint_rows(&self, order: &[usize]) -> Deck {
        let mut matching = Matching::in_order(self.rows(), order, self.size() / 2);
        // With no size to fill, a row that keeps two others out must come up too.
        if self.is_drawn() {
            matching.grow(order, self.size() / 2);
        }
        self.deck_of(&matching)
    }

    fn deck_of(&self, matching: &Matching) -> Deck {
        let cards =
            |row: usize| self.rows()[row].clone().map(|it| Card { face: Face(row as u32), ..it });
        // Each face is one row, and no label is in two.
        Deck::new(matching.rows().flat_map(cards).collect()).unwrap_or_default()
    }
}
