//! A program's three standard streams. Nothing here can block.

use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read, Write};
use std::os::fd::{AsFd, BorrowedFd};
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout};

use rustix::event::PollFlags;
use rustix::io::ioctl_fionbio;

/// One of the streams, or nothing once the program has closed it.
pub(super) struct Pipe<T>(Option<T>);

pub(super) struct Pipes {
    pub(super) answers: Pipe<ChildStdin>,
    pub(super) calls: Pipe<ChildStdout>,
    pub(super) errors: Pipe<ChildStderr>,
}

impl Pipes {
    pub(super) fn take_from(child: &mut Child) -> io::Result<Self> {
        Ok(Self {
            answers: Pipe::new(child.stdin.take())?,
            calls: Pipe::new(child.stdout.take())?,
            errors: Pipe::new(child.stderr.take())?,
        })
    }
}

impl<T: AsFd> Pipe<T> {
    fn new(stream: Option<T>) -> io::Result<Self> {
        stream.iter().try_for_each(|stream| ioctl_fionbio(stream, true))?;
        Ok(Self(stream))
    }

    pub(super) fn watch(&self, flags: PollFlags) -> Option<(BorrowedFd<'_>, PollFlags)> {
        self.0.as_ref().map(|stream| (stream.as_fd(), flags))
    }

    /// How many bytes `transfer` moved. The pipe is closed if it can never move any more.
    fn attempt(&mut self, mut transfer: impl FnMut(&mut T) -> io::Result<usize>) -> usize {
        while let Some(stream) = &mut self.0 {
            match transfer(stream).map_err(|error| error.kind()) {
                Ok(count @ 1..) => return count,
                Err(ErrorKind::WouldBlock) => break,
                Err(ErrorKind::Interrupted) => {}
                Ok(0) | Err(_) => self.0 = None,
            }
        }
        0
    }
}

impl<T: AsFd + Read> Pipe<T> {
    /// Whatever has arrived, as far as it fits.
    pub(super) fn receive<'a>(&mut self, buffer: &'a mut [u8]) -> &'a [u8] {
        let count = self.attempt(|stream| stream.read(buffer));
        &buffer[..count]
    }
}

impl Pipe<ChildStdin> {
    /// Sends as much of `queue` as there is room for.
    pub(super) fn send(&mut self, queue: &mut VecDeque<u8>) {
        if !queue.is_empty() {
            let count = self.attempt(|stream| stream.write(queue.as_slices().0));
            queue.drain(..count);
        }
    }
}
