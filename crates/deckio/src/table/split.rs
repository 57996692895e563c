//! From a line to its cells.

use std::borrow::Cow;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::lines::{Lines, Marker};
use super::row::{Cell, Cells, Mark, Row};
use crate::options::Separator;
use crate::report::{Cause, Limit};
use crate::text::cell::{enquote, quoted_length, unquote};
use crate::text::label::{is_blank, trim};

/// How lines are split. The default keeps each whole.
#[derive(Clone, Debug, Default)]
pub(crate) struct Split {
    /// A line is split at the first of these that it holds.
    pub(crate) separators: Vec<Separator>,
    /// The number of columns. In the last of them, a separator is part of the label.
    pub(crate) width: Option<usize>,
    /// Whether several separators in a run only line the cells up, and so count as one.
    pub(crate) joins_runs: bool,
    /// The kind of list marker that comes off first.
    pub(crate) marker: Option<Marker>,
}

impl Split {
    pub(crate) fn at(separator: Separator) -> Self {
        let joins_runs = separator.is(" ") || separator.is("  ");
        Self { separators: vec![separator], joins_runs, ..Self::default() }
    }

    /// The first of its separators that `line` holds.
    pub(crate) fn separator_in(&self, line: &str) -> Option<&Separator> {
        self.separators.iter().find(|own| own.find(line).is_some())
    }

    /// The cells of `text`, which is on `line`. Only a text file `has_quotes` that protect a cell.
    pub(crate) fn cells<'a>(&self, line: u32, text: &'a str, has_quotes: bool) -> Cells<'a> {
        let (mut cells, mut column) = (Cells::new(), 1);
        let read = |text: &'a str| if has_quotes { unquote(text) } else { trim(text).into() };
        let marked = self.marker.and_then(|own| Marker::of(text).filter(|found| found.0 == own));
        let mut rest = marked.map_or(text, |(.., rest)| rest);
        if let Some(separator) = self.separator_in(rest) {
            // A spreadsheet pads every line to its widest.
            let padding = separator.delimiter().map(char::from);
            rest = rest.trim_end_matches(|c| Some(c) == padding);
            while column <= Limit::Cards.most() {
                let start = rest.trim_start_matches(|c| is_blank(c) && c != '\t');
                let quoted = quoted_length(start).filter(|_| has_quotes);
                let from = quoted.map_or(0, |length| rest.len() - start.len() + length);
                let is_last = Some(column) == self.width && quoted.is_none();
                let Some(found) = separator.find(&rest[from..]).filter(|_| !is_last) else { break };
                let is_filled = add(&mut cells, line, column, read(&rest[..from + found.start]));
                column += usize::from(is_filled || !self.joins_runs);
                rest = &rest[from + found.end..];
            }
        }
        add(&mut cells, line, column, read(rest));
        cells
    }

    /// How many columns `line` has, the empty ones included.
    pub(crate) fn width_of(&self, line: &str) -> usize {
        let padding = self.separators[0].delimiter().filter(|_| !self.joins_runs);
        let end = line.trim_end_matches('\n').bytes().rev().take_while(|&own| Some(own) == padding);
        self.cells(0, line, true).last().map_or(0, |cell| cell.column) + end.count()
    }

    pub(super) fn rows(self, mut lines: Lines<'_>, is_anki: bool) -> impl Iterator<Item = Row<'_>> {
        let is_plain = self.marker.is_none() && !self.joins_runs && self.separators.len() == 1;
        let delimiter = self.separators.first().and_then(Separator::delimiter).filter(|_| is_plain);
        let mut csv = delimiter.map(|byte| ReaderBuilder::new().delimiter(byte).build());
        // No record starts inside one that was malformed, so no text is read twice.
        let (mut after_gap, mut field, mut after_fault) = (false, vec![0; 1 << 16], usize::MAX);
        std::iter::from_fn(move || {
            loop {
                after_gap |= lines.pass_gap();
                let (start, mut source, line) = (lines.clone(), lines.next()?, lines.number);
                let csv = csv
                    .as_mut()
                    .filter(|_| source.contains('"') && start.rest.len() <= after_fault);
                let cells = match csv.map(|csv| record(csv, &mut field, line, start.rest)) {
                    _ if is_anki && source.starts_with('#') => {
                        let mark = Mark::Unusable(Cause::Comment);
                        Cells::from_iter([Cell { line, column: 1, text: source.into(), mark }])
                    }
                    Some((length, Some(cells))) => {
                        (lines, source) = (start.clone(), &start.rest[..length]);
                        lines.pass(length);
                        let fits = |width| cells.iter().all(|cell| cell.column <= width);
                        if self.width.is_none_or(fits) {
                            cells
                        } else {
                            self.cells(line, source.trim_end(), true)
                        }
                    }
                    fault => {
                        after_fault =
                            fault.map_or(after_fault, |(read, _)| start.rest.len() - read);
                        self.cells(line, source, true)
                    }
                };
                let after_gap = std::mem::replace(&mut after_gap, cells.is_empty());
                if !cells.is_empty() {
                    return Some(Row { line, after_gap, source: Some(source), cells });
                }
            }
        })
    }
}

fn add<'a>(cells: &mut Cells<'a>, line: u32, column: usize, text: Cow<'a, str>) -> bool {
    let is_filled = !text.is_empty();
    if is_filled {
        cells.push(Cell { line, column, text, mark: Mark::Plain });
    }
    is_filled
}

/// The length of the CSV record that `text` starts with, and its cells if it is well formed. The
/// library would mend one that is not, and make `Hi he said` of `"Hi" he said`.
fn record<'a>(
    csv: &mut Reader,
    field: &mut [u8],
    line: u32,
    text: &'a str,
) -> (usize, Option<Cells<'a>>) {
    csv.reset();
    let (mut cells, mut length) = (Cells::new(), 0);
    for column in 1..=Limit::Cards.most() {
        let (result, read, written) = csv.read_field(&text.as_bytes()[length..], field);
        let is_ended = matches!(result, ReadFieldResult::Field { .. }) && read > 0;
        let raw = text.get(length..length + read - usize::from(is_ended));
        length += read;
        let text = match (raw, str::from_utf8(&field[..written])) {
            _ if result == ReadFieldResult::OutputFull => break,
            (Some(raw), Ok(field)) if !raw.contains('"') || enquote(field) == raw => unquote(raw),
            _ => break,
        };
        add(&mut cells, line, column, text);
        if result != (ReadFieldResult::Field { record_end: false }) {
            return (length, Some(cells));
        }
    }
    (length, None)
}
