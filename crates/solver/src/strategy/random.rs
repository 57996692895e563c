//! No memory: any two cards that are still unmatched.

use memo_core::{Flip, Outcome, Position, Random};

use super::Definition;
use crate::knowledge::PositionSet;
use crate::player::{Method, Player, Terms};

pub(super) const DEFINITION: Definition =
    Definition { name: "random", quadratic: true, prepare: |_| Ok(Box::new(AtRandom)) };

struct AtRandom;

impl Method for AtRandom {
    fn player(&self, terms: &Terms, random: Random) -> Box<dyn Player> {
        Box::new(Picker { unmatched: PositionSet::full(terms.shape.cards()), first: None, random })
    }

    fn uses_chance(&self) -> bool {
        true
    }

    fn exact_mean(&self, terms: &Terms) -> Option<f64> {
        // With m pairs left, the next match takes 2m − 1 guesses, and those sum to n².
        terms.shape.is_rigorous().then(|| (terms.shape.pairs() as f64).powi(2))
    }
}

struct Picker {
    unmatched: PositionSet,
    first: Option<Position>,
    random: Random,
}

impl Player for Picker {
    fn choose(&mut self) -> Option<Position> {
        self.unmatched.pick(self.first, &mut self.random)
    }

    fn observe(&mut self, flip: &Flip) {
        let Flip::Second(guess) = flip else {
            self.first = Some(flip.position());
            return;
        };
        self.first = None;
        if guess.outcome == Outcome::Match {
            self.unmatched.remove(guess.first.position);
            self.unmatched.remove(guess.second.position);
        }
    }
}
