//! Makes looking at a file and replacing it one step, as far as other games can tell.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io;
use std::path::Path;
use std::thread;
use std::time::Duration;

/// A holder that is suspended must not stop every other game, so the wait ends after ten seconds.
const TRIES: u32 = 2_000;
const BETWEEN_TRIES: Duration = Duration::from_millis(5);

/// Held until it is dropped. Where the system has no such lock, a game is saved without one.
pub(super) struct Lock {
    _held: Option<File>,
}

impl Lock {
    /// Locks the file at `path`, which exists for nothing else.
    pub(super) fn on_file(path: &Path) -> Self {
        Self::wait_for(OpenOptions::new().create(true).write(true).truncate(false).open(path))
    }

    /// Locks the folder that `path` is in, and so leaves no file among the user's own.
    pub(super) fn on_folder_of(path: &Path) -> Self {
        let path = fs::canonicalize(path).unwrap_or_else(|_| Path::new(".").join(path));
        Self::wait_for(File::open(path.with_file_name(".")))
    }

    fn wait_for(file: io::Result<File>) -> Self {
        if let Ok(file) = &file {
            for _ in 0..TRIES {
                match file.try_lock() {
                    Err(TryLockError::WouldBlock) => thread::sleep(BETWEEN_TRIES),
                    Ok(()) | Err(TryLockError::Error(_)) => break,
                }
            }
        }
        Self { _held: file.ok() }
    }
}
