//! OpenDocument's ods and odt.
//!
//! calamine's reader will not do here: it expands repeated cells into a dense range, and gives a
//! cell's value where the file also holds the text that is shown.

mod inline;
mod spreadsheet;
mod writer;

use std::io::Read;

use super::error::damaged;
use super::package::Package;
use super::xml::{Node, Step};
use super::{Document, DocumentError, Result};

const CONTENT: &str = "content.xml";

/// Gives `None` for another kind of file, such as a presentation or an EPUB book.
pub(super) fn read(package: &mut Package<'_>) -> Result<Option<Document>> {
    let mut media_type = String::new();
    if package.has("mimetype") {
        package.unpack("mimetype", |part| {
            part.take(256).read_to_string(&mut media_type).map_err(damaged)
        })?;
    }
    let mut is_encrypted = false;
    package.walk_if_there("meta-inf/manifest.xml", |node| {
        if let Node::Open(tag) = node {
            is_encrypted |= tag.name() == "encryption-data";
            if media_type.is_empty() && tag.get("full-path").is_some_and(|path| path == "/") {
                media_type = tag.get("media-type").unwrap_or_default().into_owned();
            }
        }
        Ok(Step::Next)
    })?;
    let read = match media_type.trim().strip_prefix("application/vnd.oasis.opendocument.") {
        Some("spreadsheet" | "spreadsheet-template") => spreadsheet::read,
        Some("text" | "text-template") => writer::read,
        _ => return Ok(None),
    };
    if is_encrypted { Err(DocumentError::Password) } else { read(package).map(Some) }
}
