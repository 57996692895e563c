//! The verdicts, and what each scores.

use std::fmt;

use crate::Size;

/// The judge's answer, in a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// Every candy on every board, never in more than two calls a card: 100 in the task.
    Accepted,
    /// Every candy on every board, but in more calls than that on some.
    TooManyCalls,
    /// A call named no card.
    OutOfRange,
    /// A call named the card that was up.
    AlreadyFaceUp,
    /// The program ended without every candy.
    StoppedEarly,
    /// The program printed something other than a card number.
    BadOutput,
    /// The program was killed by a signal, or its exit status was not 0.
    Crashed,
    /// The program worked, waited or called for too long.
    TimeLimit,
    /// The program used too much memory.
    MemoryLimit,
    /// The solution did not build.
    CompileError,
}

impl Verdict {
    /// The verdict on earning every candy of the task's board in this many legal calls.
    ///
    /// ```
    /// use memo_judge::Verdict;
    ///
    /// assert_eq!([100, 101].map(|calls| Verdict::for_calls(calls).score()), [100, 50]);
    /// ```
    pub fn for_calls(calls: u64) -> Self {
        Self::for_calls_at(Size::IOI, calls)
    }

    pub(crate) fn for_calls_at(size: Size, calls: u64) -> Self {
        if calls > size.full_score_calls() { Self::TooManyCalls } else { Self::Accepted }
    }

    /// 100, 50 or 0.
    pub fn score(self) -> u8 {
        match self {
            Self::Accepted => 100,
            Self::TooManyCalls => 50,
            _ => 0,
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Accepted => "accepted",
            Self::TooManyCalls => "too-many-calls",
            Self::OutOfRange => "out-of-range",
            Self::AlreadyFaceUp => "already-face-up",
            Self::StoppedEarly => "stopped-early",
            Self::BadOutput => "bad-output",
            Self::Crashed => "crashed",
            Self::TimeLimit => "time-limit",
            Self::MemoryLimit => "memory-limit",
            Self::CompileError => "compile-error",
        })
    }
}
