//! The state of the screen, and how input and time change it. The game itself is the sitting's.

use std::time::Duration;

use memo_core::text::sentence;
use memo_core::{Flip, Guess, Outcome, Position, Refusal, View};
use memo_play::{CallError, Keeper, Sitting};
use ratatui::layout::{Position as Point, Rect};

use crate::grid::Grid;
use crate::input::Input;

/// How long a computer waits before each flip, so that people can follow it.
const COMPUTER_PACE: Duration = Duration::from_millis(900);
/// A second press within this time is taken as part of the first.
const DOUBLE_PRESS: Duration = Duration::from_millis(400);

pub(crate) struct App<'k> {
    pub(crate) sitting: Sitting,
    pub(crate) keeper: &'k mut Keeper,
    pub(crate) cursor: usize,
    /// The last guess, while it is a miss that is still up.
    pub(crate) miss: Option<Miss>,
    pub(crate) hinted: Vec<Position>,
    pub(crate) message: String,
    /// The result, once the game is over.
    pub(crate) closing: Vec<String>,
    /// What was last drawn, so that a click means what the player saw.
    pub(crate) targets: Targets,
    /// A press that must not count again if it comes twice, and the time since it came.
    last_press: Option<(Input, Duration)>,
    /// The time since the last flip, or since a miss was turned back.
    still: Duration,
}

#[derive(Clone, Copy)]
pub(crate) struct Miss {
    guess: Guess,
    /// Whether it gave the turn from one person to another player.
    passed_turn: bool,
}

/// The parts of the screen that can be clicked.
#[derive(Default)]
pub(crate) struct Targets {
    pub(crate) grid: Option<Grid>,
    pub(crate) buttons: Vec<(Rect, Input)>,
}

/// What the app asks of whoever runs it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Request {
    Again,
    Quit,
}

impl<'k> App<'k> {
    pub(crate) fn new(sitting: Sitting, keeper: &'k mut Keeper, remark: Option<&str>) -> Self {
        let message = match sitting.first_card() {
            Some(_) => sitting.last_flip_text().unwrap_or_default(),
            None if sitting.has_begun() => "Welcome back.".to_owned(),
            None => remark.unwrap_or("Turn two cards, and find the pairs.").to_owned(),
        };
        Self {
            cursor: sitting.first_card().map_or(0, Position::index),
            closing: if sitting.is_finished() { sitting.closing() } else { Vec::new() },
            sitting,
            keeper,
            miss: None,
            hinted: Vec::new(),
            message,
            targets: Targets::default(),
            last_press: None,
            still: Duration::ZERO,
        }
    }

    /// What may be shown now.
    pub(crate) fn view(&self) -> View<'_> {
        if self.miss.is_some() { self.sitting.view_with_miss() } else { self.sitting.view() }
    }

    /// Moves on to `next`, and gives the finished game back.
    pub(crate) fn begin_again(self, next: Sitting) -> (Self, Sitting) {
        let Self { sitting, keeper, last_press, .. } = self;
        keeper.next_game(&next);
        (Self { last_press, ..Self::new(next, keeper, None) }, sitting)
    }

    pub(crate) fn handle(&mut self, input: Input) -> Option<Request> {
        if self.is_second_half(input) {
            return None;
        }
        let request = self.obey(input);
        // A key may rightly come twice in a game, but not across the start of the next.
        let is_guarded = matches!(input, Input::Click(_)) || request.is_some();
        self.last_press = is_guarded.then_some((input, Duration::ZERO));
        request
    }

    /// Whether `input` is the second half of a double press.
    fn is_second_half(&self, input: Input) -> bool {
        let card = |input| match input {
            Input::Click(point) => self.card_at(point),
            _ => None,
        };
        self.last_press.is_some_and(|(last, age)| {
            age < DOUBLE_PRESS
                && (last == input || card(last).is_some_and(|it| card(input) == Some(it)))
        })
    }

    fn card_at(&self, point: Point) -> Option<Position> {
        self.targets.grid.as_ref()?.card_at(point).map(Position::from_index)
    }

    fn obey(&mut self, input: Input) -> Option<Request> {
        let input = self.button_for(input).unwrap_or(input);
        match input {
            Input::Quit => return Some(Request::Quit),
            // A press that only repeats the last match must not dismiss the result.
            Input::Again | Input::Turn if self.sitting.is_finished() => {
                let meant = input == Input::Again || self.still >= DOUBLE_PRESS;
                return meant.then_some(Request::Again);
            }
            _ if self.sitting.is_finished() => {}
            Input::Click(point) => self.click(point),
            Input::Turn => {
                // On the card that has just missed, the key only turns it back.
                let here = Position::from_index(self.cursor);
                let miss = self.hide_miss();
                if miss.is_none_or(|miss| !miss.passed_turn && miss.guess.second.position != here) {
                    self.turn(here);
                }
            }
            Input::Move(direction) | Input::Scroll(direction) => {
                self.hide_miss();
                let grid = self.targets.grid.as_ref();
                self.cursor = grid.map_or(self.cursor, |grid| grid.step(self.cursor, direction));
            }
            Input::Hint => {
                self.hide_miss();
                self.hint();
            }
            Input::Again | Input::Other => _ = self.hide_miss(),
        }
        None
    }

    /// Lets `time` pass, in which a computer may flip. Says whether the screen has changed.
    pub(crate) fn tick(&mut self, time: Duration) -> bool {
        let seconds = self.sitting.elapsed().as_secs();
        self.sitting.spend(time);
        self.still = self.still.saturating_add(time);
        self.last_press = self.last_press.map(|(input, age)| (input, age.saturating_add(time)));
        let can_be_seen = self.targets.grid.is_some();
        if self.miss.is_none()
            && can_be_seen
            && self.still >= COMPUTER_PACE
            && let Some(flip) = self.sitting.computer_flip()
        {
            self.after_flip(flip, false);
            return true;
        }
        self.sitting.elapsed().as_secs() != seconds
    }

    fn button_for(&self, input: Input) -> Option<Input> {
        let Input::Click(point) = input else { return None };
        // The end screen's buttons may appear under a click that was meant for a card.
        if self.sitting.is_finished() && self.still < DOUBLE_PRESS {
            return None;
        }
        self.targets.buttons.iter().find(|(place, _)| place.contains(point)).map(|button| button.1)
    }

    fn click(&mut self, point: Point) {
        // One click too many must not begin somebody else's turn.
        let passed_turn = self.hide_miss().is_some_and(|miss| miss.passed_turn);
        if let Some(card) = self.card_at(point).filter(|_| !passed_turn) {
            self.turn(card);
        }
    }

    fn hide_miss(&mut self) -> Option<Miss> {
        let miss = self.miss.take()?;
        self.message.clear();
        self.still = Duration::ZERO;
        Some(miss)
    }

    fn turn(&mut self, card: Position) {
        if self.targets.grid.is_none() {
            return;
        }
        let seat = self.sitting.turn();
        match self.sitting.call(card.number()) {
            Ok(flip) => self.after_flip(flip, self.sitting.turn() != seat),
            Err(CallError::Refused(Refusal::SameCard(_)) | CallError::ComputersTurn) => {}
            Err(refusal) => self.message = sentence(refusal),
        }
    }

    fn after_flip(&mut self, flip: Flip, passed_turn: bool) {
        self.cursor = flip.position().index();
        self.still = Duration::ZERO;
        self.hinted.retain(|&card| card != flip.position());
        self.message = self.sitting.last_flip_text().unwrap_or_default();
        if let Flip::Second(guess) = flip {
            self.hinted.clear();
            self.miss = (guess.outcome == Outcome::Miss).then_some(Miss { guess, passed_turn });
        }
        self.save();
        if self.sitting.is_finished() {
            self.closing = self.sitting.closing();
            self.closing.extend(self.keeper.new_best_text());
        }
    }

    fn hint(&mut self) {
        if !self.sitting.is_computers_turn()
            && let Some(hint) = self.sitting.hint()
        {
            self.cursor = hint.position.index();
            self.hinted = [Some(hint.position), hint.then].into_iter().flatten().collect();
            self.message = hint.text;
            self.save();
        }
    }

    pub(crate) fn save(&mut self) {
        let shown = self.keeper.warnings().len();
        self.keeper.keep(&self.sitting);
        if let Some(warning) = self.keeper.warnings().get(shown) {
            self.message = format!("Warning: {warning}");
        }
    }
}
