//! The separator is the one that splits the most lines into the same number of cells.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use super::names;
use crate::options::Separator;
use crate::table::Split;

/// What must hold for a line to count towards a candidate.
#[derive(Clone, Copy, PartialEq)]
enum Needs {
    Nothing,
    /// No space after it: a program wrote it, where a person would have typed one.
    NoSpace,
    /// Letters on both sides, since `12:30`, `1/2` and `https://` are single labels.
    Words,
}

/// From the rarest inside a label to the commonest.
const CANDIDATES: [(&[&str], Needs); 6] = [
    (&["|", "→", "=", " - "], Needs::Nothing),
    (&[";"], Needs::NoSpace),
    (&[": ", "："], Needs::Nothing),
    (&[","], Needs::NoSpace),
    (&[";", ",", "；", "，", "\u{3000}", "  ", " / ", "script"], Needs::Nothing),
    (&["—", "–", ":", "~", "#", "-", "/"], Needs::Words),
];

/// A separator, and the lines that it splits.
pub(super) struct Found<'a> {
    pub(super) separator: Separator,
    pub(super) rows: Vec<Vec<Cow<'a, str>>>,
    /// How many of those have the commonest number of cells.
    regular: usize,
}

/// The likeliest separator, however few of `lines` it splits. A spreadsheet's come first in a file
/// that `is_delimited`.
pub(super) fn best<'a>(lines: &[&'a str], is_delimited: bool) -> Option<Found<'a>> {
    // The commonest run of two or more signs, such as `->`, `::` or `/////`.
    let is_run = |run: &&str| {
        run.chars().nth(1).is_some() && !["://", "</", "><", "></", "/>"].contains(run)
    };
    let plain = lines.iter().filter(|line| !crate::markup::cloze::has_cloze(line));
    let runs = plain.filter_map(|line| line.split(|c| !"-–—=<>/:~@#".contains(c)).find(is_run));
    let run = commonest(runs).map(|(run, _)| run);
    let delimiters = if is_delimited { &[";", ","][..] } else { &[] };
    let first = [
        (&["\t"][..], Needs::Nothing),
        (delimiters, Needs::NoSpace),
        (run.as_slice(), Needs::Nothing),
    ];
    let all = first.into_iter().chain(CANDIDATES);
    let all = all.flat_map(|(names, needs)| names.iter().map(move |name| (name, needs)));
    let (mut best, score) = (None, |found: &Found<'_>| found.rows.len() + found.regular);
    for found in all.filter_map(|(name, needs)| Found::trying(Separator::named(name), needs, lines))
    {
        if found.separator.is("\t") && 2 * found.rows.len() > lines.len() || found.has_header(lines)
        {
            return Some(found);
        }
        // A commoner sign must do clearly better, or a title with a comma would decide.
        best = best.filter(|best| 10 * score(&found) <= 11 * score(best)).or(Some(found));
    }
    best
}

impl<'a> Found<'a> {
    pub(super) fn at(separator: Separator, lines: &[&'a str]) -> Option<Self> {
        Self::trying(separator, Needs::Nothing, lines)
    }

    fn trying(separator: Separator, needs: Needs, lines: &[&'a str]) -> Option<Self> {
        let split = Split::at(separator.clone());
        let lines: Vec<_> =
            lines.iter().filter_map(|&own| Some((own, &own[separator.find(own)?.end..]))).collect();
        // Such a cut runs through a quoted cell, or beside the real separator.
        let is_torn = |cell: &str| {
            let is_bare = cell.len() > 1
                && crate::text::cell::is_padded(cell)
                && separator.delimiter().is_none();
            is_bare || cell.matches('"').count() % 2 == 1 && !separator.is("\t")
        };
        let cells = |&(line, after): &(&'a str, &str)| {
            let cells: Vec<_> =
                split.cells(0, line, true).into_iter().map(|cell| cell.text).collect();
            let is_met = match needs {
                Needs::Nothing => true,
                Needs::NoSpace => !after.starts_with(' '),
                Needs::Words => {
                    !after.starts_with('/')
                        && cells.iter().all(|own| own.contains(char::is_alphabetic))
                }
            };
            (cells.len() > 1 && is_met && !cells.iter().any(|cell| is_torn(cell))).then_some(cells)
        };
        let rows: Vec<_> = lines.iter().filter_map(cells).collect();
        let regular = commonest(lines.iter().map(|own| split.width_of(own.0)))?.1.min(rows.len());
        (regular > 0).then_some(Self { separator, rows, regular })
    }

    /// Whether every line that it splits has the same three or more cells.
    pub(super) fn has_three_columns(&self) -> bool {
        self.regular == self.rows.len() && self.rows[0].len() > 2
    }

    /// Whether it splits a line into the usual names of columns, and enough lines below.
    pub(super) fn has_header(&self, lines: &[&str]) -> bool {
        let is_usual = 3 * self.rows.len() > lines.len() || self.separator.delimiter().is_some();
        // Further down, a few lines that hold such names are more likely entries.
        let is_first = self.separator.find(lines[0]).is_some();
        let is_likely = is_usual && is_first || 2 * self.rows.len() >= lines.len();
        is_likely && self.rows.len() > 1 && names::are_header(self.rows[0].iter())
    }

    /// Whether a column before the last has mostly different cells, as captions would not.
    pub(super) fn has_varied_fronts(&self) -> bool {
        let variety =
            |column: usize| BTreeSet::from_iter(self.rows.iter().map(|row| &row[column])).len();
        let width = self.rows.iter().map(Vec::len).min().unwrap_or(1).min(16);
        (0..width - 1).any(|column| 2 * variety(column) > self.rows.len())
    }
}

/// The item that comes most often, the least of those that tie, and how often.
pub(super) fn commonest<T: Ord>(items: impl Iterator<Item = T>) -> Option<(T, usize)> {
    let mut counts = BTreeMap::<T, usize>::new();
    items.for_each(|item| *counts.entry(item).or_default() += 1);
    counts.into_iter().rev().max_by_key(|own| own.1)
}
