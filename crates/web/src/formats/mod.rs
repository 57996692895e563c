//! What the page writes for others to read, and must always open again. Each format has a version,
//! and a fixture in `tests/fixtures` that is never edited.

pub(crate) mod backup;
pub(crate) mod course;
pub(crate) mod game;
pub(crate) mod hand_in;
pub(crate) mod link;
pub(crate) mod old_storage;
mod packing;
mod version_1;

pub use packing::OpenError;
