//! What was assumed about a file, in words and as data.

pub(crate) mod account;
mod oddities;
mod outlier;
mod quoting;
mod remedy;
mod strays;

use std::fmt;

pub(crate) use self::quoting::{LISTED, likewise, quote, some_of};
pub use self::remedy::Remedy;
pub(crate) use self::remedy::write_flags;

/// Something that was guessed or noticed about a deck. It shows as one line that names the file
/// and the flags that override it, and is safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub(crate) file: String,
    kind: NoteKind,
    pub(crate) message: String,
    remedies: Vec<Remedy>,
    is_doubt: bool,
}

/// What a [`Note`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum NoteKind {
    /// How bytes became text.
    Encoding,
    /// Letters that the file has lost.
    LostText,
    /// How the cards are laid out.
    Layout,
    /// What parts the cells of a line.
    Separator,
    /// Whether a row names the columns.
    Header,
    /// Which columns hold the cards.
    Columns,
    /// Sheets, tables or lines that gave no cards.
    LeftOut,
    /// HTML and the like, kept on the cards.
    Markup,
    /// Rows whose side is a picture or a sound.
    Media,
    /// A cell that may not read as its sheet shows it.
    CellFormat,
    /// A side that was cut short.
    LongLabel,
    /// A label that is in several rows.
    SharedLabel,
    /// Labels that differ only in case.
    Case,
    /// Labels that differ, and look the same.
    LookAlike,
    /// Words that have no twins.
    WordList,
}

impl Note {
    /// Something that the user may like to know.
    pub(crate) fn fact(kind: NoteKind, message: impl Into<String>) -> Self {
        let (file, remedies) = Default::default();
        Self { file, kind, message: message.into(), remedies, is_doubt: false }
    }

    /// Something that the user should check.
    pub(crate) fn doubt(kind: NoteKind, message: impl Into<String>) -> Self {
        Self { is_doubt: true, ..Self::fact(kind, message) }
    }

    pub(crate) fn offering(mut self, remedies: impl IntoIterator<Item = Remedy>) -> Self {
        self.remedies.extend(remedies);
        self
    }

    /// What it is about.
    pub fn kind(&self) -> NoteKind {
        self.kind
    }

    /// The note in plain words, with no flag and no file name. A file's text is in backticks.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// Other ways to read the file, the likeliest first.
    pub fn remedies(&self) -> &[Remedy] {
        &self.remedies
    }

    /// Whether the cards may not be what was meant, so that someone should look before playing.
    pub fn is_doubt(&self) -> bool {
        self.is_doubt
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.file, self.message)?;
        write_flags(f, &self.remedies)
    }
}
