//! What each separator does to the lines of a file.

use super::glimpse;
use crate::label::trim;
use crate::syntax::Separator;
use crate::syntax::quotes::masked;

#[derive(Clone)]
pub(super) struct Tally {
    /// The lines that hold more than separators.
    pub(super) filled: usize,
    /// For each separator that is tried, the lines that it splits.
    pub(super) splits: Vec<(Separator, usize)>,
    /// For each of [`Separator::TABULAR`], the filled lines that start or end with an empty cell.
    pub(super) padded: [usize; 3],
    /// For each of [`Separator::TABULAR`], the lines that hold nothing else.
    pub(super) bare: [usize; 3],
    /// For each of [`Separator::TABULAR`], the filled lines where no space follows its first use.
    pub(super) tight: [usize; 3],
}

impl Tally {
    pub(super) fn new(tried: &[Separator]) -> Self {
        let splits = tried.iter().map(|&separator| (separator, 0)).collect();
        Self { filled: 0, splits, padded: [0; 3], bare: [0; 3], tight: [0; 3] }
    }

    /// Counts `line`, and tells whether it holds more than separators.
    #[inline]
    pub(super) fn count(&mut self, line: &str, is_declared: bool) -> bool {
        let line = glimpse(line);
        let marks = line.bytes().fold(0, |marks, byte| marks | MARKS[usize::from(byte)]);
        let is_hyphenated =
            || marks == mark(Separator::Dash) && !line.contains(char::is_whitespace);
        if !is_declared && (marks == 0 || is_hyphenated()) {
            self.filled += 1;
            return true;
        }
        let line = masked(line);
        if trim(&line).is_empty() {
            return false;
        }
        let may_hold = |separator: Separator| is_declared || marks & mark(separator) != 0;
        let pads = Separator::TABULAR.map(|it| may_hold(it) && it.pads(&line));
        let is_bare =
            |&index: &usize| pads[index] && Separator::TABULAR[index].strip(&line).is_empty();
        if let Some(index) = (0..pads.len()).find(is_bare) {
            self.bare[index] += 1;
            return false;
        }
        self.padded.iter_mut().zip(pads).for_each(|(lines, pads)| *lines += usize::from(pads));
        for (lines, separator) in self.tight.iter_mut().zip(Separator::TABULAR) {
            let Separator::Char(c) = separator else { continue };
            let is_tight = || line.split_once(c).is_some_and(|(_, rest)| !rest.starts_with(' '));
            *lines += usize::from(may_hold(separator) && is_tight());
        }
        for (separator, lines) in &mut self.splits {
            let splits = may_hold(*separator) && separator.splits(&line);
            *lines +=
                usize::from(splits && !(*separator == Separator::EQUALS && is_in_cell(&line)));
        }
        self.filled += 1;
        true
    }

    pub(super) fn add(&mut self, other: &Self) {
        self.filled += other.filled;
        self.splits.iter_mut().zip(&other.splits).for_each(|(sum, it)| sum.1 += it.1);
        self.padded.iter_mut().zip(other.padded).for_each(|(sum, lines)| *sum += lines);
        self.tight.iter_mut().zip(other.tight).for_each(|(sum, lines)| *sum += lines);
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
            Separator::Gap => {}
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
