//! Cells that are kept in memory: a workbook's sheet, or a table or the lines of a document.

/// What the file itself says about a [`Sheet`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SheetKind {
    /// Rows and columns.
    Grid,
    /// Rows and columns, of which the file marks the first row as a header.
    Headed,
    /// A document's list items or paragraphs, one cell each. They may be prose.
    Lines,
}

/// Only filled cells are kept, so one far-off cell costs no more than any other.
#[derive(Clone, Debug)]
pub(crate) struct Sheet {
    pub(super) kind: SheetKind,
    /// Every cell's text, end to end.
    pub(super) text: String,
    pub(super) cells: Vec<StoredCell>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct StoredCell {
    pub(super) line: u32,
    pub(super) place: Place,
    /// Where its text ends. It starts where the one before ends.
    pub(super) end: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Place {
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
        Self { kind, text: String::new(), cells: Vec::new() }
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

    /// Whether it has no cells, whatever its headings.
    pub(crate) fn is_empty(&self) -> bool {
        self.cells.iter().all(|cell| matches!(cell.place, Place::Heading { .. }))
    }

    fn push(&mut self, line: u32, place: Place, text: &str) {
        let text = crate::label::trim(text);
        if !text.is_empty() {
            self.text.push_str(text);
            self.cells.push(StoredCell { line, place, end: self.text.len() });
        }
    }
}
