//! How many boards are played at once, and where.

use std::{process, thread};

use super::{linux, procfs};
use crate::Limits;

/// One worker a core, or fewer if that many greedy solutions could exhaust the memory.
pub(crate) fn usable(limits: Limits) -> usize {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let each = 2 * (u64::from(limits.megabytes.max(1)) << 20);
    let room = procfs::available_memory().map_or(u64::MAX, |bytes| bytes / each);
    room.clamp(1, cores as u64) as usize
}

/// Keeps a worker and its solutions on one core. They only ever take turns, and handing over is
/// several times faster there than waking another core.
pub(crate) fn keep_to_one(worker: usize) {
    // The offset spreads out several judges that each use a few of many cores.
    linux::pin(worker + process::id() as usize);
}
