//! Why a workbook or a word-processor file cannot be read.

use super::budget::{MAX_CELLS, MAX_SHEETS};
use super::markdown::MAX_MARKS;
use super::package::MAX_UNPACKED;
use crate::MAX_BYTES;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum DocumentError {
    #[error(
        "this is a workbook or a Word document, but it is damaged or cut short; get a fresh copy, \
         or open it in Excel, Word or LibreOffice and save it again, as it is or as CSV"
    )]
    Damaged,
    #[error("this file is protected by a password; open it, and save a copy without the password")]
    Password,
    #[error(
        "larger than {} MiB, the limit for a deck; copy the cards into a new file, without pictures",
        MAX_BYTES >> 20
    )]
    TooLarge,
    #[error(
        "unpacks to more than {} MiB, the limit for a workbook or a document; copy the cards into \
         a new file",
        MAX_UNPACKED >> 20
    )]
    UnpacksTooLarge,
    #[error(
        "holds more than {} million filled cells, {} MiB of text or {} thousand sheets or tables, \
         the limits for a workbook or a document; copy the cards into a new file",
        MAX_CELLS / 1_000_000, MAX_BYTES >> 20, MAX_SHEETS / 1000
    )]
    TooManyCells,
    #[error(
        "holds more than {} million lines, cells and punctuation marks, the limit for Markdown; \
         split it up, or save the cards as CSV",
        MAX_MARKS / 1_000_000
    )]
    TooManyMarks,
}

/// A library's error says what is wrong in terms that would not help a teacher.
pub(super) fn damaged<E>(_: E) -> DocumentError {
    DocumentError::Damaged
}
