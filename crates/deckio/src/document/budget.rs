//! Limits on what is kept, since a small file can repeat one cell without end.

use super::{DocumentError, Result};
use crate::MAX_BYTES;

pub(super) const MAX_CELLS: usize = 4_000_000;
pub(super) const MAX_SHEETS: usize = 10_000;

/// What has been spent on one file.
#[derive(Default)]
pub(super) struct Budget {
    cells: usize,
    bytes: usize,
    sheets: usize,
}

impl Budget {
    pub(super) fn spend(&mut self, cells: usize, bytes: usize) -> Result<()> {
        self.cells = self.cells.saturating_add(cells);
        self.bytes = self.bytes.saturating_add(bytes);
        within(self.cells <= MAX_CELLS && self.bytes <= MAX_BYTES)
    }

    pub(super) fn spend_sheet(&mut self) -> Result<()> {
        self.sheets += 1;
        within(self.sheets <= MAX_SHEETS)
    }
}

pub(super) fn within(limit: bool) -> Result<()> {
    if limit { Ok(()) } else { Err(DocumentError::TooManyCells) }
}
