//! One separator, tried on a sample of lines.

use std::borrow::Cow;

use foldhash::HashSet;
use unicode_script::Script;

use super::candidates::Candidate;
use crate::profile::{names, script_of};
use crate::table::quotes::MASK;
use crate::table::{Cut, Separator, Split};

/// What one candidate does to the sample.
pub(super) struct Trial {
    pub(super) candidate: Candidate,
    /// The lines that hold more than separators.
    lines: usize,
    /// The lines that it splits.
    pub(super) splits: usize,
    /// Whether most lines have it with no space after, as a spreadsheet writes it.
    pub(super) is_tight: bool,
    /// Whether it splits one of the first lines into the usual names of columns.
    pub(super) splits_names: bool,
    /// The length of all its fronts, which is the same for one that cuts in the same places.
    pub(super) front_bytes: usize,
    pub(super) score: f64,
}

impl Trial {
    /// The best first. One that splits enough lines outranks any that does not.
    pub(super) fn ranked(
        candidates: Vec<Candidate>,
        sample: &[Cow<'_, str>],
        is_csv: bool,
    ) -> Vec<Self> {
        let mut trials: Vec<Self> =
            candidates.into_iter().map(|it| Self::of(it, sample, is_csv)).collect();
        trials.sort_by(|a, b| b.is_enough().cmp(&a.is_enough()).then(b.score.total_cmp(&a.score)));
        trials
    }

    /// Whether it splits so many of the lines that they are columns.
    pub(super) fn is_enough(&self) -> bool {
        self.splits > 0 && self.candidate.is_enough(self.splits, self.lines)
    }

    fn of(candidate: Candidate, sample: &[Cow<'_, str>], is_csv: bool) -> Self {
        let separator = &candidate.separator;
        let (mut widths, mut fronts) = (Vec::new(), HashSet::default());
        let (mut lines, mut titles, mut tight) = (0, 0, 0);
        for line in sample {
            let cells: Vec<_> = separator.cells(line).collect();
            let filled: Vec<&str> =
                cells.iter().map(|it| &**it).filter(|it| !it.is_empty()).collect();
            let is_empty_row = line.chars().all(|c| c.is_whitespace() || c == ',' || c == ';');
            lines += usize::from(!filled.is_empty() && (!is_empty_row || line.len() == 1));
            match filled[..] {
                [_, _] if separator.is_only_in_brackets(line) => {}
                [_, _, ..] if separator.in_remarks(line) + 1 == cells.len() => {}
                [front, back, ..] if candidate.cuts_cleanly(line, front, back) => {
                    widths.push(cells.len());
                    fronts.insert(front.to_owned());
                    tight += usize::from(tight_cells(separator, line) > 1);
                }
                // A title, or a row that is still to be filled in.
                [_] if cells.len() > 1
                    && separator.is_tabular()
                    && (widths.is_empty() || widths.len() >= 5) =>
                {
                    titles += 1
                }
                [heading] if heading.starts_with('#') || heading.ends_with(':') => titles += 1,
                _ => {}
            }
        }
        // `Translate: cat` and `Translate: dog` are not pairs. Quoted cells are all masked alike.
        let is_caption =
            !separator.is_tabular() && 5 * fronts.len() < widths.len() && !fronts.contains(MASK);
        let splits = if is_caption && commonest(&widths).0 == 2 { 0 } else { widths.len() };
        // Titles and headings are no evidence against it.
        lines -= if splits > 1 { titles.min(2 * splits) } else { 0 };
        let share = splits as f64 / lines.max(1) as f64;
        let evenness = commonest(&widths).1 as f64 / splits.max(1) as f64;
        let is_tight = 5 * tight >= 4 * splits;
        let is_names = |line: &Cow<'_, str>| names::are_header(separator.filled(line));
        let splits_names = sample.iter().take(3).any(is_names);
        let weight = candidate.weight(is_tight, is_csv) + if splits_names { 0.3 } else { 0.0 };
        // In `Term: cat || Meaning: gato`, the colons end captions, however evenly.
        let bonus = if is_caption && separator.is_colon() { -0.05 } else { 0.05 * evenness };
        let score = share * (weight + bonus);
        let front_bytes = fronts.iter().map(String::len).sum();
        Self { candidate, lines, splits, is_tight, splits_names, front_bytes, score }
    }

    /// Whether the separator always parts cells, or is sometimes punctuation or alignment.
    pub(super) fn split(&self, sample: &[Cow<'_, str>]) -> Split {
        let separator = self.candidate.separator.clone();
        let measure = |width: &dyn Fn(&str) -> usize| {
            let split = sample.iter().filter(|line| separator.filled(line).nth(1).is_some());
            split.map(|line| width(line)).collect::<Vec<_>>()
        };
        let mut widths =
            measure(&|line| separator.spans(line).count() - separator.in_remarks(line));
        let (usual, times) = commonest(&widths);
        let filled = measure(&|line| separator.filled(line).count());
        let (usually_filled, times_filled) = commonest(&filled);
        let is_even = |times: usize| 10 * times >= 9 * widths.len();
        // A spreadsheet would have a full column of backs, and not scatter its second cells.
        let are_scattered = || {
            let later = |line| {
                let filled = separator.cells(line).enumerate().filter(|it| !it.1.is_empty());
                filled.map(|it| it.0).skip(1)
            };
            let seconds: HashSet<_> = sample.iter().filter_map(|it| later(it).next()).collect();
            let all: Vec<_> = sample.iter().flat_map(|it| later(it)).collect();
            !self.splits_names && seconds.len() >= 4 && 4 * commonest(&all).1 < 3 * widths.len()
        };
        let is_csv = self.splits_names && separator.is_tabular() && self.is_tight;
        let named = sample.first().filter(|_| is_csv).and_then(|header| {
            let filled = separator.cells(header).zip(1..).filter(|(cell, _)| !cell.is_empty());
            filled.last().map(|(_, column)| column).filter(|&width| width > 1)
        });
        let into = |width| {
            let cut = Cut::new(width, separator.clone());
            let is_spaced = separator.is_tabular() && !self.is_tight;
            Split::Into(Cut { last_script: last_script(&cut, sample), is_spaced, ..cut })
        };
        match separator {
            Separator::Char('\t')
                if times_filled > times
                    && (is_even(times_filled) || times_filled >= 2 * times || are_scattered()) =>
            {
                Split::Aligned(separator)
            }
            Separator::Char('\t') => Split::At(separator),
            Separator::Spaces | Separator::Leader(' ')
                if usually_filled > 2 && is_even(times_filled) =>
            {
                Split::Aligned(separator)
            }
            Separator::Script | Separator::Aside => Split::Into(Cut::new(2, separator)),
            _ if self.candidate.may_be_in_words() => into(2),
            _ if let Some(width) = named => into(width),
            _ if is_even(times) => into(usual),
            _ if separator.is_tabular() && self.is_tight => {
                into(commonest(&measure(&|line| tight_cells(&separator, line))).0)
            }
            _ => {
                widths.sort_unstable();
                into(widths[widths.len() / 8])
            }
        }
    }
}

/// The script to which nearly every line of the right width changes in its last cell.
fn last_script(cut: &Cut, sample: &[Cow<'_, str>]) -> Option<Script> {
    const LINES: usize = 100;
    let ends = sample.iter().take(LINES).filter_map(|line| {
        let cells: Vec<_> = cut.separator.cells(line).take(cut.width + 1).collect();
        let [.., before, last] = &cells[..] else { return None };
        let is_plain = cells.len() == cut.width && before != MASK && last != MASK;
        is_plain.then(|| script_of(last).filter(|&it| script_of(before) != Some(it)))
    });
    let ends: Vec<Option<Script>> = ends.collect();
    let is_usual =
        |it: &Script| 5 * ends.iter().filter(|end| **end == Some(*it)).count() >= 4 * ends.len();
    ends.iter().flatten().take(3).copied().find(is_usual).filter(|_| ends.len() >= 4)
}

/// The cells of `line`, if a separator that a space follows is punctuation.
fn tight_cells(separator: &Separator, line: &str) -> usize {
    1 + separator.spans(line).skip(1).filter(|span| !line[span.start..].starts_with(' ')).count()
}

/// The commonest of `values`, or the least of those that tie, and how often it comes.
fn commonest(values: &[usize]) -> (usize, usize) {
    let mut values = values.to_vec();
    values.sort_unstable();
    let runs = values.chunk_by(PartialEq::eq).rev().map(|run| (run[0], run.len()));
    runs.max_by_key(|&(_, times)| times).unwrap_or_default()
}
