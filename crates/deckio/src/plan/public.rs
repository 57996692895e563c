//! A plan as plain data, for a front end to show.

use memo_core::text::printable;

use super::TablePlan;
use crate::label::tidy;
use crate::table::Separator;
use crate::{Format, Sides};

/// How a file was read. Where it has several tables, the columns are those of the first that
/// gave cards.
/// Each part can be passed back, changed, in the [`ReadOptions`](crate::ReadOptions).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Plan {
    /// The layout.
    pub format: Format,
    /// What parts the cells of a line, if text does.
    pub separator: Option<String>,
    /// Whether a first row was skipped.
    pub has_header: bool,
    /// The columns that hold anything. Only pairs, and a chosen column, have them.
    pub columns: Vec<Column>,
    /// The columns that the cards came from.
    pub sides: Option<Sides>,
    /// The ways to keep only some rows, in the file's order.
    pub topics: Vec<Topic>,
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
    /// The rows that it has.
    pub rows: usize,
}

impl Plan {
    pub(crate) fn of_bare_pairs() -> Self {
        let (separator, has_header, columns, sides, topics) = Default::default();
        Self { format: Format::Pairs, separator, has_header, columns, sides, topics }
    }

    pub(crate) fn of(first: &TablePlan<'_>, topics: Vec<Topic>) -> Self {
        let shown = |text: &str| printable(&tidy(text)).into_owned();
        let columns = first.profile.iter().map(|(&number, column)| Column {
            number,
            name: first.header.as_ref().and_then(|header| header.name(number)).map(shown),
            example: shown(column.filled().next().unwrap_or_default()),
        });
        let sides =
            first.sides.first().map(|sides| sides.iter().map(Vec::as_slice).collect::<Vec<_>>());
        Self {
            format: first.format,
            separator: first.table.split.separator().and_then(Separator::name),
            has_header: first.skipped > 0,
            columns: columns.collect(),
            sides: sides.map(|sides| Sides::numbered(&sides)),
            topics,
        }
    }
}
