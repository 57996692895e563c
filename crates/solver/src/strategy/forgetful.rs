//! Like `greedy`, but holds only the K unmatched cards seen last.

use std::collections::VecDeque;

use memo_core::{Face, Flip, Guess, Outcome, Position, Random, Seen};

use super::Definition;
use crate::knowledge::PositionSet;
use crate::player::{Method, Player, Terms};

pub(super) const DEFINITION: Definition =
    Definition { name: "forgetful:K", quadratic: true, prepare: |_| Ok(Box::new(Forgetful)) };

struct Forgetful;

impl Method for Forgetful {
    fn player(&self, terms: &Terms, random: Random) -> Box<dyn Player> {
        Box::new(ShortMemory::new(terms.shape.cards(), terms.parameter, random))
    }

    fn uses_chance(&self) -> bool {
        true
    }
}

/// Every unmatched card is in exactly one of `singles`, `pairs` and `unknown`.
pub(crate) struct ShortMemory {
    capacity: usize,
    /// Oldest first, and no two of one face.
    singles: VecDeque<Seen>,
    /// Pairs that a miss revealed. They are not forgotten, or a game might never end.
    pairs: Vec<[Seen; 2]>,
    unknown: PositionSet,
    first: Option<(Position, Option<Face>)>,
    random: Random,
}

impl ShortMemory {
    pub(crate) fn new(cards: usize, capacity: usize, random: Random) -> Self {
        let unknown = PositionSet::full(cards);
        Self { capacity, singles: VecDeque::new(), pairs: Vec::new(), unknown, first: None, random }
    }

    fn held(&self) -> impl Iterator<Item = &Seen> {
        self.pairs.iter().flatten().chain(&self.singles)
    }

    fn second_card(&mut self, first: Position, shown: Option<Face>) -> Option<Position> {
        let face = shown.or_else(|| Some(self.held().find(|card| card.position == first)?.face));
        let held = match face {
            Some(face) => self.held().find(|card| card.face == face && card.position != first),
            // As in `greedy`, the last unknown cards are better bet on a single.
            None if self.unknown.len() <= 2 => self.singles.back(),
            None => None,
        };
        held.map(|card| card.position).or_else(|| self.unknown.pick(Some(first), &mut self.random))
    }

    fn end_guess(&mut self, guess: &Guess) {
        for card in [guess.first, guess.second] {
            self.let_go(card);
        }
        if guess.outcome == Outcome::Miss {
            self.hold(guess.first);
            self.hold(guess.second);
        }
        let excess = self.singles.len().saturating_sub(self.capacity);
        for forgotten in self.singles.drain(..excess) {
            self.unknown.insert(forgotten.position);
        }
    }

    fn let_go(&mut self, card: Seen) {
        self.unknown.remove(card.position);
        self.singles.retain(|&single| single != card);
        if let Some(index) = self.pairs.iter().position(|pair| pair.contains(&card)) {
            let [one, other] = self.pairs.remove(index);
            self.hold(if one == card { other } else { one });
        }
    }

    fn hold(&mut self, card: Seen) {
        let partner = self.singles.iter().position(|single| single.face == card.face);
        match partner.and_then(|index| self.singles.remove(index)) {
            Some(partner) => self.pairs.push([partner, card]),
            None => self.singles.push_back(card),
        }
    }
}

impl Player for ShortMemory {
    fn choose(&mut self) -> Option<Position> {
        match (self.first, self.pairs.last()) {
            (Some((first, shown)), _) => self.second_card(first, shown),
            (None, Some([card, _])) => Some(card.position),
            (None, None) => self.unknown.pick(None, &mut self.random),
        }
    }

    fn observe(&mut self, flip: &Flip) {
        self.first = match flip {
            Flip::Blind(position) => Some((*position, None)),
            Flip::First(seen) => Some((seen.position, Some(seen.face))),
            Flip::Second(guess) => {
                self.end_guess(guess);
                None
            }
        };
    }
}
