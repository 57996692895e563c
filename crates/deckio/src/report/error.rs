//! Why a deck cannot be read.

use super::limits::Limit;
use super::note::Offer;
use super::place::Place;
use crate::options::{ColumnRef, Encoding, Format};

/// A deck that cannot be read. It displays in English as the file, the line, the cause and the
/// remedy, and is safe to print.
#[derive(Debug)]
pub struct ReadError {
    /// The name of the file.
    pub file: String,
    /// The line at fault, if it is one line.
    pub place: Option<Place>,
    /// What is wrong.
    pub problem: Box<Problem>,
    /// Other ways to read the file, which were tried and gave pairs.
    pub offers: Vec<Offer>,
}

/// What is wrong with a file. It displays in English, with no file name, line or flags.
#[derive(Debug)]
pub enum Problem {
    /// There is no such file or built-in deck. This name may have been meant.
    NotFound(Option<String>),
    /// It is a folder.
    Folder,
    /// The system will not give it.
    Io(std::io::Error),
    /// It is a kind of file that holds no deck which can be read.
    Foreign(Foreign),
    /// It is a workbook or a document, but is damaged or cut short.
    Damaged,
    /// It is protected by a password.
    Password,
    /// It is an xls workbook with raised, lowered or Symbol text, which would lose its meaning.
    OldWorkbook,
    /// It is past a limit.
    TooLarge(Limit),
    /// Its bytes are not text in this encoding.
    Undecodable(Encoding),
    /// It has a control character where a card's text should be.
    Control(char),
    /// A card that starts like this is too long.
    LongLabel(String),
    /// The options name a column that it lacks, and it has these.
    NoColumn(ColumnRef, Vec<ColumnRef>),
    /// The options name a topic that it lacks, and it has these.
    NoTopic(String, Vec<String>),
    /// The options name columns, and a layout that has none.
    ColumnsIn(Format),
}

/// A kind of file that memo knows, and cannot read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Foreign {
    Picture,
    Sound,
    Video,
    Pdf,
    Rtf,
    WebPage,
    Xml,
    Slides,
    OldOffice,
    Iwork,
    AnkiPackage,
    Archive,
    Other,
}

impl ReadError {
    pub(crate) fn at(problem: impl Into<Problem>, place: impl Into<Place>) -> Self {
        Self { place: Some(place.into()), ..Self::from(problem.into()) }
    }

    pub(crate) fn in_file(self, name: &str) -> Self {
        Self { file: name.to_owned(), ..self }
    }
}

impl From<Problem> for ReadError {
    fn from(problem: Problem) -> Self {
        Self { file: String::new(), place: None, problem: Box::new(problem), offers: Vec::new() }
    }
}

impl From<Limit> for Problem {
    fn from(limit: Limit) -> Self {
        Self::TooLarge(limit)
    }
}
