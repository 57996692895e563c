//! What stands in for the engine where processes cannot be supervised.

use std::sync::atomic::AtomicBool;

use crate::{Boards, Error, Judged, Limits, Size, Solution};

pub(crate) fn boards_in_any_suite(_: Size) -> u64 {
    0
}

pub(crate) fn judge(
    _: &Solution,
    _: Boards,
    _: Limits,
    _: &AtomicBool,
    _: &mut dyn FnMut(),
) -> Result<Judged, Error> {
    Err(Error::Unsupported)
}

pub(crate) fn judge_all(
    solutions: &[Solution],
    _: Boards,
    _: Limits,
    _: &AtomicBool,
    _: &(dyn Fn(u64) + Sync),
) -> Vec<Result<Judged, Error>> {
    solutions.iter().map(|_| Err(Error::Unsupported)).collect()
}
