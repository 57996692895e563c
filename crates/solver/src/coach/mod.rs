//! Best play applied to a person's game: advice before a move, and a price after it.

mod advice;
mod pricing;

pub use advice::{Advice, Coach};
pub use pricing::{Lapse, Price, Pricer};
