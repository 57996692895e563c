//! Starting a program, watching what it uses, and ending it with everything that it started.

mod cgroup;
mod cores;
mod host;
mod linux;
mod meter;
mod orphans;
mod procfs;

use std::io;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process_group, waitid};

pub(super) use self::cores::{Core, Cores};
pub(super) use self::host::Host;
pub(super) use self::meter::Meter;
use self::orphans::Claim;
use self::procfs::Sample;
use crate::{Error, Fault, Limits};

/// Even a compiler can be sent into an endless loop.
const TOOL_LIMITS: Limits = Limits { time: Duration::from_secs(60), megabytes: 2048 };

/// A running program and its descendants. Dropping it ends them all.
pub(super) struct Process {
    pub(super) child: Child,
    /// Readable once the program has exited, where the system offers that.
    exit: Option<OwnedFd>,
    /// Held until the program is reaped. Until then its id can be nobody else's.
    claim: Option<Claim>,
}

impl Process {
    /// Starts `command` in a process group of its own.
    pub(super) fn start(command: &mut Command, host: Host, limits: Limits) -> io::Result<Self> {
        let mut claim = Claim::on(command, host);
        let child = command.process_group(0).spawn()?;
        let pid = Pid::from_child(&child);
        claim.add_group(pid);
        // The meter acts well before this. It is for when the judge itself is killed outright.
        linux::cap_processor_time(pid, limits.time.as_secs().saturating_mul(2).saturating_add(5));
        Ok(Self { child, exit: linux::exit_descriptor(pid), claim: Some(claim) })
    }

    /// Waits for the program to exit or one of `pipes` to be ready, for `timeout` at most.
    /// Returns which of them are ready, and whether it has exited.
    pub(super) fn wait<const N: usize>(
        &self,
        pipes: [Option<(BorrowedFd<'_>, PollFlags)>; N],
        mut timeout: Duration,
    ) -> io::Result<([bool; N], bool)> {
        let exit = self.exit.as_ref().map(|exit| (exit.as_fd(), PollFlags::IN));
        let watched = pipes.iter().chain([&exit]).flatten();
        let mut polled: Vec<_> = watched.map(|(fd, flags)| PollFd::new(fd, *flags)).collect();
        if polled.is_empty() {
            timeout = timeout.min(Duration::from_millis(1));
        }
        match poll(&mut polled, Timespec::try_from(timeout).ok().as_ref()) {
            Ok(_) | Err(rustix::io::Errno::INTR) => {}
            Err(errno) => return Err(errno.into()),
        }
        let mut ready = polled.iter().map(|fd| !fd.revents().is_empty());
        let pipes = pipes.map(|pipe| pipe.is_some() && ready.next() == Some(true));
        Ok((pipes, ready.next().map_or_else(|| self.has_exited(), Ok)?))
    }

    fn has_exited(&self) -> io::Result<bool> {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(waitid(WaitId::Pid(Pid::from_child(&self.child)), options)?.is_some())
    }

    /// What the program and its descendants use, where that can be known.
    fn sample(&self, memory_limit: u64) -> Option<Sample> {
        let orphans = self.claim.as_ref()?.orphans();
        Sample::of(Pid::from_child(&self.child), orphans, memory_limit)
    }

    /// Kills whatever still runs, and says how the program itself ended.
    pub(super) fn end(&mut self) -> io::Result<ExitStatus> {
        let claim = self.claim.take();
        if claim.is_some() {
            // Either may find nothing left to kill. The second is for a program that left its group.
            let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
            let _ = self.child.kill();
        }
        let status = self.child.wait();
        drop(claim);
        status
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.end();
    }
}

/// Runs a compiler to its end, and says what was wrong with that end, if anything was.
pub(super) fn run_tool(
    command: &mut Command,
    host: Host,
    stop: &AtomicBool,
) -> Result<Option<Fault>, Error> {
    let mut process = Process::start(command, host, TOOL_LIMITS).map_err(|cause| {
        Error::CannotStart { program: command.get_program().into(), cause, remedy: "install it" }
    })?;
    let mut meter = Meter::start(TOOL_LIMITS);
    while !process.wait([], meter.remaining()).map_err(Error::System)?.1 {
        if stop.load(Ordering::Relaxed) {
            return Err(Error::Stopped);
        }
        if let Err(fault) = meter.tick(&process, true) {
            return Ok(Some(fault));
        }
    }
    process.end().map(crash).map_err(Error::System)
}

/// What is wrong with ending like this, if anything is.
pub(super) fn crash(status: ExitStatus) -> Option<Fault> {
    const KNOWN: [(Signal, &str); 8] = [
        (Signal::SEGV, "SIGSEGV (a bad memory access, such as an index out of bounds)"),
        (Signal::BUS, "SIGBUS (a bad memory access)"),
        (Signal::ABORT, "SIGABRT (a failed assertion or an uncaught exception)"),
        (Signal::FPE, "SIGFPE (an arithmetic error, such as a division by zero)"),
        (Signal::ILL, "SIGILL (often a function that ends without returning its value)"),
        (Signal::PIPE, "SIGPIPE (a write to a closed pipe)"),
        (Signal::KILL, "SIGKILL"),
        (Signal::TERM, "SIGTERM"),
    ];
    let Some(number) = status.signal() else {
        return status.code().filter(|&code| code != 0).map(Fault::Status);
    };
    let known = KNOWN.iter().find(|(signal, _)| signal.as_raw() == number);
    Some(Fault::Signal(known.map_or_else(|| format!("signal {number}"), |(_, it)| it.to_string())))
}
