//! Excel's binary xls, from Excel 5 on.
//!
//! calamine's reader will not do here: it builds every sheet as a dense range, drops number formats,
//! and panics on some damaged records.

mod globals;
mod record;

use std::io::{Cursor, Read};

use cfb::CompoundFile;

use super::error::damaged;
use super::grid::Merge;
use super::workbook::{Value, Workbook};
use super::{Document, DocumentError, Result};
use globals::Globals;
use record::{BEGIN, END, Record};

const FORMULA: u16 = 0x0006;
const PACKED_NUMBERS: u16 = 0x00BD;
const RICH_LABEL: u16 = 0x00D6;
const MERGES: u16 = 0x00E5;
const SHARED_LABEL: u16 = 0x00FD;
const NUMBER: u16 = 0x0203;
const LABEL: u16 = 0x0204;
const BOOLEAN_OR_ERROR: u16 = 0x0205;
const FORMULA_TEXT: u16 = 0x0207;
const PACKED_NUMBER: u16 = 0x027E;

/// Reads a compound file. It gives `None` for one that holds something else, such as a .doc.
pub(super) fn read(bytes: &[u8]) -> Result<Option<Document>> {
    let mut file = CompoundFile::open(Cursor::new(bytes)).map_err(damaged)?;
    // An xlsx or a docx with a password is wrapped in a compound file.
    if file.is_stream("EncryptedPackage") {
        return Err(DocumentError::Password);
    }
    let Some(name) = ["Workbook", "Book"].into_iter().find(|name| file.is_stream(name)) else {
        return Ok(None);
    };
    let mut stream = Vec::new();
    let source = file.open_stream(name).map_err(damaged)?;
    source.take(bytes.len() as u64).read_to_end(&mut stream).map_err(damaged)?;

    let globals = Globals::read(&stream)?;
    let mut reader = Reader { globals: &globals, workbook: Workbook::default(), formula: None };
    globals.hidden_sheets.iter().try_for_each(|name| reader.workbook.skip_hidden_sheet(name))?;
    let mut unread = stream.len();
    for (name, start) in &globals.sheets {
        let length = reader.sheet(stream.get(*start..).ok_or(DocumentError::Damaged)?)?;
        // Sheets that overlapped could take any time.
        unread = unread.checked_sub(length).ok_or(DocumentError::Damaged)?;
        reader.workbook.end_sheet(name)?;
    }
    Ok(Some(reader.workbook.finish()))
}

struct Reader<'a> {
    globals: &'a Globals,
    workbook: Workbook,
    /// A formula whose text is in a record to come.
    formula: Option<Place>,
}

#[derive(Clone, Copy)]
struct Place {
    row: u16,
    column: u16,
    style: u16,
}

impl Reader<'_> {
    /// Reads the sheet at the start of `stream`, and gives its length.
    fn sheet(&mut self, stream: &[u8]) -> Result<usize> {
        let mut rest = stream;
        if Record::take(&mut rest)?.kind != BEGIN {
            return Err(DocumentError::Damaged);
        }
        // A chart has a beginning, cells and an end of its own.
        let mut depth = 1;
        while depth > 0 {
            let record = Record::take(&mut rest)?;
            match record.kind {
                BEGIN => depth += 1,
                END => depth -= 1,
                _ if depth == 1 => self.record(record)?,
                _ => {}
            }
        }
        Ok(stream.len() - rest.len())
    }

    fn record(&mut self, mut record: Record<'_>) -> Result<()> {
        match record.kind {
            SHARED_LABEL => {
                let (place, index) = (place(&mut record)?, record.u32()? as usize);
                let text = self.globals.strings.get(index).ok_or(DocumentError::Damaged)?;
                self.put(place, Value::Text(text))
            }
            LABEL | RICH_LABEL => self.text(place(&mut record)?, record),
            NUMBER => {
                self.put(place(&mut record)?, Value::Number(f64::from_le_bytes(record.bytes()?)))
            }
            PACKED_NUMBER => self.put(place(&mut record)?, unpack(record.u32()?)),
            PACKED_NUMBERS => {
                let (row, mut column) = (record.u16()?, record.u16()?);
                while record.remaining() >= 6 {
                    self.put(Place { row, column, style: record.u16()? }, unpack(record.u32()?))?;
                    column = column.saturating_add(1);
                }
                Ok(())
            }
            BOOLEAN_OR_ERROR => match (place(&mut record)?, record.bytes()?) {
                (place, [truth, 0]) => self.put(place, Value::Boolean(truth != 0)),
                (place, [code, _]) => self.put(place, error(code)),
            },
            FORMULA => self.formula(place(&mut record)?, record.bytes()?),
            FORMULA_TEXT => self.formula.take().map_or(Ok(()), |place| self.text(place, record)),
            MERGES => (0..record.u16()?).try_for_each(|_| {
                let (line, last_line) = (line(record.u16()?), line(record.u16()?));
                let (column, last_column) = (record.u16()?.into(), record.u16()?.into());
                self.workbook.merge(Merge { line, column, last_line, last_column })
            }),
            _ => Ok(()),
        }
    }

    fn formula(&mut self, place: Place, result: [u8; 8]) -> Result<()> {
        match result {
            [0, .., 0xFF, 0xFF] => {
                self.formula = Some(place);
                Ok(())
            }
            [1, _, truth, .., 0xFF, 0xFF] => self.put(place, Value::Boolean(truth != 0)),
            [2, _, code, .., 0xFF, 0xFF] => self.put(place, error(code)),
            [.., 0xFF, 0xFF] => Ok(()),
            number => self.put(place, Value::Number(f64::from_le_bytes(number))),
        }
    }

    fn text(&mut self, place: Place, mut record: Record<'_>) -> Result<()> {
        let length = record.u16()?;
        self.put(place, Value::Text(&record.string(length, self.globals.charset, &[])?))
    }

    fn put(&mut self, Place { row, column, style }: Place, value: Value<'_>) -> Result<()> {
        let format = self.globals.formats.of_style(style.into());
        self.workbook.cell((line(row), column.into()), value, format)
    }
}

fn place(record: &mut Record<'_>) -> Result<Place> {
    Ok(Place { row: record.u16()?, column: record.u16()?, style: record.u16()? })
}

fn line(row: u16) -> u32 {
    u32::from(row) + 1
}

/// An RK number: 30 bits of an integer or of a float's top, which may count hundredths.
fn unpack(packed: u32) -> Value<'static> {
    let number = if packed & 2 == 0 {
        f64::from_bits(u64::from(packed & !3) << 32)
    } else {
        f64::from(packed.cast_signed() >> 2)
    };
    Value::Number(if packed & 1 == 0 { number } else { number / 100.0 })
}

fn error(code: u8) -> Value<'static> {
    Value::Error(match code {
        0x00 => "#NULL!",
        0x07 => "#DIV/0!",
        0x0F => "#VALUE!",
        0x17 => "#REF!",
        0x1D => "#NAME?",
        0x24 => "#NUM!",
        _ => "#N/A",
    })
}
