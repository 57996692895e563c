//! What was inferred about a file, or left out of its deck.

use super::place::Place;
use super::unused::Unused;
use crate::options::{Encoding, Format, Remedy, Separator, Sides};

/// Something that the user should know about a reading. It displays in English, as one line that
/// ends with the flags of its offers, and is safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    /// What it says.
    pub kind: NoteKind,
    /// Other ways to read the file, the likeliest first.
    pub offers: Vec<Offer>,
}

/// What a [`Note`] says. It displays in English, with no flags.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NoteKind {
    /// The file is not UTF-8.
    Encoding {
        /// What it was read as.
        encoding: Encoding,
        /// The first line that depends on that.
        line: u32,
        /// Its text.
        text: String,
    },
    /// How the cards are laid out, unless they are one a line.
    Layout {
        /// The layout.
        format: Format,
        /// What the lines were split at.
        separators: Vec<Separator>,
        /// The sides, if there were other columns to choose.
        sides: Option<Sides>,
        /// The first pair of a pair deck.
        first: Option<[String; 2]>,
        /// Whether a first row was skipped.
        has_header: bool,
        /// The lone cells that were taken for headings.
        headings: Sample<String>,
    },
    /// Clean-up removes most of the cards, so another layout may have been meant.
    FewTwins,
    /// Lines gave no card. Those of topics that were not asked for are not counted.
    Unused(Sample<Unused>),
    /// The file has pictures, which cannot be cards.
    Pictures,
    /// The workbook hides the sheets with these names, so they were not read.
    HiddenSheets(Sample<String>),
    /// This label has what may be markup, and keeps it.
    Markup(String),
    /// Labels on these lines were too long, and are cut short.
    Shortened(Sample<Place>),
    /// A label is in several pairs.
    SharedLabel {
        /// The first such label.
        label: String,
        /// Its rows.
        places: Sample<Place>,
        /// How many other labels are.
        others: usize,
    },
    /// Labels differ only in case.
    Case {
        /// The first such labels.
        spellings: Sample<String>,
        /// Whether they were made one face.
        are_joined: bool,
        /// How many other words are like them.
        others: usize,
    },
    /// Case was to be ignored, which it cannot be in a pair deck.
    CaseInPairs,
    /// Two labels look the same, and do not match.
    LookAlike([String; 2]),
}

/// A [`Remedy`] that has been tried on the file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    /// What to change.
    pub remedy: Remedy,
    /// The first pair that it gives and the present reading does not. A remedy that only undoes
    /// what its note describes has none.
    pub pair: Option<[String; 2]>,
}

/// The first few of any number of things.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sample<T> {
    /// At most eight.
    pub first: Vec<T>,
    /// How many there are in all.
    pub total: usize,
}

impl Note {
    /// Whether the cards may not be what was meant, so that someone should look before playing.
    pub fn is_warning(&self) -> bool {
        use NoteKind::*;
        matches!(self.kind, Encoding { .. } | FewTwins | Unused(_) | Pictures | LookAlike(_))
    }
}

impl From<NoteKind> for Note {
    fn from(kind: NoteKind) -> Self {
        Self { kind, offers: Vec::new() }
    }
}

impl From<Remedy> for Offer {
    fn from(remedy: Remedy) -> Self {
        Self { remedy, pair: None }
    }
}

impl<T> Sample<T> {
    /// Counts one more, and makes it only if it is among the first.
    pub(crate) fn add(&mut self, make: impl FnOnce() -> T) {
        self.first.extend((self.total < 8).then(make));
        self.total += 1;
    }
}

impl<T> Default for Sample<T> {
    fn default() -> Self {
        Self { first: Vec::new(), total: 0 }
    }
}

impl<T> FromIterator<T> for Sample<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut sample = Self::default();
        items.into_iter().for_each(|item| sample.add(|| item));
        sample
    }
}
