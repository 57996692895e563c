//! What the user may say about a file, so that it need not be guessed.

use std::fmt;
use std::str::FromStr;

use crate::Encoding;
use crate::error::{BadOption, OptionError};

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
}

impl Format {
    /// Every layout.
    pub const ALL: &[Self] = &[Self::Cards, Self::Rows, Self::Pairs, Self::List];

    /// The name used in flags and in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Cards => "cards",
            Self::Rows => "rows",
            Self::Pairs => "pairs",
            Self::List => "list",
        }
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
    pub fn new(front: usize, back: usize) -> Result<Self, OptionError> {
        if front == 0 || back == 0 || front == back {
            return Err(OptionError(BadOption::Columns));
        }
        Ok(Self([front, back]))
    }

    pub(crate) fn numbers(self) -> [usize; 2] {
        self.0
    }
}

impl FromStr for Columns {
    type Err = OptionError;

    /// Takes numbers, or a spreadsheet's letters: `A,C` is `1,3`.
    fn from_str(text: &str) -> Result<Self, OptionError> {
        let number = |name: &str| match name.trim().to_ascii_uppercase().as_bytes() {
            &[letter @ b'A'..=b'Z'] => usize::from(letter - b'A') + 1,
            _ => name.trim().parse().unwrap_or(0),
        };
        let (front, back) = text.split_once(',').ok_or(OptionError(BadOption::Columns))?;
        Self::new(number(front), number(back))
    }
}
