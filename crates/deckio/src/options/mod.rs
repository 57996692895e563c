//! What the user may say about a file, so that it need not be inferred.

mod encoding;
mod separator;
mod sides;

pub use encoding::{Encoding, UnknownEncoding};
pub use separator::{EmptySeparator, Separator};
pub use sides::{BadColumns, ColumnRef, Sides};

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
    pub only: Vec<String>,
    /// Whether HTML, emphasis, sound tags and list numbers come off the cards.
    pub strip_markup: Option<bool>,
}

/// How the cards are laid out in a file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// One card a line.
    #[default]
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
    pub const ALL: &[Self] = {
        use Format::*;
        &[Cards, Rows, Pairs, List, Alternating, Blocks, Across]
    };

    /// The name used in flags and in JSON.
    pub fn name(self) -> &'static str {
        ["cards", "rows", "pairs", "list", "alternating", "blocks", "across"][self as usize]
    }

    /// Whether it gives a pair deck, in which each front has a back.
    pub fn gives_pairs(self) -> bool {
        !matches!(self, Self::Cards | Self::Rows | Self::List)
    }
}

impl std::fmt::Display for Format {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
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

/// A change to the [`ReadOptions`] that answers a note or an error. It displays as its flags.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each sets the option of its name")]
pub enum Remedy {
    Format(Format),
    Header(bool),
    Headings(bool),
    Sides(Sides),
    Separators(Vec<Separator>),
    Case(Case),
    StripMarkup(bool),
}

impl Remedy {
    /// Makes the change.
    pub fn apply(&self, options: &mut ReadOptions) {
        match self {
            Self::Format(format) => options.format = Some(*format),
            Self::Header(has_one) => options.header = Some(*has_one),
            Self::Headings(has_some) => options.headings = Some(*has_some),
            Self::Sides(sides) => options.sides = Some(sides.clone()),
            Self::Separators(separators) => options.separators.clone_from(separators),
            Self::Case(case) => options.case = Some(*case),
            Self::StripMarkup(strips) => options.strip_markup = Some(*strips),
        }
    }
}
