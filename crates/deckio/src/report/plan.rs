//! How a file was read, and what became of the lines that gave no card.

use std::sync::Arc;

use crate::options::{Format, Separator, Sides};

/// How a file was read. Where it has several tables, the columns are those of the first that gave
/// cards. Each part can be passed back, changed, in the [`ReadOptions`](crate::ReadOptions).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Plan {
    /// The layout.
    pub format: Format,
    /// What parts the cells of a line, if text does.
    pub separators: Vec<Separator>,
    /// Whether a first row was skipped.
    pub has_header: bool,
    /// The columns that hold anything. Only pairs, and a chosen column, have them.
    pub columns: Vec<Column>,
    /// The columns that the cards came from, by number.
    pub sides: Option<Sides>,
    /// The ways to keep only some rows, in the file's order.
    pub topics: Vec<Topic>,
    /// The lone cells that were taken for headings.
    pub headings: Vec<String>,
    /// The lines that are headers or headings, and so hold no cards.
    pub skipped: Vec<Place>,
}

/// One column of a table. Its texts are safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    /// Counting from 1.
    pub number: usize,
    /// What the header calls it.
    pub name: Option<String>,
    /// Its first cell.
    pub example: String,
}

/// A sheet, a heading, or a cell that several rows share.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Topic {
    /// The text for [`ReadOptions::only`](crate::ReadOptions::only): `Food`, or `Week=3`.
    pub name: Arc<str>,
    /// The number of the column that has it. A sheet or a heading has none.
    pub column: Option<usize>,
    /// The rows that it has.
    pub rows: usize,
}

/// A line of a file, or a row of a sheet. A Word document counts its paragraphs and rows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// Counting from 1.
    pub line: u32,
    /// The name of its sheet, if the file has several with cells. It is safe to print.
    pub sheet: Option<Arc<str>>,
}

impl From<u32> for Place {
    fn from(line: u32) -> Self {
        Self { line, sheet: None }
    }
}

/// A line or a row that has text, and gave no card, header or topic.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unused {
    /// Where it is.
    pub place: Place,
    /// The line as it was typed, or its cells with tabs between them. It is not safe to print.
    pub text: String,
    /// Why it gave none.
    pub cause: Cause,
}

/// Why a line is [`Unused`]. It displays in English, as what follows the line in a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum Cause {
    #[error("has no separator")]
    NoSeparator,
    #[error("is outside the tables")]
    OutsideTables,
    #[error("is above the header")]
    AboveHeader,
    #[error("is not in the columns that are dealt")]
    OtherColumn,
    #[error("is in another topic")]
    OtherTopic,
    #[error("is a comment")]
    Comment,
    #[error("has a picture for a side")]
    Picture,
    #[error("has a sound for a side")]
    Sound,
    #[error("has an equation or a symbol that a card cannot show (retype it)")]
    Equation,
    #[error("has an error, or a formula with no saved result (open the file and save it)")]
    Formula,
    #[error("has a number whose format is unknown (save it as xlsx or CSV)")]
    NumberFormat,
}
