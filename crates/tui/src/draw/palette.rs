//! Colours. Each state of a card also has a shape of its own, so none depends on them.

use ratatui::style::{Color, Style};

/// One for each seat at the fullest table.
const OWNERS: [(&str, Color); 8] = [
    ("●", Color::Green),
    ("▲", Color::Yellow),
    ("■", Color::Cyan),
    ("◆", Color::LightMagenta),
    ("★", Color::LightRed),
    ("♥", Color::LightBlue),
    ("♣", Color::LightGreen),
    ("♠", Color::DarkGray),
];

/// Only the terminal's own named colours are used, and never for a label, so
/// light and dark themes both read well.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Palette {
    pub(crate) colour: bool,
}

impl Palette {
    /// Follows `NO_COLOR`, `CLICOLOR` and `CLICOLOR_FORCE`, as every other command does.
    pub(crate) fn from_environment() -> Self {
        let choice = anstream::AutoStream::choice(&std::io::stdout());
        Self { colour: choice != anstream::ColorChoice::Never }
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

    /// The mark and the colour of the pairs of `player`, who is one of `players`.
    pub(super) fn owner(self, player: usize, players: usize) -> (&'static str, Style) {
        let (mark, colour) = OWNERS[player % OWNERS.len()];
        (if players == 1 { "✓" } else { mark }, self.tint(colour))
    }

    pub(super) fn star(self) -> Style {
        self.tint(Color::Yellow).bold()
    }

    pub(super) fn missed(self) -> Style {
        self.tint(Color::Red)
    }
}
