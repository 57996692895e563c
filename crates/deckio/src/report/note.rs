//! What was inferred about a file, or left out of its deck.

use super::plan::{Place, Plan, Unused};
use crate::options::Remedy;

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
#[expect(missing_docs, reason = "each variant describes its fields")]
pub enum NoteKind {
    /// The file is not UTF-8, and this is the first line that depends on the guess.
    Encoding { name: &'static str, line: u32, text: String },
    /// The cards are not one a line. A pair deck starts with the pair `first`.
    Layout { plan: Box<Plan>, first: Option<[String; 2]> },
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
    /// A label is in the pairs at several places, and so are some others.
    SharedLabel { label: String, places: Sample<Place>, others: usize },
    /// Spellings differ only in case, as do those of some other words.
    Case { spellings: Sample<String>, are_joined: bool, others: usize },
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

impl<T> FromIterator<T> for Sample<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut items = items.into_iter().fuse();
        let first: Vec<T> = items.by_ref().take(8).collect();
        Self { total: first.len() + items.count(), first }
    }
}
