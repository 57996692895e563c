//! The options themselves.

use std::fmt;

use super::encoding::Encoding;
use super::separator::Separator;
use super::sides::Sides;

/// How to read a deck. Whatever is `None` or empty is inferred from the file.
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
    /// Whether a cell that is alone in its row is a heading, and not half a pair.
    pub headings: Option<bool>,
    /// The columns that hold the cards.
    pub sides: Option<Sides>,
    /// Each line is split at the first of these that it holds.
    pub separators: Vec<Separator>,
    /// The topics to keep: a sheet, a heading, a cell of another column, or `Column=cell`.
    /// With none, every row is kept.
    pub only: Vec<String>,
    /// Whether HTML, emphasis, sound tags and list numbers come off the cards.
    pub strip_markup: Option<bool>,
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
    /// Words to be dealt twice each. It is never inferred.
    List,
    /// A front and then its back, on successive lines. It is never inferred.
    Alternating,
    /// A pair in each group of lines. It is never inferred.
    Blocks,
    /// Fronts in one row, and their backs in another.
    Across,
}

impl Format {
    /// Every layout.
    pub const ALL: &[Self] = &[
        Self::Cards,
        Self::Rows,
        Self::Pairs,
        Self::List,
        Self::Alternating,
        Self::Blocks,
        Self::Across,
    ];

    /// The name used in flags and in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Cards => "cards",
            Self::Rows => "rows",
            Self::Pairs => "pairs",
            Self::List => "list",
            Self::Alternating => "alternating",
            Self::Blocks => "blocks",
            Self::Across => "across",
        }
    }

    /// Whether it gives a pair deck, in which each front has a back.
    pub fn gives_pairs(self) -> bool {
        !matches!(self, Self::Cards | Self::Rows | Self::List)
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
