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
//! A [`Solution`] plays [`Boards`] within [`Limits`]. Each board is a [`Layout`], and how it went is
//! a [`Game`]. The [`Report`] holds the [`Tally`] of the games, and the one that decides the
//! [`Verdict`]. For many solutions, [`Class`] finds the students and their files, and [`judge_all`]
//! judges those.
//!
//! This is not a sandbox: a solution can do whatever its user can.
#![cfg_attr(not(any(target_os = "linux", target_os = "macos")), allow(dead_code))]

mod build;
mod class;
mod error;
mod excerpt;
mod files;
mod language;
mod layout;
mod report;
mod request;
mod size;
mod source;

#[cfg(any(target_os = "linux", target_os = "macos"))]
mod engine;
#[cfg(not(any(target_os = "linux", target_os = "macos")))]
#[path = "unsupported.rs"]
mod engine;

use std::sync::atomic::AtomicBool;

pub use class::{Class, NotASolution, Student, Work};
pub use error::Error;
pub use language::Language;
pub use layout::{Layout, LayoutError};
pub use report::{
    Call, CompileError, Fault, Game, Judged, Origin, Printed, Report, Spread, Tally, Usage, Verdict,
};
pub use request::{Boards, Limits, Solution};
pub use size::{Optimum, Size};

/// Builds `solution` once, and plays it on `boards`, in a fresh process each, until one scores 0.
///
/// `progress` is called after each board. Setting `stop` ends the run with [`Error::Stopped`].
/// However the call ends, what it started is gone, and so are its temporary files.
///
/// It leaves three marks on the calling process, since solutions can get them in no other way:
/// the stack limit is raised, core dumps are off, and on Linux it adopts orphaned descendants.
///
/// # Errors
///
/// Only for trouble that is no fault of the solution's: the file cannot be read, its language is
/// unknown, the compiler or the command cannot be started, the temporary folder has no room, the
/// platform is not supported, or `stop` was set. A solution that does not build gets a [`Report`].
pub fn judge(
    solution: &Solution,
    boards: Boards,
    limits: Limits,
    stop: &AtomicBool,
    mut progress: impl FnMut(),
) -> Result<Report, Error> {
    engine::judge(solution, boards, limits, stop, &mut progress).map(|judged| judged.report)
}

/// Judges each of `solutions` on the same boards as [`judge`] would, several at once, and gives
/// their results in the same order. Trouble with one never stops the rest.
///
/// `progress` is told how many more boards are done with, played or not. In all they come to
/// [`Boards::count`] for each solution.
pub fn judge_all(
    solutions: &[Solution],
    boards: Boards,
    limits: Limits,
    stop: &AtomicBool,
    progress: impl Fn(u64) + Sync,
) -> Vec<Result<Judged, Error>> {
    engine::judge_all(solutions, boards, limits, stop, &progress)
}
