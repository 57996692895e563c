//! The cells of a workbook or a document, kept compactly.

use std::borrow::Cow;

use super::row::{Cell, Mark, Row};
use crate::text::label::trim;

#[derive(Default)]
pub(crate) struct Grid<'a> {
    /// The cells' texts, end to end.
    text: Cow<'a, str>,
    cells: Cow<'a, [Stored]>,
}

#[derive(Clone, Copy)]
struct Stored {
    line: u32,
    column: u32,
    start: u32,
    end: u32,
    mark: Mark,
}

impl Grid<'_> {
    /// Adds a cell unless it is empty, and says whether it did. Columns count from 1.
    pub(crate) fn add(&mut self, line: u32, column: u32, text: &str, mark: Mark) -> bool {
        let text = trim(text);
        let is_filled = !text.is_empty() || matches!(mark, Mark::Unusable(_));
        if is_filled {
            let start = self.text.len() as u32;
            self.text.to_mut().push_str(text);
            self.cells.to_mut().push(Stored {
                line,
                column,
                start,
                end: self.text.len() as u32,
                mark,
            });
        }
        is_filled
    }

    /// Puts the cells in order, which [`rows`](Self::rows) and [`below`](Self::below) need.
    pub(crate) fn sort(&mut self) {
        let cells = self.cells.to_mut();
        cells.sort_by_key(|cell| (cell.line, cell.column));
        cells.dedup_by_key(|cell| (cell.line, cell.column));
    }

    /// The cell at `line` and `column`, and the later lines down to `last` that hold anything.
    pub(crate) fn below(&self, line: u32, column: u32, last: u32) -> Option<(Cell<'_>, Vec<u32>)> {
        let key = |cell: &Stored| (cell.line, cell.column);
        let index = self.cells.binary_search_by_key(&(line, column), key).ok()?;
        let next = |&line: &u32| {
            let start = self.cells.partition_point(|cell| cell.line <= line);
            self.cells.get(start).map(|cell| cell.line).filter(|&line| line <= last)
        };
        Some((self.cell(&self.cells[index]), std::iter::successors(next(&line), next).collect()))
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    /// Its first rows.
    pub(super) fn head(&self, rows: usize) -> Grid<'_> {
        let cells = self.lines().take(rows).map(<[Stored]>::len).sum();
        Grid { text: Cow::Borrowed(&self.text), cells: Cow::Borrowed(&self.cells[..cells]) }
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        let mut last = None;
        self.lines().map(move |cells| {
            let line = cells[0].line;
            let after_gap = last.replace(line).is_some_and(|last| line - last > 1);
            let cells = cells.iter().map(|cell| self.cell(cell)).collect();
            Row { line, after_gap, source: None, cells }
        })
    }

    fn lines(&self) -> impl Iterator<Item = &[Stored]> {
        self.cells.chunk_by(|one, next| one.line == next.line)
    }

    fn cell(&self, &Stored { line, column, start, end, mark }: &Stored) -> Cell<'_> {
        let text = self.text[start as usize..end as usize].into();
        Cell { line, column: column as usize, text, mark }
    }
}
