//! A card: the face that the rules see, and the label that people see.

use std::fmt;
use std::sync::Arc;

use crate::text;

/// What makes two cards match. The faces of a [`Deck`](crate::Deck) count up from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Face(pub u32);

impl Face {
    /// This face as an index into a table of faces.
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// The text on a card. It is always safe to print, and cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Label(Arc<str>);

/// Why some text cannot be a [`Label`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LabelError {
    /// There is nothing but spaces.
    #[error("a label is empty")]
    Empty,
    /// It would look like a card that is face down.
    #[error("a label is `*`, which is the back of a card")]
    Back,
    /// It is longer than [`Label::MAX_CHARS`].
    #[error("a label is longer than {} characters", Label::MAX_CHARS)]
    TooLong,
    /// A terminal would obey this character instead of showing it.
    #[error("a label holds the control character U+{:04X}", u32::from(*.0))]
    Control(char),
}

impl Label {
    /// The most characters (code points) in a label.
    pub const MAX_CHARS: usize = 200;
    /// How a card looks from behind.
    pub const BACK: &str = "*";

    /// Checks `text`, and changes nothing in it.
    ///
    /// # Errors
    ///
    /// If it is blank, `*` or too long, or holds a control character.
    pub fn new(text: &str) -> Result<Self, LabelError> {
        if text.len() > Self::MAX_CHARS && text.chars().nth(Self::MAX_CHARS).is_some() {
            Err(LabelError::TooLong)
        } else if let Some(control) = text.chars().find(|&c| text::is_control(c)) {
            Err(LabelError::Control(control))
        } else if text.trim().is_empty() {
            Err(LabelError::Empty)
        } else if text == Self::BACK {
            Err(LabelError::Back)
        } else {
            Ok(Self(text.into()))
        }
    }

    /// `A` to `Z`, then `AA`, `AB` and so on, like a spreadsheet's columns.
    pub(crate) fn letters(index: u32) -> Self {
        let mut letters = String::new();
        let mut rest = u64::from(index) + 1;
        while rest > 0 {
            letters.insert(0, char::from(b'A' + ((rest - 1) % 26) as u8));
            rest = (rest - 1) / 26;
        }
        Self(letters.into())
    }

    /// The text.
    #[inline]
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl std::borrow::Borrow<str> for Label {
    fn borrow(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// One card. Two labels may share a face, as `cat` and `gato` do in a pair deck.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    /// What it matches.
    pub face: Face,
    /// What it shows.
    pub label: Label,
}
