//! Whether a file, split one way, looks like rows of cards.

use std::ops::Range;

use foldhash::HashMap;
use memo_core::Label;

use super::most;
use super::rows::{Rows, Split};
use super::spaces::is_formula;
use super::survey::{SAMPLE, Survey};
use crate::label::{fingerprint, is_one_character};

pub(super) const MOST_TITLE_LINES: usize = 4;

pub(super) struct Grid {
    split: Split,
    rows: Vec<Row>,
    /// For each cell but the stars, how many cells are the same.
    copies: Vec<u32>,
    starts_with_title: bool,
}

struct Row {
    line: u32,
    /// Its part of `Grid::copies`.
    cells: Range<u32>,
    stars: u32,
    /// Whether each cell is one letter or symbol.
    is_symbols: bool,
    is_formula: bool,
}

impl Row {
    fn width(&self) -> usize {
        self.cells.len() + self.stars as usize
    }
}

impl Grid {
    pub(super) fn of(survey: &Survey<'_>, split: Split) -> Self {
        let (mut rows, mut prints, mut room) = (Vec::new(), Vec::new(), SAMPLE);
        for line in survey.lines(None).take(SAMPLE) {
            let (start, mut stars, mut is_symbols) = (prints.len() as u32, 0, true);
            for cell in split.cards(line.text).take(room) {
                room -= 1;
                is_symbols = is_symbols && is_one_character(&cell) && !is_digit(&cell);
                if cell == Label::BACK { stars += 1 } else { prints.push(fingerprint(&cell)) }
            }
            let is_formula = split == Split::Spaces && is_formula(line.text);
            let cells = start..prints.len() as u32;
            let row = Row { line: line.number, cells, stars, is_symbols, is_formula };
            rows.extend(Some(row).filter(|row| row.width() > 0));
        }
        Self { split, rows, copies: count_each(&prints), starts_with_title: survey.title.is_some() }
    }

    pub(super) fn as_rows(&self) -> Option<Rows> {
        if self.split == Split::Run {
            let is_playable = self.rows.first()?.stars == 0
                && self.copies.len() < SAMPLE
                && self.copies.iter().all(|copies| copies % 2 == 0);
            return is_playable.then_some(Rows { split: self.split, title: None });
        }
        let (title, body) = self.title_and_body();
        let rows_that = |test: fn(&Row) -> bool| body.iter().filter(|row| test(row)).count();
        let is_two_columns = rows_that(|row| row.width() > 2) < rows_that(|row| row.width() == 2);
        let is_rows = 2 * rows_that(|row| row.width() > 1) >= body.len()
            && 2 * rows_that(|row| row.is_formula) < body.len()
            && (!is_two_columns || body.iter().all(|row| row.is_symbols))
            && self.mostly_twins(body);
        is_rows.then_some(Rows { split: self.split, title })
    }

    fn copies(&self, row: &Row) -> &[u32] {
        &self.copies[row.cells.start as usize..row.cells.end as usize]
    }

    /// A line to keep whole, if any, and the rows that are evidence of the layout.
    fn title_and_body(&self) -> (Option<u32>, &[Row]) {
        let [first, second, rest @ ..] = self.rows.as_slice() else { return (None, &self.rows) };
        // Leaving out cells that are all odd costs no pair.
        let copies = self.copies(first);
        let is_spare = copies.contains(&1) && copies.iter().all(|copies| copies % 2 == 1);
        let stands_apart =
            self.starts_with_title || !first.is_symbols && first.width() != second.width();
        let is_title = is_spare && (stands_apart || !first.is_symbols && !rest.is_empty());

        let body = &self.rows[usize::from(is_title)..];
        let is_heading = |row: &&Row| !row.is_symbols && row.stars == 0 && self.copies(row) == [1];
        let headings = body.iter().take(MOST_TITLE_LINES - 1).take_while(is_heading).count();
        ((is_title && stands_apart).then_some(first.line), &body[headings..])
    }

    /// Columns of tags beside a pair deck are full of twins too, but its first two have none.
    fn mostly_twins(&self, body: &[Row]) -> bool {
        let cells =
            |columns| body.iter().flat_map(move |row| self.copies(row).iter().take(columns));
        let twins = |columns| cells(columns).filter(|&&copies| copies > 1).count();
        let is_tagged_pairs = body.len() > 1 && 4 * twins(2) < cells(2).count();
        most(twins(usize::MAX), cells(usize::MAX).count()) && !is_tagged_pairs
    }
}

fn is_digit(cell: &str) -> bool {
    cell.chars().all(char::is_numeric)
}

/// For each fingerprint, how many times it appears.
pub(super) fn count_each(prints: &[u64]) -> Vec<u32> {
    let mut counts = HashMap::<u64, u32>::default();
    prints.iter().for_each(|&print| *counts.entry(print).or_default() += 1);
    prints.iter().map(|print| counts[print]).collect()
}
