//! A text file: lines, perhaps below a preamble, or else Markdown.

use std::borrow::Cow;
use std::cell::LazyCell;

use super::builder::Builder;
use super::{decode, foreign, markdown, preamble};
use crate::options::{Encoding, Separator};
use crate::report::{Problem, ReadError};
use crate::table::{Body, Document, Lines, Split, Statements, Table, Twins};
use crate::text::formula::has_extension;
use crate::text::quotes::{is_padded, unquote};

pub(super) fn open<'a>(
    bytes: &'a [u8],
    name: &str,
    encoding: Option<Encoding>,
) -> Result<Document<'a>, ReadError> {
    let as_source = |text: &str| foreign::source(text).map(|kind| Problem::Foreign(kind).into());
    // A PDF starts as text, and need not go on so.
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(8)]);
    let (text, note) =
        decode::decode(bytes, encoding).map_err(|error| as_source(&start).unwrap_or(error))?;

    // A deck of cards may have any label, such as `#html:true` or `|---|---|`.
    let twins = LazyCell::new(|| Twins::among(Lines::new(&text).map(|(.., line)| line.into())));
    let is_deck = || !text.contains('\t') && twins.against_singles().is_gt();
    let first = Lines::new(&text).next().map_or("", |(.., line)| line);
    let starts_with_card = || is_deck() && twins.has(first);
    if let Some(error) = as_source(&text).filter(|_| !starts_with_card()) {
        return Err(error);
    }
    let plain = Statements {
        is_delimited: has_extension(name, &["csv", "tsv"]),
        is_guarded: has_extension(name, &["csv"]),
        ..Statements::default()
    };
    let (mut lines, mut statements) = (Lines::new(&text), plain.clone());
    preamble::take(&mut lines, &mut statements);
    statements.is_verbatim = first == "front,back";
    if (!statements.lines.is_empty() || statements.is_verbatim) && starts_with_card() {
        // Two decks that were joined have two headers, and no other line is lost by keeping one.
        let is_verbatim = statements.is_verbatim && !twins.are_even();
        (lines, statements) = (Lines::new(&text), Statements { is_verbatim, ..plain });
    }
    let is_markdown = has_extension(name, &["md"]) || markdown::has_table(&text);
    let is_plain = statements.lines.is_empty() && !statements.is_verbatim;
    let mut document = if is_plain && is_markdown && !is_deck() {
        markdown::read(&text)?
    } else if let Some(split) = one_column(&lines, &statements, || twins.are_even()) {
        let mut builder = Builder::default();
        let table = Table::new(Body::Text(lines.rest.into(), lines.number, None));
        for row in table.rows(&split) {
            for cell in &row.cells {
                builder.sheet_cell(row.line, cell.column as u32, &cell.text, cell.mark)?;
            }
        }
        builder.end_sheet(None)?;
        Document { statements: Statements { separator: None, ..statements }, ..builder.finish()? }
    } else {
        let (above, start) = (lines.number, text.len() - lines.rest.len());
        drop(twins);
        let text = match text {
            Cow::Borrowed(text) => Cow::Borrowed(&text[start..]),
            Cow::Owned(mut text) => Cow::Owned(text.split_off(start)),
        };
        let body = Body::Text(text, above, statements.is_anki.then_some('#'));
        Document { tables: vec![Table::new(body)], statements, ..Document::default() }
    };
    document.notes.extend(note.map(Into::into));
    Ok(document)
}

/// How to read a CSV file that has one column, and either empty columns or quotes on every line.
/// Its cells may then be split in their turn.
fn one_column(
    lines: &Lines<'_>,
    statements: &Statements,
    is_even: impl Fn() -> bool,
) -> Option<Split> {
    if statements.is_anki || !statements.is_delimited && statements.separator.is_none() {
        return None;
    }
    let lines = || lines.clone().take(1000).map(|(.., line)| line);
    let mut splits = [",", ";"].into_iter().map(|text| Split::at(Separator::text(text)));
    let is_quoted = lines().all(|line| unquote(line).len() < line.trim().len());
    splits.find(|split| {
        let has_one_each = |line: &str| {
            let cells = split.cells(0, &line[..line.floor_char_boundary(1 << 12)], true);
            cells.len() <= 1
                && (is_quoted || is_padded(line) && split.separators[0].find(line).is_some())
        };
        lines().all(has_one_each) && !(is_quoted && is_even())
    })
}
