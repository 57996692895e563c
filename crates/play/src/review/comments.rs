//! Puts a lapse into words.

use memo_core::{Flip, Position};
use memo_solver::Lapse;

use crate::Sitting;

/// The guess on which each card was last shown.
pub(super) struct Sightings<'a> {
    sitting: &'a Sitting,
    last: Vec<u64>,
}

impl<'a> Sightings<'a> {
    pub(super) fn new(sitting: &'a Sitting) -> Self {
        Self { sitting, last: vec![0; sitting.board().cards().len()] }
    }

    pub(super) fn note(&mut self, position: Position, guess: u64) {
        self.last[position.index()] = guess;
    }

    pub(super) fn comment(&self, lapse: Lapse, flip: &Flip) -> String {
        let label = |position| self.sitting.label(position);
        let seen =
            |at: Position| format!("{} at {at}, on guess {}", label(at), self.last[at.index()]);
        match lapse {
            Lapse::MissedPartner { card, partner } if label(card) == label(partner) => {
                format!("you saw the other {}", seen(partner))
            }
            Lapse::MissedPartner { partner, .. } => format!("you saw its match {}", seen(partner)),
            Lapse::TurnedKnown(card) if matches!(flip, Flip::First(_)) => {
                format!("you saw {}: start with a new card, which may match it", seen(card))
            }
            Lapse::TurnedKnown(card) => {
                format!("you saw {}: a new card would have told you more", seen(card))
            }
            Lapse::MissedBet(card) => {
                format!("you saw {}: a new card was better turned with that one", seen(card))
            }
            Lapse::SpentMatch => {
                "this match could wait: a known card can match a new copy with no miss".to_owned()
            }
            _ => "there was a better move".to_owned(),
        }
    }
}
