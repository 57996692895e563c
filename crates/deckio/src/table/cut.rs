//! Where a line is cut, if it has more separators than its table has columns.

use std::ops::Range;

use unicode_script::Script;

use super::{Separator, glimpse, is_sign};
use crate::label::{script, trim};

/// The separators of a line that may be punctuation. Later ones always cut.
const MOST_JOINED: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Cut {
    pub(crate) separator: Separator,
    /// The cells that a line should have, which are at least two.
    pub(crate) width: usize,
    /// The script of the last column, if the one before it is in another.
    pub(crate) last_script: Option<Script>,
    /// Whether a space usually follows it, so that the comma of `20,000` is punctuation.
    pub(crate) is_spaced: bool,
}

impl Cut {
    pub(crate) fn new(width: usize, separator: Separator) -> Self {
        Self { separator, width: width.max(2), last_script: None, is_spaced: false }
    }

    /// The cells of `line`.
    #[inline]
    pub(super) fn spans(&self, line: &str) -> Vec<Range<usize>> {
        const WIDEST: usize = 1 << 14;
        let mut spans: Vec<Range<usize>> = self.separator.spans(line).take(WIDEST).collect();
        while spans.last().is_some_and(|last| trim(&line[last.clone()]).is_empty()) {
            spans.pop();
        }
        if spans.len() == 2 && self.separator.is_only_in_brackets(line) {
            spans[0].end = spans.remove(1).end;
        } else if spans.len() > self.width {
            self.narrow(line, &mut spans);
        }
        // In `cat:  gato`, the colon is part of what separates.
        if let (Separator::Leader(' ') | Separator::Script, [front, back]) =
            (&self.separator, &mut spans[..])
        {
            let [before, after] = [&line[front.clone()], &line[back.clone()]];
            let before = before.trim_end_matches([':', '：', '=', ' ']);
            let undashed = before.strip_suffix(" -").filter(|it| !it.ends_with(','));
            front.end = front.start + undashed.unwrap_or(before).len();
            let rest = after.strip_prefix(is_sign).filter(|rest| rest.starts_with(' '));
            back.start = back.end - rest.unwrap_or(after).len();
        }
        spans
    }

    /// Whether nothing shows which of the separators of `line` are punctuation.
    pub(crate) fn is_a_guess(&self, line: &str) -> bool {
        if self.last_script.is_some() {
            return false;
        }
        let mut spans: Vec<_> = self.separator.spans(line).take(MOST_JOINED).collect();
        spans.retain(|span| !trim(&line[span.clone()]).is_empty());
        self.join_surest(line, &mut spans);
        spans.len() > self.width
    }

    fn join_surest(&self, line: &str, spans: &mut Vec<Range<usize>>) {
        let brackets = brackets(glimpse(line));
        self.join(spans, |_, start| is_inside(&brackets, start));
        self.join(spans, |_, start| self.is_spaced && line[start..].starts_with(char::is_numeric));
    }

    /// Joins cells again, the surest first: inside brackets and numbers, at punctuation, and then whatever
    /// stands before the last column's script. A bar or an at sign is no punctuation.
    fn narrow(&self, line: &str, spans: &mut Vec<Range<usize>>) {
        self.join_surest(line, spans);
        let may_be_punctuation = !matches!(self.separator, Separator::Char('|' | '@'));
        let is_last = |span: &&Range<usize>| {
            self.last_script.is_some_and(|last| {
                line[span.start..span.end].chars().any(|c| script(c) == Some(last))
            })
        };
        let border = spans.iter().skip(self.width - 2).find(is_last).map(|span| span.start);
        self.join(spans, |_, start| {
            let is_punctuation = !self.separator.is_tabular() || line[start..].starts_with(' ');
            Some(start) != border && may_be_punctuation && is_punctuation
                || ends_entity(line, start)
        });
        self.join(spans, |index, start| index + 1 >= self.width && Some(start) < border);
    }

    /// From the right and while there are too many, joins to the cell before it each cell that
    /// `goes_on` picks by its index and its start.
    fn join(&self, spans: &mut Vec<Range<usize>>, goes_on: impl Fn(usize, usize) -> bool) {
        for index in (1..spans.len().min(MOST_JOINED)).rev() {
            if spans.len() > self.width && goes_on(index, spans[index].start) {
                spans[index - 1].end = spans.remove(index).end;
            }
        }
    }
}

/// What each outermost pair of brackets holds. A smiley opens one and never closes it.
fn brackets(text: &str) -> Vec<Range<usize>> {
    let (mut open, mut pairs) = (Vec::new(), Vec::<Range<usize>>::new());
    for (index, bracket) in text.match_indices(['(', ')', '[', ']', '（', '）']) {
        if matches!(bracket, "(" | "[" | "（") {
            open.push(index + bracket.len());
        } else if let Some(start) = open.pop() {
            pairs.truncate(pairs.partition_point(|inner| inner.start < start));
            pairs.push(start..index + bracket.len());
        }
    }
    pairs
}

/// The [`brackets`] after a letter. Those before any may enclose the whole pair.
pub(super) fn remarks(text: &str) -> Vec<Range<usize>> {
    let first_letter = text.find(char::is_alphabetic).unwrap_or(text.len());
    let mut remarks = brackets(text);
    remarks.retain(|it| it.start > first_letter);
    remarks
}

/// Whether any of `brackets`, which are in order, holds `place`.
pub(super) fn is_inside(brackets: &[Range<usize>], place: usize) -> bool {
    let next = brackets.get(brackets.partition_point(|it| it.end <= place));
    next.is_some_and(|it| it.contains(&place))
}

/// Whether the separator before `start` is the semicolon of `&nbsp;`.
fn ends_entity(line: &str, start: usize) -> bool {
    let name = line[..start].strip_suffix(';').unwrap_or_default();
    let before = name.trim_end_matches(|c: char| c.is_ascii_alphanumeric() || c == '#');
    before.ends_with('&') && (2..=8).contains(&(name.len() - before.len()))
}
