//! The xls of Excel 95 to 2003.
//!
//! calamine gives neither a cell's format nor its fonts here. So a workbook whose text would change
//! its meaning is refused, and where any number format is in use, no number is dealt.

use std::io::{Cursor, Read};

use calamine::{Data, Reader, SheetType, SheetVisible, Xls, XlsError};

use super::number_format::general;
use crate::formats::builder::Builder;
use crate::report::{Cause, Foreign, Problem};
use crate::table::{Document, Mark};

pub(in crate::formats) fn read(bytes: &[u8]) -> Result<Document<'static>, Problem> {
    let stream = stream(bytes)?;
    let mut workbook = Xls::new(Cursor::new(bytes)).map_err(|error| match error {
        XlsError::Password => Problem::Password,
        _ => Problem::Damaged,
    })?;
    if records(&stream, 0x31).any(is_meaningful_font) {
        return Err(Problem::OldWorkbook);
    }
    let number =
        if has_number_formats(&stream) { Mark::Unusable(Cause::NumberFormat) } else { Mark::Plain };

    let mut builder = Builder::default();
    for sheet in
        workbook.sheets_metadata().to_vec().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet)
    {
        if sheet.visible != SheetVisible::Visible {
            builder.hide_sheet(&sheet.name);
            continue;
        }
        let range = workbook.worksheet_range(&sheet.name).or(Err(Problem::Damaged))?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            let (text, mark) = match value {
                Data::Float(value) => (general(*value), number),
                Data::Int(_) | Data::DateTime(_) => (value.to_string(), number),
                Data::Bool(_) => (value.to_string().to_uppercase(), Mark::Plain),
                Data::Error(_) => (value.to_string(), Mark::Unusable(Cause::CellError)),
                _ => (value.to_string(), Mark::Plain),
            };
            builder.sheet_cell(top + row as u32 + 1, left + column as u32 + 1, &text, mark)?;
        }
        for merged in workbook.merge_cells_by_sheet_name(&sheet.name).unwrap_or_default() {
            builder.merge(merged.start.0 + 1, merged.start.1 + 1, merged.end.0 + 1)?;
        }
        builder.end_sheet(Some(&sheet.name))?;
    }
    builder.finish()
}

/// The workbook's stream of records. Word's old files and locked xlsx files are in this container too.
fn stream(bytes: &[u8]) -> Result<Vec<u8>, Problem> {
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).or(Err(Problem::Damaged))?;
    if file.exists("EncryptedPackage") {
        return Err(Problem::Password);
    }
    let name = ["Workbook", "Book"].into_iter().find(|name| file.exists(name));
    let stream = file.open_stream(name.ok_or(Problem::Foreign(Foreign::OldOffice))?);
    let mut records = Vec::new();
    let read = stream.and_then(|stream| stream.take(bytes.len() as u64).read_to_end(&mut records));
    read.and(Ok(records)).or(Err(Problem::Damaged))
}

/// The contents of each record of one `kind`.
fn records(mut stream: &[u8], kind: u16) -> impl Iterator<Item = &[u8]> {
    let all = std::iter::from_fn(move || {
        let (&[a, b, c, d], rest) = stream.split_first_chunk()?;
        let (contents, rest) = rest.split_at_checked(u16::from_le_bytes([c, d]).into())?;
        stream = rest;
        Some((u16::from_le_bytes([a, b]), contents))
    });
    all.filter(move |record| record.0 == kind).map(|record| record.1)
}

/// Whether a `Font` record raises or lowers its text, or is the Symbol font.
fn is_meaningful_font(font: &[u8]) -> bool {
    font.get(8).is_some_and(|&position| position != 0)
        || font.ends_with(b"Symbol") && font.get(14) == Some(&6)
        || font.ends_with(b"S\0y\0m\0b\0o\0l\0") && font.get(14) == Some(&6)
}

/// Whether some cell's `XF` record has a number format other than General and Text.
fn has_number_formats(stream: &[u8]) -> bool {
    // LibreOffice writes General as a format of the user's own.
    let is_general = |code: &&[u8]| code.to_ascii_lowercase().ends_with(b"\0general");
    let own =
        records(stream, 0x41E).filter(is_general).filter_map(|code| code.first_chunk().copied());
    let plain: Vec<[u8; 2]> = own.take(8).chain([[0, 0], [49, 0]]).collect();
    records(stream, 0xE0).any(|format| match format {
        &[_, _, low, high, flags, ..] => flags & 4 == 0 && !plain.contains(&[low, high]),
        _ => false,
    })
}
