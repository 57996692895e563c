//! Which columns of a pair deck gave cards, and what to say about the others.

use std::collections::BTreeMap;

use super::named_columns::NamedColumns;
use crate::label::{fingerprint, tidy};
use crate::note::{ColumnAdvice, LISTED, Remark, quote};
use crate::syntax::quotes::masked;
use crate::syntax::{Line, Separator};

/// Columns count from 1.
#[derive(Default)]
pub(super) struct ColumnUse {
    columns: Vec<Column>,
    /// The rows that took their pair from each two columns.
    sources: BTreeMap<[usize; 2], Source>,
    /// The first text that was left out, row numbers apart, and its line.
    example: Option<(u32, String)>,
    /// Whether that text seems to be the end of a label that holds the separator.
    is_cut: bool,
}

#[derive(Clone, Default)]
struct Column {
    /// The cells that differ from the one before. A column of topics or tags has few.
    variety: usize,
    last: Option<u64>,
    is_left_out: bool,
}

struct Source {
    rows: usize,
    first_line: u32,
    first_pair: [String; 2],
}

impl ColumnUse {
    /// As many columns as a spreadsheet has. It bounds the work on one endless line.
    const MOST_COLUMNS: usize = 16_384;

    fn column(&mut self, column: usize) -> &mut Column {
        let column = column.min(Self::MOST_COLUMNS);
        if self.columns.len() <= column {
            self.columns.resize(column + 1, Column::default());
        }
        &mut self.columns[column]
    }

    /// Counts a filled cell, unless it only numbers its row.
    pub(super) fn cell(&mut self, column: usize, text: &str) {
        let (column, print) = (self.column(column), Some(fingerprint(text)));
        column.variety += usize::from(column.last != print);
        column.last = print;
    }

    pub(super) fn leave_out(&mut self, column: usize) {
        self.column(column).is_left_out = true;
    }

    pub(super) fn lose(&mut self, text: &str, line: Line<'_>, separator: Separator) {
        if self.example.is_none() {
            self.example = Some((line.number, quote(&tidy(text))));
            if let Separator::Char(c @ (',' | ';')) = separator {
                let line = masked(line.text);
                let mut spaced = line.split(c).skip(1).map(|cell| cell.starts_with(' '));
                self.is_cut = spaced.next() == Some(false) && spaced.next() == Some(true);
            }
        }
    }

    pub(super) fn pair(&mut self, line: u32, columns: [usize; 2], pair: [&str; 2]) {
        let first = || Source {
            rows: 0,
            first_line: line,
            first_pair: pair.map(|label| quote(&tidy(label))),
        };
        self.sources.entry(columns).or_insert_with(first).rows += 1;
    }

    pub(super) fn first_pair(&self) -> Option<(u32, [String; 2])> {
        let first = self.sources.values().min_by_key(|source| source.first_line)?;
        Some((first.first_line, first.first_pair.clone()))
    }

    pub(super) fn remarks(
        &self,
        header: Option<Line<'_>>,
        named: Option<&NamedColumns>,
        separator: Separator,
    ) -> impl Iterator<Item = Remark> {
        let left_out = (0..self.columns.len()).filter(|&column| self.columns[column].is_left_out);
        let left_out: Vec<usize> = left_out.collect();
        let commonest = self.sources.iter().rev().max_by_key(|(_, source)| source.rows);
        let used = named.map(|named| named.pairs[0]).or(commonest.map(|(columns, _)| *columns));
        let used @ [front, back] = used.unwrap_or([1, 2]);

        let variety = |column: usize| self.columns.get(column).map_or(0, |it| it.variety);
        let could_serve = |column: &usize| {
            !used.contains(column) && named.is_none_or(|named| named.spare.contains(column))
        };
        let spare =
            left_out.iter().copied().rev().filter(could_serve).max_by_key(|&it| variety(it));
        let spare = spare.filter(|&spare| variety(spare) > 0 && !self.is_cut);
        // A front that repeats or is often empty, beside two fuller columns, names topics.
        let better = spare.filter(|&spare| variety(front) < variety(back).min(variety(spare)));
        let better = better.map(|spare| [back.min(spare), back.max(spare)]);

        // Typed tabs only line the words up, so their number means nothing.
        let is_aligned =
            matches!(separator, Separator::TAB | Separator::Gap) && left_out.is_empty();
        let usual = better.unwrap_or(used);
        let others = self.sources.iter().filter(|(columns, _)| **columns != usual);
        let shifted = others.map(|(_, source)| source).min_by_key(|source| source.first_line);
        let shifted = shifted.filter(|_| named.is_none() && self.sources.len() > 1 && !is_aligned);

        let as_good = spare.filter(|&spare| variety(spare) >= variety(back) && shifted.is_none());
        let advice = match better.or(as_good.map(|spare| [front, spare])) {
            _ if self.is_cut => ColumnAdvice::Quote(used),
            _ if named.is_some_and(|named| named.pairs.len() > 1) => ColumnAdvice::OneTable(used),
            Some(other) => ColumnAdvice::Other(other),
            None => ColumnAdvice::Keep(used),
        };
        let name = |&column: &usize| {
            let name = header.and_then(|line| separator.cells(line.text).nth(column - 1));
            match name.filter(|name| !name.is_empty()) {
                Some(name) => format!("{column} {}", quote(&tidy(&name))),
                None => column.to_string(),
            }
        };
        let left_out = (!left_out.is_empty()).then(|| Remark::ColumnsLeftOut {
            columns: left_out.iter().take(LISTED).map(name).collect(),
            total: left_out.len(),
            example: self.example.clone(),
            advice,
        });
        left_out.into_iter().chain(shifted.map(|source| Remark::ShiftedRow {
            line: source.first_line,
            pair: source.first_pair.clone(),
            usual,
        }))
    }
}
