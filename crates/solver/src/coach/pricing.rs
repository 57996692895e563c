//! What each decision of a one-player game cost, and what chance gave or took.

use memo_core::{Face, Flip, Outcome, Position, Rules, Shape};

use crate::exact::{AnalysisError, Policy, Search, TIE};
use crate::knowledge::{Memory, Reason};
use crate::strategy::optimal;

/// Follows a one-player game, and prices it against perfect play.
///
/// At every point, guesses made + [`remaining`](Self::remaining) =
/// [`expected`](Self::expected) + all that was lost − all the luck.
#[derive(Debug)]
pub struct Pricer {
    search: Search,
    memory: Memory,
    rules: Rules,
}

/// The price of one decision, in expected guesses.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Price {
    /// What the choice threw away, judged by what had been seen. Never negative.
    pub lost: f64,
    /// How much better than average the cards then turned out.
    pub luck: f64,
    /// What was wrong, if anything was lost.
    pub lapse: Option<Lapse>,
}

/// Why a decision lost something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Lapse {
    /// The card at `card` had a known `partner`, which was not turned.
    MissedPartner {
        /// The card that was turned.
        card: Position,
        /// Its partner.
        partner: Position,
    },
    /// This card had been seen, and an unseen one would have done more.
    TurnedKnown(Position),
    /// A sure match was taken, though it was worth more kept for later.
    SpentMatch,
    /// Under `classic`, an unseen card was better bet on this known one.
    MissedBet(Position),
}

impl Pricer {
    /// A pricer for a new game.
    ///
    /// # Errors
    ///
    /// If the deck is past the search's budget, which is found out at once.
    pub fn new(shape: &Shape, rules: Rules) -> Result<Self, AnalysisError> {
        let search = Search::new(shape, rules, Policy::Optimal)?;
        Ok(Self { search, memory: Memory::new(shape), rules })
    }

    /// The guesses that perfect play averages over a whole game.
    pub fn expected(&self) -> f64 {
        self.search.mean()
    }

    /// The guesses that perfect play would still need on average, counting one in progress.
    pub fn remaining(&self) -> f64 {
        self.memory.pairs_left() as f64 + self.outlook()
    }

    /// Prices the next flip of this game. Under `classic` the decision is a whole guess, so its
    /// first flip is free.
    pub fn price(&mut self, flip: &Flip) -> Price {
        let before = self.outlook();
        let (chosen, missed) = match flip {
            Flip::Blind(_) => (before, false),
            Flip::First(seen) => {
                let known = self.memory.face_at(seen.position);
                (known.map_or(before, |face| self.best_with_card_up(face)), false)
            }
            Flip::Second(guess) => (
                self.misses_of_guess(guess.first.position, guess.second.position),
                guess.outcome == Outcome::Miss,
            ),
        };
        let lost = settled(chosen - before);
        let lapse = if lost > 0.0 { self.lapse(flip.position()) } else { None };
        self.memory.observe(flip);
        Price { lost, luck: settled(chosen - self.outlook() - f64::from(missed)), lapse }
    }

    /// The expected misses from here, with best play.
    fn outlook(&self) -> f64 {
        let up = if self.rules.shows_first_card() { self.memory.first() } else { None };
        match up.and_then(|first| self.memory.face_at(first)) {
            Some(face) => self.best_with_card_up(face),
            None => self.search.misses(&self.memory),
        }
    }

    fn best_with_card_up(&self, face: Face) -> f64 {
        let has_partner = self.memory.known(face).len() > 1;
        let pair = has_partner.then(|| self.search.misses_after_pair(&self.memory, face));
        let unseen = self.search.misses_with_unseen(&self.memory, face);
        pair.into_iter().chain(unseen).fold(f64::INFINITY, f64::min)
    }

    fn misses_of_guess(&self, first: Position, second: Position) -> f64 {
        let Self { search, memory, .. } = self;
        let misses = match (memory.face_at(first), memory.face_at(second)) {
            (Some(one), Some(other)) if one == other => Some(search.misses_after_pair(memory, one)),
            (Some(_), Some(_)) => None,
            (Some(face), None) | (None, Some(face)) => search.misses_with_unseen(memory, face),
            (None, None) => search.misses_with_two_unseen(memory),
        };
        misses.unwrap_or_else(|| 1.0 + search.misses(memory))
    }

    /// Names what was wrong with turning `position` now.
    fn lapse(&self, position: Position) -> Option<Lapse> {
        let memory = &self.memory;
        let known = |at: &Position| memory.face_at(*at).is_some();
        let Some(first) = memory.first() else { return Some(Lapse::TurnedKnown(position)) };
        if known(&first) && memory.face_at(first) == memory.face_at(position) {
            return Some(Lapse::SpentMatch);
        }
        let best = optimal::choose(memory, &self.search)?;
        match best.reason {
            Reason::SureMatch => Some(Lapse::MissedPartner { card: first, partner: best.position }),
            Reason::BestBet => Some(Lapse::MissedBet(best.position)),
            _ => [position, first].into_iter().find(known).map(Lapse::TurnedKnown),
        }
    }
}

/// Rounding error is not a loss, nor luck.
fn settled(difference: f64) -> f64 {
    if difference.abs() < TIE { 0.0 } else { difference }
}
