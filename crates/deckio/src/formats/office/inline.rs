//! The text of a paragraph or a cell, gathered from runs in different styles.

use crate::report::Cause;
use crate::table::Mark;
use crate::text::position::Position;

/// Stands for what a document shows and text cannot. Unicode keeps it for a program's own use.
pub(super) const UNREADABLE: char = '\u{FDD2}';
/// What the Symbol font shows for the codes from 0x20, and from 0xA0.
const SYMBOL_LOW: &str = " !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_\
                          ‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼";
const SYMBOL_HIGH: &str = "€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…|—↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊⟨®©™∑";

/// How a run of text is shown, as far as that changes what it means.
#[derive(Clone, Default, PartialEq, Eq)]
pub(super) struct Style {
    pub(super) position: Position,
    pub(super) font: String,
}

/// What `font` shows for `c`. Office stores a symbol's code as it is, or moved up by 0xF000.
fn shown(c: char, font: &str) -> Option<char> {
    let code = if matches!(c, '\u{F020}'..='\u{F0FF}') { c as usize - 0xF000 } else { c as usize };
    match (font, code) {
        ("Symbol", 0x20..0x7F) => SYMBOL_LOW.chars().nth(code - 0x20),
        ("Symbol", 0xA1..=0xFF) => SYMBOL_HIGH.chars().nth(code - 0xA0),
        // Word turns a typed `-->` into one of these, and it often parts a pair.
        ("Wingdings", 0xE0 | 0xE8) => Some('→'),
        ("Wingdings", 0x21..=0xFF) => None,
        _ => (code == c as usize).then_some(c),
    }
}

#[derive(Default)]
pub(super) struct Inline {
    text: String,
    /// The last runs, which are all in one position. An exponent is often stored as several.
    pending: (Position, String),
    pub(super) has_picture: bool,
}

impl Inline {
    pub(super) fn write(&mut self, run: &str, style: &Style) {
        if style.position != self.pending.0 {
            self.text();
        }
        self.pending.0 = style.position;
        self.pending.1.extend(run.chars().map(|c| shown(c, &style.font).unwrap_or(UNREADABLE)));
    }

    /// What has been written so far.
    pub(super) fn text(&mut self) -> &mut String {
        let (position, runs) = std::mem::take(&mut self.pending);
        self.text += &position.show(&runs);
        &mut self.text
    }

    pub(super) fn finish(mut self) -> (String, Mark) {
        if self.text().contains(UNREADABLE) {
            return (self.text.replace(UNREADABLE, "…"), Mark::Unusable(Cause::Equation));
        }
        let is_picture = self.has_picture && self.text.trim().is_empty();
        (self.text, if is_picture { Mark::Unusable(Cause::Picture) } else { Mark::Plain })
    }
}
