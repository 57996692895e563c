//! Holds back Ctrl-C and its kin until the judge has cleared up.

use std::ffi::c_int;
use std::io;
use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};

use signal_hook::consts::TERM_SIGNALS;
use signal_hook::{flag, low_level};

#[derive(Default)]
pub(super) struct Interruption {
    arrived: Arc<AtomicBool>,
    signal: Arc<AtomicUsize>,
    cleared_up: Arc<AtomicBool>,
}

impl Interruption {
    pub(super) fn defer() -> io::Result<Self> {
        let this = Self::default();
        for signal in TERM_SIGNALS.iter().copied().chain(hang_up()) {
            flag::register_conditional_default(signal, Arc::clone(&this.cleared_up))?;
            flag::register_usize(signal, Arc::clone(&this.signal), signal as usize)?;
            flag::register(signal, Arc::clone(&this.arrived))?;
        }
        Ok(this)
    }

    /// Set when a signal arrives.
    pub(super) fn flag(&self) -> &AtomicBool {
        &self.arrived
    }

    /// Dies of the signal that arrived, if one did, so that the shell knows. Later ones act at once.
    pub(super) fn obey(self) -> io::Result<()> {
        self.cleared_up.store(true, SeqCst);
        match self.signal.load(SeqCst) {
            0 => Ok(()),
            signal => low_level::emulate_default_handler(signal as c_int),
        }
    }
}

/// SIGHUP, unless it is being ignored, as under `nohup`.
#[cfg(unix)]
fn hang_up() -> Option<c_int> {
    let signal = signal_hook::consts::SIGHUP;
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let ignored = mask.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok()).unwrap_or(0);
    (ignored & (1 << (signal - 1)) == 0).then_some(signal)
}

#[cfg(not(unix))]
fn hang_up() -> Option<c_int> {
    None
}
