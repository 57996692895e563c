//! From a line to its cells.

use std::borrow::Cow;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};
use smallvec::SmallVec;

use super::lines::Lines;
use super::marker::Marker;
use super::row::{Cell, Mark, Row};
use crate::options::Separator;
use crate::report::Limit;
use crate::text::label::{is_blank, trim};
use crate::text::quotes::{enquote, quoted_length, unquote};

type Cells<'a> = SmallVec<[Cell<'a>; 2]>;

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

    /// The cells of `text`, which is on `line`. Only a text file `has_quotes` that protect a cell.
    #[inline]
    pub(crate) fn cells<'a>(&self, line: u32, text: &'a str, has_quotes: bool) -> Cells<'a> {
        let mut cells = Cells::new();
        let mut add = |column, text: &'a str| {
            let text = if has_quotes { unquote(text) } else { trim(text).into() };
            let is_filled = !text.is_empty();
            cells.extend(is_filled.then_some(Cell { line, column, text, mark: Mark::Plain }));
            is_filled
        };
        let mut rest = self.marker.map_or(text, |marker| marker.strip(text));
        let mut column = 1;
        if let Some(separator) = self.separators.iter().find(|own| own.find(rest).is_some()) {
            loop {
                let start = rest.trim_start_matches(|c| is_blank(c) && c != '\t');
                let quoted = quoted_length(start).filter(|_| has_quotes);
                let from = quoted.map_or(0, |length| rest.len() - start.len() + length);
                let is_last = column >= self.width.unwrap_or(usize::MAX) && quoted.is_none();
                let is_last = is_last || column > Limit::Cards.most();
                let Some(found) = separator.find(&rest[from..]).filter(|_| !is_last) else { break };
                column += usize::from(add(column, &rest[..from + found.start]) || !self.joins_runs);
                rest = &rest[from + found.end..];
            }
            // A spreadsheet pads every line to its widest.
            let padding = separator.delimiter().map(char::from);
            rest = rest.trim_end_matches(|c| Some(c) == padding || c == ' ');
        }
        add(column, rest);
        cells
    }

    /// How many columns `line` has, the empty ones included.
    pub(crate) fn width_of(&self, line: &str) -> usize {
        let last = self.cells(0, line, true).last().map_or(0, |cell| cell.column);
        let padding =
            self.separators.first().and_then(Separator::delimiter).filter(|_| !self.joins_runs);
        last + line
            .trim_end_matches(['\n', ' '])
            .bytes()
            .rev()
            .take_while(|&byte| Some(byte) == padding)
            .count()
    }

    /// The rows of a text file. Those that start with `comment` are unusable.
    pub(super) fn rows<'a>(
        self,
        mut lines: Lines<'a>,
        comment: Option<char>,
    ) -> impl Iterator<Item = Row<'a>> {
        let is_plain = self.marker.is_none() && !self.joins_runs;
        let delimiter = self.separators.first().and_then(Separator::delimiter);
        let mut csv = delimiter.filter(|_| is_plain && self.separators.len() == 1).map(Csv::new);
        let mut after_gap = false;
        std::iter::from_fn(move || {
            loop {
                after_gap |= lines.pass_gap();
                let start = lines.clone();
                let (line, _, mut source) = lines.next()?;
                let cells = if comment.is_some_and(|mark| source.starts_with(mark)) {
                    let mark = Mark::Unusable(crate::report::Cause::Comment);
                    Cells::from_iter([Cell { line, column: 1, text: source.into(), mark }])
                } else if let Some(csv) = csv.as_mut().filter(|_| source.contains('"'))
                    && let Some((length, cells)) = csv.record(line, start.rest)
                {
                    (lines, source) = (start.clone(), &start.rest[..length]);
                    lines.pass(length);
                    let fits = self
                        .width
                        .is_none_or(|width| cells.iter().all(|cell| cell.column <= width));
                    if fits { cells } else { self.cells(line, source.trim_end(), true) }
                } else {
                    self.cells(line, source, true)
                };
                let after_gap = std::mem::replace(&mut after_gap, cells.is_empty());
                if !cells.is_empty() {
                    return Some(Row { line, after_gap, source: Some(source), cells });
                }
            }
        })
    }
}

/// Reads a record that has quotes, whose cells may hold separators and line breaks.
struct Csv {
    reader: Reader,
    field: Vec<u8>,
    /// How much text followed the last fault. No record starts before that, so none is read twice.
    after_fault: usize,
}

impl Csv {
    fn new(delimiter: u8) -> Self {
        let reader = ReaderBuilder::new().delimiter(delimiter).build();
        Self { reader, field: vec![0; 1 << 16], after_fault: usize::MAX }
    }

    /// The length and the cells of the record that `text` starts with, if it is well formed. The
    /// library would mend one that is not, and make `Hi he said` of `"Hi" he said`.
    fn record<'a>(&mut self, line: u32, text: &'a str) -> Option<(usize, Cells<'a>)> {
        if text.len() > self.after_fault {
            return None;
        }
        self.reader.reset();
        let (mut cells, mut length) = (Cells::new(), 0);
        for column in 1..=Limit::Cards.most() {
            let rest = &text.as_bytes()[length..];
            let (result, read, written) = self.reader.read_field(rest, &mut self.field);
            let is_ended = matches!(result, ReadFieldResult::Field { .. }) && read > 0;
            let raw = text.get(length..length + read - usize::from(is_ended));
            let field = str::from_utf8(&self.field[..written]).ok();
            length += read;
            let text: Cow<'a, str> = match (raw, field) {
                _ if result == ReadFieldResult::OutputFull => break,
                (Some(raw), _) if !raw.contains('"') => trim(raw).into(),
                (Some(raw), Some(field)) if enquote(field) == raw => trim(field).to_owned().into(),
                _ => break,
            };
            cells.extend((!text.is_empty()).then_some(Cell {
                line,
                column,
                text,
                mark: Mark::Plain,
            }));
            if result != (ReadFieldResult::Field { record_end: false }) {
                return Some((length, cells));
            }
        }
        self.after_fault = text.len() - length;
        None
    }
}
