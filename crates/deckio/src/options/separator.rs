//! What stands between the cells of a line.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use super::error::OptionError;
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

impl Separator {
    pub(crate) fn text(text: &str) -> Self {
        Self::Text(text.to_owned())
    }

    pub(crate) fn is(&self, text: &str) -> bool {
        matches!(self, Self::Text(own) if own == text)
    }

    /// Its byte, if it is one that programs write between columns.
    pub(crate) fn delimiter(&self) -> Option<u8> {
        match self {
            Self::Text(text) if let [byte @ (b'\t' | b',' | b';' | b'|')] = text.as_bytes() => {
                Some(*byte)
            }
            _ => None,
        }
    }

    /// Where `line` first has it.
    pub fn find(&self, line: &str) -> Option<Range<usize>> {
        match self {
            Self::Text(text) => {
                let start = match self.delimiter() {
                    Some(byte) => line.bytes().position(|own| own == byte),
                    None => line.find(text.as_str()).filter(|_| !text.is_empty()),
                };
                start.map(|start| start..start + text.len())
            }
            Self::Dash => {
                let mut dashes = line.match_indices(is_dash).map(|(at, dash)| at..at + dash.len());
                dashes.find(|dash| {
                    line[..dash.start].ends_with(char::is_whitespace)
                        && line[dash.end..].starts_with(char::is_whitespace)
                })
            }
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

impl FromStr for Separator {
    type Err = OptionError;

    fn from_str(text: &str) -> Result<Self, OptionError> {
        Ok(match text {
            "" => return Err(OptionError::Separator),
            "tab" | "\\t" => Self::text("\t"),
            "space" => Self::text(" "),
            "comma" => Self::text(","),
            "semicolon" => Self::text(";"),
            "pipe" => Self::text("|"),
            "colon" => Self::text(":"),
            " - " => Self::Dash,
            "script" => Self::Script,
            _ => Self::text(text),
        })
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
