//! What parts the cells of a line.

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;

use super::quotes::{quoted_length, unquote};
use crate::label::{is_blank, trim};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Separator {
    Char(char),
    /// A dash of any length, between spaces.
    Dash,
    /// A colon before a space, so that `12:30` stays whole.
    Colon,
    /// Two or more spaces, typed to line up columns.
    Gap,
}

pub(crate) fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{2E3A}' | '\u{2E3B}')
}

impl Separator {
    pub(crate) const TAB: Self = Self::Char('\t');
    pub(crate) const EQUALS: Self = Self::Char('=');
    pub(crate) const BAR: Self = Self::Char('|');
    pub(crate) const SEMICOLON: Self = Self::Char(';');
    pub(crate) const COMMA: Self = Self::Char(',');

    /// Those that are tried on a file. The earlier wins a tie, being less likely inside a label.
    pub(crate) const GUESSED: [Self; 7] =
        [Self::TAB, Self::EQUALS, Self::Dash, Self::BAR, Self::SEMICOLON, Self::Colon, Self::COMMA];
    /// Those that spreadsheets write.
    pub(crate) const TABULAR: [Self; 3] = [Self::TAB, Self::SEMICOLON, Self::COMMA];

    /// The cells of `line`, unquoted, with the empty ones.
    pub(crate) fn cells(self, line: &str) -> impl Iterator<Item = Cow<'_, str>> {
        self.spans(line).map(|span| unquote(&line[span]))
    }

    /// The cells of `line` that are not empty.
    pub(crate) fn filled(self, line: &str) -> impl Iterator<Item = Cow<'_, str>> {
        self.cells(line).filter(|cell| !cell.is_empty())
    }

    pub(crate) fn splits(self, line: &str) -> bool {
        self.filled(line).nth(1).is_some()
    }

    /// `line` without the empty cells at its ends.
    pub(crate) fn strip(self, line: &str) -> &str {
        let line = line.trim_matches(|c| self == Self::Char(c) || is_blank(c));
        if !line.starts_with('"') && !line.ends_with('"') {
            return line;
        }
        // Some programs quote even the empty cells.
        let mut filled = self.spans(line).filter(|span| !unquote(&line[span.clone()]).is_empty());
        let Some(first) = filled.next() else { return "" };
        &line[first.start..filled.last().map_or(first.end, |last| last.end)]
    }

    /// Whether `line`, which has no quoted cells, starts or ends with an empty one.
    pub(crate) fn pads(self, line: &str) -> bool {
        let is_self = |c| self == Self::Char(c);
        let line = line.trim_matches(|c| is_blank(c) && !is_self(c));
        line.starts_with(is_self) || line.ends_with(is_self)
    }

    fn spans(self, line: &str) -> impl Iterator<Item = Range<usize>> {
        let mut next = Some(0);
        std::iter::from_fn(move || {
            let start = next?;
            let separator = self.after_cell(&line[start..]);
            next = separator.as_ref().map(|found| start + found.end);
            Some(start..separator.map_or(line.len(), |found| start + found.start))
        })
    }

    /// The separator that ends the first cell of `text`.
    fn after_cell(self, text: &str) -> Option<Range<usize>> {
        let cell = text.trim_start_matches(|c| is_blank(c) && self != Self::Char(c));
        if let Some(length) = quoted_length(cell) {
            let end = text.len() - cell.len() + length;
            let found = self.find(&text[end..]).map(|found| end + found.start..end + found.end);
            if trim(&text[end..found.as_ref().map_or(text.len(), |found| found.start)]).is_empty() {
                return found;
            }
        }
        self.find(text)
    }

    fn find(self, text: &str) -> Option<Range<usize>> {
        let space_at = |index: usize| text[index..].starts_with(char::is_whitespace);
        match self {
            Self::Char(c) if c.is_ascii() => {
                text.bytes().position(|byte| byte == c as u8).map(|start| start..start + 1)
            }
            Self::Char(c) => text.find(c).map(|start| start..start + c.len_utf8()),
            Self::Gap => text
                .find("  ")
                .map(|start| start..text.len() - text[start..].trim_start_matches(' ').len()),
            Self::Colon => {
                let mut colons = text.match_indices(':').map(|(start, _)| start..start + 1);
                colons.find(|colon| space_at(colon.end))
            }
            Self::Dash => text.match_indices(is_dash).find_map(|(start, _)| {
                text[..start].strip_suffix(char::is_whitespace)?;
                let end = text.len() - text[start..].trim_start_matches(is_dash).len();
                space_at(end).then_some(start..end)
            }),
        }
    }
}

impl fmt::Display for Separator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::TAB => f.write_str("tabs"),
            Self::COMMA => f.write_str("commas"),
            Self::SEMICOLON => f.write_str("semicolons"),
            Self::Char(' ') => f.write_str("spaces"),
            Self::Gap => f.write_str("runs of spaces"),
            Self::Dash => f.write_str("dashes"),
            Self::Colon => f.write_str("colons"),
            Self::Char(c) => f.write_str(&crate::note::quote(&c.to_string())),
        }
    }
}
