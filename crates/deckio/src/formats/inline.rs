//! The text of a paragraph or a cell, gathered from runs in different styles.

use crate::report::Cause;
use crate::table::Mark;
use crate::text::position::Position;

/// What the Symbol font shows for the codes from 0x20, and from 0xA0. `�` has no character.
const SYMBOL_LOW: &str = " !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_\
                          ‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼";
const SYMBOL_HIGH: &str = "€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…��↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓\
                           ◊⟨®©™∑�����������⟩∫";

/// How a run of text is shown, as far as that changes what it means.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Style {
    pub(super) position: Position,
    pub(super) font: Font,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Font {
    #[default]
    Text,
    Symbol,
    Wingdings,
}

impl Font {
    pub(super) fn named(name: &str) -> Self {
        match name {
            "Symbol" => Self::Symbol,
            "Wingdings" => Self::Wingdings,
            _ => Self::Text,
        }
    }

    /// What it shows for `c`. Office stores such a code as it is, or moved up by 0xF000.
    fn show(self, c: char) -> Option<char> {
        let code =
            if matches!(c, '\u{F020}'..='\u{F0FF}') { c as usize - 0xF000 } else { c as usize };
        match (self, code) {
            (Self::Symbol, 0x20..0x7F) => SYMBOL_LOW.chars().nth(code - 0x20),
            (Self::Symbol, 0xA1..=0xFF) => {
                SYMBOL_HIGH.chars().nth(code - 0xA0).filter(|&c| c != '�')
            }
            // Word turns a typed `-->` into one of these, and it often parts a pair.
            (Self::Wingdings, 0xE0 | 0xE8) => Some('→'),
            (Self::Wingdings, 0xDF | 0xE7) => Some('←'),
            (Self::Wingdings, 0xF3) => Some('↔'),
            (Self::Wingdings, 0x21..=0xFF) => None,
            // Its font is unknown.
            _ if code != c as usize => None,
            _ => Some(c),
        }
    }
}

#[derive(Default)]
pub(super) struct Inline {
    text: String,
    /// The last runs, which are all in one position. An exponent is often stored as several.
    pending: (Position, String),
    has_picture: bool,
    /// Whether it shows something that changes its meaning, and is not in its text.
    is_incomplete: bool,
}

impl Inline {
    pub(super) fn write(&mut self, run: &str, style: Style) {
        if style.position != self.pending.0 {
            self.flush(style.position);
        }
        for c in run.chars() {
            let shown = style.font.show(c);
            self.is_incomplete |= shown.is_none();
            self.pending.1.extend(shown);
        }
    }

    pub(super) fn add_picture(&mut self) {
        self.has_picture = true;
    }

    pub(super) fn add_unreadable(&mut self) {
        self.is_incomplete = true;
    }

    /// What has been written so far.
    pub(super) fn text(&mut self) -> &mut String {
        self.flush(Position::Baseline);
        &mut self.text
    }

    pub(super) fn finish(mut self) -> (String, Mark) {
        let is_empty = self.text().trim().is_empty();
        let mark = match (self.is_incomplete, self.has_picture && is_empty) {
            (true, _) => Mark::Unusable(Cause::Equation),
            (_, true) => Mark::Unusable(Cause::Picture),
            _ => Mark::Plain,
        };
        (self.text, mark)
    }

    fn flush(&mut self, next: Position) {
        let (position, runs) = std::mem::replace(&mut self.pending, (next, String::new()));
        self.text += &position.show(&runs);
    }
}
