//! What the sheets of a binary workbook share: their names, strings and formats.

use std::collections::HashMap;

use super::record::{BEGIN, Charset, END, Record};
use crate::document::budget::Budget;
use crate::document::formats::Formats;
use crate::document::text::Script;
use crate::document::{DocumentError, Result};

const DATE_1904: u16 = 0x0022;
const FILE_PASS: u16 = 0x002F;
const FONT: u16 = 0x0031;
const CODE_PAGE: u16 = 0x0042;
const BOUND_SHEET: u16 = 0x0085;
const CELL_STYLE: u16 = 0x00E0;
const SHARED_STRINGS: u16 = 0x00FC;
const FORMAT: u16 = 0x041E;
const EXCEL_95: u16 = 0x0500;
const WORKSHEET: u8 = 0;
const VISIBLE: u8 = 0;
const HIDDEN: u8 = 1;

pub(super) struct Globals {
    pub(super) charset: Charset,
    /// The name of each visible worksheet, and where in the stream it starts.
    pub(super) sheets: Vec<(String, usize)>,
    pub(super) hidden_sheets: Vec<String>,
    pub(super) strings: Vec<String>,
    pub(super) formats: Formats,
}

impl Globals {
    pub(super) fn read(mut stream: &[u8]) -> Result<Self> {
        let mut first = Record::take(&mut stream)?;
        let mut charset = match (first.kind, first.u16()?) {
            (BEGIN, EXCEL_95) => Charset::CodePage(encoding_rs::WINDOWS_1252),
            (BEGIN, _) => Charset::Unicode,
            _ => return Err(DocumentError::Damaged),
        };
        let (mut sheets, mut strings, mut styles) = (Vec::new(), Vec::new(), Vec::new());
        let (mut fonts, mut codes, mut counts_from_1904) = (Vec::new(), HashMap::new(), false);
        let (mut hidden_sheets, mut budget) = (Vec::new(), Budget::default());
        loop {
            let mut record = Record::take(&mut stream)?;
            let is_old = matches!(charset, Charset::CodePage(_));
            match record.kind {
                END => break,
                FILE_PASS => return Err(DocumentError::Password),
                DATE_1904 => counts_from_1904 = record.u16()? == 1,
                CODE_PAGE if is_old => {
                    charset =
                        codepage::to_encoding(record.u16()?).map_or(charset, Charset::CodePage);
                }
                FONT => {
                    record.skip(8)?;
                    fonts.push(match record.u16()? {
                        1 => Script::Super,
                        2 => Script::Sub,
                        _ => Script::Normal,
                    });
                }
                FORMAT => {
                    let id = record.u16()?;
                    let length = if is_old { record.u8()?.into() } else { record.u16()? };
                    codes.insert(id, record.string(length, charset, &[])?);
                }
                CELL_STYLE => {
                    record.skip(2)?;
                    styles.push(record.u16()?);
                }
                BOUND_SHEET => {
                    budget.spend_sheet()?;
                    let start = record.u32()? as usize;
                    let [visibility, kind, length] = record.bytes()?;
                    let mut name = || record.string(length.into(), charset, &[]);
                    match (kind, visibility & 3) {
                        (WORKSHEET, VISIBLE) => sheets.push((name()?, start)),
                        (WORKSHEET, HIDDEN) => hidden_sheets.push(name()?),
                        _ => {}
                    }
                }
                SHARED_STRINGS => {
                    record.skip(8)?;
                    while !record.is_finished() {
                        budget.spend(1, 0)?;
                        let length = record.u16()?;
                        strings.push(record.string(length, charset, &fonts)?);
                    }
                }
                _ => {}
            }
        }
        let styles = styles.iter().map(|id| (u32::from(*id), codes.get(id).map(String::as_str)));
        let formats = Formats::new(styles, counts_from_1904);
        Ok(Self { charset, sheets, hidden_sheets, strings, formats })
    }
}
