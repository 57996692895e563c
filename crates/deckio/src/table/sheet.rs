//! Cells that are kept in memory: a workbook's sheet, or a table or the lines of a document.

use super::{Cell, Row};

/// The level of a list's item that heads other lines, below the six that headings have.
pub(crate) const ITEM_LEVEL: u8 = 7;

/// What the file itself says about a [`Sheet`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SheetKind {
    /// Rows and columns.
    Grid,
    /// Rows and columns, of which the file marks the first row as a header.
    Headed,
    /// A document's list items, one cell each.
    Items,
    /// Its paragraphs, likewise. They may be prose.
    Lines,
    /// Both together and in order, with a heading for each item that has text below it.
    Outline,
}

/// Only filled cells are kept, so one far-off cell costs no more than any other.
#[derive(Clone, Debug)]
pub(crate) struct Sheet {
    pub(super) kind: SheetKind,
    /// Every cell's text, end to end.
    text: String,
    cells: Vec<StoredCell>,
    has_gaps: bool,
}

#[derive(Clone, Copy, Debug)]
struct StoredCell {
    line: u32,
    place: Place,
    /// Where its text ends. It starts where the one before ends.
    end: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Place {
    /// In this column, as the first cell of a row or a further one.
    Cell {
        column: u16,
        starts_row: bool,
    },
    Heading {
        level: u8,
    },
}

impl Sheet {
    pub(crate) fn new(kind: SheetKind) -> Self {
        Self { kind, text: String::new(), cells: Vec::new(), has_gaps: true }
    }

    /// Adds a heading, which holds until the next of its level or a lower one. A sheet's name is
    /// level 0, on line 0.
    pub(crate) fn heading(&mut self, line: u32, level: u8, text: &str) {
        self.push(line, Place::Heading { level }, text);
    }

    /// Adds a cell, unless it is blank. Lines count from 1 and columns from 0. A cell starts a new
    /// row unless it is on the line of the last one, and to its right.
    pub(crate) fn cell(&mut self, line: u32, column: usize, text: &str) {
        let column = u16::try_from(column).unwrap_or(u16::MAX);
        let follows = |last: &StoredCell| {
            last.line == line && matches!(last.place, Place::Cell { column: it, .. } if it < column)
        };
        let starts_row = !self.cells.last().is_some_and(follows);
        self.push(line, Place::Cell { column, starts_row }, text);
    }

    /// Adds a whole row, even on the line of the last one.
    pub(crate) fn row<'t>(&mut self, line: u32, cells: impl Iterator<Item = &'t str>) {
        self.row_at(line, (1..).zip(cells));
    }

    /// The same, from cells in order with their columns, which count from 1.
    pub(crate) fn row_at<'t>(&mut self, line: u32, cells: impl Iterator<Item = (usize, &'t str)>) {
        let start = self.cells.len();
        for (column, text) in cells.map_while(|it| Some((u16::try_from(it.0 - 1).ok()?, it.1))) {
            self.push(line, Place::Cell { column, starts_row: self.cells.len() == start }, text);
        }
    }

    /// The same sheet, in which a jump in the lines does not mean that rows were left empty.
    pub(crate) fn without_gaps(self) -> Self {
        Self { has_gaps: false, ..self }
    }

    /// Its name, if it is a sheet of a workbook.
    pub(crate) fn name(&self) -> Option<&str> {
        let first = self.cells.first().filter(|it| it.place == Place::Heading { level: 0 })?;
        Some(&self.text[..first.end])
    }

    /// Whether it has no cells, whatever its headings.
    pub(crate) fn is_empty(&self) -> bool {
        self.cells.iter().all(|cell| matches!(cell.place, Place::Heading { .. }))
    }

    /// Whether its cells are in more than one column.
    pub(super) fn has_columns(&self) -> bool {
        let mut columns = self.cells.iter().filter_map(|cell| match cell.place {
            Place::Cell { column, .. } => Some(column),
            Place::Heading { .. } => None,
        });
        columns.next().is_some_and(|first| columns.any(|column| column != first))
    }

    pub(super) fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        let continues =
            |cell: &StoredCell| matches!(cell.place, Place::Cell { starts_row: false, .. });
        let (mut start, mut last_line) = (0, u32::MAX);
        self.cells.chunk_by(move |_, next| continues(next)).map(move |stored| {
            let line = stored[0].line;
            let after_gap =
                self.has_gaps && line > std::mem::replace(&mut last_line, line).saturating_add(1);
            let mut row = Row { line, after_gap, ..Row::default() };
            for cell in stored {
                let text = self.text[std::mem::replace(&mut start, cell.end)..cell.end].into();
                let column = match cell.place {
                    Place::Cell { column, .. } => usize::from(column) + 1,
                    Place::Heading { level } => {
                        row.heading = Some(level);
                        1
                    }
                };
                row.cells.push(Cell { column, text });
            }
            row
        })
    }

    fn push(&mut self, line: u32, place: Place, text: &str) {
        let text = crate::label::trim(text);
        if !text.is_empty() {
            self.text.push_str(text);
            self.cells.push(StoredCell { line, place, end: self.text.len() });
        }
    }
}
