//! The start of a file, on which its layout is decided.

use super::separators::commonest;
use super::shape::Shape;
use crate::options::Separator;
use crate::table::{Body, Document, Mark, Marker, Row, Split};
use crate::text::start_of;

/// Its tables of several columns, and all its other lines.
pub(super) struct Sample<'a> {
    pub(super) head: &'a Document<'a>,
    /// For each table, whether it has two or more columns.
    pub(super) are_wide: Vec<bool>,
    pub(super) wide_rows: Vec<Row<'a>>,
    pub(super) rows: Vec<Row<'a>>,
    /// The plain ones among `rows`, as they are written, and cut short if they are very long.
    pub(super) lines: Vec<&'a str>,
}

impl<'a> Sample<'a> {
    pub(super) fn of(head: &'a Document<'a>) -> Self {
        let (mut are_wide, mut wide_rows, mut rows) = (Vec::new(), Vec::new(), Vec::new());
        for table in &head.tables {
            // In text, a quoted cell may run over several lines and a line may be only empty cells,
            // so the rows are those of the delimiter that leaves the fewest.
            let is_text = matches!(table.body, Body::Text { .. });
            let splits = ["\t", ";", ","].map(|own| Split::at(Separator::named(own)));
            let splits =
                [Split::default()].into_iter().chain(splits.into_iter().filter(|_| is_text));
            let own = splits.map(|split| Vec::from_iter(table.rows(&split))).min_by_key(Vec::len);
            let own = own.unwrap_or_default();
            let wide = own.iter().filter(|row| row.source.is_none() && row.cells.len() > 1).count();
            let is_wide = wide > 1 || wide == 1 && own.len() < 4;
            are_wide.push(is_wide);
            if is_wide { &mut wide_rows } else { &mut rows }.extend(own);
        }
        let lines = rows.iter().filter_map(line_of).map(|line| start_of(line, 1 << 14));
        Self { head, are_wide, wide_rows, lines: lines.take(1000).collect(), rows }
    }

    /// The lines without whatever may be a list's number or bullet.
    pub(super) fn unmarked(&self) -> Vec<&'a str> {
        self.lines.iter().map(|line| Marker::of(line).map_or(*line, |(.., rest)| rest)).collect()
    }

    /// Whether lines are grouped below headings, or else between gaps, if they are grouped at all.
    pub(super) fn blocks(&self) -> Option<Shape> {
        let heads = |row: &Row<'_>| matches!(row.mark(), Mark::Heading(_));
        let headings = self.rows.windows(2).filter(|two| heads(&two[0]) && !heads(&two[1])).count();
        let groups = self.rows.chunk_by(|row, next| !next.after_gap && !heads(row) && !heads(next));
        let groups = groups.filter(|group| group.len() > 1).count();
        (headings.max(groups) > 1).then_some(Shape::Blocks { from_headings: headings >= groups })
    }

    /// The marker that every entry has: one bullet, or numbers that count from 1. An entry is a
    /// line that `split` parts. The user may have said whether any comes off.
    pub(super) fn marker(&self, strips: Option<bool>, split: &Split) -> Option<Marker> {
        let markers = self.lines.iter().filter_map(|line| Marker::of(line)).map(|own| own.0);
        let (usual, count) =
            commonest(markers).filter(|_| self.head.tables.iter().any(|own| own.is_typed))?;
        let is_entry = |line: &str| split.separator_in(line).is_some();
        let (mut last, mut may_restart) = (None, true);
        let is_regular = self.rows.iter().all(|row| {
            let line = line_of(row).unwrap_or_default();
            let restarts =
                std::mem::replace(&mut may_restart, Marker::of(line).is_none()) || row.after_gap;
            // Above the first marker, a line with none may be a title or a header.
            let Some((marker, number, _)) = Marker::of(line) else {
                return last.is_none() || !is_entry(line) || row.after_gap;
            };
            let next = last.replace(number).flatten().map(|last| last + 1);
            marker == usual && (number == next || number == Some(1) && restarts)
        });
        let entries = self.lines.iter().filter(|line| is_entry(line)).count();
        strips.unwrap_or(is_regular && count > 1 && 2 * count > entries).then_some(usual)
    }
}

/// The text of a row that is one plain line.
pub(super) fn line_of<'a>(row: &Row<'a>) -> Option<&'a str> {
    row.source.filter(|_| row.mark() == Mark::Plain)
}
