//! Exact answers, with no sampling.
//!
//! Every game has the same number of matches, so everything here counts misses.

mod amount;
mod analysis;
mod distribution;
mod duel;
mod playbook;
mod rigorous;
mod search;
mod space;
mod state;

pub use amount::Exact;
pub(crate) use analysis::mean;
pub use analysis::{Analysis, AnalysisError};
pub use distribution::Distribution;
pub(crate) use duel::DuelTable;
pub use duel::{Duel, DuelMove};
pub(crate) use playbook::Playbook;
pub use search::Policy;
pub(crate) use search::Search;
pub(crate) use state::{FaceKind, State};

/// Expectations closer than this are one value, apart from rounding.
pub(crate) const TIE: f64 = 1e-9;

/// The most states that a search may visit.
const MAX_STATES: usize = 2_000_000;
/// The most states for which a fraction or a distribution is computed too.
const MAX_DETAILED_STATES: usize = 250_000;
/// The most pairs for the mean of a rigorous deck, and for the duel.
const MAX_PAIRS: usize = 10_000;
/// The most pairs for a distribution.
const MAX_DISTRIBUTION_PAIRS: usize = 500;
/// The most pairs for a fraction.
const MAX_FRACTION_PAIRS: usize = 100;
