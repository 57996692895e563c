//! Tells a second press that was meant from one that was not.

use std::time::Duration;

use crate::input::Input;
use crate::targets::Targets;

/// A second press within this time is taken as part of the first.
const DOUBLE_PRESS: Duration = Duration::from_millis(400);

#[derive(Default)]
pub(crate) struct Presses {
    /// A press that must not count again, and for how much longer.
    guarded: Option<(Input, Duration)>,
    /// For how much longer Enter or a click is taken as meant for a board that has gone.
    settling: Duration,
}

impl Presses {
    pub(crate) fn is_accidental(&self, input: Input, drawn: &Targets) -> bool {
        let card = |input| match input {
            Input::Click(point) => drawn.grid.as_ref()?.card_at(point),
            _ => None,
        };
        let is_repeat = self.guarded.is_some_and(|(last, left)| {
            !left.is_zero()
                && (last == input || card(last).is_some_and(|it| card(input) == Some(it)))
        });
        let is_blind = matches!(input, Input::Enter | Input::Char(' ') | Input::Click(_));
        is_repeat || (is_blind && !self.settling.is_zero())
    }

    /// A key may rightly come twice on one screen, but must not fall through to the next.
    pub(crate) fn note(&mut self, input: Input, changed_screen: bool) {
        let is_guarded = match input {
            Input::Click(_) => true,
            Input::Enter | Input::Char(' ') | Input::Escape => changed_screen,
            _ => false,
        };
        self.guarded = is_guarded.then_some((input, DOUBLE_PRESS));
        if changed_screen {
            self.settling = Duration::ZERO;
        }
    }

    /// The result has just taken the board's place.
    pub(crate) fn settle(&mut self) {
        self.settling = DOUBLE_PRESS;
    }

    pub(crate) fn tick(&mut self, time: Duration) {
        self.guarded = self.guarded.map(|(input, left)| (input, left.saturating_sub(time)));
        self.settling = self.settling.saturating_sub(time);
    }
}
