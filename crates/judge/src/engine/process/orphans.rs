//! Descendants that have lost their parent, and so become the judge's children.
//!
//! An orphan is traced to its program by its process group or, if it has left that, by a mark in
//! its environment. Only unreaped children are ever signalled, so no id can have been reused.

use std::collections::BTreeMap;
use std::process::{self, Command};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use rustix::io::retry_on_intr;
use rustix::process::{Pid, Signal, WaitOptions, kill_process, waitpid};

use super::{Host, procfs};

const MARK: &str = "MEMO_JUDGE_PROCESS";

/// The process group of each running program, by its serial number.
type Running = BTreeMap<u64, Option<Pid>>;

/// The lock is also what lets one thread at a time reap orphans.
fn running() -> MutexGuard<'static, Running> {
    static RUNNING: Mutex<Running> = Mutex::new(BTreeMap::new());
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// One program's hold on its orphans. Dropping it kills them.
pub(super) struct Claim {
    serial: u64,
    group: Option<Pid>,
    host: Host,
}

impl Claim {
    /// Marks `command`, which is about to start.
    pub(super) fn on(command: &mut Command, host: Host) -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        let serial = NEXT.fetch_add(1, Ordering::Relaxed);
        command.env(MARK, format!("{}.{serial}", process::id()));
        running().insert(serial, None);
        Self { serial, group: None, host }
    }

    pub(super) fn add_group(&mut self, group: Pid) {
        self.group = Some(group);
        running().insert(self.serial, self.group);
    }

    /// This program's orphans.
    pub(super) fn orphans(&self) -> Vec<Pid> {
        let mut orphans = procfs::adopted();
        orphans
            .retain(|&pid| Some(pid) != self.group && Traces::of(pid).fit(self.serial, self.group));
        orphans
    }

    /// Whether the judge started `pid`, and no running program has a claim on it.
    fn is_left_over(&self, pid: Pid, running: &Running) -> bool {
        let traces = Traces::of(pid);
        let ours =
            self.host.alone || traces.serial.is_some() || traces.fit(self.serial, self.group);
        ours && !running.iter().any(|(&serial, &group)| traces.fit(serial, group))
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        let mut running = running();
        running.remove(&self.serial);
        // Each generation that is killed leaves the next one to the judge.
        loop {
            let mut killed = procfs::adopted();
            killed.retain(|&pid| {
                self.is_left_over(pid, &running) && kill_process(pid, Signal::KILL).is_ok()
            });
            let reap = |pid| retry_on_intr(|| waitpid(Some(pid), WaitOptions::empty()));
            if killed.into_iter().filter(|&pid| reap(pid).is_ok()).count() == 0 {
                return;
            }
        }
    }
}

/// What a process shows of where it came from.
struct Traces {
    group: Option<Pid>,
    serial: Option<u64>,
}

impl Traces {
    fn of(pid: Pid) -> Self {
        let serial = procfs::environment_after(pid, &format!("{MARK}={}.", process::id()));
        Self { group: procfs::group(pid), serial: serial.and_then(|text| text.parse().ok()) }
    }

    fn fit(&self, serial: u64, group: Option<Pid>) -> bool {
        self.serial == Some(serial) || (group.is_some() && self.group == group)
    }
}
