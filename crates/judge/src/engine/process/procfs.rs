//! What `/proc` says, as proc(5) describes it. Where there is none, every answer is empty.

use std::fs::{self, File};
use std::io::Read;
use std::time::Duration;

use rustix::process::{Pid, getpid};

/// What a family of processes uses, at one look.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Sample {
    pub(super) time: Duration,
    /// The bytes that all hold now, or that any one has ever held, whichever is more.
    pub(super) memory: u64,
    /// Whether any of their threads is on a core, or ready for one.
    pub(super) running: bool,
}

impl Sample {
    /// Of `root`, `orphans` and the descendants of all. `memory` is only an upper bound while it
    /// is within `memory_limit`.
    pub(super) fn of(root: Pid, orphans: Vec<Pid>, memory_limit: u64) -> Option<Self> {
        let mut family = vec![root];
        family.extend(orphans);
        let (mut ticks, mut peak, mut held, mut running) = (0, 0, 0, false);
        let mut visited = 0;
        while let Some(&pid) = family.get(visited) {
            visited += 1;
            let Some(stat) = Stat::read(&format!("/proc/{pid}/stat")) else {
                if pid == root {
                    return None;
                }
                continue;
            };
            ticks += stat.ticks;
            let status = read(&format!("/proc/{pid}/status"));
            peak = peak.max(bytes(&status, "VmHWM:").unwrap_or(0));
            held += total(&status, ["VmRSS:", "VmSwap:"]);
            running |= stat.running;
            for thread in if stat.threads > 1 { threads(pid) } else { vec![pid] } {
                family.extend(children(pid, thread));
                let stat = || Stat::read(&format!("/proc/{pid}/task/{thread}/stat"));
                running = running || (thread != pid && stat().is_some_and(|stat| stat.running));
            }
        }
        // After a fork, that sum counts shared pages many times. The true one is slow to read.
        if held > memory_limit && family.len() > 1 {
            let share =
                |pid| total(&read(&format!("/proc/{pid}/smaps_rollup")), ["Pss:", "SwapPss:"]);
            held = family.iter().map(share).sum();
        }
        let millis = ticks * 1000 / rustix::param::clock_ticks_per_second().max(1);
        Some(Self { time: Duration::from_millis(millis), memory: held.max(peak), running })
    }
}

#[derive(Debug, PartialEq, Eq)]
struct Stat {
    running: bool,
    group: Option<Pid>,
    /// Processor time, with that of the children it has reaped.
    ticks: u64,
    threads: u64,
}

impl Stat {
    fn read(path: &str) -> Option<Self> {
        Self::parse(&read(path))
    }

    fn parse(text: &str) -> Option<Self> {
        // Field 2 is a name in brackets, which may itself hold brackets and spaces.
        let from_third: Vec<&str> = text.rsplit_once(')')?.1.split_whitespace().collect();
        let field = |number: usize| from_third.get(number - 3).copied();
        let number = |number| field(number)?.parse::<u64>().ok();
        Some(Self {
            running: field(3)? == "R",
            group: pid(field(5)?),
            ticks: (14..=17).map(number).sum::<Option<u64>>()?,
            threads: number(20)?,
        })
    }
}

pub(super) fn group(pid: Pid) -> Option<Pid> {
    Stat::read(&format!("/proc/{pid}/stat"))?.group
}

pub(super) fn threads(of: Pid) -> Vec<Pid> {
    let entries = fs::read_dir(format!("/proc/{of}/task")).into_iter().flatten().flatten();
    entries.filter_map(|entry| pid(entry.file_name().to_str()?)).collect()
}

/// The children of our main thread, which is the one that orphans are given to.
pub(super) fn adopted() -> Vec<Pid> {
    let us = getpid();
    children(us, us)
}

fn children(of: Pid, thread: Pid) -> Vec<Pid> {
    read(&format!("/proc/{of}/task/{thread}/children")).split(' ').filter_map(pid).collect()
}

/// The rest of the entry that starts with `prefix`, in the environment that `pid` started with.
pub(super) fn environment_after(pid: Pid, prefix: &str) -> Option<String> {
    let environment = read(&format!("/proc/{pid}/environ"));
    environment.split('\0').find_map(|entry| entry.strip_prefix(prefix)).map(str::to_owned)
}

pub(super) fn available_memory() -> Option<u64> {
    bytes(&read("/proc/meminfo"), "MemAvailable:")
}

/// The value of a line such as `VmRSS:   1234 kB`.
fn bytes(text: &str, key: &str) -> Option<u64> {
    let value = text.lines().find_map(|line| line.strip_prefix(key))?;
    value.split_whitespace().next()?.parse::<u64>().ok().map(|kilobytes| kilobytes << 10)
}

fn total(text: &str, keys: [&str; 2]) -> u64 {
    keys.into_iter().filter_map(|key| bytes(text, key)).sum()
}

fn pid(text: &str) -> Option<Pid> {
    Pid::from_raw(text.parse().ok().filter(|&id| id > 0)?)
}

/// A process may end at any moment, so a file that cannot be read is an empty one.
fn read(path: &str) -> String {
    // These files claim to be empty, and `fs::read` would creep up on their size.
    let mut bytes = Vec::with_capacity(4096);
    let _ = File::open(path).and_then(|file| file.take(u64::MAX).read_to_end(&mut bytes));
    String::from_utf8_lossy(&bytes).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_cannot_shift_the_fields() {
        let text = "7 (a) S (b) R 1 42 42 0 -1 4194304 90 0 0 0 100 20 3 4 20 0 5 0 999";
        let stat = Stat { running: true, group: Pid::from_raw(42), ticks: 127, threads: 5 };
        assert_eq!(Stat::parse(text), Some(stat));
        assert_eq!(Stat::parse(""), None);
    }
}
