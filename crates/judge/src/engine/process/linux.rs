//! The system calls that only Linux has. Each is an improvement that the judge can do without,
//! so elsewhere, or if the call is refused, it does nothing.
#![cfg_attr(not(target_os = "linux"), allow(unused_variables))]

use std::os::fd::OwnedFd;

use rustix::process::Pid;

/// Makes this process, not the system, the new parent of any descendant that loses its own.
pub(super) fn adopt_orphans() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
}

/// A descriptor that turns readable when `pid` exits.
pub(super) fn exit_descriptor(pid: Pid) -> Option<OwnedFd> {
    cfg_select! {
        target_os = "linux" => {
            rustix::process::pidfd_open(pid, rustix::process::PidfdFlags::empty()).ok()
        }
        _ => None,
    }
}

/// Has the system kill `pid` after this much processor time.
pub(super) fn cap_processor_time(pid: Pid, seconds: u64) {
    #[cfg(target_os = "linux")]
    {
        use rustix::process::{Resource, Rlimit, prlimit};
        let limit = Rlimit { current: Some(seconds), maximum: Some(seconds) };
        let _ = prlimit(Some(pid), Resource::Cpu, limit);
    }
}

/// Keeps this thread, and what it starts, to the `nth` of its cores, counting round and round.
pub(super) fn pin(nth: usize) {
    #[cfg(target_os = "linux")]
    {
        use rustix::thread::{CpuSet, sched_getaffinity, sched_setaffinity};
        let Ok(allowed) = sched_getaffinity(None) else { return };
        let mut cores = (0..CpuSet::MAX_CPU).filter(|&core| allowed.is_set(core));
        if let Some(core) = cores.nth(nth % (allowed.count() as usize).max(1)) {
            let mut only = CpuSet::new();
            only.set(core);
            let _ = sched_setaffinity(None, &only);
        }
    }
}
