//! Two cards on a line, which match each other.

use std::borrow::Cow;
use std::collections::BTreeSet;

use super::numbering::Numbering;
use super::survey::Survey;
use super::{column_names, header};
use crate::error::{Cause, Fault};
use crate::label::{tidy, trim};
use crate::note::{LISTED, Remark, quote};
use crate::pile::Pile;
use crate::syntax::{Line, Preamble, Separator, html};
use crate::{Columns, ReadOptions};

pub(super) fn add_to(
    pile: &mut Pile,
    survey: &Survey<'_>,
    preamble: &Preamble,
    options: &ReadOptions,
    remarks: &mut Vec<Remark>,
) -> Result<(), Fault> {
    let separator = survey.separator();
    let lines = survey.lines(Some(separator));
    let mut header = header::find(survey, options.header);
    let below = |header: Option<Line<'_>>| lines.after(header.map_or(0, |line| line.number));

    let first_name = header.and_then(|line| separator.filled(line.text).next());
    let is_named = first_name.is_some_and(|name| column_names::numbers_rows(&name));
    let may_be_numbered = options.columns.is_none() && preamble.own_columns[..3] == [0; 3];
    let numbering = may_be_numbered.then(|| Numbering::of(below(header), separator, is_named));
    let numbering = numbering.flatten();
    if let (Some(Numbering { header: Some(number), .. }), None) = (&numbering, options.header) {
        header = lines.clone().find(|line| line.number == *number);
    }

    let mut table = Table {
        separator,
        preamble,
        chosen: options.columns.map(Columns::numbers),
        numbering: numbering.map(|numbering| numbering.column),
        seen: Seen::default(),
    };
    for line in below(header).filter(|line| !is_rule(line.text, separator)) {
        let [front, back] = table.pick(line);
        pile.add_pair(line.number, [&front, &back])?;
    }
    let Table { seen, chosen, .. } = table;
    if let Some(side) = seen.sides.iter().position(|&is_filled| !is_filled)
        && let Some(chosen) = chosen.filter(|_| seen.any_cell)
    {
        return Err(Cause::EmptyColumn(chosen[side]).into());
    }

    if options.format.is_none() && chosen.is_none() || options.header.is_none() {
        let first = seen.first.as_ref().map(|first| first.1.clone());
        let header = header.map(|line| (line.number, quote(&tidy(line.text))));
        remarks.push(Remark::Pairs { separator, first, header });
    }
    if !seen.left_out.is_empty() {
        let name = |&column: &usize| {
            let name = header.and_then(|line| separator.cells(line.text).nth(column - 1));
            match name.filter(|name| !name.is_empty()) {
                Some(name) => format!("{column} {}", quote(&tidy(&name))),
                None => column.to_string(),
            }
        };
        let columns = seen.left_out.iter().take(LISTED).map(name).collect();
        remarks.push(Remark::ColumnsLeftOut { columns, total: seen.left_out.len() });
    }
    remarks.extend(seen.shifted);
    remarks.extend(seen.open_quote.map(|line| Remark::OpenQuote { line }));
    Ok(())
}

/// The line under a Markdown table's header: `|---|---|`.
fn is_rule(line: &str, separator: Separator) -> bool {
    separator == Separator::BAR && line.contains("---") && line.chars().all(|c| "|-: ".contains(c))
}

/// Columns count from 1.
struct Table<'a> {
    separator: Separator,
    preamble: &'a Preamble,
    chosen: Option<[usize; 2]>,
    numbering: Option<usize>,
    seen: Seen,
}

/// What the rows so far give cause to remark on.
#[derive(Default)]
struct Seen {
    any_cell: bool,
    /// Whether any row had a front, and a back.
    sides: [bool; 2],
    /// The first pair, and its columns.
    first: Option<([usize; 2], [String; 2])>,
    left_out: BTreeSet<usize>,
    shifted: Option<Remark>,
    open_quote: Option<u32>,
}

impl Table<'_> {
    /// As many columns as a spreadsheet has. It bounds the work on one endless line.
    const MOST_COLUMNS: usize = 16_384;

    /// The front and the back of a row. Either may be empty.
    fn pick<'a>(&mut self, line: Line<'a>) -> [Cow<'a, str>; 2] {
        let (mut pair, mut columns) = (<[Cow<'_, str>; 2]>::default(), [0; 2]);
        for (column, cell) in (1..).zip(self.separator.cells(line.text)) {
            if cell.is_empty()
                || self.chosen.is_none() && self.preamble.own_columns.contains(&column)
            {
                continue;
            }
            let cell = if self.preamble.is_html { html::to_text(&cell).into() } else { cell };
            if trim(&cell).is_empty() {
                continue;
            }
            self.seen.any_cell = true;
            let is_number = || cell.starts_with(|c: char| c.is_ascii_digit());
            let side = match self.chosen {
                Some(chosen) => chosen.iter().position(|&it| it == column),
                None if self.numbering == Some(column) && is_number() => None,
                None => columns.iter().position(|&it| it == 0),
            };
            match side {
                Some(side) => (pair[side], columns[side]) = (cell, column),
                None if self.chosen.is_some() => {}
                None => _ = self.seen.left_out.insert(column.min(Self::MOST_COLUMNS)),
            }
        }
        self.seen.row(line, &pair, columns, self.separator);
        pair
    }
}

impl Seen {
    fn row(
        &mut self,
        line: Line<'_>,
        pair: &[Cow<'_, str>; 2],
        columns: [usize; 2],
        separator: Separator,
    ) {
        for (is_filled, column) in self.sides.iter_mut().zip(columns) {
            *is_filled |= column > 0;
        }
        let is_open = |cell: &Cow<'_, str>| cell.len() > 1 && cell.rfind('"') == Some(0);
        if pair.iter().any(is_open) && line.text.matches('"').count() % 2 == 1 {
            self.open_quote.get_or_insert(line.number);
        }
        if columns.contains(&0) {
            return;
        }
        let quoted = || [0, 1].map(|side| quote(&tidy(&pair[side])));
        let usual = self.first.get_or_insert_with(|| (columns, quoted())).0;
        // Typed tabs only line the words up, so their number means nothing.
        let is_aligned = separator == Separator::TAB && self.left_out.is_empty();
        if columns != usual && !is_aligned && self.shifted.is_none() {
            self.shifted = Some(Remark::ShiftedRow { line: line.number, pair: quoted(), usual });
        }
    }
}
