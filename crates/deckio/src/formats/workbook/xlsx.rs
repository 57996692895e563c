//! The xlsx of Excel 2007 and later.

use std::borrow::Cow;
use std::io::{Cursor, Write};

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};
use foldhash::{HashMap, HashSet};
use memchr::memmem;
use zip::write::{SimpleFileOptions, ZipWriter};

use super::number_format::{NumberFormat, general};
use crate::formats::builder::Builder;
use crate::formats::inline::{Font, Inline, Style};
use crate::formats::package::Package;
use crate::formats::xml::{Node, Xml};
use crate::report::{Cause, Problem};
use crate::table::{Document, Mark};
use crate::text::position::Position;

type Workbook = Xlsx<Cursor<Vec<u8>>>;

/// Excel allows about 250 formats of the user's own, and a parsed one is large.
const MAX_FORMATS: usize = 1000;
/// Stands in a cell's text for a symbol that has no character. Unicode keeps it for such use.
const UNREADABLE: char = '\u{FDD0}';

/// What takes calamine another pass over a sheet, and so is read only if the workbook has any.
#[derive(Clone, Copy, Default)]
struct Extras {
    has_merges: bool,
    has_formulas: bool,
}

pub(in crate::formats) fn read(package: &mut Package<'_>) -> Result<Document<'static>, Problem> {
    let (mut workbook, extras) = prepare(package)?;
    let mut builder = Builder::default();
    for sheet in
        workbook.sheets_metadata().to_vec().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet)
    {
        if sheet.visible == SheetVisible::Visible {
            read_sheet(&mut workbook, &sheet.name, extras, &mut builder)?;
        } else {
            builder.hide_sheet(&sheet.name);
        }
    }
    if workbook.sheets_metadata().is_empty() { Err(Problem::Damaged) } else { builder.finish() }
}

/// Unpacks the XML within the limit, which calamine has none of, and spells out the runs of text
/// that it would flatten.
fn prepare(package: &mut Package<'_>) -> Result<(Workbook, Extras), Problem> {
    let (mut copy, mut extras) = (ZipWriter::new(Cursor::new(Vec::new())), Extras::default());
    let stored = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    let names: Vec<String> = package.names().map(str::to_owned).collect();
    for (index, name) in names
        .iter()
        .enumerate()
        .filter(|(_, name)| name.ends_with(".xml") || name.ends_with(".rels"))
    {
        let mut part = package.unpack(index)?;
        let has = |text: &str| memmem::find(&part, text.as_bytes()).is_some();
        extras.has_merges |= has("mergeCell ");
        extras.has_formulas |= has("f>");
        if !name.ends_with("styles.xml") && (has("vertAlign") || has("\"Symbol\"")) {
            part = spell_out_runs(str::from_utf8(&part).or(Err(Problem::Damaged))?)?.into_bytes();
        }
        copy.start_file(name, stored).map_err(damaged)?;
        copy.write_all(&part).map_err(damaged)?;
    }
    Ok((Xlsx::new(copy.finish().map_err(damaged)?).map_err(damaged)?, extras))
}

/// `part` with the text of each run as it is shown: `2` in a raised run becomes `²`.
fn spell_out_runs(part: &str) -> Result<String, Problem> {
    let (mut xml, mut spelt, mut copied) = (Xml::new(part), String::new(), 0);
    let (mut style, mut run, mut end) = (Style::default(), None, 0);
    while let Some(node) = xml.next()? {
        match node {
            Node::Open(tag) => match tag.name() {
                "vertAlign" => style.position = Position::named(&tag.value()),
                "rFont" => style.font = Font::named(&tag.value()),
                "t" if style != Style::default() => {
                    spelt += &part[copied..xml.position()];
                    (copied, end, run) = (xml.position(), xml.position(), Some(String::new()));
                }
                _ => {}
            },
            Node::Text(text) if let Some(run) = &mut run => {
                *run += &text;
                end = xml.position();
            }
            Node::Text(_) => {}
            Node::Close(name) => {
                if let Some(run) = run.take() {
                    spelt += &quick_xml::escape::escape(shown(&run, style));
                    copied = end;
                }
                style = if name == "r" { Style::default() } else { style };
            }
        }
    }
    Ok(spelt + &part[copied..])
}

fn shown(run: &str, style: Style) -> String {
    let mut inline = Inline::default();
    inline.write(run, style);
    match inline.finish() {
        (text, Mark::Plain) => text,
        (text, _) => format!("{text}{UNREADABLE}"),
    }
}

fn read_sheet(
    workbook: &mut Workbook,
    name: &str,
    extras: Extras,
    builder: &mut Builder,
) -> Result<(), Problem> {
    let mut formulas = HashSet::default();
    if extras.has_formulas {
        let mut cells = workbook.worksheet_cells_reader(name).map_err(damaged)?;
        while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(damaged)? {
            formulas.extend(
                (cell.formula.is_some() && cell.value == DataRef::Empty).then_some(cell.pos),
            );
        }
    }
    let counts_from_1904 = workbook.has_1904_epoch();
    let mut cells = workbook.worksheet_cells_reader(name).map_err(damaged)?;
    let mut formats = HashMap::default();
    while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
        let style = cells.styles().get(style);
        let mut number = |number: f64| {
            let format = style.and_then(|style| style.number_format.as_ref());
            let (id, code) =
                format.map_or((0, ""), |own| (own.format_id.unwrap_or(0), &own.format_code));
            let has_room = formats.len() < MAX_FORMATS;
            let parse = || NumberFormat::new(id, code, counts_from_1904).filter(|_| has_room);
            match formats
                .entry(id)
                .or_insert_with(parse)
                .as_ref()
                .and_then(|format| format.show(number))
            {
                Some(text) => (text.into(), Mark::Plain),
                None => (general(number).into(), Mark::Unusable(Cause::NumberFormat)),
            }
        };
        let font = style.and_then(|style| style.font.as_ref()?.name.as_deref());
        let (text, mark): (Cow<'_, str>, _) = match cell.get_value() {
            DataRef::Empty if formulas.contains(&cell.get_position()) => {
                ("".into(), Mark::Unusable(Cause::UnsavedFormula))
            }
            DataRef::Empty => continue,
            DataRef::SharedString(text) => words(text, font),
            DataRef::String(text) | DataRef::DurationIso(text) => words(text, font),
            DataRef::DateTimeIso(text) => (text.trim_end_matches("T00:00:00").into(), Mark::Plain),
            DataRef::Int(value) => number(*value as f64),
            DataRef::Float(value) => number(*value),
            DataRef::DateTime(value) => number(value.as_f64()),
            DataRef::Bool(value) => (value.to_string().to_uppercase().into(), Mark::Plain),
            DataRef::Error(error) => (error.to_string().into(), Mark::Unusable(Cause::CellError)),
        };
        let (row, column) = cell.get_position();
        builder.sheet_cell(row.saturating_add(1), column.saturating_add(1), &text, mark)?;
    }
    drop(cells);
    if extras.has_merges {
        for merged in workbook.merge_cells_by_sheet_name(name).map_err(damaged)? {
            let [line, column, last] =
                [merged.start.0, merged.start.1, merged.end.0].map(|index| index.saturating_add(1));
            builder.merge(line, column, last)?;
        }
    }
    builder.end_sheet(Some(name))
}

/// The text of a cell that is all in `font`.
fn words<'a>(text: &'a str, font: Option<&str>) -> (Cow<'a, str>, Mark) {
    let font = font.map(Font::named).filter(|&font| font != Font::Text);
    let text: Cow<'a, str> =
        font.map_or(text.into(), |font| shown(text, Style { font, ..Style::default() }).into());
    if text.contains(UNREADABLE) {
        (text.replace(UNREADABLE, "").into(), Mark::Unusable(Cause::Equation))
    } else {
        (text, Mark::Plain)
    }
}

/// A library's error says what is wrong in terms that would not help a teacher.
fn damaged<E>(_: E) -> Problem {
    Problem::Damaged
}
