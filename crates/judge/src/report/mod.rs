//! What the judge found. Nothing in a [`Report`] depends on how long anything took.

mod fault;
mod game;
mod tally;
mod usage;
mod verdict;

use memo_core::text::sentence;

use crate::excerpt;
pub use fault::Fault;
pub use game::{Call, Game, Origin, Printed};
pub use tally::{Spread, Tally};
pub use usage::Usage;
pub use verdict::Verdict;

/// The outcome of a run.
#[derive(Clone, Debug, PartialEq)]
pub enum Report {
    /// The solution did not build, so no board was played.
    NotBuilt(CompileError),
    /// It played at least one board.
    Played(Box<Tally>),
}

/// A report, with the measurements that differ from run to run.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Judged {
    /// The outcome.
    pub report: Report,
    /// The most used on any board, if the program ran long enough to be measured.
    pub usage: Option<Usage>,
}

/// Why a solution did not build.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CompileError {
    /// The start of what the compiler said, safe to print.
    pub lines: Vec<String>,
    /// What to try, where the judge knows more than the compiler.
    pub advice: Option<&'static str>,
}

impl Report {
    /// The verdict on the whole run.
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::NotBuilt(_) => Verdict::CompileError,
            Self::Played(tally) => tally.decisive.verdict(),
        }
    }

    /// One line on why it scores 0, if it does. It is safe to print.
    pub fn cause(&self) -> Option<String> {
        let line = match self {
            Self::NotBuilt(CompileError { advice: Some(advice), .. }) => sentence(advice),
            Self::NotBuilt(CompileError { lines, .. }) => {
                excerpt::errors(lines).next().or(lines.first())?.clone()
            }
            Self::Played(tally) => match excerpt::errors(&tally.decisive.stderr).next_back() {
                Some(error) if self.verdict() == Verdict::Crashed => error.clone(),
                _ => tally.decisive.explanation()?,
            },
        };
        Some(line.lines().next()?.trim().to_owned())
    }
}
