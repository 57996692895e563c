//! A text file: lines, perhaps below some that describe them, or else Markdown.

use std::borrow::Cow;
use std::cell::LazyCell;

use super::{builder::Builder, markdown};
use crate::options::Separator;
use crate::report::{Foreign, Problem};
use crate::table::{Body, Document, Lines, Split, Statements, Table, Twins};
use crate::text::cell::{is_padded, unquote};
use crate::text::{has_extension, label::trim, start_of};

pub(super) fn read<'a>(text: Cow<'a, str>, name: &str) -> Result<Document<'a>, Problem> {
    // A deck of cards may have any label, such as `#html:true` or `|---|---|`.
    let twins = LazyCell::new(|| Twins::among(Lines::new(&text)));
    let is_deck = || !text.contains('\t') && twins.lead() > 0;
    let first = Lines::new(&text).next().unwrap_or_default();
    let starts_with_card = || is_deck() && twins.has(first);
    if let Some(kind) = source_of(text.trim()).filter(|_| !starts_with_card()) {
        return Err(Problem::Foreign(kind));
    }
    let plain = Statements { is_delimited: has_extension(name, "csv tsv"), ..Default::default() };
    let (mut lines, mut statements) = (Lines::new(&text), plain.clone());
    let mut ahead = lines.clone();
    // Anki has a dozen kinds of line. More than that are cards, however they look.
    while statements.lines.len() < 24
        && ahead.next().and_then(|own| obey(own, &mut statements)).is_some()
    {
        statements.lines.push(ahead.number);
        lines = ahead.clone();
    }
    if !statements.lines.is_empty() && starts_with_card() {
        (lines, statements) = (Lines::new(&text), plain);
    }
    statements.is_verbatim =
        first == "front,back" && (text.matches(first).nth(1).is_none() || !starts_with_card());
    let is_plain = statements.lines.is_empty() && !statements.is_verbatim;
    if is_plain && (has_extension(name, "md") || markdown::has_table(&text)) && !is_deck() {
        return markdown::read(&text);
    }
    let is_csv = !statements.is_anki && (statements.is_delimited || statements.separator.is_some());
    let column = is_csv.then(|| one_column(&lines, name, || twins.are_even())).flatten();
    let (above, start, is_anki) = (lines.number, text.len() - lines.rest.len(), statements.is_anki);
    drop(twins);
    let text = match text {
        Cow::Borrowed(text) => Cow::Borrowed(&text[start..]),
        Cow::Owned(mut text) => Cow::Owned(text.split_off(start)),
    };
    let table = Table::new(Body::Text { text, above, is_anki }, true);
    let Some(split) = column else {
        return Ok(Document { tables: vec![table], statements, ..Document::default() });
    };
    let mut builder = Builder::default();
    builder.start_table(None);
    for cell in table.rows(&split).flat_map(|row| row.cells) {
        builder.cell(cell.line, cell.column, &cell.text, cell.mark)?;
    }
    builder.finish()
}

/// What `text` is, if it is a document's source. A deck about HTML may start with a tag, but a
/// document also ends by closing it.
fn source_of(text: &str) -> Option<Foreign> {
    let start = start_of(text, 512).to_ascii_lowercase();
    let is_marked = [" xmlns", "<head", "<body", "<?xml "].iter().any(|mark| start.contains(mark));
    match start.as_bytes() {
        [b'{', b'\\', b'r', b't', b'f', ..] => Some(Foreign::Rtf),
        [b'%', b'p', b'd', b'f', b'-', ..] => Some(Foreign::Pdf),
        [b'<', ..] if is_marked && text.ends_with("</svg>") => Some(Foreign::Picture),
        [b'<', ..] if is_marked && text.ends_with('>') => Some(Foreign::WebPage),
        _ => None,
    }
}

/// Follows `line`, if it is one that Excel, Anki or PowerShell puts above a table.
fn obey(line: &str, statements: &mut Statements) -> Option<()> {
    // One character, perhaps repeated by a spreadsheet that saved the file again.
    let literal = |text: &str| {
        let text = if text.starts_with('\t') || text == " " { text } else { trim(text) };
        let first = text.chars().next().filter(|&c| !c.is_alphanumeric() && c != '"')?;
        trim(text.trim_start_matches(first)).is_empty().then(|| Separator::Text(first.into()))
    };
    if start_of(line, 4).eq_ignore_ascii_case("sep=") {
        return literal(&line[4..]).map(|separator| statements.separator = Some(separator));
    } else if line.starts_with("#TYPE ") && line.contains("System.") {
        return Some(());
    }
    let line = start_of(line.strip_prefix('#')?, 1 << 12);
    let (key, raw) = line.split_once(':').unwrap_or_default();
    let value = trim(raw).trim_end_matches([',', ';']).to_ascii_lowercase();
    match key.to_ascii_lowercase().as_str() {
        "separator" => statements.separator = Some(literal(raw).or(value.parse().ok())?),
        "html" => statements.is_html = Some(value.parse().ok()?),
        "columns" => statements.names = Some(raw.to_owned()),
        "notetype" | "deck" | "tags" | "if matches" | "match scope" => {}
        key if key.ends_with(" column") => statements.own_columns.push(value.parse().ok()?),
        _ => return statements.is_anki.then_some(()),
    }
    statements.is_anki = true;
    Some(())
}

/// How to read a CSV file that has one column, and either empty columns or quotes on every line.
/// Its cells may then be split in their turn.
fn one_column(lines: &Lines<'_>, name: &str, is_even: impl Fn() -> bool) -> Option<Split> {
    let lines = || lines.clone().take(1000).map(|line| start_of(line, 1 << 12));
    let is_quoted = lines().all(|line| unquote(line).len() < line.trim().len());
    let may_be_padded = !has_extension(name, "tsv");
    [",", ";"].map(|text| Split::at(Separator::named(text))).into_iter().find(|split| {
        let is_marked = |line| {
            is_quoted || may_be_padded && is_padded(line) && split.separator_in(line).is_some()
        };
        let has_one = |line| split.cells(0, line, true).len() <= 1 && is_marked(line);
        lines().all(has_one) && !(is_quoted && is_even())
    })
}
