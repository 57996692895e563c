//! Why a deck cannot be read, and what to do about it.

use std::io;

use memo_core::text::{grouped, printable};
use memo_core::{Deck, Label};

use crate::Format;
use crate::decode::{DecodeError, Problem};

/// A deck that cannot be read. The message names the file, the line, the cause and the remedy,
/// and is safe to print.
#[derive(Debug, thiserror::Error)]
#[error("{name}: {}{cause}", .line.map(|line| format!("line {line}: ")).unwrap_or_default())]
pub struct ReadError {
    name: String,
    line: Option<u32>,
    cause: Cause,
}

impl ReadError {
    /// The line at fault, counting from 1, if it is one line.
    pub fn line(&self) -> Option<u32> {
        self.line
    }
}

/// A [`ReadError`] that does not know its file's name yet.
#[derive(Debug)]
pub(crate) struct Fault {
    line: Option<u32>,
    cause: Cause,
}

impl Fault {
    pub(crate) fn in_file(self, name: &str) -> ReadError {
        ReadError { name: printable(name).into_owned(), line: self.line, cause: self.cause }
    }
}

impl From<DecodeError> for Fault {
    fn from(DecodeError { line, problem }: DecodeError) -> Self {
        Self { line, cause: Cause::Decode(problem) }
    }
}

impl From<Cause> for Fault {
    fn from(cause: Cause) -> Self {
        Self { line: None, cause }
    }
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Cause {
    #[error("no such file or built-in deck; {}", match .nearest {
        Some(name) => format!("did you mean `{}`?", printable(name)),
        None => "check the name, or see `memo decks`".to_owned(),
    })]
    NotFound { nearest: Option<String> },
    #[error("this is a folder; name a deck file, saved as CSV or plain text")]
    Folder,
    #[error("cannot be read: {0}")]
    Io(io::Error),
    #[error("{}{}", .0, .0.encoding_to_try().map(|it| format!(" (try --encoding {it})")).unwrap_or_default())]
    Decode(Problem),
    #[error("more than {} cards, the limit for a deck; split it up", grouped(Deck::MAX_CARDS))]
    TooManyCards,
    #[error("the label {start} is longer than {} characters; shorten it{}", Label::MAX_CHARS, match .format {
        Format::Cards => ", or split the line with --format list or --format rows",
        Format::Pairs => ", or choose other columns with --columns",
        Format::Rows | Format::List => "",
    })]
    LongLabel { start: String, format: Format },
    #[error(
        "holds the control character U+{:04X}; delete it, or name the file's encoding with \
         --encoding",
        u32::from(*.0)
    )]
    Control(char),
    #[error("no row has anything in column {0}; choose others with --columns")]
    EmptyColumn(usize),
    #[error("--columns picks the two sides of a pair, so it cannot go with --format {0}")]
    ColumnsWithoutPairs(Format),
}

impl Cause {
    pub(crate) fn at(self, line: u32) -> Fault {
        Fault { line: Some(line), cause: self }
    }
}

/// Text that does not name an encoding or two columns.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct OptionError(pub(crate) BadOption);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum BadOption {
    #[error(
        "not a known encoding; try utf-8, utf-16le, windows-1250, windows-1251, macintosh, \
         cp850, shift_jis, gbk, big5 or euc-kr"
    )]
    Encoding,
    #[error("give two different columns, counting from 1, as in 1,3")]
    Columns,
}
