//! Reads the terminal on a thread of its own. Crossterm waits for the rest of a broken escape
//! sequence however long it takes, and the clock and the signals must not wait with it.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use crossterm::event::{self, Event};

/// How often the thread looks whether it is still wanted.
const POLL: Duration = Duration::from_millis(50);
/// Beyond this many events, a flood waits in the terminal.
const BACKLOG: usize = 64;

pub(super) struct Events {
    receiver: Receiver<io::Result<Event>>,
    is_wanted: Arc<AtomicBool>,
}

impl Events {
    pub(super) fn listen() -> io::Result<Self> {
        let (sender, receiver) = mpsc::sync_channel(BACKLOG);
        let events = Self { receiver, is_wanted: Arc::new(AtomicBool::new(true)) };
        let is_wanted = Arc::clone(&events.is_wanted);
        std::thread::Builder::new().spawn(move || {
            while is_wanted.load(Ordering::SeqCst) {
                let event = match event::poll(POLL) {
                    Ok(false) => continue,
                    Ok(true) => event::read(),
                    Err(error) => Err(error),
                };
                let has_failed = event.is_err();
                if sender.send(event).is_err() || has_failed {
                    return;
                }
            }
        })?;
        Ok(events)
    }

    pub(super) fn next(&self, patience: Duration) -> io::Result<Option<Event>> {
        match self.receiver.recv_timeout(patience) {
            Ok(event) => event.map(Some),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => Err(io::ErrorKind::UnexpectedEof.into()),
        }
    }

    /// Gives the thread time to end, so that it takes nothing typed for whoever reads next.
    pub(super) fn stop(&self) {
        self.is_wanted.store(false, Ordering::SeqCst);
        while self.receiver.recv_timeout(10 * POLL).is_ok() {}
    }
}
