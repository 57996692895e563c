//! The xls of Excel 95 to 2003. calamine gives neither a cell's format nor its fonts here. So a
//! workbook whose text would change its meaning is refused, and where any number format is in use,
//! no number is dealt.

use std::io::{Cursor, Read};

use calamine::{Data, Reader, SheetType, SheetVisible, Xls};

use super::number_format::general;
use super::xml::{Result, damaged};
use crate::formats::builder::Builder;
use crate::report::{Cause, Foreign, Problem};
use crate::table::{Document, Mark};

pub(super) fn read(bytes: &[u8]) -> Result<Document<'static>> {
    // Word's old files and locked xlsx files are in this container too.
    let (mut file, mut stream) =
        (cfb::CompoundFile::open(Cursor::new(bytes)).map_err(damaged)?, Vec::new());
    let other = if file.exists("EncryptedPackage") {
        Problem::Password
    } else {
        Problem::Foreign(Foreign::Other)
    };
    let part = file.open_stream("Workbook").or_else(|_| file.open_stream("Book")).or(Err(other))?;
    part.take(bytes.len() as u64).read_to_end(&mut stream).map_err(damaged)?;
    // All that follows a `FilePass` record is encrypted.
    if records(&stream, 0x2F).next().is_some() {
        return Err(Problem::Password);
    }
    // A `Font` record has its position at byte 8, and ends with its name.
    let is_symbol = |font: &[u8]| {
        font.get(14) == Some(&6) && (font.ends_with(b"Symbol") || font.ends_with(b"b\0o\0l\0"))
    };
    if records(&stream, 0x31)
        .any(|font| font.get(8).is_some_and(|&own| own != 0) || is_symbol(font))
    {
        return Err(Problem::OldWorkbook);
    }
    let mut workbook = Xls::new(Cursor::new(bytes)).map_err(damaged)?;
    let number =
        if has_formats(&stream) { Mark::Unusable(Cause::NumberFormat) } else { Mark::Plain };
    let (mut builder, sheets) = (Builder::default(), workbook.sheets_metadata().to_vec());
    for sheet in sheets.into_iter().filter(|sheet| sheet.typ == SheetType::WorkSheet) {
        if sheet.visible != SheetVisible::Visible {
            builder.hidden_sheets.push(sheet.name);
            continue;
        }
        let range = workbook.worksheet_range(&sheet.name).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        builder.start_table(Some(&sheet.name));
        for (row, column, value) in range.used_cells() {
            let (text, mark) = match value {
                Data::Float(value) => (general(*value), number),
                Data::Int(_) | Data::DateTime(_) => (value.to_string(), number),
                Data::Bool(_) => (value.to_string().to_uppercase(), Mark::Plain),
                Data::Error(_) => (value.to_string(), Mark::Unusable(Cause::Formula)),
                _ => (value.to_string(), Mark::Plain),
            };
            builder.cell(top + row as u32 + 1, left as usize + column + 1, &text, mark)?;
        }
        builder.end_table()?;
    }
    builder.finish()
}

/// The contents of each record of one `kind`.
fn records(mut stream: &[u8], kind: u16) -> impl Iterator<Item = &[u8]> {
    let all = std::iter::from_fn(move || {
        let (&[a, b, c, d], rest) = stream.split_first_chunk()?;
        let contents;
        (contents, stream) = rest.split_at_checked(u16::from_le_bytes([c, d]).into())?;
        Some((u16::from_le_bytes([a, b]), contents))
    });
    all.filter(move |record| record.0 == kind).map(|record| record.1)
}

/// Whether some cell's `XF` record has a number format other than General and Text. LibreOffice
/// writes General as a `Format` of the user's own.
fn has_formats(stream: &[u8]) -> bool {
    let own =
        records(stream, 0x41E).filter(|code| code.to_ascii_lowercase().ends_with(b"\0general"));
    let plain: Vec<&[u8]> =
        own.take(8).map(|code| &code[..2]).chain([&[0, 0][..], &[49, 0]]).collect();
    records(stream, 0xE0)
        .any(|own| own.len() > 4 && own[4] & 4 == 0 && !plain.contains(&&own[2..4]))
}
