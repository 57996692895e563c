//! What stands in for the engine where processes cannot be supervised.

use std::sync::atomic::AtomicBool;

use crate::{Boards, Error, Limits, Report, Size, Solution};

pub(crate) fn boards_in_any_suite(_: Size) -> u64 {
    0
}

pub(crate) fn judge(
    _: &Solution,
    _: Boards,
    _: Limits,
    _: &AtomicBool,
    _: &mut dyn FnMut(),
) -> Result<Report, Error> {
    Err(Error::Unsupported)
}
