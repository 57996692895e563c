//! A dealer that decides each card only when it is first turned.

use std::collections::VecDeque;

use memo_core::{Board, Dealer, Deck, DeckError, Face, Position, Shape};

/// Deals a rigorous deck as unkindly as it can, and so forces any player to at least
/// 2n − 1 guesses on n pairs.
///
/// An unseen first card gets a new face, so that it matches nothing known. An unseen second card
/// gets the face of some other single, so that it misses and shows nothing new.
#[derive(Clone, Debug)]
pub struct Adversary {
    deck: Deck,
    dealt: Vec<Option<Face>>,
    /// Faces dealt once, oldest first.
    singles: VecDeque<Face>,
    /// How many faces have been dealt at all.
    introduced: usize,
}

/// The adversary was given a deck that is not rigorous.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the adversary needs a rigorous deck, with every face exactly twice")]
pub struct AdversaryNeedsRigorous;

impl Adversary {
    /// An adversary that has dealt nothing of `deck` yet.
    ///
    /// # Errors
    ///
    /// If the deck is not rigorous.
    pub fn new(deck: Deck) -> Result<Self, AdversaryNeedsRigorous> {
        if !deck.shape().is_rigorous() {
            return Err(AdversaryNeedsRigorous);
        }
        let dealt = vec![None; deck.cards().len()];
        Ok(Self { deck, dealt, singles: VecDeque::new(), introduced: 0 })
    }

    /// A real board on which the game so far would have gone just the same.
    ///
    /// # Errors
    ///
    /// None in practice: the cards are those of a deck, in another order.
    pub fn board(&self) -> Result<Board, DeckError> {
        let mut rest = self.clone();
        let mut unused: Vec<_> = self.deck.cards().iter().collect();
        unused.sort_by_key(|card| card.face);
        let mut used = vec![0; self.deck.shape().pairs()];
        let cards = (0..self.dealt.len()).map(|index| {
            let face = rest.reveal(Position::from_index(index), None).index();
            used[face] += 1;
            unused[2 * face + used[face] - 1].clone()
        });
        Deck::new(cards.collect()).map(Board::unshuffled)
    }

    fn new_face(&mut self) -> Option<Face> {
        (self.introduced < self.deck.shape().pairs()).then(|| {
            let face = Face(self.introduced as u32);
            self.introduced += 1;
            self.singles.push_back(face);
            face
        })
    }

    fn other_single(&mut self, first: Face) -> Option<Face> {
        let index = self.singles.iter().position(|&face| face != first)?;
        self.singles.remove(index)
    }
}

impl Dealer for Adversary {
    fn shape(&self) -> &Shape {
        self.deck.shape()
    }

    fn reveal(&mut self, position: Position, first: Option<Face>) -> Face {
        if let Some(face) = self.dealt[position.index()] {
            return face;
        }
        let face = first
            .and_then(|first| self.other_single(first))
            .or_else(|| self.new_face())
            .or_else(|| self.singles.pop_front())
            // Never reached: there are as many cards left as positions.
            .unwrap_or(Face(0));
        self.dealt[position.index()] = Some(face);
        face
    }
}
