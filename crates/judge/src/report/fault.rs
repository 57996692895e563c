//! The ways to score 0 on a board.

use std::time::Duration;

use memo_core::text::{count, grouped};

use crate::{Limits, Verdict};

/// What went wrong on a board. Any text of the program's own is safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// The last call was for this number, as it was printed.
    #[error("there is no card {0}")]
    OutOfRange(String),
    /// The last call was for this card, the first of the same turn.
    #[error("card {0} is already face up: it is the first card of this turn")]
    AlreadyFaceUp(i64),
    /// The program ended well, with this many candies.
    #[error("the program ended with only {}", count(.0, "candy"))]
    StoppedEarly(usize),
    /// The program printed this line.
    #[error("the program printed `{0}`, which is not a card number")]
    NotANumber(String),
    /// The program printed a line that starts like this, and is too long to be a call.
    #[error("the program printed a line too long to be a card number, starting `{0}`")]
    LongLine(String),
    /// The program printed a long run of blank lines.
    #[error("the program printed blank line after blank line")]
    BlankLines,
    /// The program ended with this status.
    #[error("the program ended with exit status {0}")]
    Status(i32),
    /// The program was killed by a signal, described here.
    #[error("the program was killed by {0}")]
    Signal(String),
    /// The program used more processor time than this.
    #[error("the program used more than {} s of processor time", .0.as_secs_f64())]
    Busy(Duration),
    /// The program did nothing for this long.
    #[error("the program did nothing but wait for {} s", .0.as_secs_f64())]
    Waiting(Duration),
    /// The program had not ended after this long by the clock.
    #[error("the program had not ended after {} s", .0.as_secs_f64())]
    Overdue(Duration),
    /// The program would not stop calling.
    #[error("the program was still going after {} calls", grouped(Limits::ENDLESS_CALLS))]
    EndlessCalls,
    /// The program used more megabytes than this.
    #[error("the program used more than {} MB of memory", grouped(.0))]
    Memory(u32),
}

impl Fault {
    pub(crate) fn verdict(&self) -> Verdict {
        match self {
            Self::OutOfRange(_) => Verdict::OutOfRange,
            Self::AlreadyFaceUp(_) => Verdict::AlreadyFaceUp,
            Self::StoppedEarly(_) => Verdict::StoppedEarly,
            Self::NotANumber(_) | Self::LongLine(_) | Self::BlankLines => Verdict::BadOutput,
            Self::Status(_) | Self::Signal(_) => Verdict::Crashed,
            Self::Busy(_) | Self::Waiting(_) | Self::Overdue(_) | Self::EndlessCalls => {
                Verdict::TimeLimit
            }
            Self::Memory(_) => Verdict::MemoryLimit,
        }
    }
}
