//! What to judge, on which boards, and within which limits.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use crate::{Layout, Size};

/// A contestant's work.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Solution {
    /// A file that defines `play`, in a [`Language`](crate::Language) known by its extension.
    /// The path may lead into a zip, as `download.zip/ada/memory.c` does.
    Source(PathBuf),
    /// A program that prints a card number a line, and reads a letter a line.
    Command {
        /// A path, or a name to look up in `PATH`.
        program: OsString,
        /// Its arguments.
        args: Vec<OsString>,
    },
}

/// The boards to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Boards {
    /// Patterned boards, the adversary, random boards, then a search for costlier ones, all of
    /// the task's 50 cards.
    Suite {
        /// Fixes the random boards and the search.
        seed: u64,
        /// How many random boards.
        random: u64,
    },
    /// This board alone.
    Only(Layout),
    /// The same kinds of board as in [`Suite`](Self::Suite), at any size.
    SuiteAt {
        /// The cards on each board.
        size: Size,
        /// Fixes the random boards and the search.
        seed: u64,
        /// How many random boards.
        random: u64,
    },
}

impl Boards {
    /// How many there are, if none scores 0.
    pub fn count(self) -> u64 {
        match self {
            Self::Suite { random, .. } | Self::SuiteAt { random, .. } => {
                random.saturating_add(crate::engine::boards_in_any_suite(self.size()))
            }
            Self::Only(_) => 1,
        }
    }

    /// The cards on each.
    pub fn size(self) -> Size {
        match self {
            Self::Suite { .. } => Size::IOI,
            Self::SuiteAt { size, .. } => size,
            Self::Only(layout) => layout.size(),
        }
    }
}

/// What a solution and its children may use on each board. The defaults are the contest's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// Processor time.
    pub time: Duration,
    /// Memory in use, in units of 2²⁰ bytes. Address space that is only reserved is free.
    pub megabytes: u32,
}

impl Limits {
    /// Whether processor time and memory are measured on this platform. If not, the only limit
    /// is twice [`time`](Self::time) and a second, by the clock.
    pub const MEASURED: bool = cfg!(target_os = "linux");
    /// The most calls on the task's board that still earn the full score.
    pub const FULL_SCORE_CALLS: u64 = Size::IOI.full_score_calls();
    /// After this many calls a solution is taken to be in an endless loop.
    pub(crate) const ENDLESS_CALLS: u64 = 1_000_000;
}

impl Default for Limits {
    fn default() -> Self {
        Self { time: Duration::from_secs(10), megabytes: 256 }
    }
}
