//! The exit status.

use std::io;
use std::process::ExitCode;

use crate::output::notice;

/// How a command ended. Worse is greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Status {
    /// Done, or yes.
    Yes = 0,
    /// Not rigorous, not finished, or less than the full score.
    No = 1,
    /// Bad usage or unreadable input.
    Trouble = 2,
}

impl Status {
    pub(crate) fn yes_if(answer: bool) -> Self {
        if answer { Self::Yes } else { Self::No }
    }

    /// Reports `error`, from a command that has no answer yet.
    pub(crate) fn of_failure(error: &anyhow::Error) -> Self {
        Self::Yes.after_failure(error)
    }

    /// Reports `error`. If it only means that the reader of our output has gone, this status stands.
    pub(crate) fn after_failure(self, error: &anyhow::Error) -> Self {
        let mut io_errors = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
        if io_errors.any(|error| error.kind() == io::ErrorKind::BrokenPipe) {
            return self;
        }
        notice::error(format_args!("{error:#}"));
        Self::Trouble
    }
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(status as u8)
    }
}
