//! The filled cells of one sheet or table, in any order, and its merged ranges.

use std::collections::BTreeMap;

use super::Result;
use super::budget::Budget;
use super::text::without_controls;
use crate::label::trim;
use crate::table::Sheet;

#[derive(Default)]
pub(super) struct Grid {
    text: String,
    cells: Vec<Cell>,
    merges: Vec<Merge>,
}

/// The budget keeps the text short enough for these offsets.
#[derive(Clone, Copy)]
struct Cell {
    line: u32,
    column: u32,
    start: u32,
    end: u32,
}

#[derive(Clone, Copy)]
pub(super) struct Merge {
    pub(super) line: u32,
    pub(super) column: u32,
    pub(super) last_line: u32,
    pub(super) last_column: u32,
}

impl Grid {
    pub(super) fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    /// Adds a cell, unless it is blank.
    pub(super) fn cell(
        &mut self,
        line: u32,
        column: u32,
        text: &str,
        budget: &mut Budget,
    ) -> Result<()> {
        let plain = without_controls(text);
        let kept = trim(&plain);
        // Blanks are charged too, or one long run of them could be scanned for every cell.
        budget.spend(usize::from(!kept.is_empty()), text.len())?;
        if !kept.is_empty() {
            let start = self.text.len() as u32;
            self.text.push_str(kept);
            self.cells.push(Cell { line, column, start, end: self.text.len() as u32 });
        }
        Ok(())
    }

    pub(super) fn merge(&mut self, merge: Merge, budget: &mut Budget) -> Result<()> {
        self.merges.push(merge);
        budget.spend(1, 0)
    }

    /// Writes the cells in order. A merged cell is repeated down its first column, on the rows that
    /// have a cell of their own, so a huge range costs no more than the rows beside it.
    pub(super) fn write(mut self, sheet: &mut Sheet, budget: &mut Budget) -> Result<()> {
        if !self.cells.is_sorted_by_key(|cell| (cell.line, cell.column)) {
            self.cells.sort_by_key(|cell| (cell.line, cell.column));
        }
        self.cells.dedup_by_key(|cell| (cell.line, cell.column));
        self.merges.sort_by_key(|merge| merge.line);
        let mut waiting = self.merges.iter().peekable();
        // Both are keyed by first column.
        let mut begun = BTreeMap::new();
        let mut held: BTreeMap<u32, (u32, Cell)> = BTreeMap::new();
        let mut shown = Vec::new();
        for row in self.cells.chunk_by(|a, b| a.line == b.line) {
            let line = row[0].line;
            while let Some(merge) = waiting.next_if(|merge| merge.line <= line) {
                if merge.last_line >= line {
                    begun.insert(merge.column, *merge);
                }
            }
            shown.clear();
            let mut starting = Vec::new();
            for cell in row {
                match merge_over(cell, &mut begun) {
                    None => shown.push(*cell),
                    Some(merge) if (merge.line, merge.column) == (line, cell.column) => {
                        shown.push(*cell);
                        starting.push((cell.column, (merge.last_line, *cell)));
                    }
                    // A merge hides what the other cells of its range hold.
                    Some(_) => {}
                }
            }
            if !shown.is_empty() && !held.is_empty() {
                held.retain(|_, (last_line, _)| *last_line >= line);
                for (_, cell) in held.values() {
                    budget.spend(1, (cell.end - cell.start) as usize)?;
                    shown.push(*cell);
                }
                shown.sort_by_key(|cell| cell.column);
                shown.dedup_by_key(|cell| cell.column);
            }
            held.extend(starting);
            for cell in &shown {
                let text = &self.text[cell.start as usize..cell.end as usize];
                sheet.cell(line, cell.column as usize, text);
            }
        }
        Ok(())
    }
}

/// The range that holds `cell`. Ranges that have ended are dropped as they are met.
fn merge_over(cell: &Cell, begun: &mut BTreeMap<u32, Merge>) -> Option<Merge> {
    loop {
        let merge = *begun.range(..=cell.column).next_back()?.1;
        if merge.last_line >= cell.line {
            return (cell.column <= merge.last_column).then_some(merge);
        }
        begun.remove(&merge.column);
    }
}
