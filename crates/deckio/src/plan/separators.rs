//! The separator is the one that splits the most lines into the same number of cells.

use foldhash::{HashMap, HashSet};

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

/// From the rarest inside a label to the commonest. ` - ` stands for any dash between spaces.
const CANDIDATES: [(&str, Needs); 24] = {
    use Needs::*;
    [
        ("\t", Nothing),
        ("|", Nothing),
        ("→", Nothing),
        ("=", Nothing),
        (" - ", Nothing),
        (";", NoSpace),
        (": ", Nothing),
        ("：", Nothing),
        (",", NoSpace),
        (";", Nothing),
        (",", Nothing),
        ("；", Nothing),
        ("，", Nothing),
        ("\u{3000}", Nothing),
        ("  ", Nothing),
        (" / ", Nothing),
        ("script", Nothing),
        ("—", Words),
        ("–", Words),
        (":", Words),
        ("~", Words),
        ("#", Words),
        ("-", Words),
        ("/", Words),
    ]
};
const DELIMITERS: [(&str, Needs); 3] =
    [("\t", Needs::Nothing), (";", Needs::NoSpace), (",", Needs::NoSpace)];

/// A separator, and the lines that it splits.
pub(super) struct Found<'a> {
    pub(super) separator: Separator,
    pub(super) rows: Vec<Vec<std::borrow::Cow<'a, str>>>,
    /// How many of those have the commonest number of cells.
    regular: usize,
}

/// The likeliest separator, however few of `lines` it splits. A spreadsheet's come first in a file
/// that `is_delimited`.
pub(super) fn best<'a>(lines: &[&'a str], is_delimited: bool) -> Option<Found<'a>> {
    let run = run_of_signs(lines);
    let delimiters = DELIMITERS.into_iter().filter(|_| is_delimited);
    let (tab, others) = (CANDIDATES[0], &CANDIDATES[1..]);
    let all = delimiters
        .chain([tab])
        .chain(run.map(|run| (run, Needs::Nothing)))
        .chain(others.iter().copied());
    let mut best: Option<Found<'a>> = None;
    for found in all.filter_map(|(text, needs)| Found::trying(text.parse().ok()?, needs, lines)) {
        if found.separator.is("\t") && 2 * found.rows.len() > lines.len() || found.has_header(lines)
        {
            return Some(found);
        }
        // A commoner sign must do clearly better, or a title with a comma would decide.
        if best.as_ref().is_none_or(|best| 10 * found.score() > 11 * best.score()) {
            best = Some(found);
        }
    }
    best
}

/// Separators that split `lines` between them, the most used first.
pub(super) fn covering(lines: &[&str]) -> Vec<Separator> {
    const MOST: usize = 3;
    let (mut left, mut separators) = (lines.to_vec(), Vec::new());
    while let Some(found) =
        best(&left, false).filter(|found| found.rows.len() > 1 && separators.len() < MOST)
    {
        left.retain(|line| found.separator.find(line).is_none());
        separators.push(found.separator);
    }
    separators
}

impl<'a> Found<'a> {
    pub(super) fn at(separator: Separator, lines: &[&'a str]) -> Option<Self> {
        Self::trying(separator, Needs::Nothing, lines)
    }

    fn trying(separator: Separator, needs: Needs, lines: &[&'a str]) -> Option<Self> {
        let split = Split::at(separator.clone());
        let cells = |line: &&'a str| {
            let after = &line[separator.find(line)?.end..];
            let cells: Vec<_> =
                split.cells(0, line, true).into_iter().map(|cell| cell.text).collect();
            let is_met = match needs {
                Needs::Nothing => true,
                Needs::NoSpace => !after.starts_with(' '),
                Needs::Words => {
                    !after.starts_with('/')
                        && cells.iter().all(|cell| cell.contains(char::is_alphabetic))
                }
            };
            // Such a cut runs through a quoted cell, or beside the real separator.
            let is_torn = !separator.is("\t")
                && cells.iter().any(|cell| {
                    let edges = [',', ';'];
                    let is_bare =
                        cell.len() > 1 && (cell.starts_with(edges) || cell.ends_with(edges));
                    cell.matches('"').count() % 2 == 1 || is_bare && separator.delimiter().is_none()
                });
            (cells.len() > 1 && is_met && !is_torn).then_some(cells)
        };
        let rows: Vec<_> = lines.iter().filter_map(cells).collect();
        let widths = lines.iter().filter(|line| separator.find(line).is_some());
        let widths = widths.map(|line| split.width_of(line));
        let regular = commonest(widths)?.1.min(rows.len());
        (regular > 0).then_some(Self { separator, rows, regular })
    }

    /// Whether every line that it splits has the same three or more cells.
    pub(super) fn has_three_columns(&self) -> bool {
        self.regular == self.rows.len() && self.rows[0].len() > 2
    }

    fn score(&self) -> usize {
        self.rows.len() + self.regular
    }

    /// Whether it splits one of the first lines into the usual names of columns, and some other line.
    pub(super) fn has_header(&self, lines: &[&str]) -> bool {
        let is_followed = 3 * self.rows.len() > lines.len()
            || self.separator.delimiter().is_some() && self.rows.len() > 1;
        // One line of words is a list, whatever the words.
        is_followed && lines.len() > 1 && names::are_header(self.rows[0].iter())
    }

    /// Whether a column before the last has mostly different cells, as captions would not.
    pub(super) fn has_varied_fronts(&self) -> bool {
        (0..self.rows.iter().map(Vec::len).min().unwrap_or(1).min(16) - 1).any(|column| {
            let fronts: HashSet<_> = self.rows.iter().map(|row| &row[column]).collect();
            2 * fronts.len() > self.rows.len()
        })
    }
}

/// The commonest run of two or more signs, such as `->`, `::` or `/////`.
fn run_of_signs<'a>(lines: &[&'a str]) -> Option<&'a str> {
    let first_run = |line: &&'a str| {
        let mut runs = line.split(|c| !"-–—=<>/:~@#".contains(c));
        runs.find(|run| {
            run.chars().nth(1).is_some() && !["://", "</", "><", "></", "/>"].contains(run)
        })
    };
    commonest(lines.iter().filter_map(first_run)).map(|(run, _)| run)
}

/// The item that comes most often, the least of those that tie, and how often.
pub(super) fn commonest<T: Ord + std::hash::Hash>(
    items: impl Iterator<Item = T>,
) -> Option<(T, usize)> {
    let mut counts = HashMap::<T, usize>::default();
    items.for_each(|item| *counts.entry(item).or_default() += 1);
    counts.into_iter().max_by(|one, other| one.1.cmp(&other.1).then(other.0.cmp(&one.0)))
}
