//! The text of a cell or a paragraph, as plain characters.

use std::borrow::Cow;

/// Where a run of text sits on its line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Script {
    #[default]
    Normal,
    Super,
    Sub,
}

impl Script {
    /// From the value of Office's `vertAlign`.
    pub(super) fn named(name: Option<&str>) -> Self {
        match name {
            Some("superscript") => Self::Super,
            Some("subscript") => Self::Sub,
            _ => Self::Normal,
        }
    }

    /// Appends `run`, so that ten squared does not become `102`. Signs move only with no letters
    /// beside them.
    pub(super) fn write(self, run: &str, text: &mut String) {
        const PLAIN: &str = "0123456789+-−";
        let moved = match self {
            Self::Normal => return text.push_str(run),
            Self::Super => "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻",
            Self::Sub => "₀₁₂₃₄₅₆₇₈₉₊₋₋",
        };
        let has_letters = run.contains(char::is_alphabetic);
        text.extend(run.chars().map(|c| match PLAIN.chars().position(|it| it == c) {
            Some(index) if c.is_ascii_digit() || !has_letters => {
                moved.chars().nth(index).unwrap_or(c)
            }
            _ => c,
        }));
    }
}

/// `text` with a space for each control character other than a tab or a line break.
pub(super) fn without_controls(text: &str) -> Cow<'_, str> {
    let is_unwanted = |c: char| c.is_control() && !matches!(c, '\t' | '\n' | '\r');
    // The controls from U+0080 to U+009F start with the byte C2.
    let is_suspect = |byte: u8| (byte < 0x20) | (byte == 0x7F) | (byte == 0xC2);
    if text.bytes().fold(false, |found, byte| found | is_suspect(byte)) {
        text.replace(is_unwanted, " ").into()
    } else {
        text.into()
    }
}
