//! How many programs run at once, and where.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{process, thread};

use super::{cgroup, linux, procfs};
use crate::Limits;

/// The cores that the judge may use and is not using.
pub(crate) struct Cores(Mutex<Vec<usize>>);

/// The right to run one program at a time. Dropping it passes the right on.
pub(crate) struct Core<'a> {
    number: usize,
    cores: &'a Cores,
}

impl Cores {
    /// All of them, or fewer if that many greedy solutions could exhaust the memory.
    pub(crate) fn usable(limits: Limits) -> Self {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let memory = [procfs::available_memory(), cgroup::available_memory()];
        let each = 2 * (u64::from(limits.megabytes.max(1)) << 20);
        let room = memory.into_iter().flatten().min().map_or(u64::MAX, |bytes| bytes / each);
        Self(Mutex::new((0..room.clamp(1, cores as u64) as usize).collect()))
    }

    pub(crate) fn take(&self) -> Option<Core<'_>> {
        self.spare().pop().map(|number| Core { number, cores: self })
    }

    fn spare(&self) -> MutexGuard<'_, Vec<usize>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<'a> Core<'a> {
    pub(crate) fn another(&self) -> Option<Core<'a>> {
        self.cores.take()
    }

    /// Keeps a worker and its solutions on this core. They only ever take turns, and handing over
    /// is several times faster there than waking another core.
    pub(crate) fn keep_thread_here(&self) {
        // The offset spreads out several judges that each use a few of many cores.
        linux::pin(self.number + process::id() as usize);
    }
}

impl Drop for Core<'_> {
    fn drop(&mut self) {
        self.cores.spare().push(self.number);
    }
}
