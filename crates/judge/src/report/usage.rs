//! Time and memory.

use std::time::Duration;

/// What a solution and its children used on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Usage {
    /// Processor time, to a hundredth of a second.
    pub time: Duration,
    /// Memory in use, at its peak.
    pub bytes: u64,
}

impl Usage {
    /// The more time and the more memory of two measurements.
    pub(crate) fn most(one: Option<Self>, other: Option<Self>) -> Option<Self> {
        let more =
            |a: Self, b: Self| Self { time: a.time.max(b.time), bytes: a.bytes.max(b.bytes) };
        one.into_iter().chain(other).reduce(more)
    }
}
