//! Colours. Each state of a card also has a shape of its own, so none depends on them.

use ratatui::style::{Color, Style};

/// Only the terminal's own named colours are used, and never for a label or a background, so
/// light and dark themes both read well.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Palette {
    pub(crate) colour: bool,
}

impl Palette {
    pub(crate) fn from_environment() -> Self {
        Self { colour: std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()) }
    }

    fn tint(self, colour: Color) -> Style {
        if self.colour { Style::new().fg(colour) } else { Style::new() }
    }

    pub(super) fn back(self) -> Style {
        self.tint(Color::Blue)
    }

    pub(super) fn accent(self) -> Style {
        self.tint(Color::Magenta).bold()
    }

    pub(super) fn matched(self) -> Style {
        self.tint(Color::Green)
    }

    pub(super) fn missed(self) -> Style {
        self.tint(Color::Red)
    }
}
