//! The best move, for a player who asks.

use memo_core::{Position, Slot};

use super::{Sitting, words};

/// A suggested move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// The card to turn now.
    pub position: Position,
    /// The card to turn with it, if that is settled already.
    pub then: Option<Position>,
    /// The move and its reason, as a sentence.
    pub text: String,
}

impl Sitting {
    /// Suggests the best move from the cards seen so far, and counts the hint.
    pub fn hint(&mut self) -> Option<Hint> {
        self.hint_after(None)
    }

    /// `named` is a first card that a `classic` player has typed, and the referee has yet to hear.
    pub(crate) fn hint_after(&mut self, named: Option<Position>) -> Option<Hint> {
        if self.is_face_up {
            return self.open_hint(named.or(self.first_card()));
        }
        let advice = named.map_or_else(|| self.coach.advise(), |at| self.coach.advise_after(at))?;
        self.hints = self.hints.saturating_add(1);
        let text = words::advice(&advice, named.or(self.first_card()).is_some());
        Some(Hint { position: advice.position, then: advice.then, text })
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
        self.hints = self.hints.saturating_add(1);
        let (position, then) = if first.is_some() { (other, None) } else { (one, Some(other)) };
        Some(Hint { position, then, text: format!("{one} and {other} go together.") })
    }
}
