//! From text to lines and cells.
//!
//! This is CSV only loosely, which is why no CSV crate does it: separators may be several
//! characters long, and a quote that does not enclose a whole cell is just a character.

pub(crate) mod formula;
pub(crate) mod html;
mod lines;
mod preamble;
pub(crate) mod quotes;
mod separator;

pub(crate) use lines::{Line, Lines};
pub(crate) use preamble::Preamble;
pub(crate) use separator::{Separator, is_dash};
