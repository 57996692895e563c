//! What the user may say about a file, so that it need not be guessed.

use std::fmt;
use std::str::FromStr;

use crate::sides::column_number;
use crate::{Encoding, OptionError, Sides};

/// How to read a deck. Whatever is `None` is worked out from the file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The layout.
    pub format: Option<Format>,
    /// The character encoding. A byte-order mark outranks it.
    pub encoding: Option<Encoding>,
    /// Whether letter case tells cards apart. In a pair deck it always does.
    pub case: Option<Case>,
    /// Whether the first row is a header, and so holds no cards.
    pub header: Option<bool>,
    /// The columns that hold the pairs. This implies [`Format::Pairs`].
    pub columns: Option<Columns>,
    /// Like `columns`, which it outranks, but by name too, joined, or one alone as a word list.
    pub sides: Option<Sides>,
    /// What parts the cells of a line. `tab` and `space` name those characters.
    pub separator: Option<String>,
    /// The topics to keep: a sheet, a heading, a cell of another column, or `Column=cell`.
    /// With none, every row is kept.
    pub only: Vec<String>,
    /// Whether HTML, emphasis, sound tags and list numbers come off the cards.
    pub strip_markup: Option<bool>,
}

impl ReadOptions {
    /// The columns that the user chose, in either way.
    pub(crate) fn chosen_sides(&self) -> Option<Sides> {
        self.sides.clone().or(self.columns.map(|Columns([a, b])| Sides::numbered(&[&[a], &[b]])))
    }
}

/// How the cards are laid out in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// One card a line.
    Cards,
    /// Several cards a line.
    Rows,
    /// Two cards a line, which match each other.
    Pairs,
    /// Words to be dealt twice each. It is never guessed.
    List,
    /// A front and then its back, on successive lines. It gives a deck of [`Pairs`](Self::Pairs).
    Alternating,
    /// Fronts in one row, and their backs in another. It gives a deck of [`Pairs`](Self::Pairs).
    Across,
}

impl Format {
    /// Every layout.
    pub const ALL: &[Self] =
        &[Self::Cards, Self::Rows, Self::Pairs, Self::List, Self::Alternating, Self::Across];

    /// The name used in flags and in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Cards => "cards",
            Self::Rows => "rows",
            Self::Pairs => "pairs",
            Self::List => "list",
            Self::Alternating => "alternating",
            Self::Across => "across",
        }
    }

    pub(crate) fn gives_pairs(self) -> bool {
        matches!(self, Self::Pairs | Self::Alternating | Self::Across)
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Whether `a` and `A` are one face.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Case {
    /// They are two faces.
    Sensitive,
    /// They are one.
    Ignore,
}

/// Two different columns of a table, written as `1,3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Columns([usize; 2]);

impl Columns {
    /// The columns numbered `front` and `back`, counting from 1.
    ///
    /// # Errors
    ///
    /// If either is 0, or they are the same.
    pub fn new(front: usize, back: usize) -> Result<Self, OptionError> {
        if front == 0 || back == 0 || front == back {
            return Err(OptionError::columns());
        }
        Ok(Self([front, back]))
    }
}

impl FromStr for Columns {
    type Err = OptionError;

    /// Takes numbers, or a spreadsheet's letters: `A,C` is `1,3`.
    fn from_str(text: &str) -> Result<Self, OptionError> {
        let number = |name: &str| column_number(name).unwrap_or(0);
        let (front, back) = text.split_once(',').ok_or(OptionError::columns())?;
        Self::new(number(front), number(back))
    }
}
