//! While a game runs, a signal only sets a flag, so that the game can stop in good order. At any
//! other time it does what it usually would.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::TERM_SIGNALS;
use signal_hook::flag;

#[derive(Clone, Copy)]
pub(crate) enum Signal {
    Stop,
    Suspend,
    /// The process was stopped, and now goes on.
    Continued,
}

#[derive(Default)]
struct Flags {
    idle: Arc<AtomicBool>,
    stop: Arc<AtomicBool>,
    suspend: Arc<AtomicBool>,
    continued: Arc<AtomicBool>,
}

// If a handler cannot be had the game still works, and only that signal leaves the terminal untidy.
static FLAGS: LazyLock<Flags> = LazyLock::new(|| {
    let flags = Flags::default();
    let catch = |signal, raised: &Arc<AtomicBool>| {
        let _ = flag::register_conditional_default(signal, Arc::clone(&flags.idle));
        let _ = flag::register(signal, Arc::clone(raised));
    };
    for &signal in TERM_SIGNALS {
        // A second one ends even a game that is stuck. Hang-ups come in twos by themselves.
        let _ = flag::register_conditional_default(signal, Arc::clone(&flags.stop));
        catch(signal, &flags.stop);
    }
    #[cfg(unix)]
    {
        use signal_hook::consts::{SIGCONT, SIGHUP, SIGTSTP};
        catch(SIGHUP, &flags.stop);
        catch(SIGTSTP, &flags.suspend);
        catch(SIGCONT, &flags.continued);
    }
    flags
});

/// Catches signals for as long as it lives.
pub(super) struct Signals(&'static Flags);

impl Signals {
    pub(super) fn catch() -> Self {
        let Flags { idle, stop, suspend, continued } = &*FLAGS;
        for flag in [stop, suspend, continued, idle] {
            flag.store(false, SeqCst);
        }
        Self(&FLAGS)
    }

    pub(super) fn next(&self) -> Option<Signal> {
        if self.0.stop.load(SeqCst) {
            Some(Signal::Stop)
        } else if self.0.suspend.swap(false, SeqCst) {
            Some(Signal::Suspend)
        } else {
            self.0.continued.swap(false, SeqCst).then_some(Signal::Continued)
        }
    }

    pub(super) fn ask_to_suspend(&self) {
        self.0.suspend.store(true, SeqCst);
    }

    /// Calls `prepare` and stops the whole job, unless there is no shell to continue it.
    #[cfg(unix)]
    pub(super) fn suspend(&self, prepare: fn()) -> io::Result<()> {
        use rustix::process::{self, getpgrp, getsid};
        if getsid(None)? == getpgrp() {
            return Ok(());
        }
        prepare();
        // A script that started the game must stop too, or the shell would go on waiting for it.
        process::kill_current_process_group(process::Signal::TSTP)?;
        signal_hook::low_level::raise(signal_hook::consts::SIGSTOP)?;
        self.0.suspend.store(false, SeqCst);
        self.0.continued.store(true, SeqCst);
        Ok(())
    }

    /// Windows has no suspended jobs.
    #[cfg(not(unix))]
    pub(super) fn suspend(&self, _prepare: fn()) -> io::Result<()> {
        Ok(())
    }
}

impl Drop for Signals {
    fn drop(&mut self) {
        self.0.idle.store(true, SeqCst);
    }
}
