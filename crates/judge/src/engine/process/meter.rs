//! Holds a running program to its limits, by looking at it a hundred times a second.

use std::time::{Duration, Instant};

use super::Process;
use super::procfs::Sample;
use crate::{Fault, Limits, Usage};

const TICK: Duration = Duration::from_millis(10);
/// For while memory grows near its limit, since a process takes its peak with it when it exits.
const QUICK_TICK: Duration = Duration::from_millis(1);
/// A longer gap between two looks means that the judge itself was suspended.
const LONGEST_GAP: Duration = Duration::from_millis(500);
/// How many times its patience the judge gives a program that seems busy but shows no time used.
const LAST_RESORT: u32 = 20;

pub(crate) struct Meter {
    limits: Limits,
    sample: Option<Sample>,
    most_used: Option<Usage>,
    last_look: Instant,
    /// Short at first, for programs that are soon over, and doubling up to [`TICK`].
    tick: Duration,
    elapsed: Duration,
    /// Time spent asleep. Queuing for a core is left out, or a busy machine would change verdicts.
    waited: Duration,
}

impl Meter {
    pub(crate) fn start(limits: Limits) -> Self {
        let (elapsed, waited) = Default::default();
        Self {
            limits,
            sample: None,
            most_used: None,
            last_look: Instant::now(),
            tick: 2 * QUICK_TICK,
            elapsed,
            waited,
        }
    }

    /// The time until [`tick`](Self::tick) is due.
    pub(crate) fn remaining(&self) -> Duration {
        self.tick.saturating_sub(self.last_look.elapsed())
    }

    /// The regular look. `silent` says that the judge was waiting for the program just now.
    pub(crate) fn tick(&mut self, process: &Process, silent: bool) -> Result<(), Fault> {
        self.measure(process)?;
        let now = Instant::now();
        let gap = (now - self.last_look).min(LONGEST_GAP);
        self.last_look = now;
        self.elapsed += gap;
        if silent && self.sample.is_some_and(|sample| !sample.running) {
            self.waited += gap;
        }
        let patience = self.limits.time.saturating_mul(2).saturating_add(Duration::from_secs(1));
        let longest = patience.saturating_mul(if self.sample.is_some() { LAST_RESORT } else { 1 });
        if self.waited >= patience {
            Err(Fault::Waiting(patience))
        } else if self.elapsed >= longest {
            Err(Fault::Overdue(longest))
        } else {
            Ok(())
        }
    }

    /// Checks memory and processor time now.
    pub(crate) fn measure(&mut self, process: &Process) -> Result<(), Fault> {
        let memory_limit = u64::from(self.limits.megabytes) << 20;
        let Some(sample) = process.sample(memory_limit) else { return Ok(()) };
        // A program that has exited shows its time, but no memory.
        if sample.memory > 0 || self.most_used.is_some() {
            let now = Usage { time: sample.time, bytes: sample.memory };
            self.most_used = Usage::most(self.most_used, Some(now));
        }
        let before = self.sample.replace(sample).unwrap_or_default();
        let closing_in = sample.memory > before.memory.max(memory_limit / 2);
        self.tick = if closing_in { QUICK_TICK } else { TICK.min(2 * self.tick) };
        if sample.memory > memory_limit {
            Err(Fault::Memory(self.limits.megabytes))
        } else if sample.time > self.limits.time {
            Err(Fault::Busy(self.limits.time))
        } else {
            Ok(())
        }
    }

    /// The last look, at a program that has exited. One that never lived to a tick needs none.
    pub(crate) fn close(&mut self, process: &Process) -> Result<(), Fault> {
        if self.elapsed.is_zero() && !self.remaining().is_zero() {
            return Ok(());
        }
        self.measure(process)
    }

    /// The most that any look found, if the program lived to see one.
    pub(crate) fn most_used(&self) -> Option<Usage> {
        self.most_used
    }

    /// The processor time used, if the program was running at the last look.
    pub(crate) fn time_if_running(&self) -> Option<Duration> {
        self.sample.filter(|sample| sample.running).map(|sample| sample.time)
    }
}
