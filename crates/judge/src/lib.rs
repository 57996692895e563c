//! Builds, runs and scores solutions to the IOI 2010 task Memory.
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//! use memo_judge::{Boards, Limits, Solution, Verdict, judge};
//!
//! // A program that asks for card 51, of 50.
//! let solution = Solution::Command { program: "echo".into(), args: vec!["51".into()] };
//! let boards = Boards::Suite { seed: 1, random: 200 };
//! # if cfg!(any(target_os = "linux", target_os = "macos")) {
//! let report = judge(&solution, boards, Limits::default(), &AtomicBool::new(false), || ())?;
//!
//! assert_eq!(report.verdict(), Verdict::OutOfRange);
//! assert_eq!(report.verdict().score(), 0);
//! # }
//! # Ok::<(), memo_judge::Error>(())
//! ```
//!
//! This is not a sandbox: a solution can do whatever its user can.
#![cfg_attr(not(any(target_os = "linux", target_os = "macos")), allow(dead_code))]

mod error;
mod language;
mod layout;
mod report;
mod request;
mod size;

#[cfg(any(target_os = "linux", target_os = "macos"))]
mod engine;
#[cfg(not(any(target_os = "linux", target_os = "macos")))]
#[path = "unsupported.rs"]
mod engine;

use std::sync::atomic::AtomicBool;

pub use error::Error;
pub use language::Language;
pub use layout::{Layout, LayoutError};
pub use report::{Call, CompileError, Fault, Game, Origin, Report, Spread, Tally, Verdict};
pub use request::{Boards, Limits, Solution};
pub use size::{Optimum, Size};

/// Builds `solution` once, and plays it on `boards`, in a fresh process each, until one scores 0.
///
/// `progress` is called after each board. Setting `stop` ends the run with [`Error::Stopped`].
/// However the call ends, what it started is gone, and so are its temporary files.
///
/// It leaves three marks on the calling process, since solutions can get them in no other way:
/// the stack limit is raised, core dumps are off, and on Linux it adopts orphaned descendants.
pub fn judge(
    solution: &Solution,
    boards: Boards,
    limits: Limits,
    stop: &AtomicBool,
    mut progress: impl FnMut(),
) -> Result<Report, Error> {
    engine::judge(solution, boards, limits, stop, &mut progress)
}
