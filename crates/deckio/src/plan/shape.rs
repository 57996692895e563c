//! The layouts in which a row is not a line. Each only regroups cells, so that headers and sides
//! are found in one way.

use std::{collections::BTreeMap, iter::repeat};

use unicode_segmentation::UnicodeSegmentation;

use super::names::{self, Role};
use crate::options::Separator;
use crate::report::{Cause, Limit};
use crate::table::{Cell, Mark, Row, Rows, Split, Table};
use crate::text::label::{is_dash, is_one_character};

/// One more than a deck can hold, so that a longer line is refused and never cut short.
const MOST: usize = Limit::Cards.most() + 1;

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
    Alternating { spans_gaps: bool },
    /// Each group of lines is a row. A heading is its first cell, or else its topic.
    Blocks { from_headings: bool },
    /// A `Q:` line starts a row, and an `A:` line its second cell.
    Captions { keeps_them: bool },
}

impl Shape {
    /// If the table `has_title`, its first line is no part of a group.
    pub(super) fn rows<'a>(
        &self,
        table: &'a Table<'_>,
        split: &Split,
        has_title: bool,
    ) -> Rows<'a> {
        let (mut lines, split) = (table.rows(split), split.clone());
        let mut title = has_title.then(|| lines.next()).flatten();
        title.iter_mut().for_each(|row| row.cells[0].mark = Mark::Heading(1));
        let heads = |row: &Row<'_>| matches!(row.mark(), Mark::Heading(_));
        let rows: Rows<'a> = match self.clone() {
            Self::Lines => return lines,
            Self::Spaced | Self::Characters => {
                let is_spaced = *self == Self::Spaced;
                Box::new(lines.map(move |row| match row.source {
                    Some(line) if !is_spaced => cut(row, line.trim().graphemes(true)),
                    Some(line) if is_spaced_row(line) => cut(row, line.split_whitespace()),
                    _ => row,
                }))
            }
            Self::Packed(between) => Box::new(
                table.rows(&Split::at(between)).flat_map(|row| row.cells).map(move |cell| {
                    let cells = split.cells(cell.line, &cell.text, true).into_iter();
                    let cells = cells.map(|own| Cell { text: own.text.into_owned().into(), ..own });
                    Row { line: cell.line, cells: cells.collect(), ..Row::default() }
                }),
            ),
            Self::Across => {
                let mut columns = BTreeMap::<usize, Row<'a>>::new();
                let numbered = |(number, row): (_, Row<'a>)| repeat(number).zip(row.cells);
                let cells = (1..).zip(lines).flat_map(numbered);
                for (column, cell) in cells.take(Limit::Cells.most()) {
                    let first = Row { line: cell.line, ..Row::default() };
                    columns.entry(cell.column).or_insert(first).cells.push(Cell { column, ..cell });
                }
                Box::new(columns.into_values())
            }
            Self::Alternating { spans_gaps } => grouped(lines, move |group, next| {
                let joins = group.cells.len() == 1 && (spans_gaps || !next.after_gap);
                (joins && !heads(group) && !heads(next)).then_some(2)
            }),
            Self::Blocks { from_headings } => grouped(lines, move |group, next| {
                let joins = from_headings || !heads(group) && !next.after_gap;
                (joins && !heads(next)).then_some(group.cells.len() + 1)
            }),
            Self::Captions { keeps_them } => {
                Box::new(grouped(lines, next_side).map(move |mut row| {
                    let strips =
                        !keeps_them && caption(&row.cells[0].text).is_some_and(|own| own.0 == 1);
                    for cell in row.cells.iter_mut().filter(|_| strips) {
                        cell.text =
                            caption(&cell.text).map_or(&*cell.text, |own| own.1).to_owned().into();
                    }
                    Row { source: row.source.filter(|_| !strips), ..row }
                }))
            }
        };
        Box::new(title.into_iter().chain(rows))
    }
}

fn cut<'a>(row: Row<'a>, pieces: impl Iterator<Item = &'a str>) -> Row<'a> {
    let cell = |(column, text): (_, &'a str)| Cell { column, text: text.into(), ..row.cells[0] };
    Row { cells: (1..=MOST).zip(pieces).map(cell).collect(), ..row }
}

/// Adds each line to the group above it, wherever `column` gives it one.
fn grouped<'a>(
    lines: Rows<'a>,
    column: impl Fn(&Row<'a>, &Row<'a>) -> Option<usize> + 'a,
) -> Rows<'a> {
    let is_shown = |row: &Row<'_>| row.mark() != Mark::Unusable(Cause::Comment);
    let mut lines = lines.peekable();
    Box::new(std::iter::from_fn(move || {
        let mut group = lines.next()?;
        while let Some(next) = lines.peek().filter(|next| is_shown(next) && next.lone().is_some())
            && let Some(column) =
                column(&group, next).filter(|_| is_shown(&group) && group.cells.len() < MOST)
        {
            group.cells.extend(lines.next()?.cells.into_iter().map(|cell| Cell { column, ..cell }));
            group.source = None;
        }
        Some(group)
    }))
}

/// The side of a captioned `group` that `next` belongs to: the last, if it has no caption.
fn next_side(group: &Row<'_>, next: &Row<'_>) -> Option<usize> {
    let last = group.cells[group.cells.len() - 1].column;
    match caption(&next.cells[0].text) {
        _ if caption(&group.cells[0].text)?.0 != 1 => None,
        Some((side, _)) => (side > last || side == 3).then_some(side),
        None => (!next.after_gap && next.mark() == Mark::Plain).then_some(last),
    }
}

/// Which side `line` is if it starts like `Q:` (1), `Answer:` (2) or `Note:` (3), and what follows.
pub(super) fn caption(line: &str) -> Option<(usize, &str)> {
    let end = crate::text::start_of(line, 24).find(':')?;
    let side = match line[..end].trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ') {
        "Q" | "q" => 1,
        "A" | "a" => 2,
        name if names::familiarity(name) < 1.0 || names::is_language_code(name) => return None,
        name => {
            [Role::Side, Role::Back].iter().position(|&own| own == names::role(name)).unwrap_or(2)
                + 1
        }
    };
    Some((side, line[end + 1..].trim_start()))
}

/// Whether `line` is single characters or numbers between spaces, like `A B A B`, and no sum.
fn is_spaced_row(line: &str) -> bool {
    let is_number = |word: &str| {
        let digits = word.strip_prefix(['-', '−', '+']).unwrap_or(word);
        let parts = digits.split(['.', ',', '/']);
        parts.into_iter().all(|part| !part.is_empty() && part.chars().all(char::is_numeric))
    };
    let is_sign = |word: &str| {
        is_one_character(word)
            && word.starts_with(|c| is_dash(c) || "+×·⋅/÷:^=<>≤≥≠≈|→".contains(c))
    };
    let is_factor = |word: &str| word.parse::<u64>().is_ok() || "?_□".contains(word);
    let is_sum = |&[left, sign, right]: &[&str; 3]| match sign {
        "x" | "X" | "*" => is_factor(left) && is_factor(right),
        _ => is_sign(sign) && !is_sign(left) && !is_sign(right),
    };
    let words: Vec<&str> = line.split_whitespace().take(1000).collect();
    let are_short = words.iter().all(|word| is_one_character(word) || is_number(word));
    words.len() > 1 && are_short && !words.array_windows().any(is_sum)
}

/// Whether `line` is three or more single characters, parted by spaces, commas or semicolons. Such
/// a line written twice is read as a row, and not as two cards.
pub(crate) fn is_row_of_characters(line: &str) -> bool {
    let is_character = |cell: &str| is_one_character(cell.trim()) && cell.trim() != "\"";
    let parts = |sign| line.split(sign).nth(2).is_some() && line.split(sign).all(is_character);
    parts(' ') && is_spaced_row(line) || parts(',') || parts(';')
}
