//! What a reading reports, as plain values. A screen puts them into words.

mod error;
mod limits;
mod note;
mod place;
mod plan;
mod unused;

pub use error::{Foreign, Problem, ReadError};
pub use limits::{Limit, MAX_BYTES};
pub use note::{Note, NoteKind, Offer, Sample};
pub use place::Place;
pub use plan::{Column, Plan, Topic};
pub use unused::{Cause, Unused};
