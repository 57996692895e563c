//! Keys and clicks, whatever the terminal calls them.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::Position as Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    /// An arrow, or the wheel.
    Move(Direction),
    /// Page Up or Page Down.
    Page(Direction),
    Enter,
    Escape,
    Backspace,
    Char(char),
    Click(Point),
    /// A click on a line of the start screen, counted from 0.
    Focus(usize),
    /// A click on one of the options of the line in focus.
    Choose(usize),
    Suspend,
    Quit,
    /// A key with no job. It still turns a miss back.
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Left,
    Right,
    Up,
    Down,
}

impl Input {
    /// `None` for what the player did not mean as input: a resize, or the mouse only moving.
    pub(crate) fn of(event: &Event) -> Option<Self> {
        match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => Some(Self::of_key(key)),
            Event::Mouse(mouse) => match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => {
                    Some(Self::Click(Point::new(mouse.column, mouse.row)))
                }
                MouseEventKind::ScrollUp => Some(Self::Move(Direction::Up)),
                MouseEventKind::ScrollDown => Some(Self::Move(Direction::Down)),
                _ => None,
            },
            _ => None,
        }
    }

    fn of_key(key: &KeyEvent) -> Self {
        // Windows reports AltGr, which types a letter, as Ctrl with Alt.
        if key.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT) == KeyModifiers::CONTROL {
            return match key.code {
                KeyCode::Char('c' | 'd') => Self::Quit,
                KeyCode::Char('z') => Self::Suspend,
                // What some terminals send for Enter and for Backspace.
                KeyCode::Char('j') => Self::Enter,
                KeyCode::Char('h') => Self::Backspace,
                _ => Self::Other,
            };
        }
        match key.code {
            KeyCode::Left => Self::Move(Direction::Left),
            KeyCode::Right => Self::Move(Direction::Right),
            KeyCode::Up | KeyCode::BackTab => Self::Move(Direction::Up),
            KeyCode::Down | KeyCode::Tab => Self::Move(Direction::Down),
            KeyCode::PageUp => Self::Page(Direction::Up),
            KeyCode::PageDown => Self::Page(Direction::Down),
            KeyCode::Enter => Self::Enter,
            KeyCode::Esc => Self::Escape,
            KeyCode::Backspace => Self::Backspace,
            KeyCode::Char(letter) => Self::Char(letter),
            _ => Self::Other,
        }
    }

    /// What it means where no text is being typed.
    pub(crate) fn as_command(self) -> Self {
        let Self::Char(letter) = self else { return self };
        match letter.to_ascii_lowercase() {
            'h' => Self::Move(Direction::Left),
            'j' => Self::Move(Direction::Down),
            'k' => Self::Move(Direction::Up),
            'l' => Self::Move(Direction::Right),
            ' ' => Self::Enter,
            'q' => Self::Quit,
            letter => Self::Char(letter),
        }
    }
}
