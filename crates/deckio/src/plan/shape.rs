//! The layouts in which a row is not a line. Each only regroups cells, so that headers and sides
//! are found in one way.

use std::borrow::Cow;
use std::collections::BTreeMap;

use unicode_segmentation::UnicodeSegmentation;

use super::names::{self, Role};
use super::symbols::is_spaced_row;
use crate::options::Separator;
use crate::report::{Cause, Limit};
use crate::table::{Cell, Mark, Row, Rows, Split, Table};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) enum Shape {
    /// Each line is a row.
    #[default]
    Lines,
    /// A line of single characters between spaces is split there.
    Spaced,
    /// Each character is a cell.
    Characters,
    /// One line holds all the rows, with this between them.
    Packed(Separator),
    /// Each column is a row.
    Across,
    /// Each two lines are a row. A gap parts them, unless every line has one.
    Alternating { is_double_spaced: bool },
    /// Each group of lines is a row. A heading is its first cell, or else its topic.
    Blocks { from_headings: bool },
    /// A `Q:` line starts a row, and an `A:` line its second cell.
    Captions { keeps_them: bool },
}

impl Shape {
    /// `titles` is how many lines at the top are no part of a group.
    pub(super) fn rows<'a>(&self, table: &'a Table<'_>, split: &Split, titles: usize) -> Rows<'a> {
        let whole = Split { marker: split.marker, ..Split::default() };
        let lines = || {
            table.rows(&whole).enumerate().map(move |(index, mut row)| {
                row.cells
                    .iter_mut()
                    .filter(|_| index < titles)
                    .for_each(|cell| cell.mark = Mark::Heading(1));
                row
            })
        };
        let split = split.clone();
        match self.clone() {
            Self::Lines => table.rows(&split),
            Self::Spaced => Box::new(lines().map(|row| {
                let is_row = row.lone().is_some_and(|cell| is_spaced_row(&cell.text));
                if is_row {
                    cut(row, |text| text.split_whitespace().take(MOST).collect())
                } else {
                    row
                }
            })),
            Self::Characters => Box::new(
                lines().map(|row| cut(row, |text| text.graphemes(true).take(MOST).collect())),
            ),
            Self::Packed(between) => {
                Box::new(table.rows(&Split::at(between)).flat_map(move |row| {
                    let split = split.clone();
                    row.cells.into_iter().map(move |cell| {
                        let cells = split
                            .cells(cell.line, &cell.text, true)
                            .into_iter()
                            .map(owned)
                            .collect();
                        Row { line: cell.line, after_gap: false, source: None, cells }
                    })
                }))
            }
            Self::Across => {
                let mut columns = BTreeMap::<usize, Row<'a>>::new();
                for (number, row) in (1..).zip(table.rows(&split).take(Limit::Lines.most() + 1)) {
                    for cell in row.cells {
                        let first = || Row {
                            line: cell.line,
                            after_gap: false,
                            source: None,
                            cells: Default::default(),
                        };
                        columns
                            .entry(cell.column)
                            .or_insert_with(first)
                            .cells
                            .push(Cell { column: number, ..cell });
                    }
                }
                Box::new(columns.into_values())
            }
            Self::Alternating { is_double_spaced } => grouped(lines(), move |group, next| {
                !is_heading(group)
                    && !is_heading(next)
                    && group.cells.len() == 1
                    && (is_double_spaced || !next.after_gap)
            }),
            Self::Blocks { from_headings: false } => grouped(lines(), |group, next| {
                !is_heading(group) && !is_heading(next) && !next.after_gap
            }),
            Self::Blocks { from_headings: true } => grouped(lines(), |_, next| !is_heading(next)),
            Self::Captions { keeps_them } => captioned(lines(), keeps_them),
        }
    }
}

/// One more than a deck can hold, so that a longer line is refused and never cut short.
const MOST: usize = Limit::Cards.most() + 1;

/// Which side `line` is, 1 or 2, if it starts like `Q:` or `Answer:`, and what follows.
pub(super) fn caption(line: &str) -> Option<(usize, &str)> {
    let end = line[..line.floor_char_boundary(24)].find(':')?;
    let name = line[..end].trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ');
    let side = match name {
        "Q" | "q" => 1,
        "A" | "a" => 2,
        _ if names::familiarity(name) < 1.0 || names::is_language_code(name) => return None,
        _ if names::role(name) == Role::Side => 1,
        _ if names::role(name) == Role::Back => 2,
        _ => 3,
    };
    Some((side, line[end + 1..].trim_start()))
}

fn is_heading(row: &Row<'_>) -> bool {
    matches!(row.mark(), Mark::Heading(_))
}

fn owned<'a>(cell: Cell<'_>) -> Cell<'a> {
    Cell { text: cell.text.into_owned().into(), ..cell }
}

/// `row` with its lone cell in `pieces`.
fn cut<'a>(mut row: Row<'a>, pieces: fn(&str) -> Vec<&str>) -> Row<'a> {
    if let (Some(cell), Mark::Plain) = (row.lone(), row.mark()) {
        let cell_of = |(column, text): (usize, &str)| Cell {
            column,
            text: Cow::Owned(text.to_owned()),
            ..*cell
        };
        row.cells = (1..).zip(pieces(&cell.text)).map(cell_of).collect();
    }
    row
}

/// Adds each line to the group above it, as one more cell, wherever `joins` says so.
fn grouped<'a>(
    lines: impl Iterator<Item = Row<'a>> + 'a,
    joins: impl Fn(&Row<'a>, &Row<'a>) -> bool + 'a,
) -> Rows<'a> {
    let is_comment = |row: &Row<'_>| row.mark() == Mark::Unusable(Cause::Comment);
    let mut lines = lines.peekable();
    Box::new(std::iter::from_fn(move || {
        let mut group = lines.next()?;
        while let Some(next) = lines.next_if(|next| {
            !is_comment(&group)
                && !is_comment(next)
                && group.cells.len() < MOST
                && joins(&group, next)
        }) {
            if is_heading(&group) {
                group.cells[0].mark = Mark::Plain;
            }
            let last = group.cells.last().map_or(0, |cell| cell.column);
            group.cells.extend(
                next.cells.into_iter().map(|cell| Cell { column: last + cell.column, ..cell }),
            );
            group.source = None;
        }
        Some(group)
    }))
}

/// A line with no caption goes on with the side above it, unless a gap parts them.
fn captioned<'a>(lines: impl Iterator<Item = Row<'a>> + 'a, keeps_them: bool) -> Rows<'a> {
    let side = |row: &Row<'_>| caption(&row.lone()?.text).map(|(side, _)| side);
    let mut lines = lines.peekable();
    Box::new(std::iter::from_fn(move || {
        let mut row = lines.next()?;
        if side(&row) != Some(1) {
            return Some(row);
        }
        let mut column = 1;
        let goes_on = |next: &Row<'_>, column| match side(next) {
            Some(side) => side > column || side == 3,
            None => !next.after_gap && next.lone().is_some() && next.mark() == Mark::Plain,
        };
        while let Some(next) = lines.next_if(|next| goes_on(next, column) && row.cells.len() < MOST)
        {
            column = side(&next).unwrap_or(column);
            row.cells.extend(next.cells.into_iter().map(|cell| Cell { column, ..cell }));
        }
        for cell in row.cells.iter_mut().filter(|_| !keeps_them) {
            if let Some((_, text)) = caption(&cell.text) {
                cell.text = text.to_owned().into();
            }
        }
        Some(Row { source: None, ..row })
    }))
}
