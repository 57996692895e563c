//! The temporary folder in which a solution is built, and the compiler that works there.

use std::env;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{self, Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use memo_core::text::count;
use tempfile::TempDir;

use super::Failure;
use crate::engine::excerpt;
use crate::engine::process::{Host, Meter, Process, crash};
use crate::{CompileError, Error, Fault, Language, Limits};

/// Even a compiler can be sent into an endless loop.
const COMPILER_LIMITS: Limits = Limits { time: Duration::from_secs(60), megabytes: 2048 };
const MESSAGE_LINES: usize = 40;
const MESSAGE_BYTES: u64 = 1 << 20;

/// A temporary folder, removed when dropped.
pub(super) struct Folder(TempDir);

impl Folder {
    pub(super) fn path(&self) -> &Path {
        self.0.path()
    }

    /// `text` without this folder's name, which differs from run to run.
    pub(super) fn unnamed_in(&self, text: &str) -> String {
        let path = self.path().to_string_lossy();
        text.replace(&format!("{path}/"), "").replace(&*path, ".")
    }
}

pub(super) struct Workshop<'a> {
    pub(super) folder: Folder,
    language: Language,
    host: Host,
    stop: &'a AtomicBool,
}

impl<'a> Workshop<'a> {
    pub(super) fn open(
        language: Language,
        host: Host,
        stop: &'a AtomicBool,
    ) -> Result<Self, Error> {
        let parent = env::temp_dir().canonicalize().map_err(Error::Workshop)?;
        let folder = TempDir::with_prefix_in("memo-judge-", parent).map_err(Error::Workshop)?;
        Ok(Self { folder: Folder(folder), language, host, stop })
    }

    pub(super) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub(super) fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> Result<PathBuf, Error> {
        let path = self.path(name);
        fs::write(&path, contents).map_err(Error::Workshop)?;
        Ok(path)
    }

    /// The command in the language's variable, or else the first of `usual` that is installed.
    pub(super) fn tool(&self, usual: &[&str]) -> Command {
        let chosen = env::var_os(self.language.tool_variable()).unwrap_or_default();
        let mut words = words(chosen).into_iter();
        let program = words.next().unwrap_or_else(|| {
            let folders: Vec<_> =
                env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect();
            let installed = |name: &&&str| folders.iter().any(|at| at.join(name).is_file());
            usual.iter().find(installed).or(usual.first()).map(OsString::from).unwrap_or_default()
        });
        // A relative path must still hold if the tool is run in another folder.
        let is_path = program.as_encoded_bytes().contains(&b'/');
        let absolute = path::absolute(&program).ok().filter(|_| is_path);
        let mut command = Command::new(absolute.map_or(program, PathBuf::into_os_string));
        command.args(words).env("TMPDIR", self.folder.path());
        command
    }

    /// Runs a [`tool`](Self::tool). If it fails, what it printed is the compile error.
    pub(super) fn run(&self, command: &mut Command) -> Result<(), Failure> {
        let log = self.path("compiler.log");
        let output = File::create(&log).map_err(Error::Workshop)?;
        command.stdin(Stdio::null()).stdout(output.try_clone().map_err(Error::System)?);
        let process = Process::start(command.stderr(output), self.host, COMPILER_LIMITS);
        let process = process.map_err(|cause| Error::MissingTool {
            language: self.language,
            tool: command.get_program().to_string_lossy().into_owned(),
            cause,
        })?;
        let Some(fault) = self.supervise(process)? else { return Ok(()) };
        let mut lines = self.message(&log).map_err(Error::Workshop)?;
        if lines.is_empty() || !matches!(fault, Fault::Status(_)) {
            lines.push(fault.to_string().replacen("the program", "the compiler", 1));
        }
        // This is how a shell or a wrapper says that the real compiler is not there.
        if fault == Fault::Status(127) {
            let tool = command.get_program().to_string_lossy().into_owned();
            let cause = io::Error::other(lines.swap_remove(0));
            return Err(Error::MissingTool { language: self.language, tool, cause }.into());
        }
        Err(Failure::Rejected(CompileError { lines, advice: None }))
    }

    fn supervise(&self, mut process: Process) -> Result<Option<Fault>, Error> {
        let mut meter = Meter::start(COMPILER_LIMITS);
        while !process.wait([], meter.remaining()).map_err(Error::System)?.1 {
            if self.stop.load(Ordering::Relaxed) {
                return Err(Error::Stopped);
            }
            if let Err(fault) = meter.tick(&process, true) {
                return Ok(Some(fault));
            }
        }
        process.end().map(crash).map_err(Error::System)
    }

    fn message(&self, log: &Path) -> io::Result<Vec<String>> {
        let mut bytes = Vec::new();
        File::open(log)?.take(MESSAGE_BYTES).read_to_end(&mut bytes)?;
        let mut lines = excerpt::lines(&self.folder.unnamed_in(&String::from_utf8_lossy(&bytes)));
        if lines.len() > MESSAGE_LINES {
            let rest = count(lines.len() - MESSAGE_LINES, "more line");
            lines.truncate(MESSAGE_LINES);
            lines.push(format!("… and {rest}"));
        }
        Ok(lines)
    }
}

/// A setting such as `ccache gcc` as a shell would split it, unless it is one path with spaces.
fn words(setting: OsString) -> Vec<OsString> {
    let split = setting.to_str().filter(|text| !Path::new(text).is_file()).and_then(shlex::split);
    match split {
        Some(words) => words.into_iter().map(OsString::from).collect(),
        None => vec![setting],
    }
}
