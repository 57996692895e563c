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
use strings::SharedStrings;

pub(super) fn read(package: &mut Package<'_>, main_part: &str) -> Result<Document> {
    let contents = Contents::read(package, main_part)?;
    let formats = styles::read(package, &contents.styles, contents.counts_from_1904)?;
    let mut workbook = Workbook::default();
    contents.hidden_sheets.iter().try_for_each(|name| workbook.skip_hidden_sheet(name))?;
    let mut sheets = contents.sheets.iter();
    let Some((name, part)) = sheets.next() else { return Ok(workbook.finish()) };
    let (strings, waiting) = package.both(
        |package| SharedStrings::read(package, &contents.strings),
        |package| sheet::read(package, part, &formats, &mut workbook),
    )?;
    waiting.fill(&strings, &formats, &mut workbook)?;
    workbook.end_sheet(name)?;
    for (name, part) in sheets {
        let waiting = sheet::read(package, part, &formats, &mut workbook)?;
        waiting.fill(&strings, &formats, &mut workbook)?;
        workbook.end_sheet(name)?;
    }
    Ok(workbook.finish())
}
