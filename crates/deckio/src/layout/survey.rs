//! One pass over a file, counting what the guesses rest on.

use memo_core::Deck;

use super::{column_names, most};
use crate::label::trim;
use crate::note::Remark;
use crate::syntax::quotes::masked;
use crate::syntax::{Line, Lines, Separator};

/// No guess looks at more lines or cells than this. Any deck within the limit has fewer.
pub(super) const SAMPLE: usize = 2 * Deck::MAX_CARDS;

pub(super) struct Survey<'a> {
    lines: Lines<'a>,
    declared: Option<Separator>,
    /// A lone first line above the file's only gap.
    pub(super) title: Option<Line<'a>>,
    /// The counts, less a title that does not name columns.
    tally: Tally,
}

#[derive(Clone)]
struct Tally {
    /// The lines that hold more than separators.
    filled: usize,
    /// For each separator that is tried, the lines that it splits.
    splits: Vec<(Separator, usize)>,
    /// For each of [`Separator::TABULAR`], the filled lines that start or end with an empty cell.
    padded: [usize; 3],
    /// For each of [`Separator::TABULAR`], the lines that hold nothing else.
    bare: [usize; 3],
}

impl<'a> Survey<'a> {
    pub(super) fn of(lines: Lines<'a>, declared: Option<Separator>) -> Self {
        let tried = declared.as_ref().map_or(&Separator::GUESSED[..], std::slice::from_ref);
        let splits = tried.iter().map(|&separator| (separator, 0)).collect();
        let empty = Tally { filled: 0, splits, padded: [0; 3], bare: [0; 3] };
        let (mut all, mut below_first) = (empty.clone(), empty);
        let (mut first, mut in_gap, mut gaps, mut is_set_off) = (None, false, 0, false);
        for line in lines.clone().take(SAMPLE) {
            let tally = if first.is_none() { &mut all } else { &mut below_first };
            if !tally.count(line.text, declared.is_some()) {
                in_gap = true;
                continue;
            }
            if first.is_some() && (in_gap || line.after_blank) {
                gaps += 1;
                is_set_off |= below_first.filled == 1;
            }
            first = first.or(Some(line));
            in_gap = false;
        }
        let title = first.filter(|_| is_set_off && gaps == 1);
        let is_header = |line: Line<'_>| {
            tried.iter().any(|separator| column_names::head(separator.filled(line.text)))
        };
        if title.is_none_or(is_header) {
            below_first.add(&all);
        }
        Self { lines, declared, title, tally: below_first }
    }

    pub(super) fn without_first_line(&self) -> Self {
        let first = self.lines(None).next().map_or(0, |line| line.number);
        Self::of(self.lines.after(first), self.declared)
    }

    /// The lines, ready to be split at `separator`: without padding, unless it is their columns.
    pub(super) fn lines(&self, separator: Option<Separator>) -> Lines<'a> {
        let padded = Separator::TABULAR.into_iter().zip(self.tally.padded);
        let padding = padded.max_by_key(|&(_, lines)| lines);
        let padding = padding.filter(|&(_, lines)| most(lines, self.tally.filled)).map(|it| it.0);
        self.lines.without(padding.filter(|&padding| Some(padding) != separator))
    }

    /// The separator that splits the most lines.
    pub(super) fn separator(&self) -> Separator {
        let best = self.tally.splits.iter().rev().max_by_key(|&&(_, lines)| lines);
        match best {
            Some(&(separator, lines)) if lines > 0 => separator,
            _ => self.declared.unwrap_or(Separator::COMMA),
        }
    }

    pub(super) fn lines_split_by(&self, separator: Separator) -> usize {
        self.tally.splits.iter().find(|it| it.0 == separator).map_or(0, |it| it.1)
    }

    /// The lines that hold a card if `separator` parts the cells.
    pub(super) fn rows(&self, separator: Separator) -> usize {
        let bare = Separator::TABULAR.into_iter().zip(self.tally.bare);
        self.tally.filled + bare.filter(|it| it.0 != separator).map(|it| it.1).sum::<usize>()
    }

    /// A remark if a spreadsheet's separator lost to a typed one only by coming later.
    pub(super) fn tied_separator(&self) -> Option<Remark> {
        let best = self.separator();
        let ties = |&c: &char| self.lines_split_by(Separator::Char(c)) == self.lines_split_by(best);
        let is_typed = self.declared.is_none() && !Separator::TABULAR.contains(&best);
        [';', ',']
            .into_iter()
            .find(ties)
            .filter(|_| is_typed)
            .map(|other| Remark::SeparatorTie { other })
    }
}

impl Tally {
    /// Counts `line`, and tells whether it holds more than separators.
    #[inline]
    fn count(&mut self, line: &str, is_declared: bool) -> bool {
        let marks = line.bytes().fold(0, |marks, byte| marks | MARKS[usize::from(byte)]);
        if marks == 0 && !is_declared {
            self.filled += 1;
            return true;
        }
        let line = masked(line);
        if trim(&line).is_empty() {
            return false;
        }
        let may_hold = |separator: Separator| is_declared || marks & mark(separator) != 0;
        for (index, separator) in Separator::TABULAR.into_iter().enumerate() {
            let stripped = if may_hold(separator) { separator.strip(&line) } else { &line };
            if stripped.is_empty() {
                self.bare[index] += 1;
                return false;
            }
            self.padded[index] += usize::from(stripped.len() < line.len());
        }
        for (separator, lines) in &mut self.splits {
            let splits = may_hold(*separator) && separator.splits(&line);
            *lines +=
                usize::from(splits && !(*separator == Separator::EQUALS && is_in_cell(&line)));
        }
        self.filled += 1;
        true
    }

    fn add(&mut self, other: &Self) {
        self.filled += other.filled;
        self.splits.iter_mut().zip(&other.splits).for_each(|(sum, it)| sum.1 += it.1);
        self.padded.iter_mut().zip(other.padded).for_each(|(sum, lines)| *sum += lines);
        self.bare.iter_mut().zip(other.bare).for_each(|(sum, lines)| *sum += lines);
    }
}

/// Whether the first `=` starts or ends a spreadsheet's cell, as in `2+3=,5` or `five,'=2+3`.
fn is_in_cell(line: &str) -> bool {
    const TABULAR: [char; 3] = ['\t', ';', ','];
    line.split_once('=').is_some_and(|(before, after)| {
        let before = before.trim_end_matches('\'');
        let starts = before.ends_with(TABULAR) || before.is_empty() && after.contains(TABULAR);
        let rest = after.trim_start_matches(' ').strip_prefix(TABULAR);
        starts || rest.is_some_and(|rest| !trim(rest).is_empty())
    })
}

/// For each byte, a bit for the separator that it may start, so that most lines need one look.
const MARKS: [u8; 256] = {
    let mut marks = [0; 256];
    let mut index = 0;
    while index < Separator::GUESSED.len() {
        match Separator::GUESSED[index] {
            Separator::Char(c) => marks[c as usize] = 1 << index,
            Separator::Colon => marks[b':' as usize] = 1 << index,
            // Every longer dash starts with the byte E2.
            Separator::Dash => (marks[b'-' as usize], marks[0xE2]) = (1 << index, 1 << index),
        }
        index += 1;
    }
    marks[b'"' as usize] = 1 << index;
    marks
};

fn mark(separator: Separator) -> u8 {
    Separator::GUESSED.iter().position(|&it| it == separator).map_or(0, |index| 1 << index)
}
