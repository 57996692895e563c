//! What was wrong with a guess.

use std::fmt;

use memo_core::{Flip, Label, Position};
use memo_solver::Lapse;

use crate::Sitting;

/// A lapse. It displays in English, as part of a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comment {
    /// What it was.
    pub lapse: Lapse,
    /// The card that should have been remembered: where, what, and on which guess it last showed.
    pub seen: Option<(Position, Label, u64)>,
    /// Whether a known card was turned as the first of the guess.
    pub is_first: bool,
    /// Whether the card that was turned has the same label as the one that was seen.
    is_twin: bool,
}

impl Comment {
    /// `sightings` has the guess on which each card last showed.
    pub(super) fn of(lapse: Lapse, flip: &Flip, game: &Sitting, sightings: &[u64]) -> Self {
        let (seen, is_twin) = match lapse {
            Lapse::MissedPartner { card, partner } => {
                (Some(partner), game.label(card) == game.label(partner))
            }
            Lapse::TurnedKnown(card) | Lapse::MissedBet(card) => (Some(card), false),
            _ => (None, false),
        };
        let is_first = matches!((lapse, flip), (Lapse::TurnedKnown(_), Flip::First(_)));
        let seen = seen.map(|at| (at, game.label(at).clone(), sightings[at.index()]));
        Self { lapse, seen, is_first, is_twin }
    }
}

impl fmt::Display for Comment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seen =
            self.seen.as_ref().map(|(at, label, on)| format!("{label} at {at}, on guess {on}"));
        let seen = seen.unwrap_or_default();
        match self.lapse {
            Lapse::MissedPartner { .. } if self.is_twin => write!(f, "you saw the other {seen}"),
            Lapse::MissedPartner { .. } => write!(f, "you saw its match {seen}"),
            Lapse::TurnedKnown(_) if self.is_first => {
                write!(f, "you saw {seen}: start with a new card, which may match it")
            }
            Lapse::TurnedKnown(_) => {
                write!(f, "you saw {seen}: a new card would have told you more")
            }
            Lapse::MissedBet(_) => {
                write!(f, "you saw {seen}: a new card was better turned with that one")
            }
            Lapse::SpentMatch => {
                f.write_str("this match could wait: a known card can match a new copy with no miss")
            }
            _ => f.write_str("there was a better move"),
        }
    }
}
