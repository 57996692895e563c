//! The words of each error: its cause, and then what to do.

use std::fmt;

use memo_core::Label;
use memo_core::text::{grouped, listed, printable};

use super::offers::write_offers;
use super::quoting::quote;
use crate::options::ColumnRef;
use crate::report::{Foreign, Limit, Problem, ReadError};

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: ", printable(&self.file))?;
        if let Some(place) = &self.place {
            write!(f, "{place}: ")?;
        }
        self.problem.fmt(f)?;
        write_offers(f, &self.offers)
    }
}

impl std::error::Error for ReadError {}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotFound(Some(near)) => {
                write!(f, "no such file or built-in deck; did you mean `{}`?", printable(near))
            }
            Self::NotFound(None) => {
                f.write_str("no such file or built-in deck; check the name, or see `memo decks`")
            }
            Self::Folder => f.write_str("this is a folder; name a deck file"),
            Self::Io(error) => write!(f, "cannot be read: {error}"),
            Self::Foreign(kind) => {
                let (what, remedy) = foreign(*kind);
                write!(f, "this is {what}, which memo cannot read; {remedy}")
            }
            Self::Damaged => f.write_str(
                "this workbook or document is damaged or cut short; get a fresh copy, or open it \
                 in Excel, Word or LibreOffice and save it again, as it is or as CSV",
            ),
            Self::Password => f.write_str(
                "this file is protected by a password; open it, and save a copy without one",
            ),
            Self::OldWorkbook => f.write_str(
                "this workbook has raised or lowered text or the Symbol font, which memo cannot \
                 read from an xls file; save it as xlsx",
            ),
            Self::TooLarge(limit) => {
                let (most, mebibytes) = (grouped(limit.most()), limit.most() >> 20);
                let excess = match limit {
                    Limit::Bytes => format!("larger than {mebibytes} MiB"),
                    Limit::UnpackedBytes => format!("unpacks to more than {mebibytes} MiB"),
                    Limit::Lines => format!("more than {most} lines with text"),
                    Limit::Cells => format!("more than {most} filled cells"),
                    Limit::Tables => format!("more than {most} sheets or tables"),
                    Limit::Marks => format!("more than {most} lines and marks of Markdown"),
                    Limit::Cards => format!("more than {most} cards"),
                };
                write!(f, "{excess}, the limit for a deck; split it up")
            }
            Self::Undecodable(encoding) => write!(
                f,
                "this is not valid {encoding}; save the file as UTF-8, or name its encoding"
            ),
            Self::Control(control) => write!(
                f,
                "holds the control character U+{:04X}; delete it, or name the file's encoding",
                u32::from(*control)
            ),
            Self::LongLabel(start) => {
                let (start, most) = (quote(start), Label::MAX_CHARS);
                write!(f, "the label {start} is longer than {most} characters; shorten it")
            }
            Self::NoColumn(wanted, known) => {
                let known = or_else(known.iter().map(column), "no columns");
                write!(f, "no row has anything in column {}; it has {known}", column(wanted))
            }
            Self::NoTopic(wanted, known) => {
                let none = "no sheets, headings or topic column";
                let known = or_else(known.iter().map(|name| quote(name)), none);
                write!(f, "no row belongs to {}; it has {known}", quote(wanted))
            }
            Self::ColumnsIn(format) => {
                write!(f, "--format {format} has no columns to choose; use --format pairs")
            }
        }
    }
}

fn column(column: &ColumnRef) -> String {
    match column {
        ColumnRef::Number(number) => number.to_string(),
        ColumnRef::Name(name) => quote(name),
    }
}

fn or_else(names: impl ExactSizeIterator<Item = String>, none: &str) -> String {
    const LISTED: usize = 40;
    let more = (names.len() > LISTED).then(|| "more".to_owned());
    if names.len() == 0 { none.to_owned() } else { listed(names.take(LISTED).chain(more), "and") }
}

/// What a file is, and how to get a deck out of it.
fn foreign(kind: Foreign) -> (&'static str, &'static str) {
    const RETYPE: &str = "type or paste the cards into a workbook or a document, and save it as \
                          xlsx, docx or CSV";
    const EXPORT: &str = "use Save As or Export, and choose xlsx, docx, CSV or plain text";
    match kind {
        Foreign::Picture => ("a picture", RETYPE),
        Foreign::Sound => ("a sound", RETYPE),
        Foreign::Video => ("a video", RETYPE),
        Foreign::Pdf => ("a PDF document", RETYPE),
        Foreign::Rtf => (
            "an RTF (rich text) document",
            "save it as docx, plain text or CSV (in TextEdit: Format > Make Plain Text)",
        ),
        Foreign::WebPage => ("a web page", RETYPE),
        Foreign::Xml => ("an XML document", EXPORT),
        Foreign::Slides => ("a presentation", RETYPE),
        Foreign::OldOffice => ("an old or binary Office file, such as .doc or .xlsb", EXPORT),
        Foreign::Iwork => (
            "a Numbers workbook or a Pages document",
            "use File > Export To, and choose Excel or CSV in Numbers, or Word in Pages",
        ),
        Foreign::AnkiPackage => {
            ("an Anki package", "in Anki, export \"Notes in Plain Text\", which is a kind of CSV")
        }
        Foreign::Archive => {
            ("an archive", "unpack it, and use the workbook, document, CSV or text file inside")
        }
        Foreign::Other => ("a file of another program's", EXPORT),
    }
}
