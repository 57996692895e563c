// The program round a Rust solution. It is a crate of its own, so that the solution may have a main.

use std::fs::File;
use std::io;
use std::os::unix::io::{AsFd, AsRawFd};

extern "C" {
    fn dup2(from: i32, to: i32) -> i32;
}

fn main() -> io::Result<()> {
    // Moves the judge's pipes out of the solution's way.
    let calls = io::stdout().as_fd().try_clone_to_owned()?;
    let answers = io::stdin().as_fd().try_clone_to_owned()?;
    let nothing = File::open("/dev/null")?;
    // SAFETY: both streams stay open. The standard library has no way to redirect them.
    if unsafe { dup2(nothing.as_raw_fd(), 0) < 0 || dup2(2, 1) < 0 } {
        return Err(io::Error::last_os_error());
    }
    solution::memo_glue::run(calls.into(), answers.into());
    Ok(())
}
