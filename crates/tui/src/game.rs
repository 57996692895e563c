//! A presenter on this screen: the cursor, the number being typed, and what each input asks of it.

use std::time::Duration;

use memo_core::Position;
use memo_play::{Action, CardState, Change, Presenter, Scene, Stage};

use crate::grid::Needs;
use crate::input::{Direction, Input};
use crate::targets::Targets;

/// No board has a longer number.
const MAX_DIGITS: usize = 8;

pub(crate) struct Game {
    pub(crate) presenter: Presenter,
    pub(crate) scene: Scene,
    pub(crate) needs: Needs,
    pub(crate) cursor: usize,
    /// The digits of a card's number, until Enter.
    pub(crate) typed: String,
    /// What saving the finished game had to say.
    pub(crate) postscript: Vec<String>,
    /// The lines of a panel that are scrolled off its top.
    pub(crate) scroll: usize,
}

impl Game {
    pub(crate) fn new(presenter: Presenter) -> Self {
        let scene = presenter.scene();
        let chosen = scene.cards.iter().position(|card| card.state == CardState::Chosen);
        let (typed, postscript, scroll) = Default::default();
        let (needs, cursor) = (Needs::of(&presenter), chosen.unwrap_or(0));
        Self { presenter, scene, needs, cursor, typed, postscript, scroll }
    }

    /// The action that `input` asks for, if it does more than move the cursor or scroll.
    pub(crate) fn interpret(&mut self, input: Input, drawn: &Targets) -> Option<Action> {
        match (drawn.page, &drawn.grid) {
            (Some(lines), _) => self.scroll(input, lines),
            (None, Some(_)) => {}
            // The window is too small to show what the input would act on.
            (None, None) => return None,
        }
        match (&self.scene.stage, input) {
            (Stage::Playing, _) => self.at_the_board(input, drawn),
            (Stage::Ending(_) | Stage::Finished, Input::Enter | Input::Char('r')) => {
                Some(Action::Again)
            }
            (Stage::Ending(_) | Stage::Finished, Input::Escape | Input::Char('b')) => {
                Some(Action::Continue)
            }
            (Stage::Ending(_) | Stage::Finished, _) => {
                self.move_cursor(input, drawn);
                None
            }
            (_, Input::Enter | Input::Escape) => Some(Action::Continue),
            (_, Input::Char('p')) => Some(Action::Pause),
            (_, Input::Char('s')) => Some(Action::Study),
            _ => None,
        }
    }

    fn at_the_board(&mut self, input: Input, drawn: &Targets) -> Option<Action> {
        let grid = drawn.grid.as_ref()?;
        let mut typed = std::mem::take(&mut self.typed);
        let card = match input {
            Input::Char('?') => return Some(Action::Hint),
            Input::Char('p') => return Some(Action::Pause),
            Input::Char('s') if self.scene.can_study => return Some(Action::Study),
            Input::Char(digit @ '0'..='9') => {
                if typed.len() < MAX_DIGITS && (digit != '0' || !typed.is_empty()) {
                    typed.push(digit);
                }
                self.show_typed(typed);
                None
            }
            Input::Backspace => {
                typed.pop();
                self.show_typed(typed);
                None
            }
            Input::Enter if !typed.is_empty() => index_of(&typed),
            // On a card that has just missed, it is the second half of a double press.
            Input::Enter if self.scene.cards[self.cursor].state == CardState::Missed => None,
            Input::Enter => Some(self.cursor),
            Input::Click(point) => grid.card_at(point),
            _ => {
                self.move_cursor(input, drawn);
                None
            }
        };
        Some(card.map_or(Action::Continue, |index| Action::Turn(Position::from_index(index))))
    }

    /// The cursor goes to the card, which brings it into sight.
    fn show_typed(&mut self, typed: String) {
        let on_board = index_of(&typed).filter(|&index| index < self.scene.cards.len());
        self.cursor = on_board.unwrap_or(self.cursor);
        self.typed = typed;
    }

    fn move_cursor(&mut self, input: Input, drawn: &Targets) {
        let Some(grid) = &drawn.grid else { return };
        let (direction, steps) = match input {
            Input::Move(direction) => (direction, 1),
            Input::Page(direction) => (direction, grid.rows_shown()),
            _ => return,
        };
        self.cursor = (0..steps).fold(self.cursor, |index, _| grid.step(index, direction));
    }

    /// Drawing stops it at the last line.
    fn scroll(&mut self, input: Input, page: usize) {
        self.scroll = match input {
            Input::Move(Direction::Up) => self.scroll.saturating_sub(1),
            Input::Move(Direction::Down) => self.scroll + 1,
            Input::Page(Direction::Up) => self.scroll.saturating_sub(page),
            Input::Page(Direction::Down) => self.scroll + page,
            _ => self.scroll,
        };
    }

    pub(crate) fn act(&mut self, action: Action) -> Change {
        let change = self.presenter.act(action);
        self.follow(change);
        if action == Action::Hint {
            let hinted = self.scene.cards.iter().position(|card| card.is_hinted);
            self.cursor = hinted.unwrap_or(self.cursor);
        }
        change
    }

    pub(crate) fn tick(&mut self, time: Duration) -> Change {
        let change = self.presenter.tick(time);
        self.follow(change);
        change
    }

    pub(crate) fn say(&mut self, message: String) {
        self.presenter.say(message);
        self.follow(Change::Scene);
    }

    /// Takes the new scene, and keeps the cursor on the card that was turned last.
    fn follow(&mut self, change: Change) {
        if change == Change::Nothing {
            return;
        }
        let before = std::mem::replace(&mut self.scene, self.presenter.scene());
        if before.stage != self.scene.stage {
            self.scroll = 0;
            self.typed.clear();
        }
        if change == Change::Dealt {
            (self.needs, self.cursor) = (Needs::of(&self.presenter), 0);
            self.postscript.clear();
        } else if let Some((card, _)) = self.scene.last_flip
            && (before.last_flip, before.guesses) != (self.scene.last_flip, self.scene.guesses)
        {
            self.cursor = card.index();
        }
    }
}

fn index_of(number: &str) -> Option<usize> {
    number.parse::<usize>().ok()?.checked_sub(1)
}
