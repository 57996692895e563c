//! Two cards on a line, which match each other.

use std::borrow::Cow;

use super::column_use::ColumnUse;
use super::header::LaterHeaders;
use super::named_columns::NamedColumns;
use super::numbering::Numbering;
use super::survey::Survey;
use super::{column_names, header};
use crate::ReadOptions;
use crate::error::{Cause, Fault};
use crate::label::{tidy, trim};
use crate::note::{Remark, Top, quote};
use crate::pile::Pile;
use crate::syntax::{Line, Preamble, Separator, html};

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
    let numbering = numbering.map(|numbering| numbering.column);

    let chosen = options.columns.map(|columns| [columns.numbers()]);
    let named = header.filter(|_| chosen.is_none()).and_then(|line| {
        NamedColumns::of(line, below(header), separator, numbering, &preamble.own_columns)
    });
    let fixed = chosen.as_ref().map(|it| &it[..]).or(named.as_ref().map(|it| &it.pairs[..]));
    let mut table = Table::new(separator, preamble, fixed, chosen.is_some(), numbering);
    let mut later = LaterHeaders::below(header, separator, options.header);
    for line in below(header).filter(|line| !is_rule(line.text, separator)) {
        if !later.skips(line) {
            table.add_row(pile, line)?;
        }
    }
    if let Some(side) = table.sides.iter().position(|&is_filled| !is_filled)
        && let Some([chosen]) = chosen.filter(|_| table.any_cell)
    {
        return Err(Cause::EmptyColumn(chosen[side]).into());
    }

    if options.format.is_none() && chosen.is_none() || options.header.is_none() {
        let (line, first) = table.usage.first_pair().unzip();
        let is_skippable =
            |line| header::find(survey, Some(true)).is_some_and(|it| it.number >= line);
        let top = match (header, line) {
            (Some(line), _) => Top::Header { line: line.number, text: quote(&tidy(line.text)) },
            (None, Some(line)) if !is_skippable(line) => Top::BelowTitle { line },
            (None, _) => Top::Pair,
        };
        remarks.push(Remark::Pairs { separator, first, top });
    }
    remarks.extend(later.remarks());
    remarks.extend(table.usage.remarks(header, named.as_ref(), separator));
    remarks.extend(table.open_quote.map(|line| Remark::OpenQuote { line }));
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
    /// The columns of a row's pairs, from left to right. Without them, its first two filled cells.
    fixed: Option<&'a [[usize; 2]]>,
    /// Whether the user fixed them, and so knows what is left out.
    is_chosen: bool,
    numbering: Option<usize>,
    any_cell: bool,
    /// Whether any row had a front, and a back.
    sides: [bool; 2],
    open_quote: Option<u32>,
    usage: ColumnUse,
}

impl<'a> Table<'a> {
    fn new(
        separator: Separator,
        preamble: &'a Preamble,
        fixed: Option<&'a [[usize; 2]]>,
        is_chosen: bool,
        numbering: Option<usize>,
    ) -> Self {
        let (any_cell, sides, open_quote, usage) = Default::default();
        Self {
            separator,
            preamble,
            fixed,
            is_chosen,
            numbering,
            any_cell,
            sides,
            open_quote,
            usage,
        }
    }

    fn add_row(&mut self, pile: &mut Pile, line: Line<'_>) -> Result<(), Fault> {
        let (mut pair, mut columns) = (<[Cow<'_, str>; 2]>::default(), [0; 2]);
        let mut fixed = self.fixed;
        for (column, cell) in (1..).zip(self.separator.cells(line.text)) {
            if let Some([_, rest @ ..]) = fixed
                && rest.first().is_some_and(|next| next[0] == column)
            {
                self.add_pair(pile, line, &std::mem::take(&mut pair), columns)?;
                (fixed, columns) = (Some(rest), [0; 2]);
            }
            if cell.is_empty() || !self.is_chosen && self.preamble.own_columns.contains(&column) {
                continue;
            }
            let cell = if self.preamble.is_html { html::to_text(&cell).into() } else { cell };
            if trim(&cell).is_empty() {
                continue;
            }
            self.any_cell = true;
            let is_number =
                self.numbering == Some(column) && cell.starts_with(|c: char| c.is_ascii_digit());
            if !is_number {
                self.usage.cell(column, &cell);
            }
            let side = match fixed {
                Some(fixed) => fixed[0].iter().position(|&it| it == column),
                None if is_number => None,
                None => columns.iter().position(|&it| it == 0),
            };
            match side {
                Some(side) => (pair[side], columns[side]) = (cell, column),
                None if self.is_chosen => {}
                None if is_number => self.usage.leave_out(column),
                None => {
                    self.usage.leave_out(column);
                    self.usage.lose(&cell, line, self.separator);
                }
            }
        }
        self.add_pair(pile, line, &pair, columns)
    }

    /// Either card may be empty, and its column is then 0.
    fn add_pair(
        &mut self,
        pile: &mut Pile,
        line: Line<'_>,
        [front, back]: &[Cow<'_, str>; 2],
        columns: [usize; 2],
    ) -> Result<(), Fault> {
        for (is_filled, column) in self.sides.iter_mut().zip(columns) {
            *is_filled |= column > 0;
        }
        let is_open = |cell: &str| cell.len() > 1 && cell.rfind('"') == Some(0);
        if self.open_quote.is_none()
            && (is_open(front) || is_open(back))
            && line.text.matches('"').count() % 2 == 1
        {
            self.open_quote = Some(line.number);
        }
        if !columns.contains(&0) {
            self.usage.pair(line.number, columns, [front, back]);
        }
        pile.add_pair(line.number, [front, back])
    }
}
