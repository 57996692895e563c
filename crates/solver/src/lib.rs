//! Strategies and exact answers for Memory.

mod adversary;

pub use adversary::{Adversary, AdversaryNeedsRigorous};
