//! From the bytes of a file to its tables. A file is known by its contents.

mod builder;
mod decode;
mod flow;
mod foreign;
mod inline;
mod markdown;
mod open_document;
mod package;
mod preamble;
mod text;
mod word;
mod workbook;
mod xml;

use self::package::Package;
use crate::options::Encoding;
use crate::report::{Limit, Problem, ReadError};
use crate::table::Document;
use crate::text::formula::has_extension;

const ZIP_MARK: &[u8] = b"PK\x03\x04";
const COMPOUND_FILE_MARK: &[u8] = b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1";
const OFFICE_EXTENSIONS: [&str; 6] = ["xlsx", "xlsm", "xls", "ods", "docx", "odt"];

pub(crate) fn open<'a>(
    bytes: &'a [u8],
    name: &str,
    encoding: Option<Encoding>,
) -> Result<Document<'a>, ReadError> {
    Limit::Bytes.check(bytes.len()).map_err(Problem::from)?;
    let is_named_office = has_extension(name, &OFFICE_EXTENSIONS);
    if bytes.starts_with(ZIP_MARK) || bytes.starts_with(COMPOUND_FILE_MARK) {
        // The last guard against a library's panic.
        let opened = std::panic::catch_unwind(|| office(bytes, is_named_office));
        Ok(opened.unwrap_or(Err(Problem::Damaged))?)
    } else if is_named_office && bytes.iter().take(1 << 12).all(|&byte| byte == 0) {
        // This is what a failed download or copy leaves.
        Err(Problem::Damaged.into())
    } else if let Some(kind) = foreign::binary(bytes) {
        Err(Problem::Foreign(kind).into())
    } else {
        text::open(bytes, name, encoding)
    }
}

fn office(bytes: &[u8], is_named_office: bool) -> Result<Document<'static>, Problem> {
    if bytes.starts_with(COMPOUND_FILE_MARK) {
        return workbook::xls(bytes);
    }
    let mut package = Package::open(bytes)?;
    let document = if let Some(kind) = foreign::archive(package.names()) {
        Err(Problem::Foreign(kind))
    } else if package.names().any(|name| name.starts_with("word/")) {
        word::read(&mut package)
    } else if package.names().any(|name| name.starts_with("xl/")) {
        workbook::xlsx(&mut package)
    } else if package.names().any(|name| name == "content.xml") {
        open_document::read(&mut package)
    } else if is_named_office {
        Err(Problem::Damaged)
    } else {
        Err(Problem::Foreign(crate::report::Foreign::Archive))
    };
    let has_pictures =
        package.names().any(|name| name.contains("/media/") || name.starts_with("pictures/"));
    Ok(Document { has_pictures, ..document? })
}
