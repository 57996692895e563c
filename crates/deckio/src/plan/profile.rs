//! What each column of a table is like, measured on a sample.

use std::collections::BTreeMap;

use foldhash::HashSet;
use unicode_script::Script;

use super::content::Content;
use crate::markup::Markup;
use crate::report::Cause;
use crate::table::{Mark, Row};
use crate::text::label::script_of;

const ROWS: usize = 200;
const COLUMNS: usize = 256;
/// The bytes of a cell that are measured.
const BYTES: usize = 400;

/// The columns that hold anything, by their numbers.
pub(crate) type Profile = BTreeMap<usize, ColumnProfile>;

#[derive(Debug, Default)]
pub(crate) struct ColumnProfile {
    /// Its cell in each row, which may be empty.
    pub(super) cells: Vec<String>,
    /// The share of rows in which it is filled.
    pub(crate) fullness: f64,
    /// Its different cells, as a share of the filled ones.
    pub(super) variety: f64,
    /// What most of its cells hold, if they agree.
    pub(super) content: Option<Content>,
    /// The script that nearly all its cells are in.
    pub(super) script: Option<Script>,
}

/// Measures the rows of two or more cells, as they are without `markup`.
pub(super) fn measure(rows: &[Row<'_>], markup: Markup) -> Profile {
    let has_columns = rows.iter().any(|row| row.cells.len() > 1);
    let rows: Vec<_> =
        rows.iter().filter(|row| row.cells.len() > 1 || !has_columns).take(ROWS).collect();
    let mut columns = BTreeMap::<usize, Vec<String>>::new();
    for (index, row) in rows.iter().enumerate() {
        let cells = || row.cells.iter().take_while(|cell| cell.column <= COLUMNS);
        let markup = markup.in_row(cells().map(|cell| &*cell.text));
        for cell in cells() {
            let text = match cell.mark {
                // To be weighed as the name of its file would be.
                Mark::Unusable(Cause::Picture) => format!("{index}.png").into(),
                _ => markup.remove(&cell.text[..cell.text.floor_char_boundary(8 * BYTES)]),
            };
            let column =
                columns.entry(cell.column).or_insert_with(|| vec![String::new(); rows.len()]);
            text[..text.floor_char_boundary(BYTES)].trim().clone_into(&mut column[index]);
        }
    }
    columns.into_iter().map(|(number, cells)| (number, ColumnProfile::of(cells))).collect()
}

impl ColumnProfile {
    fn of(cells: Vec<String>) -> Self {
        let column = Self { cells, ..Self::default() };
        let filled = column.filled().count();
        let contents: Vec<Content> = column.filled().map(Content::of).collect();
        let is_usual =
            |kind: &Content| 2 * contents.iter().filter(|&own| own == kind).count() > filled;
        let scripts: Vec<_> = column.filled().map(script_of).collect();
        let is_shared = |script: &Option<Script>| {
            5 * scripts.iter().filter(|&own| own == script).count() >= 4 * filled
        };
        Self {
            fullness: filled as f64 / column.cells.len() as f64,
            variety: column.filled().collect::<HashSet<_>>().len() as f64 / filled.max(1) as f64,
            content: Content::ALL.into_iter().find(is_usual),
            script: scripts.iter().take(8).copied().find(is_shared).flatten(),
            ..column
        }
    }

    pub(crate) fn filled(&self) -> impl Iterator<Item = &str> + Clone {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    /// The share of its filled cells that pass `test`.
    pub(crate) fn share(&self, test: impl Fn(&str) -> bool) -> f64 {
        self.filled().filter(|cell| test(cell)).count() as f64 / self.filled().count().max(1) as f64
    }

    /// The share of the rows that fill both it and `other` in which the two cells pass `test`.
    pub(super) fn share_with(&self, other: &Self, test: impl Fn(&str, &str) -> bool) -> f64 {
        let rows = self.cells.iter().zip(&other.cells);
        let rows = rows.filter(|(own, other)| !own.is_empty() && !other.is_empty()).take(ROWS / 4);
        rows.clone().filter(|(own, other)| test(own, other)).count() as f64
            / rows.count().max(1) as f64
    }

    /// Whether it sorts the rows into a few kinds.
    pub(crate) fn is_category(&self) -> bool {
        self.variety <= 0.5 && self.fullness > 0.0
    }
}
