//! What stands between the cells of a line.

use std::fmt;
use std::ops::Range;

use crate::text::label::{is_dash, script};

/// What parts the cells of a line. It parses from, and displays as, the value of `--separator`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Separator {
    /// Just this text.
    Text(String),
    /// Any dash between spaces, since word processors change some `-` to `–` and leave others.
    Dash,
    /// The space at which another script starts, as in `ice cream 아이스크림`.
    Script,
}

/// A [`Separator`] of no text.
#[derive(Debug, thiserror::Error)]
#[error("give the text that stands between a front and its back")]
pub struct EmptySeparator;

impl Separator {
    pub(crate) fn named(name: &str) -> Self {
        Self::Text(String::from(match name {
            " - " => return Self::Dash,
            "script" => return Self::Script,
            "tab" | "\\t" => "\t",
            "space" => " ",
            "comma" => ",",
            "semicolon" => ";",
            "pipe" => "|",
            "colon" => ":",
            text => text,
        }))
    }

    pub(crate) fn is(&self, text: &str) -> bool {
        matches!(self, Self::Text(own) if own == text)
    }

    /// Its byte, if it is one that programs write between columns.
    pub(crate) fn delimiter(&self) -> Option<u8> {
        let Self::Text(text) = self else { return None };
        if let [byte @ (b'\t' | b',' | b';' | b'|')] = *text.as_bytes() { Some(byte) } else { None }
    }

    /// Where `line` first has it.
    pub fn find(&self, line: &str) -> Option<Range<usize>> {
        let span = |(at, text): (usize, &str)| at..at + text.len();
        match self {
            _ if let Some(byte) = self.delimiter() => {
                line.bytes().position(|own| own == byte).map(|at| at..at + 1)
            }
            Self::Text(text) => {
                line.match_indices(text).next().map(span).filter(|at| !at.is_empty())
            }
            Self::Dash => line.match_indices(is_dash).map(span).find(|dash| {
                line[..dash.start].ends_with(char::is_whitespace)
                    && line[dash.end..].starts_with(char::is_whitespace)
            }),
            Self::Script => {
                let mut letters = line.char_indices().filter_map(|(at, c)| Some((at, script(c)?)));
                let (first, own) = letters.next()?;
                let (change, _) = letters.find(|&(_, other)| other != own)?;
                let before = line[first..change].trim_end_matches(|c: char| !c.is_whitespace());
                (!before.is_empty()).then(|| first + before.trim_end().len()..first + before.len())
            }
        }
    }
}

impl std::str::FromStr for Separator {
    type Err = EmptySeparator;

    fn from_str(text: &str) -> Result<Self, EmptySeparator> {
        if text.is_empty() { Err(EmptySeparator) } else { Ok(Self::named(text)) }
    }
}

impl fmt::Display for Separator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            _ if self.is("\t") => "tab",
            _ if self.is(" ") => "space",
            Self::Text(text) => text,
            Self::Dash => " - ",
            Self::Script => "script",
        })
    }
}
