//! A first column that only numbers the rows.

use super::most;
use super::survey::SAMPLE;
use crate::syntax::{Lines, Separator};

pub(super) struct Numbering {
    /// Counting from 1.
    pub(super) column: usize,
    /// The line of a first row that has a word there, and so is a header.
    pub(super) header: Option<u32>,
}

impl Numbering {
    /// `is_named` is whether a header says that the first column numbers the rows.
    pub(super) fn of(lines: Lines<'_>, separator: Separator, is_named: bool) -> Option<Self> {
        let (mut column, mut header) = (None, None);
        let (mut numbers, mut rows, mut wide_rows) = (Vec::new(), 0, 0);
        for line in lines.take(SAMPLE) {
            let mut filled = (1..).zip(separator.cells(line.text)).filter(|it| !it.1.is_empty());
            let Some((index, first)) = filled.next() else { continue };
            let others = filled.take(2).count();
            match row_number(&first) {
                Some(number) if *column.get_or_insert(index) == index => numbers.push(number),
                // A title, or a row that was added without a number.
                _ if others == 0 || column.is_some_and(|column| index > column) => {}
                None if rows == 0 => header = Some(line.number),
                _ => return None,
            }
            rows += usize::from(others > 0);
            wide_rows += usize::from(others == 2);
        }
        let is_numbering = most(numbers.len(), rows)
            && 2 * wide_rows >= rows - usize::from(header.is_some())
            && wide_rows > 0
            && (is_named || count_up(&mut numbers));
        Some(Self { column: column?, header }).filter(|_| is_numbering)
    }
}

/// `7`, `7.` or `7)`.
fn row_number(cell: &str) -> Option<u32> {
    let digits = cell.strip_suffix(['.', ')']).unwrap_or(cell);
    digits.parse().ok().filter(|_| !digits.starts_with('+'))
}

/// Whether `numbers` count rows, which may since have been sorted or thinned. Years do not.
fn count_up(numbers: &mut [u32]) -> bool {
    const YEARS: u32 = 1000;
    numbers.sort_unstable();
    let (Some(&least), Some(&greatest)) = (numbers.first(), numbers.last()) else { return false };
    let span = (greatest - least) as usize + 1;
    let is_unbroken = span == numbers.len() && numbers.len() > 1 && least < YEARS;
    numbers.is_sorted_by(|a, b| a < b) && (is_unbroken || least <= 1 && span <= 2 * numbers.len())
}
