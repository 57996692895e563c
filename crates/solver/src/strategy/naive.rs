//! Tries every two positions.

use memo_core::{Flip, Outcome, Position, Random};

use super::Definition;
use crate::player::{Method, Player, Terms};

pub(super) const DEFINITION: Definition =
    Definition { name: "naive", quadratic: true, prepare: |_| Ok(Box::new(Naive)) };

struct Naive;

impl Method for Naive {
    fn player(&self, terms: &Terms, _: Random) -> Box<dyn Player> {
        Box::new(Sweep {
            gone: vec![false; terms.shape.cards()],
            skips_matches: terms.rules.removes_matches(),
            left: 0,
            right: 1,
            halfway: false,
        })
    }

    fn exact_mean(&self, terms: &Terms) -> Option<f64> {
        let pairs = terms.shape.pairs() as f64;
        if terms.rules.removes_matches() {
            // With m pairs left, the partner is equally likely to be any of 2m − 1 cards.
            terms.shape.is_rigorous().then_some(pairs * (pairs + 1.0) / 2.0)
        } else {
            Some(2.0 * pairs * pairs - pairs)
        }
    }
}

struct Sweep {
    gone: Vec<bool>,
    skips_matches: bool,
    left: usize,
    right: usize,
    halfway: bool,
}

impl Player for Sweep {
    fn choose(&mut self) -> Option<Position> {
        while self.left + 1 < self.gone.len() {
            if self.gone[self.left] || self.right == self.gone.len() {
                self.left += 1;
                self.right = self.left + 1;
            } else if self.gone[self.right] {
                self.right += 1;
            } else {
                return Some(Position::from_index(if self.halfway {
                    self.right
                } else {
                    self.left
                }));
            }
        }
        None
    }

    fn observe(&mut self, flip: &Flip) {
        self.halfway = !self.halfway;
        if let Flip::Second(guess) = flip {
            if self.skips_matches && guess.outcome == Outcome::Match {
                self.gone[self.left] = true;
                self.gone[self.right] = true;
            }
            self.right += 1;
        }
    }
}
