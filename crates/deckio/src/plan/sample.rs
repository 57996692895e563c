//! The start of a file, on which its layout is decided.

use std::borrow::Cow;

use super::separators;
use super::shape::Shape;
use crate::options::{ReadOptions, Separator};
use crate::table::{Body, Document, Mark, Marker, Row, Split, Table};

/// Its tables of several columns, and all its other lines.
pub(super) struct Sample<'a> {
    pub(super) head: &'a Document<'a>,
    /// For each table, whether it has two or more columns.
    pub(super) are_wide: Vec<bool>,
    pub(super) wide_rows: Vec<Row<'a>>,
    rows: Vec<Row<'a>>,
    /// The plain ones among `rows`, as they are written, and cut short if they are very long.
    pub(super) lines: Vec<&'a str>,
    is_typed: bool,
}

impl<'a> Sample<'a> {
    pub(super) fn of(head: &'a Document<'a>) -> Self {
        let (mut are_wide, mut wide_rows, mut rows) = (Vec::new(), Vec::new(), Vec::new());
        for table in &head.tables {
            let own = records(table);
            let wide = own.iter().filter(|row| row.cells.len() > 1).count();
            are_wide.push(wide > 1 || wide == 1 && own.len() < 4);
            if wide > 1 || wide == 1 && own.len() < 4 { &mut wide_rows } else { &mut rows }
                .extend(own);
        }
        let lines = rows
            .iter()
            .filter_map(line_of)
            .map(|line| &line[..line.floor_char_boundary(1 << 14)])
            .take(1000)
            .collect();
        let is_typed =
            head.tables.iter().zip(&are_wide).any(|(table, wide)| !wide && table.is_typed());
        Self { head, are_wide, wide_rows, rows, lines, is_typed }
    }

    /// The lines without whatever may be a list's number or bullet.
    pub(super) fn unmarked(&self) -> Vec<&'a str> {
        self.lines.iter().map(|line| Marker::of(line).map_or(*line, |(_, rest)| rest)).collect()
    }

    pub(super) fn is_double_spaced(&self) -> bool {
        10 * self.rows.iter().skip(1).filter(|row| !row.after_gap).count() < self.rows.len()
    }

    /// Whether lines are grouped below headings, or else between gaps, if they are grouped at all.
    pub(super) fn blocks(&self) -> Option<Shape> {
        let is_heading = |row: &Row<'_>| matches!(row.mark(), Mark::Heading(_));
        let headings =
            self.rows.windows(2).filter(|two| is_heading(&two[0]) && !is_heading(&two[1])).count();
        let groups = self
            .rows
            .chunk_by(|row, next| !next.after_gap && !is_heading(row) && !is_heading(next));
        let groups = groups.filter(|group| group.len() > 1).count();
        (headings.max(groups) > 1).then_some(Shape::Blocks { from_headings: headings >= groups })
    }

    /// The marker that every entry has: one bullet, or numbers that count from 1.
    pub(super) fn marker(
        &self,
        options: &ReadOptions,
        is_entry: impl Fn(&str) -> bool,
    ) -> Option<Marker> {
        let markers =
            self.lines.iter().filter_map(|line| Marker::of(line)).map(|(marker, _)| marker);
        match options.strip_markup {
            _ if !self.is_typed => return None,
            Some(strips) => {
                return separators::commonest(markers.map(Marker::kind))
                    .filter(|_| strips)
                    .map(|found| found.0);
            }
            None => {}
        }
        let (mut last, mut may_restart, mut steps) = (None, true, 0);
        for row in &self.rows {
            let line = line_of(row).unwrap_or_default();
            let Some((marker, _)) = Marker::of(line) else {
                // Above the first marker, such a line may be a title or a header.
                if last.is_some() && is_entry(line) && !row.after_gap {
                    return None;
                }
                may_restart = true;
                continue;
            };
            match (last, marker) {
                (Some(Marker::Number(last)), Marker::Number(next))
                    if last.checked_add(1) == Some(next) =>
                {
                    steps += 1
                }
                (Some(Marker::Bullet(last)), Marker::Bullet(next)) if last == next => steps += 1,
                (None | Some(Marker::Number(_)), Marker::Number(1))
                    if may_restart || row.after_gap => {}
                (None, Marker::Bullet(_)) => {}
                _ => return None,
            }
            (last, may_restart) = (Some(marker), false);
        }
        let entries = self.lines.iter().filter(|line| is_entry(line)).count();
        last.filter(|_| steps > 0 && 2 * markers.count() > entries)
    }
}

/// The rows of `table`, each whole. In a text file, a quoted cell may run over several lines and a
/// line may be only empty cells, so the rows are those of the delimiter that leaves the fewest.
fn records<'a>(table: &'a Table<'_>) -> Vec<Row<'a>> {
    let lines: Vec<Row<'a>> = table.rows(&Split::default()).collect();
    let delimiters = ["\t", ";", ","].into_iter().filter(|_| matches!(table.body, Body::Text(..)));
    let ways =
        delimiters.map(|text| table.rows(&Split::at(Separator::text(text))).collect::<Vec<_>>());
    let Some(mut rows) = ways.min_by_key(Vec::len).filter(|rows| rows.len() < lines.len()) else {
        return lines;
    };
    for row in &mut rows {
        row.cells.truncate(1);
        row.cells[0].text = row.source.unwrap_or_default().into();
    }
    rows
}

/// The text of a row that is one plain line.
pub(super) fn line_of<'a>(row: &Row<'a>) -> Option<&'a str> {
    match row.lone().filter(|cell| cell.mark == Mark::Plain)?.text {
        Cow::Borrowed(text) => row.source.or(Some(text)),
        Cow::Owned(_) => row.source,
    }
}
