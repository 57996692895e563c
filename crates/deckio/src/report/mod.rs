//! What a reading reports, as plain values. A screen puts them into words.

mod error;
mod note;
mod plan;

pub(crate) use error::Result;
pub use error::{Foreign, Limit, MAX_BYTES, Problem, ReadError};
pub use note::{Note, NoteKind, Offer, Sample};
pub use plan::{Cause, Column, Place, Plan, Topic, Unused};
