//! How a file was read, for a front end to show.

use super::place::Place;
use crate::options::{Format, Separator, Sides};

/// How a file was read. Where it has several tables, the columns are those of the first that gave
/// cards. Each part can be passed back, changed, in the [`ReadOptions`](crate::ReadOptions).
#[derive(Clone, Debug, PartialEq, Eq)]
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
    /// The lines that are headers or headings, and so hold no cards.
    pub skipped: Vec<Place>,
}

/// One column of a table. Its texts are safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
#[non_exhaustive]
pub struct Topic {
    /// The text for [`ReadOptions::only`](crate::ReadOptions::only): `Food`, or `Week=3`.
    pub name: String,
    /// The number of the column that has it. A sheet or a heading has none.
    pub column: Option<usize>,
    /// The rows that it has.
    pub rows: usize,
}

impl Plan {
    pub(crate) fn bare(format: Format) -> Self {
        let (separators, has_header, columns, sides, topics, skipped) = Default::default();
        Self { format, separators, has_header, columns, sides, topics, skipped }
    }
}
