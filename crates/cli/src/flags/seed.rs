//! `--seed`.

use anyhow::{Context, Result};
use rand::TryRng;
use rand::rngs::SysRng;

use crate::output::notice;

/// The seed that was given, or else a fresh one, short enough to copy by hand.
pub(crate) fn given_or_drawn(given: Option<u64>) -> Result<u64> {
    match given {
        Some(seed) => Ok(seed),
        None => SysRng.try_next_u32().map(u64::from).context("cannot draw a seed; give --seed N"),
    }
}

/// Says that a seed which was given will make no difference, and `why`.
pub(crate) fn warn_if_given(given: Option<u64>, why: &str) {
    if given.is_some() {
        notice::warning(format_args!("--seed changes nothing {why}"));
    }
}
