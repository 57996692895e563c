//! From the bytes of a file to its tables.

use std::borrow::Cow;

use crate::decode::{self, DecodeError, Guess, Problem};
use crate::dialect::Dialect;
use crate::document::{self, Document, DocumentError, markdown, tabbed};
use crate::note::{Note, NoteKind, Remedy, quote, some_of};
use crate::spot::{Spot, on};
use crate::table::{Lines, Preamble, Sheet, Table};
use crate::{Encoding, Format, ReadError, ReadErrorKind, ReadOptions};

pub(crate) enum Opened<'a> {
    Text(Cow<'a, str>),
    Sheets(Vec<Sheet>),
}

pub(crate) fn open<'a>(
    bytes: &'a [u8],
    encoding: Option<Encoding>,
    notes: &mut Vec<Note>,
) -> Result<Opened<'a>, ReadError> {
    if let Some(opened) = document::open(bytes) {
        let document = opened.map_err(unopened)?;
        notes.extend(caveats(&document));
        return Ok(Opened::Sheets(document.sheets));
    }
    let decoded = decode::decode(bytes, encoding).map_err(refusal)?;
    notes.extend(decoded.guess.map(guessed));
    notes.extend(decoded.stray.map(|(control, line)| {
        let code = u32::from(control);
        let message =
            format!("control characters, such as U+{code:04X} on line {line}, are read as spaces or punctuation");
        Note::doubt(NoteKind::LeftOut, message)
    }));
    Ok(Opened::Text(decoded.text))
}

impl Opened<'_> {
    /// Its tables, which it gives up, and what the lines above them say.
    pub(crate) fn tables(
        &mut self,
        name: &str,
        options: &ReadOptions,
        notes: &mut Vec<Note>,
    ) -> Result<(Vec<Table<'_>>, Preamble), ReadError> {
        let (sheets, preamble) = match self {
            Self::Sheets(sheets) => (std::mem::take(sheets), Preamble::default()),
            Self::Text(text) => {
                let mut lines = Lines::new(text);
                let preamble = Preamble::take(&mut lines);
                let mut table = Table::of_text(lines);
                table.has_comments = preamble.anki.is_some();
                let sheets = match preamble.anki {
                    Some(_) => None,
                    None => sheets_in(text, &table, name, options, notes)?,
                };
                let Some(sheets) = sheets else { return Ok((vec![table], preamble)) };
                (sheets, preamble)
            }
        };
        let tables = sheets.into_iter().filter(|it| !it.is_empty()).map(Table::of_sheet);
        Ok((tables.collect(), preamble))
    }
}

/// The sheets of text that is a document, and not only `lines`.
fn sheets_in(
    text: &str,
    lines: &Table<'_>,
    name: &str,
    options: &ReadOptions,
    notes: &mut Vec<Note>,
) -> Result<Option<Vec<Sheet>>, ReadError> {
    if let Some(sheets) = cells_on_lines(text, lines, options) {
        let message = "each line that starts with a tab is read as a table's cell; if the pairs are wrong, download the document as docx";
        let remedy = Remedy::Format(Format::Alternating);
        notes.push(Note::doubt(NoteKind::Layout, message).offering([remedy]));
        return Ok(Some(sheets));
    }
    let is_markdown = name.to_ascii_lowercase().ends_with(".md") || markdown::is_markdown(text);
    if !is_markdown || crate::plan::may_be_written_by_memo(lines) {
        return Ok(None);
    }
    let document = markdown::read(text).map_err(unopened)?;
    notes.extend(caveats(&document));
    Ok(Some(document.sheets))
}

/// The [`tabbed`] tables of `text`, unless the user or a separator shows how else to read its lines.
fn cells_on_lines(text: &str, lines: &Table<'_>, options: &ReadOptions) -> Option<Vec<Sheet>> {
    if options.format.is_some_and(|it| it != Format::Pairs) || options.separator.is_some() {
        return None;
    }
    tabbed::read(text).filter(|_| !Dialect::of(lines, None, false).has_columns())
}

/// What a document holds that is not in its sheets' cells, or not as it shows them.
fn caveats(document: &Document) -> impl Iterator<Item = Note> {
    let unformatted = document.unformatted.iter().map(|(spot, text)| {
        format!("{}, on {spot}, may not read as its sheet shows it; if not, save the sheet as xlsx or CSV", quote(text))
    });
    let error = document.error_cell.iter().map(|(spot, text)| {
        format!("left out cells that show an error, such as {} on {spot}", quote(text))
    });
    let unsaved = document.unsaved_formula.iter().map(|spot| {
        format!("left out formulas with no saved result, as on {spot}; open the file in a spreadsheet and save it")
    });
    let names = &document.hidden_sheets;
    let hidden = (!names.is_empty()).then(|| {
        let message = format!("left out {}, which the workbook hides", some_of(names, names.len()));
        Note::fact(NoteKind::LeftOut, message)
    });
    let comments = (!document.comments.is_empty()).then(|| {
        let places = on(document.comments.iter().cloned());
        Note::fact(NoteKind::LeftOut, format!("left out what `<!--` hides, from {places}"))
    });
    let doubts = unformatted.chain(error).chain(unsaved);
    doubts.map(|message| Note::doubt(NoteKind::CellFormat, message)).chain(hidden).chain(comments)
}

fn guessed(guess: Guess) -> Note {
    match guess {
        Guess::Utf16(encoding) => Note::fact(NoteKind::Encoding, format!("read as {encoding}"))
            .offering([Remedy::Encoding(None)]),
        Guess::Legacy { encoding, line, text, runner_up } => {
            let message =
                format!("not UTF-8, so read as {encoding}: line {line} is {}", quote(text.trim()));
            Note::doubt(NoteKind::Encoding, message).offering([Remedy::Encoding(runner_up)])
        }
        Guess::MarkOutranksOption(encoding) => {
            let message =
                format!("its byte-order mark says {encoding}, so the chosen encoding was not used");
            Note::fact(NoteKind::Encoding, message)
        }
    }
}

fn unopened(error: DocumentError) -> ReadError {
    ReadError::new(ReadErrorKind::Document, error.to_string())
}

fn refusal(DecodeError { line, problem }: DecodeError) -> ReadError {
    let (kind, remedy) = match problem {
        Problem::Foreign(_) => (ReadErrorKind::Foreign, None),
        Problem::TooLarge => (ReadErrorKind::TooLarge, None),
        _ => (ReadErrorKind::Encoding, Some(Remedy::Encoding(problem.encoding_to_try()))),
    };
    let spot = line.map(|line| Spot { line, sheet: None });
    ReadError::new(kind, problem.to_string()).at(spot).offering(remedy)
}
