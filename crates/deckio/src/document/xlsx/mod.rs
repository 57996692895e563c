//! Excel's xlsx and xlsm, in one pass over each part.
//!
//! calamine's reader will not do here: it has no limits, flattens superscripts, stops short of a
//! part's checksum, and reads a sheet again for its merged cells and for its formulas.

mod contents;
mod sheet;
mod strings;
mod styles;

use super::package::Package;
use super::workbook::Workbook;
use super::{Document, Result};
use contents::Contents;
use sheet::SheetReader;
use strings::SharedStrings;

pub(super) fn read(package: &mut Package<'_>, main_part: &str) -> Result<Document> {
    let contents = Contents::read(package, main_part)?;
    let formats = styles::read(package, &contents.styles, contents.counts_from_1904)?;
    let strings = SharedStrings::read(package, &contents.strings)?;
    let mut workbook = Workbook::default();
    for (name, part) in &contents.sheets {
        let mut reader = SheetReader::new(&strings, &formats, &mut workbook);
        package.walk(part, |node| reader.visit(node))?;
        workbook.end_sheet(name)?;
    }
    Ok(workbook.finish())
}
