//! From a workbook or a word-processor file to sheets of cells.
//!
//! Each format has a reader. They gather cells in a `grid` and paragraphs in a `flow`, and all that
//! they keep is charged to one `budget`.

mod budget;
mod docx;
mod error;
mod flow;
mod formats;
mod grid;
pub(crate) mod markdown;
mod number_format;
mod odf;
mod outline;
mod package;
pub(crate) mod tabbed;
#[cfg(test)]
mod tests;
mod text;
mod workbook;
mod xls;
mod xlsx;
mod xml;

pub(crate) use error::DocumentError;

use crate::MAX_BYTES;
use crate::spot::Spot;
use crate::table::Sheet;
use package::Package;

/// The cells of a file, and the first of each kind that may not be as its own program shows it.
#[derive(Debug, Default)]
pub(crate) struct Document {
    /// In the file's order.
    pub(crate) sheets: Vec<Sheet>,
    /// The names, ready for a message, of the sheets that were not read, because the workbook does not show them.
    pub(crate) hidden_sheets: Vec<String>,
    /// Where Markdown has a comment that is long enough to hide entries.
    pub(crate) comments: Vec<Spot>,
    /// The place and text of a cell whose shown format could not be had.
    pub(crate) unformatted: Option<(Spot, String)>,
    /// The place and text of a cell that was left out because it shows an error, such as `#N/A`.
    pub(crate) error_cell: Option<(Spot, String)>,
    /// The place of a formula that was left out because its result was never saved.
    pub(crate) unsaved_formula: Option<Spot>,
}

type Result<T, E = DocumentError> = std::result::Result<T, E>;

const ZIP_MARK: &[u8] = b"PK\x03\x04";
const COMPOUND_FILE_MARK: &[u8] = b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1";

/// Reads xlsx, xlsm, xls, ods, docx or odt. Any other contents give `None`.
pub(crate) fn open(bytes: &[u8]) -> Option<Result<Document>> {
    if !bytes.starts_with(ZIP_MARK) && !bytes.starts_with(COMPOUND_FILE_MARK) {
        return None;
    }
    // The last guard against a library's panic. WebAssembly cannot unwind, so any known way to one
    // must still be closed where it starts.
    match std::panic::catch_unwind(|| read(bytes)).unwrap_or(Err(DocumentError::Damaged)) {
        Ok(None) => None,
        // Such a file may have been cut off at the limit, and only look damaged.
        _ if bytes.len() > MAX_BYTES => Some(Err(DocumentError::TooLarge)),
        outcome => outcome.transpose(),
    }
}

fn read(bytes: &[u8]) -> Result<Option<Document>> {
    if bytes.starts_with(COMPOUND_FILE_MARK) {
        return xls::read(bytes);
    }
    let Some(mut package) = Package::open(bytes)? else { return Ok(None) };
    if package.has("mimetype") || package.has("content.xml") {
        return odf::read(&mut package);
    }
    match package.main_part()? {
        Some(part) if part.starts_with("word/") => docx::read(&mut package, &part).map(Some),
        Some(part) if part.starts_with("xl/") && part.ends_with(".xml") => {
            xlsx::read(&mut package, &part).map(Some)
        }
        _ => Ok(None),
    }
}
