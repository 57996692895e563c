//! Numbers the paragraphs and table rows of a word processor's document as its lines.

use foldhash::HashMap;

use super::builder::Builder;
use crate::report::{Cause, Limit, Problem};
use crate::table::{Document, Mark};

#[derive(Default)]
pub(super) struct Flow {
    builder: Builder,
    line: u32,
    /// A table may stand in a cell of another.
    tables: Vec<OpenTable>,
}

#[derive(Default)]
struct OpenTable {
    has_header: bool,
    line: u32,
    /// The columns to the left of the open cell.
    column: u32,
    cell: (String, Option<Mark>),
    cells: Vec<(u32, u32, String, Mark)>,
    /// The line of the last filled cell in each column.
    starts: HashMap<u32, u32>,
    /// The last line of each cell that spans rows, by its own line and column.
    merges: HashMap<(u32, u32), u32>,
}

impl Flow {
    pub(super) fn paragraph(
        &mut self,
        (text, mark): (String, Mark),
        heading: Option<u8>,
    ) -> Result<(), Problem> {
        if let Some(OpenTable { cell, .. }) = self.tables.last_mut() {
            cell.0.extend([&text, "\n"]);
            cell.1 = cell.1.filter(|&own| own != Mark::Plain).or(Some(mark));
            return Ok(());
        }
        let mark = heading.filter(|_| mark == Mark::Plain).map_or(mark, Mark::Heading);
        // A heading is one topic, however it is broken.
        let text = if heading.is_some() { text.replace('\n', " ") } else { text };
        for line in text.split('\n') {
            self.line = self.line.saturating_add(1);
            self.builder.paragraph(self.line, line, mark)?;
        }
        Ok(())
    }

    pub(super) fn start_table(&mut self) {
        self.tables.push(OpenTable::default());
    }

    pub(super) fn start_row(&mut self) {
        self.line = self.line.saturating_add(1);
        if let Some(table) = self.tables.last_mut() {
            (table.line, table.column) = (self.line, 0);
        }
    }

    /// Says that the table starts with a header.
    pub(super) fn mark_header(&mut self) {
        if let Some(table) = self.tables.last_mut() {
            table.has_header |= table.cells.is_empty();
        }
    }

    /// Ends a cell that is `width` columns wide, and may be the lower part of the one above it.
    pub(super) fn end_cell(&mut self, width: u32, continues: bool) -> Result<(), Problem> {
        let Some(table) = self.tables.last_mut() else { return Ok(()) };
        let (text, mark) = std::mem::take(&mut table.cell);
        let column = table.column.saturating_add(1);
        table.column = table.column.saturating_add(width);
        // A picture only stands for a cell that has no words.
        let is_worded = !text.trim().is_empty();
        let is_picture = mark == Some(Mark::Unusable(Cause::Picture));
        let mark = mark.filter(|_| !(is_picture && is_worded)).unwrap_or(Mark::Plain);
        if continues && let Some(&start) = table.starts.get(&column) {
            table.merges.insert((start, column), table.line);
        } else if is_worded || mark != Mark::Plain {
            table.starts.insert(column, table.line);
            table.cells.push((table.line, column, text, mark));
        } else {
            table.starts.remove(&column);
        }
        Ok(Limit::Cells.check(table.cells.len())?)
    }

    pub(super) fn end_table(&mut self) -> Result<(), Problem> {
        let table = self.tables.pop().unwrap_or_default();
        for (line, column, text, mark) in table.cells {
            self.builder.sheet_cell(line, column, &text, mark)?;
        }
        for ((line, column), last) in table.merges {
            self.builder.merge(line, column, last)?;
        }
        self.builder.end_table(table.has_header)
    }

    pub(super) fn finish(self) -> Result<Document<'static>, Problem> {
        self.builder.finish()
    }
}
