//! Workbooks and word processors' documents.

mod equation;
mod inline;
mod number_format;
mod open_document;
mod word;
mod xls;
mod xlsx;
mod xml;

use self::xml::{Package, Result};
use crate::report::{Foreign, Problem};
use crate::table::Document;

pub(super) const COMPOUND_FILE_MARK: &[u8] = b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1";

pub(super) fn read(bytes: &[u8], is_named_office: bool) -> Result<Document<'static>> {
    if bytes.starts_with(COMPOUND_FILE_MARK) {
        return xls::read(bytes);
    }
    let mut package = Package::open(bytes)?;
    let has = |part: &str| package.names.iter().any(|name| name.contains(part));
    let has_pictures = has("/media/") || has("pictures/");
    let document = match () {
        _ if has("ppt/presentation") || has("xl/workbook.bin") => {
            Err(Problem::Foreign(Foreign::Other))
        }
        _ if has(".iwa") => Err(Problem::Foreign(Foreign::Iwork)),
        _ if has("collection.anki") => Err(Problem::Foreign(Foreign::AnkiPackage)),
        _ if has("word/document") => word::read(&mut package),
        _ if has("xl/workbook") => xlsx::read(&mut package),
        _ if has("content.xml") => open_document::read(&mut package),
        _ if is_named_office => Err(Problem::Damaged),
        _ => Err(Problem::Foreign(Foreign::Archive)),
    };
    Ok(Document { has_pictures, ..document? })
}
