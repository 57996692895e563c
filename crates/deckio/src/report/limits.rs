//! How large a file may be.

use memo_core::Deck;

/// The most bytes in a deck file: 64 MiB.
pub const MAX_BYTES: usize = 64 << 20;

/// Something of which a file may have only so many.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// Bytes in the file, or of text in a document's cells.
    Bytes,
    /// Bytes that a workbook or a document unpacks to.
    UnpackedBytes,
    /// Lines or rows that hold text.
    Lines,
    /// Filled cells in a workbook or a document.
    Cells,
    /// Sheets or tables.
    Tables,
    /// Lines and punctuation marks in Markdown, each of which costs its parser memory.
    Marks,
    /// Cards before clean-up.
    Cards,
}

impl Limit {
    /// How many.
    pub const fn most(self) -> usize {
        match self {
            Self::Bytes => MAX_BYTES,
            Self::UnpackedBytes => 4 * MAX_BYTES,
            Self::Lines => 2 * Deck::MAX_CARDS,
            Self::Cells | Self::Marks => 4_000_000,
            Self::Tables => 10_000,
            Self::Cards => Deck::MAX_CARDS,
        }
    }

    pub(crate) fn check(self, count: usize) -> Result<(), Self> {
        if count <= self.most() { Ok(()) } else { Err(self) }
    }
}
