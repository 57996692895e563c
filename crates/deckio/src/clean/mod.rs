//! Clean-up: from what was written to a deck that can be played, and back to text.

mod cleaned;
mod rule;
mod write;

pub use cleaned::{Cleaned, Reason, Removed};
