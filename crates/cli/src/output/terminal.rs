//! The terminal that standard output is, if it is one.

use std::io::{self, IsTerminal};

use terminal_size::{Height, Width, terminal_size_of};

/// What is assumed of a terminal that does not know its size.
const USUAL_SIZE: (usize, usize) = (80, 24);

#[derive(Clone, Copy)]
pub(crate) struct Tty(());

impl Tty {
    pub(crate) fn of_stdout() -> Option<Self> {
        io::stdout().is_terminal().then_some(Self(()))
    }
}

/// The width to wrap to; `None` in a pipe.
pub(crate) fn columns() -> Option<usize> {
    Tty::of_stdout().map(|tty| memo_play::Terminal::size(&tty).0)
}

impl memo_play::Terminal for Tty {
    fn size(&self) -> (usize, usize) {
        let size = terminal_size_of(io::stdout());
        size.map_or(USUAL_SIZE, |(Width(columns), Height(rows))| (columns.into(), rows.into()))
    }

    fn can_erase(&self) -> bool {
        // Asking about colour also switches escape codes on in a Windows console.
        let _ = anstream::stdout();
        std::env::var_os("TERM").is_none_or(|name| name != "dumb")
    }

    fn is_interactive(&self) -> bool {
        io::stdin().is_terminal()
    }

    #[cfg(unix)]
    fn has_typed_line(&self) -> bool {
        use rustix::event::{PollFd, PollFlags, Timespec, poll};
        let stdin = io::stdin();
        let mut waiting = [PollFd::new(&stdin, PollFlags::IN)];
        poll(&mut waiting, Some(&Timespec::default())).is_ok()
            && waiting[0].revents() == PollFlags::IN
    }

    /// A Windows console shows typing only while it is being read.
    #[cfg(not(unix))]
    fn has_typed_line(&self) -> bool {
        false
    }
}
