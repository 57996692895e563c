//! What parts the cells of a line.

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;

use super::cut::{is_inside, remarks};
use super::entry::{beside_aside, final_brackets, script_change};
use super::glimpse;
use super::preamble::named_separator;
use super::quotes::{quoted_length, unquote};
use crate::label::{is_blank, trim};
use crate::note::quote;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Separator {
    Char(char),
    /// Never empty.
    Text(Box<str>),
    /// Two or more of a character, such as the spaces or dots that line up columns.
    Leader(char),
    /// A dash of any length, between spaces.
    Dash,
    /// A dash that was typed with a space on one side only, or a long one with none.
    LooseDash,
    /// A colon before a space or a quote, so that `12:30` stays whole.
    Colon,
    /// The same, or one that was typed with no space between two words, or a wide one.
    LooseColon,
    /// Brackets that end the line: `finocchio (fennel)`.
    Brackets,
    /// The space beside a part of speech or a pronunciation: `bill (n) addition`, `abate v. lessen`.
    Aside,
    /// Any run of spaces.
    Spaces,
    /// The space where the letters change to another script.
    Script,
}

pub(crate) fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{2E3A}' | '\u{2E3B}')
}

/// Whether `c` may stand between two sides, whatever spaces line them up.
pub(crate) fn is_sign(c: char) -> bool {
    "=:|：，→".contains(c) || is_dash(c)
}

impl Separator {
    pub(crate) const TAB: Self = Self::Char('\t');
    pub(crate) const COMMA: Self = Self::Char(',');
    /// What ends the term in a glossary's paragraph: `Sensor. A device that detects light.`
    pub(crate) const FULL_STOP: &str = ". ";
    /// The characters that spreadsheets write.
    pub(crate) const TABULAR: [char; 3] = ['\t', ';', ','];

    /// The separator that a user means by `text`, unless that is empty.
    pub(crate) fn named(text: &str) -> Option<Self> {
        let mut chars = text.chars();
        Some(match (text, chars.next()?, chars.next()) {
            (" - ", ..) => Self::Dash,
            (r"\t", ..) => Self::TAB,
            (" " | "space", ..) => Self::Spaces,
            (_, only, None) => Self::Char(only),
            (_, first, _) if chars.as_str().is_empty() && text.ends_with(first) => {
                Self::Leader(first)
            }
            _ => named_separator(text).unwrap_or_else(|| Self::Text(text.into())),
        })
    }

    /// The text that [`named`](Self::named) takes for it, if there is any.
    pub(crate) fn name(&self) -> Option<String> {
        Some(match self {
            Self::Char('\t') => "tab".to_owned(),
            Self::Char(' ') | Self::Spaces => "space".to_owned(),
            Self::Char(c) => c.to_string(),
            Self::Text(text) => text.to_string(),
            Self::Leader(c) => c.to_string().repeat(2),
            Self::Dash => " - ".to_owned(),
            Self::Colon => ": ".to_owned(),
            Self::LooseDash | Self::LooseColon | Self::Brackets | Self::Aside | Self::Script => {
                return None;
            }
        })
    }

    /// The same as a program means it, with no allowance for addresses, arrows, remarks or slips.
    pub(crate) fn exact(self) -> Self {
        match self {
            Self::Char(c @ (':' | '：' | '=')) => Self::Text(c.to_string().into()),
            other => other,
        }
    }

    /// What the odd line may have in its place, through a slip of the hand.
    pub(crate) fn slip(&self) -> Option<Self> {
        match self {
            Self::Dash => Some(Self::LooseDash),
            Self::Char('\u{3000}') => Some(Self::Leader(' ')),
            Self::Char('：') => Some(Self::Char(':')),
            Self::Colon | Self::Char(':') => Some(Self::LooseColon),
            _ => None,
        }
    }

    pub(crate) fn is_colon(&self) -> bool {
        matches!(self, Self::Colon | Self::LooseColon | Self::Char(':' | '：'))
    }

    pub(crate) fn is_full_stop(&self) -> bool {
        matches!(self, Self::Text(text) if &**text == Self::FULL_STOP)
    }

    pub(crate) fn is_tabular(&self) -> bool {
        matches!(self, Self::Char(c) if Self::TABULAR.contains(c))
    }

    /// Whether it only ends the captions of remarks, as the colon of `cat (plural: cats)` does.
    pub(crate) fn is_only_in_brackets(&self, line: &str) -> bool {
        if !self.is_colon() || !line.contains(['(', '[', '（']) {
            return false;
        }
        let mut remarks = remarks(glimpse(line));
        let is_caption = |text: &str| {
            text.starts_with(char::is_alphabetic) && !text.contains(['(', '[', '（', ','])
        };
        remarks.retain(|it| line[it.start..].split([':', '：']).take(1).all(is_caption));
        !remarks.is_empty()
            && self.spans(line).skip(1).take(8).all(|cell| is_inside(&remarks, cell.start))
    }

    /// How many commas or semicolons it has inside a remark: `go (went, gone),ir`.
    pub(crate) fn in_remarks(&self, line: &str) -> usize {
        if !matches!(self, Self::Char(',' | ';')) {
            return 0;
        }
        let remarks = remarks(line);
        self.spans(line).skip(1).filter(|cell| is_inside(&remarks, cell.start)).count()
    }

    /// Whether it makes more than one cell of `line`.
    pub(crate) fn splits(&self, line: &str) -> bool {
        self.spans(line).nth(1).is_some()
    }

    /// The cells of `line`, unquoted, with the empty ones.
    pub(crate) fn cells<'l>(&self, line: &'l str) -> impl Iterator<Item = Cow<'l, str>> {
        self.spans(line).map(|span| unquote(&line[span]))
    }

    /// The cells of `line` that are not empty.
    pub(crate) fn filled<'l>(&self, line: &'l str) -> impl Iterator<Item = Cow<'l, str>> {
        self.cells(line).filter(|cell| !cell.is_empty())
    }

    /// `line` without the empty cells at its ends.
    pub(crate) fn strip<'l>(&self, line: &'l str) -> &'l str {
        let line = trim(line.trim_matches(|c: char| *self == Self::Char(c) || c.is_whitespace()));
        if !line.starts_with('"') && !line.ends_with('"') {
            return line;
        }
        // Some programs quote even the empty cells.
        let mut filled = self.spans(line).filter(|span| !unquote(&line[span.clone()]).is_empty());
        let Some(first) = filled.next() else { return "" };
        &line[first.start..filled.last().map_or(first.end, |last| last.end)]
    }

    pub(crate) fn spans(&self, line: &str) -> impl Iterator<Item = Range<usize>> {
        let mut next = Some(0);
        std::iter::from_fn(move || {
            let start = next?;
            let separator = self.after_cell(&line[start..]);
            next = separator.as_ref().map(|found| start + found.end);
            Some(start..separator.map_or(line.len(), |found| start + found.start))
        })
    }

    /// The separator that ends the first cell of `text`.
    fn after_cell(&self, text: &str) -> Option<Range<usize>> {
        let cell = text.trim_start_matches(|c| is_blank(c) && *self != Self::Char(c));
        if let Some(length) = quoted_length(cell) {
            let end = text.len() - cell.len() + length;
            let found = self.find(&text[end..]).map(|found| end + found.start..end + found.end);
            if trim(&text[end..found.as_ref().map_or(text.len(), |found| found.start)]).is_empty() {
                return found;
            }
        }
        self.find(text)
    }

    fn find(&self, text: &str) -> Option<Range<usize>> {
        let space_at = |index: usize| text[index..].starts_with(char::is_whitespace);
        let run = |start: usize, is_part: &dyn Fn(char) -> bool| {
            start..text.len() - text[start..].trim_start_matches(is_part).len()
        };
        let colons = || text.match_indices(':').map(|(start, _)| start..start + 1);
        let mut dashes = text.match_indices(is_dash).filter_map(|(start, dash)| {
            let before = text[..start].chars().next_back().filter(|&c| !is_dash(c))?;
            let found = run(start, &is_dash);
            let spaces = usize::from(before.is_whitespace()) + usize::from(space_at(found.end));
            // In `der Lehrer, - - teacher`, the first dash is the plural.
            let is_plural = text[..start].ends_with(", ")
                && text[found.end..].trim_start_matches(' ').starts_with(is_dash);
            (!is_plural).then_some((found, spaces, dash != "-"))
        });
        match *self {
            // An arrow is one of the ways to type it.
            Self::Char('=') => text
                .find('=')
                .map(|start| start..start + if text[start..].starts_with("=> ") { 2 } else { 1 }),
            // That of `https://` belongs to the address.
            Self::Char(':') => colons().find(|colon| {
                !text[colon.end..]
                    .strip_prefix("//")
                    .is_some_and(|it| it.starts_with(char::is_alphanumeric))
            }),
            Self::Char(c) => text.find(c).map(|start| start..start + c.len_utf8()),
            Self::Text(ref it) => text.find(&**it).map(|start| start..start + it.len()),
            Self::Leader(c) => text
                .match_indices(c)
                .find(|(start, first)| text[start + first.len()..].starts_with(c))
                .map(|(start, _)| run(start, &|next| next == c)),
            Self::Colon => {
                colons().find(|colon| space_at(colon.end) || text[colon.end..].starts_with('"'))
            }
            Self::LooseColon => {
                let colons = text.match_indices([':', '：']);
                colons.map(|(start, colon)| start..start + colon.len()).find(|colon| {
                    colon.len() > 1
                        || space_at(colon.end)
                        || text[..colon.start]
                            .ends_with(|c: char| c.is_alphabetic() || " )".contains(c))
                            && text[colon.end..].starts_with(char::is_alphabetic)
                })
            }
            Self::Dash => dashes.find(|&(_, spaces, _)| spaces == 2).map(|it| it.0),
            Self::LooseDash => dashes.find(|&(_, spaces, long)| spaces > 0 || long).map(|it| it.0),
            Self::Spaces => {
                text.find(char::is_whitespace).map(|start| run(start, &char::is_whitespace))
            }
            // Each cut reads the rest of the line, so a long line has none.
            Self::Brackets if text.len() > 1024 => None,
            Self::Brackets => final_brackets(text),
            Self::Script => script_change(text),
            Self::Aside => beside_aside(text),
        }
    }
}

impl fmt::Display for Separator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Char('\t') => f.write_str("tabs"),
            Self::Char(',') => f.write_str("commas"),
            Self::Char(';') => f.write_str("semicolons"),
            Self::Char(' ') | Self::Spaces => f.write_str("spaces"),
            Self::Leader(' ') => f.write_str("runs of spaces"),
            Self::Dash | Self::LooseDash => f.write_str("dashes"),
            Self::Colon | Self::LooseColon => f.write_str("colons"),
            Self::Brackets => f.write_str("brackets"),
            Self::Aside => f.write_str("the part of speech or pronunciation"),
            Self::Script => f.write_str("the change of script"),
            _ => f.write_str(&quote(self.name().unwrap_or_default().trim())),
        }
    }
}
