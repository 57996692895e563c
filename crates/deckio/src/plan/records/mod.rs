//! Entries that take several lines each, turned into a table with a row for each.
//!
//! The rules differ only in what starts an entry. Its lines become columns, and the sides are then
//! chosen as in any other table.

mod captions;
mod gaps;
mod meaning;
mod outline;
mod step;
mod turns;

pub(super) use self::captions::captioned;
pub(super) use self::outline::{headwords, is_dictionary};
pub(super) use self::turns::{alternated, alternating, blocks};
use memo_core::Label;

use super::TablePlan;
use super::reshape::{self, MOST_PAIRS};
use crate::Format;
use crate::cards::Markup;
use crate::table::{Row, Sheet, SheetKind, Table, marker};

/// An entry's later lines are examples and notes.
const MOST_COLUMNS: usize = 6;

struct Records {
    sheet: Sheet,
    /// The entry that is being gathered, and its first line.
    cells: Vec<String>,
    line: u32,
    count: usize,
    /// Whether an entry's first line in another script is moved up to be its second.
    seeks_other_script: bool,
    /// Whether each line has its column already.
    is_captioned: bool,
}

impl Records {
    fn new(kind: SheetKind) -> Self {
        Self {
            sheet: Sheet::new(kind).without_gaps(),
            cells: Vec::new(),
            line: 0,
            count: 0,
            seeks_other_script: false,
            is_captioned: kind == SheetKind::Headed,
        }
    }

    fn end_entry(&mut self) {
        if !self.is_captioned {
            meaning::bring_forward(&mut self.cells, self.seeks_other_script);
        }
        if !self.cells.is_empty() && self.count < MOST_PAIRS {
            self.sheet.row(self.line, self.cells.iter().map(String::as_str));
            self.count += 1;
        }
        self.cells.clear();
    }

    /// Fills a column of the entry, counting from 0.
    fn put(&mut self, line: u32, column: usize, text: &str) {
        if self.cells.is_empty() {
            self.line = line;
        }
        if column < MOST_COLUMNS {
            self.cells.resize(self.cells.len().max(column + 1), String::new());
            text.clone_into(&mut self.cells[column]);
        }
    }

    /// Adds to a column, until no card could show more.
    fn go_on(&mut self, column: usize, text: &str) {
        if let Some(cell) = self.cells.get_mut(column).filter(|it| it.len() < 8 * Label::MAX_CHARS)
        {
            cell.extend([" ", text]);
        }
    }

    /// Adds a line to the entry, or ends the entry at a heading.
    fn push(&mut self, row: &Row<'_>) {
        match row.heading {
            Some(level) => {
                self.end_entry();
                self.sheet.heading(row.line, level, text(row));
            }
            None => {
                let line = marker::definition(text(row)).unwrap_or(text(row));
                self.put(row.line, self.cells.len(), line);
            }
        }
    }

    fn into_plan<'a>(mut self, format: Format) -> TablePlan<'a> {
        self.end_entry();
        TablePlan::new(Table::of_sheet(self.sheet), format, Markup::Guessed)
    }
}

fn text<'r>(row: &'r Row<'_>) -> &'r str {
    row.texts().next().unwrap_or_default()
}

/// The first lines of `plan`'s entries, if each is a whole pair, as `cat: gato` is above an example.
fn first_lines_as_pairs<'a>(plan: &TablePlan<'_>) -> Option<TablePlan<'a>> {
    reshape::cells_as_pairs(&plan.table, 1)
}
