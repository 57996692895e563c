//! Gathers the sheets of a workbook, or the paragraphs and tables of a document, within limits.

use std::sync::Arc;

use memo_core::text::printable;

use crate::report::{Cause, Limit, NoteKind, Problem};
use crate::table::{Body, Cell, Document, Mark, Table};
use crate::text::label::{tidy, trim};

type Result<T = ()> = std::result::Result<T, Problem>;

#[derive(Default)]
pub(super) struct Builder {
    tables: Vec<Table<'static>>,
    /// A table may stand in a cell of another.
    open: Vec<OpenTable>,
    paragraphs: Vec<Cell<'static>>,
    /// A word processor's paragraphs and rows are counted as its lines.
    line: u32,
    pub(super) hidden_sheets: Vec<String>,
    cells: usize,
    bytes: usize,
}

#[derive(Default)]
struct OpenTable {
    title: Option<Arc<str>>,
    has_header: bool,
    cells: Vec<Cell<'static>>,
    /// The line and the last column of the open row, and what the open cell has so far.
    at: (u32, usize),
    cell: (String, Mark),
}

impl Builder {
    pub(super) fn start_table(&mut self, sheet: Option<&str>) {
        let title = sheet.map(|name| printable(&tidy(name)).into());
        self.open.push(OpenTable { title, ..OpenTable::default() });
    }

    /// Says that the open table starts with a header.
    pub(super) fn mark_header(&mut self) {
        self.open.last_mut().into_iter().for_each(|own| own.has_header |= own.cells.is_empty());
    }

    /// Adds a cell to the open table, or else a line outside the tables, unless it is empty.
    pub(super) fn cell(&mut self, line: u32, column: usize, text: &str, mark: Mark) -> Result {
        // Documents use control characters for breaks of several kinds, and show none of them.
        let text = trim(text).replace(|c: char| c.is_control() && c != '\t' && c != '\n', " ");
        if !trim(&text).is_empty() || matches!(mark, Mark::Unusable(_)) {
            (self.cells, self.bytes) = (self.cells + 1, self.bytes + text.len());
            let cells = self.open.last_mut().map_or(&mut self.paragraphs, |own| &mut own.cells);
            cells.push(Cell { line, column, text: text.into(), mark });
        }
        Limit::Cells.check(self.cells).and(Limit::Bytes.check(self.bytes))
    }

    pub(super) fn end_table(&mut self) -> Result {
        let OpenTable { title, has_header, mut cells, .. } = self.open.pop().unwrap_or_default();
        cells.sort_by_key(|cell| (cell.line, cell.column));
        if !cells.is_empty() {
            self.end_paragraphs();
            let table = Table::new(Body::Cells(cells.into()), false);
            self.tables.push(Table { title, has_header, ..table });
        }
        Limit::Tables.check(self.tables.len())
    }

    /// Adds a word processor's paragraph to the open cell, or else as lines.
    pub(super) fn paragraph(&mut self, (text, mark): (String, Mark), role: Mark) -> Result {
        if let Some(OpenTable { cell, .. }) = self.open.last_mut() {
            cell.0.extend([&text, "\n"]);
            cell.1 = if cell.1 == Mark::Plain { mark } else { cell.1 };
            return Ok(());
        }
        // A heading is one topic, however it is broken.
        text.split(|c| c == '\n' && role == Mark::Plain).try_for_each(|line| {
            self.line += 1;
            self.cell(self.line, 1, line, if mark == Mark::Plain { role } else { mark })
        })
    }

    pub(super) fn start_row(&mut self) {
        self.line += 1;
        self.open.last_mut().into_iter().for_each(|own| own.at = (self.line, 0));
    }

    /// Ends a word processor's cell, which is `width` columns wide.
    pub(super) fn end_cell(&mut self, width: u16) -> Result {
        let Some(OpenTable { at, cell, .. }) = self.open.last_mut() else { return Ok(()) };
        let ((line, column), (text, mark)) = (*at, std::mem::take(cell));
        at.1 = column.saturating_add(width.into());
        // A picture only stands for a cell that has no words.
        let is_worded = mark == Mark::Unusable(Cause::Picture) && !text.trim().is_empty();
        self.cell(line, column.saturating_add(1), &text, if is_worded { Mark::Plain } else { mark })
    }

    pub(super) fn finish(mut self) -> Result<Document<'static>> {
        self.end_table()?;
        self.end_paragraphs();
        let Self { mut tables, hidden_sheets: hidden, .. } = self;
        if tables.len() > 1 {
            tables.iter_mut().for_each(|table| table.sheet = table.title.clone());
        }
        let note =
            (!hidden.is_empty()).then(|| NoteKind::HiddenSheets(hidden.into_iter().collect()));
        Ok(Document { tables, notes: Vec::from_iter(note.map(Into::into)), ..Document::default() })
    }

    fn end_paragraphs(&mut self) {
        let cells = Some(std::mem::take(&mut self.paragraphs)).filter(|cells| !cells.is_empty());
        self.tables.extend(cells.map(|cells| Table::new(Body::Cells(cells.into()), true)));
    }
}
