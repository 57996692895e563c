//! The settings of the judge's own process, which solutions inherit.

use rustix::process::{Resource, Rlimit, getpid, getrlimit, setrlimit};

use super::{linux, procfs};
use crate::Limits;

/// Proof that this process is ready to start solutions.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Host {
    /// There were no children and no other threads at the start, so every child is the judge's.
    pub(super) alone: bool,
}

impl Host {
    pub(crate) fn prepare(limits: Limits) -> Self {
        linux::adopt_orphans();
        set_soft_limit(Resource::Core, |_| 0);
        // Recursion may use all the memory, and endless recursion must meet that limit first.
        // There is a ceiling because each thread of a solution reserves this much too.
        let stack = (2 * u64::from(limits.megabytes)).clamp(512, 2048) << 20;
        set_soft_limit(Resource::Stack, |now| now.max(stack));
        let threads = procfs::threads(getpid());
        Self { alone: threads.len() == 1 && procfs::adopted().is_empty() }
    }
}

/// Changes a limit as far as the system allows.
fn set_soft_limit(resource: Resource, change: impl Fn(u64) -> u64) {
    let Rlimit { current, maximum } = getrlimit(resource);
    let wanted = change(current.unwrap_or(u64::MAX)).min(maximum.unwrap_or(u64::MAX));
    let _ = setrlimit(resource, Rlimit { current: Some(wanted), maximum });
}
