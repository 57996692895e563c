//! What a key or a click asks for.

use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::Position as Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    Move(Direction),
    /// Turn the card under the cursor.
    Turn,
    Click(Point),
    /// Roll the wheel, up or down.
    Scroll(Direction),
    Hint,
    Again,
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
                MouseEventKind::ScrollUp => Some(Self::Scroll(Direction::Up)),
                MouseEventKind::ScrollDown => Some(Self::Scroll(Direction::Down)),
                _ => None,
            },
            _ => None,
        }
    }

    fn of_key(key: &KeyEvent) -> Self {
        if key.modifiers.contains(KeyModifiers::CONTROL) {
            return match key.code {
                KeyCode::Char('c' | 'd') => Self::Quit,
                // A line feed, which some terminals send for Enter.
                KeyCode::Char('j') => Self::Turn,
                _ => Self::Other,
            };
        }
        match key.code {
            KeyCode::Left | KeyCode::Char('h' | 'H') => Self::Move(Direction::Left),
            KeyCode::Down | KeyCode::Char('j' | 'J') => Self::Move(Direction::Down),
            KeyCode::Up | KeyCode::Char('k' | 'K') => Self::Move(Direction::Up),
            KeyCode::Right | KeyCode::Char('l' | 'L') => Self::Move(Direction::Right),
            KeyCode::Enter | KeyCode::Char(' ') => Self::Turn,
            KeyCode::Char('?') => Self::Hint,
            KeyCode::Char('r' | 'R') => Self::Again,
            KeyCode::Char('q' | 'Q') => Self::Quit,
            _ => Self::Other,
        }
    }
}
