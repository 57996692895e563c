//! Why a deck cannot be read.

use memo_core::text::{grouped, listed, printable};
use memo_core::{Deck, Label};
use thiserror::Error;

use super::{note::Offer, plan::Place};
use crate::options::{ColumnRef, Format};
use crate::text::quote;

pub(crate) type Result<T> = std::result::Result<T, ReadError>;

/// The most bytes in a deck file: 64 MiB.
pub const MAX_BYTES: usize = 64 << 20;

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

/// What is wrong with a file. It displays in English, with no file name or line.
#[derive(Debug, Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum Problem {
    #[error("no such file or built-in deck; check the name, or see `memo decks`")]
    NotFound,
    #[error("no such file or built-in deck; did you mean `{}`?", printable(.0))]
    Misspelt(String),
    #[error("this is a folder; name a deck file")]
    Folder,
    #[error("cannot be read: {0}")]
    Io(std::io::Error),
    #[error("this is {0}")]
    Foreign(Foreign),
    #[error("this file is damaged or cut short; get a fresh copy, or open it and save it again")]
    Damaged,
    #[error("this file is protected by a password; open it, and save a copy without one")]
    Password,
    #[error("this xls workbook has raised, lowered or Symbol text; save it as xlsx to keep that")]
    OldWorkbook,
    #[error("more than {} {}, the limit for a deck; split it up", grouped(.0.most()), .0)]
    TooLarge(Limit),
    #[error("this is not valid in the file's encoding; save it as UTF-8, or name its encoding")]
    Undecodable,
    #[error("holds the control character U+{:04X}; delete it, or name the encoding", *.0 as u32)]
    Control(char),
    #[error("the label {} is longer than {} characters; shorten it", quote(.0), Label::MAX_CHARS)]
    LongLabel(String),
    #[error("no row has anything in column {}; it has {}", quote(&.0.to_string()), some_of(.1))]
    NoColumn(ColumnRef, Vec<String>),
    #[error("no row belongs to {}; of topics, it has {}", quote(.0), some_of(.1))]
    NoTopic(String, Vec<String>),
    #[error("--format {0} has no columns to choose; use --format pairs")]
    ColumnsIn(Format),
}

fn some_of(names: &[String]) -> String {
    let more = (names.len() > 40).then_some("more").or(names.is_empty().then_some("none"));
    listed(names.iter().take(40).map(|name| quote(name)).chain(more.map(str::to_owned)), "and")
}

const RETYPE: &str = "type or paste the cards into a workbook, a document or a text file";

/// A kind of file that memo knows, and cannot read. It displays with a remedy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum Foreign {
    #[error("a picture; {RETYPE}")]
    Picture,
    #[error("a sound; {RETYPE}")]
    Sound,
    #[error("a PDF document; {RETYPE}")]
    Pdf,
    #[error("a web page or an XML document; {RETYPE}")]
    WebPage,
    #[error("an RTF document; save it as docx or text (in TextEdit, Format > Make Plain Text)")]
    Rtf,
    #[error("a Numbers or Pages file; use File > Export To, and choose Excel or Word")]
    Iwork,
    #[error("an Anki package; in Anki, export \"Notes in Plain Text\"")]
    AnkiPackage,
    #[error("an archive; unpack it, and use the workbook, document, CSV or text file inside")]
    Archive,
    #[error("a kind of file that memo cannot read; save or export it as xlsx, docx, CSV or text")]
    Other,
}

/// Something of which a file may have only so many.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum Limit {
    #[error("bytes (64 MiB)")]
    Bytes,
    #[error("bytes (256 MiB) when unpacked")]
    UnpackedBytes,
    #[error("lines with text")]
    Lines,
    #[error("filled cells, or lines and marks of Markdown")]
    Cells,
    #[error("sheets or tables")]
    Tables,
    #[error("cards")]
    Cards,
}

impl Limit {
    /// How many.
    pub const fn most(self) -> usize {
        match self {
            Self::Bytes => MAX_BYTES,
            Self::UnpackedBytes => 4 * MAX_BYTES,
            Self::Lines => 2 * Deck::MAX_CARDS,
            Self::Cells => 4_000_000,
            Self::Tables => 10_000,
            Self::Cards => Deck::MAX_CARDS,
        }
    }

    pub(crate) fn check(self, count: usize) -> std::result::Result<(), Problem> {
        if count <= self.most() { Ok(()) } else { Err(Problem::TooLarge(self)) }
    }
}

impl Problem {
    pub(crate) fn at(self, place: impl Into<Place>) -> ReadError {
        ReadError { place: Some(place.into()), ..self.into() }
    }
}

impl ReadError {
    pub(crate) fn in_file(self, name: &str) -> Self {
        Self { file: name.to_owned(), ..self }
    }
}

impl From<Problem> for ReadError {
    fn from(problem: Problem) -> Self {
        Self { file: String::new(), place: None, problem: Box::new(problem), offers: Vec::new() }
    }
}
