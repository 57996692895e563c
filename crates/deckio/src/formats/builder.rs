//! Gathers the sheets of a workbook, or the paragraphs and tables of a document, within limits.

use std::borrow::Cow;

use memo_core::text::printable;

use crate::report::{Limit, NoteKind, Problem, Sample};
use crate::table::{Body, Document, Grid, Mark, Table};
use crate::text::label::{same_name, tidy};

type Result<T = ()> = std::result::Result<T, Problem>;

#[derive(Default)]
pub(super) struct Builder {
    tables: Vec<Table<'static>>,
    /// The sheet or the table that is being filled.
    cells: Grid<'static>,
    /// For each cell that spans rows: its line, its column and its last line.
    merges: Vec<[u32; 3]>,
    paragraphs: Grid<'static>,
    hidden: Sample<String>,
    cell_count: usize,
    byte_count: usize,
}

impl Builder {
    /// Adds a cell to the open sheet or table. Columns count from 1.
    pub(super) fn sheet_cell(&mut self, line: u32, column: u32, text: &str, mark: Mark) -> Result {
        let is_filled = self.cells.add(line, column, &without_controls(text), mark);
        self.charge(is_filled, text)
    }

    /// Says that a cell holds for all the lines down to `last`.
    pub(super) fn merge(&mut self, line: u32, column: u32, last: u32) -> Result {
        self.merges.extend((last > line).then_some([line, column, last]));
        Ok(Limit::Cells.check(self.merges.len())?)
    }

    /// Adds a line that is outside any table.
    pub(super) fn paragraph(&mut self, line: u32, text: &str, mark: Mark) -> Result {
        let is_filled = self.paragraphs.add(line, 1, &without_controls(text), mark);
        self.charge(is_filled, text)
    }

    pub(super) fn hide_sheet(&mut self, name: &str) {
        self.hidden.add(|| name.to_owned());
    }

    pub(super) fn end_sheet(&mut self, name: Option<&str>) -> Result {
        let title = name.map(|name| printable(&tidy(name)).into());
        self.end(|table| table.title = title)
    }

    pub(super) fn end_table(&mut self, has_header: bool) -> Result {
        self.end(|table| table.has_header = has_header)
    }

    pub(super) fn finish(mut self) -> Result<Document<'static>> {
        self.end_paragraphs();
        let first = self.tables.first().and_then(|table| table.title.clone()).unwrap_or_default();
        let is_other = |title: &str| !same_name(title, &first);
        let are_several =
            self.tables.iter().any(|table| table.title.as_deref().is_some_and(is_other));
        self.tables.iter_mut().for_each(|table| table.is_one_of_several = are_several);
        let notes = (self.hidden.total > 0).then(|| NoteKind::HiddenSheets(self.hidden).into());
        Ok(Document {
            tables: self.tables,
            notes: notes.into_iter().collect(),
            ..Document::default()
        })
    }

    fn end(&mut self, describe: impl FnOnce(&mut Table<'static>)) -> Result {
        self.cells.sort();
        let mut copies = Vec::new();
        for [line, column, last] in std::mem::take(&mut self.merges) {
            if let Some((cell, lines)) = self.cells.below(line, column, last) {
                Limit::Cells.check(self.cell_count + copies.len() + lines.len())?;
                let text: std::rc::Rc<str> = cell.text.into();
                copies
                    .extend(lines.into_iter().map(|line| (line, column, text.clone(), cell.mark)));
            }
        }
        for (line, column, text, mark) in copies {
            self.sheet_cell(line, column, &text, mark)?;
        }
        self.cells.sort();
        if !self.cells.is_empty() {
            self.end_paragraphs();
            let mut table = Table::new(Body::Cells(std::mem::take(&mut self.cells)));
            describe(&mut table);
            self.tables.push(table);
        }
        Ok(Limit::Tables.check(self.tables.len())?)
    }

    fn end_paragraphs(&mut self) {
        if !self.paragraphs.is_empty() {
            self.paragraphs.sort();
            self.tables.push(Table::new(Body::Paragraphs(std::mem::take(&mut self.paragraphs))));
        }
    }

    fn charge(&mut self, is_filled: bool, text: &str) -> Result {
        self.cell_count += usize::from(is_filled);
        self.byte_count += text.len();
        Ok(Limit::Cells.check(self.cell_count).and(Limit::Bytes.check(self.byte_count))?)
    }
}

/// Documents use control characters for breaks of several kinds, and show none of them.
fn without_controls(text: &str) -> Cow<'_, str> {
    let is_unwanted = |c: char| c.is_control() && !matches!(c, '\t' | '\n');
    if text.contains(is_unwanted) { text.replace(is_unwanted, " ").into() } else { text.into() }
}
