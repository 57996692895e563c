//! Looks at every card, then takes every pair.

use memo_core::{Flip, Outcome, Position, Random, Seen};

use super::Definition;
use crate::player::{Method, Player, Terms};

pub(super) const DEFINITION: Definition =
    Definition { name: "two-pass", quadratic: false, prepare: |_| Ok(Box::new(TwoPass)) };

struct TwoPass;

impl Method for TwoPass {
    fn player(&self, terms: &Terms, _: Random) -> Box<dyn Player> {
        Box::new(Passes {
            cards: terms.shape.cards(),
            skips_matches: terms.rules.removes_matches(),
            calls: 0,
            waiting: vec![None; terms.shape.copies().len()],
            second_pass: Vec::with_capacity(terms.shape.cards()),
        })
    }

    fn exact_mean(&self, terms: &Terms) -> Option<f64> {
        let cards = terms.shape.cards() as f64;
        if !terms.rules.removes_matches() {
            return Some(cards);
        }
        // Each guess of the first pass that matches by luck spares one in the second.
        let twins = terms.shape.copies().iter().map(|&n| f64::from(n) * f64::from(n - 1));
        Some(cards - twins.sum::<f64>() / (2.0 * (cards - 1.0)))
    }
}

struct Passes {
    cards: usize,
    skips_matches: bool,
    calls: usize,
    /// For each face, a card whose partner the first pass has yet to reach.
    waiting: Vec<Option<Position>>,
    second_pass: Vec<Position>,
}

impl Passes {
    fn note(&mut self, Seen { position, face }: Seen) {
        let waiting = &mut self.waiting[face.index()];
        match waiting.take() {
            Some(partner) => self.second_pass.extend([partner, position]),
            None => *waiting = Some(position),
        }
    }
}

impl Player for Passes {
    fn choose(&mut self) -> Option<Position> {
        match self.calls.checked_sub(self.cards) {
            None => Some(Position::from_index(self.calls)),
            Some(taken) => self.second_pass.get(taken).copied(),
        }
    }

    fn observe(&mut self, flip: &Flip) {
        self.calls += 1;
        if let Flip::Second(guess) = flip
            && self.calls <= self.cards
            && !(self.skips_matches && guess.outcome == Outcome::Match)
        {
            self.note(guess.first);
            self.note(guess.second);
        }
    }
}
