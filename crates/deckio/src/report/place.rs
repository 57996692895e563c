//! Where something is in a file.

use std::sync::Arc;

/// A line of a file, or a row of a sheet. A Word document counts its paragraphs and rows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// Counting from 1.
    pub line: u32,
    /// The name of its sheet, if the file has several with cells. It is safe to print.
    pub sheet: Option<Arc<str>>,
}

impl From<u32> for Place {
    fn from(line: u32) -> Self {
        Self { line, sheet: None }
    }
}
