//! Gathers a word-processor file's paragraphs and tables, whatever its format.

use super::budget::{Budget, within};
use super::grid::{Grid, Merge};
use super::outline::Outline;
use super::text::without_controls;
use super::{Document, Result};
use crate::MAX_BYTES;
use crate::label::trim;
use crate::table::{Sheet, SheetKind, is_dash};

/// The most characters in a paragraph that may serve as a table's title.
const MAX_CAPTION: usize = 60;

pub(super) struct Flow {
    budget: Budget,
    /// Paragraphs outside tables, and rows, so far.
    line: u32,
    outline: Outline,
    /// The last paragraph with any text, if it is short and no table has come since.
    caption: Outline,
    paragraphs: Sheet,
    first_paragraph: Option<u32>,
    /// The innermost is last.
    open: Vec<Table>,
    closed: Vec<Table>,
}

#[derive(Default)]
struct Table {
    outline: Outline,
    caption: Outline,
    grid: Grid,
    is_headed: bool,
    first_line: u32,
    line: u32,
    column: u32,
    cell: String,
    /// The cell that heads each column's latest merge, if the merge may still grow.
    merges: std::collections::BTreeMap<u32, Merge>,
}

/// How a table's cell stands to its neighbours.
#[derive(Clone, Copy)]
pub(super) struct Span {
    pub(super) columns: u32,
    pub(super) continues_above: bool,
}

impl Flow {
    pub(super) fn new() -> Self {
        Self {
            budget: Budget::default(),
            line: 0,
            outline: Outline::default(),
            caption: Outline::default(),
            paragraphs: Sheet::new(SheetKind::Lines),
            first_paragraph: None,
            open: Vec::new(),
            closed: Vec::new(),
        }
    }

    /// `level` is that of a heading, from 1.
    pub(super) fn paragraph(&mut self, text: &str, level: Option<u8>) -> Result<()> {
        if let Some(table) = self.open.last_mut() {
            table.cell.extend([text, "\n"]);
            return within(table.cell.len() <= MAX_BYTES);
        }
        self.line += 1;
        let text = without_controls(text);
        if trim(&text).is_empty() {
            return Ok(());
        }
        self.caption = Outline::default();
        if let Some(level) = level {
            self.budget.spend(1, text.len())?;
            self.outline.enter(self.line, level, &text);
            self.paragraphs.heading(self.line, level, &text);
            return Ok(());
        }
        if text.chars().nth(MAX_CAPTION).is_none() && !trim(&text).contains('\n') {
            self.caption.enter(self.line, 1, &text);
        }
        self.first_paragraph.get_or_insert(self.line);
        let mut line = String::new();
        for part in text.split('\n') {
            self.budget.spend(1, part.len() + 1)?;
            line.extend([part, " "]);
            // A term that ends in a dash has its meaning below.
            if !trim(part).ends_with(is_dash) {
                self.paragraphs.cell(self.line, 0, &std::mem::take(&mut line));
            }
        }
        self.paragraphs.cell(self.line, 0, &line);
        Ok(())
    }

    pub(super) fn start_table(&mut self) -> Result<()> {
        self.budget.spend_sheet()?;
        self.budget.spend(0, self.outline.size())?;
        let (outline, caption) = (self.outline.clone(), std::mem::take(&mut self.caption));
        self.open.push(Table { outline, caption, first_line: self.line + 1, ..Table::default() });
        Ok(())
    }

    pub(super) fn start_row(&mut self) {
        self.line += 1;
        if let Some(table) = self.open.last_mut() {
            (table.line, table.column) = (self.line, 0);
        }
    }

    /// Marks the present row as a header, which counts only for a table's first.
    pub(super) fn mark_header(&mut self) {
        if let Some(table) = self.open.last_mut() {
            table.is_headed |= table.line == table.first_line;
        }
    }

    pub(super) fn skip_columns(&mut self, count: u32) {
        if let Some(table) = self.open.last_mut() {
            table.column = table.column.saturating_add(count);
        }
    }

    /// Makes a cell of the paragraphs since the last one.
    pub(super) fn end_cell(&mut self, span: Span) -> Result<()> {
        let Some(table) = self.open.last_mut() else { return Ok(()) };
        let (line, column) = (table.line, table.column);
        table.column = column.saturating_add(span.columns.max(1));
        if span.continues_above
            && let Some(merge) = table.merges.get_mut(&column)
        {
            merge.last_line = line;
        } else {
            self.budget.spend(usize::from(trim(&table.cell).is_empty()), 0)?;
            table.grid.cell(line, column, &table.cell, &mut self.budget)?;
            let merge = Merge { line, column, last_line: line, last_column: column };
            if let Some(ended) = table.merges.insert(column, merge)
                && ended.last_line > ended.line
            {
                table.grid.merge(ended, &mut self.budget)?;
            }
        }
        table.cell.clear();
        Ok(())
    }

    pub(super) fn end_table(&mut self) -> Result<()> {
        let Some(mut table) = self.open.pop() else { return Ok(()) };
        for merge in std::mem::take(&mut table.merges).into_values() {
            if merge.last_line > merge.line {
                table.grid.merge(merge, &mut self.budget)?;
            }
        }
        if !table.grid.is_empty() {
            self.closed.push(table);
        }
        Ok(())
    }

    pub(super) fn finish(mut self) -> Result<Document> {
        let has_headings = !self.outline.is_empty();
        let mut sheets = Vec::from_iter(self.first_paragraph.map(|line| (line, self.paragraphs)));
        for table in self.closed {
            let kind = if table.is_headed { SheetKind::Headed } else { SheetKind::Grid };
            let mut sheet = Sheet::new(kind);
            if has_headings { &table.outline } else { &table.caption }.write(&mut sheet);
            table.grid.write(&mut sheet, &mut self.budget)?;
            sheets.push((table.first_line, sheet));
        }
        sheets.sort_by_key(|(line, _)| *line);
        let sheets = sheets.into_iter().map(|(_, sheet)| sheet).collect();
        Ok(Document { sheets, ..Document::default() })
    }
}
