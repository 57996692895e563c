//! The best move, for a player who asks.

use memo_core::{Position, Slot};

use memo_solver::Reason;

use super::Sitting;

/// A suggested move. It displays in English, with its reason.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// The card to turn now.
    pub position: Position,
    /// The card to turn with it, if that is settled already.
    pub then: Option<Position>,
    /// Why.
    pub why: Why,
}

/// The reason for a [`Hint`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Why {
    /// The cards are face up, and these two are a pair.
    Together([Position; 2]),
    /// The card matches one that has been seen.
    SureMatch,
    /// A known card is worth more kept, to match a new copy later.
    KeepMatch,
    /// A new card does better with a known one than with another new one.
    BestBet,
    /// A new card would help an opponent.
    HoldBack,
    /// The partner of the card that is up has not been seen.
    NoPartner,
    /// No pair is known.
    NoPair,
}

impl Sitting {
    /// Suggests the best move from the cards seen so far, and counts the hint. Several hints for
    /// one guess count once.
    pub fn hint(&mut self) -> Option<Hint> {
        self.hint_after(None)
    }

    /// `named` is a first card that a `classic` player has typed, and the referee has yet to hear.
    pub fn hint_after(&mut self, named: Option<Position>) -> Option<Hint> {
        if self.is_face_up {
            return self.open_hint(named.or(self.first_card()));
        }
        let advice = named.map_or_else(|| self.coach.advise(), |at| self.coach.advise_after(at))?;
        self.count_hint();
        let why = match advice.reason {
            Reason::SureMatch => Why::SureMatch,
            Reason::KeepMatch => Why::KeepMatch,
            Reason::BestBet => Why::BestBet,
            Reason::HoldBack => Why::HoldBack,
            _ if named.or(self.first_card()).is_some() => Why::NoPartner,
            _ => Why::NoPair,
        };
        Some(Hint { position: advice.position, then: advice.then, why })
    }

    fn count_hint(&mut self) {
        let guess = Some(self.flips.len() / 2);
        let is_new = std::mem::replace(&mut self.hinted_guess, guess) != guess;
        self.hints = self.hints.saturating_add(is_new.into());
    }

    /// With every card showing, the best move is any pair.
    fn open_hint(&mut self, first: Option<Position>) -> Option<Hint> {
        let view = self.referee.view();
        let open =
            (0..view.slots().len()).filter(|&it| !matches!(view.slots()[it], Slot::Matched(_)));
        let mut open = open.map(Position::from_index);
        let (cards, one) = (self.board().cards(), first.or_else(|| open.next())?);
        let other =
            open.find(|&it| it != one && cards[it.index()].face == cards[one.index()].face)?;
        self.count_hint();
        let (position, then) = if first.is_some() { (other, None) } else { (one, Some(other)) };
        Some(Hint { position, then, why: Why::Together([one, other]) })
    }
}
