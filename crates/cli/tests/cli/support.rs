//! Runs the binary in a folder of its own.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use tempfile::TempDir;

/// A temporary working folder, with its own data folder.
pub(crate) struct Sandbox(TempDir);

/// What a finished command printed.
#[derive(Debug)]
pub(crate) struct Ran {
    pub(crate) code: i32,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Sandbox {
    pub(crate) fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub(crate) fn dir(&self) -> &Path {
        self.0.path()
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.dir().join(name)
    }

    pub(crate) fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        fs::write(self.path(name), contents).unwrap();
        self
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// `memo` with `args`, not started yet.
    pub(crate) fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_memo"));
        command.args(args).current_dir(self.dir()).env("MEMO_DATA_DIR", self.path("data"));
        command.env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
        command
    }

    pub(crate) fn run(&self, args: &[&str]) -> Ran {
        self.feed(args, "")
    }

    /// Runs `memo` with `input` on its standard input.
    pub(crate) fn feed(&self, args: &[&str], input: impl AsRef<[u8]>) -> Ran {
        Ran::of(self.command(args), input)
    }
}

impl Ran {
    pub(crate) fn of(command: Command, input: impl AsRef<[u8]>) -> Self {
        let mut command = assert_cmd::Command::from_std(command);
        // Only a guard against a hang: no test measures time.
        command.timeout(Duration::from_secs(300));
        let output = command.write_stdin(input.as_ref()).output().unwrap();
        Self {
            code: output.status.code().expect("memo was killed by a signal"),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    /// The one JSON object on standard output.
    pub(crate) fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|_| panic!("not JSON: {self:?}"))
    }

    /// Asserts exit status 2, nothing on standard output, and `words` in the message.
    #[track_caller]
    pub(crate) fn is_trouble(&self, words: &str) {
        assert_eq!((self.code, self.stdout.as_str()), (2, ""), "{self:?}");
        assert!(self.stderr.contains(words), "no {words:?} in {self:?}");
    }
}

/// The labels in a JSON array.
pub(crate) fn labels(array: &serde_json::Value) -> Vec<String> {
    array.as_array().unwrap().iter().map(|label| label.as_str().unwrap().to_owned()).collect()
}

/// The console's answers for these flips: a line for each, and a pause after each guess.
pub(crate) fn answers(flips: &serde_json::Value) -> String {
    flips.as_array().unwrap().chunks(2).map(|it| format!("{}\n{}\n\n", it[0], it[1])).collect()
}
