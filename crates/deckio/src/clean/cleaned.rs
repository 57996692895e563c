//! What clean-up gives.

use memo_core::{Deck, Label};

use crate::{Format, Note};

/// A playable deck, with an account of how it came from its file.
#[derive(Clone, Debug)]
pub struct Cleaned {
    pub(super) name: String,
    pub(super) format: Format,
    pub(crate) deck: Deck,
    pub(super) removed: Vec<Removed>,
    pub(super) notes: Vec<Note>,
    pub(super) is_word_list: bool,
}

impl Cleaned {
    /// The name of the file or built-in deck, safe to print.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The layout that the file was read in.
    pub fn format(&self) -> Format {
        self.format
    }

    /// The cards that were kept. In a pair deck they run front, back, front, back.
    pub fn deck(&self) -> &Deck {
        &self.deck
    }

    /// The deck alone.
    pub fn into_deck(self) -> Deck {
        self.deck
    }

    /// The cards that went, in the file's order. With none, the file was playable as written.
    pub fn removed(&self) -> &[Removed] {
        &self.removed
    }

    /// What was guessed or noticed. A plain, clean file has no notes.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// Whether [`Format::List`] may have been meant: no card had a twin, or the cards are words
    /// and few had one. In that case the deck is not empty.
    pub fn looks_like_word_list(&self) -> bool {
        self.is_word_list
    }
}

/// A card that clean-up took out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Removed {
    line: u32,
    /// A star has none.
    label: Option<Label>,
}

/// Why a card was [`Removed`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// It is `*`, which is the back of a card.
    Star,
    /// It has no partner.
    Odd,
}

impl Removed {
    pub(super) fn star(line: u32) -> Self {
        Self { line, label: None }
    }

    pub(super) fn odd(line: u32, label: Label) -> Self {
        Self { line, label: Some(label) }
    }

    /// Its line in the file, counting from 1.
    pub fn line(&self) -> u32 {
        self.line
    }

    /// What it showed, safe to print.
    pub fn text(&self) -> &str {
        self.label.as_ref().map_or(Label::BACK, Label::as_str)
    }

    /// Why it went.
    pub fn reason(&self) -> Reason {
        if self.label.is_some() { Reason::Odd } else { Reason::Star }
    }
}

impl Reason {
    /// The name used in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Star => "star",
            Self::Odd => "odd",
        }
    }
}
