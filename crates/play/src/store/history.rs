//! The history: one record to a line, only ever appended to.

use std::fs::{File, OpenOptions};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};

use super::{MAX_RECORD_BYTES, Store, StoreError};
use crate::{Scoreboard, Sitting};

/// What the finished games add up to.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct History {
    /// The games.
    pub scoreboard: Scoreboard,
    /// The number of each line that is not a finished game which this release can open.
    pub skipped_lines: Vec<usize>,
}

impl Store {
    /// Reads the history. A damaged line hides no other.
    ///
    /// # Errors
    ///
    /// If the file is there, but cannot be read.
    pub fn history(&self) -> Result<History, StoreError> {
        let path = self.history_path();
        match File::open(&path).and_then(read) {
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => Ok(History::default()),
            result => result.map_err(|cause| StoreError::Read { path, cause }),
        }
    }

    pub(super) fn append_to_history(&self, json: &str) -> Result<(), StoreError> {
        let path = self.history_path();
        let file = OpenOptions::new().read(true).append(true).create(true).open(&path);
        file.and_then(|file| append(file, json)).map_err(|cause| StoreError::Write { path, cause })
    }
}

fn append(mut file: File, json: &str) -> io::Result<()> {
    // Where the file system has no locks, one appending write is still whole on its own.
    let _ = file.lock();
    let mut last = [b'\n'];
    if file.seek(SeekFrom::End(-1)).is_ok() {
        file.read_exact(&mut last)?;
    }
    // A line that a crash cut short must not swallow this one.
    let separator = if last == [b'\n'] { "" } else { "\n" };
    file.write_all(format!("{separator}{json}").as_bytes())
}

fn read(file: File) -> io::Result<History> {
    let _ = file.lock_shared();
    let length = file.metadata()?.len();
    let mut reader = BufReader::new(file.take(length));
    let (mut scoreboard, mut skipped_lines) = (Scoreboard::default(), Vec::new());
    let mut line = Vec::new();
    for number in 1.. {
        line.clear();
        if reader.by_ref().take(MAX_RECORD_BYTES).read_until(b'\n', &mut line)? == 0 {
            break;
        }
        if !line.ends_with(b"\n") {
            reader.skip_until(b'\n')?;
        }
        match Sitting::from_json(&line) {
            Ok(game) if game.is_finished() => _ = scoreboard.add(&game),
            _ if line.trim_ascii().is_empty() => {}
            _ => skipped_lines.push(number),
        }
    }
    Ok(History { scoreboard, skipped_lines })
}
