//! Notes and errors in the words of the terminal.

mod errors;
mod notes;
mod offers;
pub(crate) mod quoting;
