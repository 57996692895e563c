//! The xlsx of Excel 2007 and later. calamine reads it, and the code here keeps what that loses.

use std::io::{Cursor, Write};

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};
use foldhash::{HashMap, HashSet};
use ssfmt::DateSystem;
use zip::write::{SimpleFileOptions, ZipWriter};

use super::inline::{Inline, Style};
use super::number_format::{general, parse, show};
use super::xml::{Node, Package, Result, Xml, damaged};
use crate::formats::builder::Builder;
use crate::report::Cause;
use crate::table::{Document, Mark};
use crate::text::{has_extension, position::Position};

type Workbook = Xlsx<Cursor<Vec<u8>>>;

pub(super) fn read(package: &mut Package<'_>) -> Result<Document<'static>> {
    // calamine has no limit on what it unpacks, and flattens runs of text, so it gets a copy.
    let (mut copy, mut has_formulas) = (ZipWriter::new(Cursor::new(Vec::new())), false);
    let stored = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for (index, name) in
        package.names.clone().iter().enumerate().filter(|own| has_extension(own.1, "xml rels"))
    {
        let mut part = package.unpack(index)?;
        let has = |text: &str| memchr::memmem::find(&part, text.as_bytes()).is_some();
        has_formulas |= has("f>");
        if !name.ends_with("styles.xml") && (has("vertAlign") || has("\"Symbol\"")) {
            part = spell_out_runs(str::from_utf8(&part).map_err(damaged)?)?.into_bytes();
        }
        copy.start_file(name, stored).map_err(damaged)?;
        copy.write_all(&part).map_err(damaged)?;
    }
    let mut workbook = Xlsx::new(copy.finish().map_err(damaged)?).map_err(damaged)?;
    let (mut builder, sheets) = (Builder::default(), workbook.sheets_metadata().to_vec());
    for sheet in sheets.iter().filter(|sheet| sheet.typ == SheetType::WorkSheet) {
        if sheet.visible == SheetVisible::Visible {
            read_sheet(&mut workbook, &sheet.name, has_formulas, &mut builder)?;
        } else {
            builder.hidden_sheets.push(sheet.name.clone());
        }
    }
    if sheets.is_empty() { Err(damaged(())) } else { builder.finish() }
}

/// `part` with the text of each run as it is shown: `2` in a raised run becomes `²`.
fn spell_out_runs(part: &str) -> Result<String> {
    let (mut xml, mut spelt, mut copied) = (Xml::new(part), String::new(), 0);
    let (mut style, mut run) = (Style::default(), None);
    loop {
        let start = xml.reader.buffer_position() as usize;
        match xml.next()? {
            Some(Node::Open(tag)) => match tag.name() {
                "vertAlign" => style.position = Position::named(&tag.get("val")),
                "rFont" => style.font = tag.get("val").into(),
                "t" => run = Some((xml.reader.buffer_position() as usize, Inline::default())),
                _ => {}
            },
            Some(Node::Text(text)) => run.iter_mut().for_each(|own| own.1.write(&text, &style)),
            Some(Node::Close(_)) if let Some((opened, mut inline)) = run.take() => {
                spelt.extend([
                    &part[copied..opened],
                    &quick_xml::escape::escape(inline.text().as_str()),
                ]);
                (copied, style) = (start, Style::default());
            }
            Some(_) => {}
            None => return Ok(spelt + &part[copied..]),
        }
    }
}

fn read_sheet(
    workbook: &mut Workbook,
    name: &str,
    has_formulas: bool,
    builder: &mut Builder,
) -> Result<()> {
    // A formula with no result looks like an empty cell, unless another pass asks for formulas.
    let mut unsaved = HashSet::default();
    let mut cells = workbook.worksheet_cells_reader(name).map_err(damaged)?;
    while has_formulas
        && let Some(cell) = cells.next_cell_with_formula_metadata().map_err(damaged)?
    {
        unsaved
            .extend((cell.formula.is_some() && cell.value == DataRef::Empty).then_some(cell.pos));
    }
    drop(cells);
    let dates = if workbook.has_1904_epoch() { DateSystem::Date1904 } else { DateSystem::Date1900 };
    let (mut cells, mut formats) =
        (workbook.worksheet_cells_reader(name).map_err(damaged)?, HashMap::default());
    builder.start_table(Some(name));
    while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
        let style = cells.styles().get(style);
        let format = style.and_then(|style| style.number_format.as_ref());
        let (id, code) =
            format.map_or((0, ""), |own| (own.format_id.unwrap_or(0), &own.format_code));
        let mut number = |number: f64| {
            if matches!(code, "" | "@") || code.eq_ignore_ascii_case("general") {
                return (general(number), Mark::Plain);
            }
            // Excel allows about 250 formats of the user's own, and a parsed one is large.
            let format = formats.entry(id).or_insert_with(|| parse(id, code).filter(|_| id < 1000));
            let text = format.as_ref().and_then(|format| show(format, number, dates));
            text.map_or((general(number), Mark::Unusable(Cause::NumberFormat)), |text| {
                (text, Mark::Plain)
            })
        };
        let words = |text: &str| {
            let font =
                style.and_then(|style| style.font.as_ref()?.name.clone()).unwrap_or_default();
            let mut inline = Inline::default();
            inline.write(text, &Style { font, ..Style::default() });
            inline.finish()
        };
        let (row, column) = cell.get_position();
        let (text, mark) = match cell.get_value() {
            DataRef::Empty if unsaved.contains(&(row, column)) => {
                (String::new(), Mark::Unusable(Cause::Formula))
            }
            DataRef::Empty => continue,
            DataRef::SharedString(text) => words(text),
            DataRef::String(text) | DataRef::DurationIso(text) => words(text),
            DataRef::DateTimeIso(text) => words(text.trim_end_matches("T00:00:00")),
            DataRef::Int(value) => number(*value as f64),
            DataRef::Float(value) => number(*value),
            DataRef::DateTime(value) => number(value.as_f64()),
            DataRef::Bool(value) => (value.to_string().to_uppercase(), Mark::Plain),
            DataRef::Error(error) => (error.to_string(), Mark::Unusable(Cause::Formula)),
        };
        builder.cell(row.saturating_add(1), (column as usize).saturating_add(1), &text, mark)?;
    }
    builder.end_table()
}
