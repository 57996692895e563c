//! Why a deck cannot be read, and what to do about it.

use std::fmt;

use memo_core::text::printable;

use crate::note::{Remedy, write_flags};
use crate::spot::Spot;

/// A deck that cannot be read. It shows as the file, the line, the cause and the remedy, and is
/// safe to print.
#[derive(Debug)]
pub struct ReadError(Box<Details>);

#[derive(Debug)]
struct Details {
    file: String,
    spot: Option<Spot>,
    kind: ReadErrorKind,
    message: String,
    remedies: Vec<Remedy>,
}

/// What kind of trouble a [`ReadError`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// There is no such file, or the system will not give it.
    Unavailable,
    /// It is a kind of file that holds no deck which can be read.
    Foreign,
    /// It is a workbook or a document that cannot be opened.
    Document,
    /// Its bytes are not text in the encoding that was tried.
    Encoding,
    /// It, or a label in it, is past a limit.
    TooLarge,
    /// The options name a column or a topic that it lacks, or contradict each other.
    Options,
}

impl ReadError {
    pub(crate) fn new(kind: ReadErrorKind, message: impl Into<String>) -> Self {
        let (file, spot, remedies) = Default::default();
        Self(Box::new(Details { file, spot, kind, message: message.into(), remedies }))
    }

    pub(crate) fn at(mut self, spot: impl Into<Option<Spot>>) -> Self {
        self.0.spot = spot.into();
        self
    }

    pub(crate) fn offering(mut self, remedies: impl IntoIterator<Item = Remedy>) -> Self {
        self.0.remedies.extend(remedies);
        self
    }

    pub(crate) fn in_file(mut self, name: &str) -> Self {
        self.0.file = printable(name).into_owned();
        self
    }

    /// The line at fault, counting from 1, if it is one line.
    pub fn line(&self) -> Option<u32> {
        self.0.spot.as_ref().map(|spot| spot.line)
    }

    /// That line in words, with its sheet if there are several: ``line 7 of `Food` ``.
    pub fn place(&self) -> Option<String> {
        self.0.spot.as_ref().map(Spot::to_string)
    }

    /// What kind of trouble it is.
    pub fn kind(&self) -> ReadErrorKind {
        self.0.kind
    }

    /// The cause in plain words, with no flag, file name or line.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// Other ways to read the file, if any might work.
    pub fn remedies(&self) -> &[Remedy] {
        &self.0.remedies
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: ", self.0.file)?;
        if let Some(spot) = &self.0.spot {
            write!(f, "{spot}: ")?;
        }
        f.write_str(&self.0.message)?;
        write_flags(f, &self.0.remedies)
    }
}

impl std::error::Error for ReadError {}
