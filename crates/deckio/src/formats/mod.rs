//! From the bytes of a file to its tables. A file is known by its contents.

mod builder;
mod decode;
mod markdown;
mod office;
mod text;

use infer::MatcherType;

use crate::options::Encoding;
use crate::report::{Foreign, Limit, Problem, Result};
use crate::table::Document;
use crate::text::has_extension;

pub(crate) fn open<'a>(
    bytes: &'a [u8],
    name: &str,
    encoding: Option<Encoding>,
) -> Result<Document<'a>> {
    Limit::Bytes.check(bytes.len())?;
    let is_named_office = has_extension(name, "xlsx xlsm xls ods docx odt");
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(office::COMPOUND_FILE_MARK) {
        // The last guard against a library's panic.
        let opened = std::panic::catch_unwind(|| office::read(bytes, is_named_office));
        Ok(opened.unwrap_or(Err(Problem::Damaged))?)
    } else if is_named_office && bytes.iter().take(1 << 12).all(|&byte| byte == 0) {
        // This is what a failed download or copy leaves.
        Err(Problem::Damaged.into())
    } else if let Some(kind) = foreign(bytes) {
        Err(Problem::Foreign(kind).into())
    } else {
        let (text, note) = decode::decode(bytes, encoding)?;
        Ok(Document { notes: Vec::from_iter(note.map(Into::into)), ..text::read(text, name)? })
    }
}

/// What `bytes` are, if they are not text.
fn foreign(bytes: &[u8]) -> Option<Foreign> {
    // A deck may well start with `BMW` or `ID3`, so a mark in letters is not enough.
    let has_controls = bytes.iter().take(1 << 12).any(|&byte| byte < b'\t');
    let is_text = !has_controls || encoding_rs::Encoding::for_bom(bytes).is_some();
    let kind = infer::get(bytes).filter(|_| !is_text)?;
    Some(match (kind.matcher_type(), kind.extension()) {
        (MatcherType::Image, _) => Foreign::Picture,
        (MatcherType::Audio, _) => Foreign::Sound,
        (_, "pdf") => Foreign::Pdf,
        (_, "gz" | "7z" | "rar" | "tar" | "zip") => Foreign::Archive,
        _ => Foreign::Other,
    })
}
