//! What a language is given to build a solution with.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::PathBuf;
use std::process::{Command, Stdio};

use super::{BuildError, BuildFolder, Cache, Rejection, Tool};
use crate::source::SourceFile;
use crate::{Error, Fault, Limits, excerpt};

const MESSAGE_BYTES: u64 = 1 << 20;
/// How a tool says that it could not write its files.
const NO_ROOM: [&str; 3] =
    ["No space left on device", "Disk quota exceeded", "File size limit exceeded"];
/// How a compiler says that a part of it is not installed.
const PART_MISSING: [&str; 3] =
    ["fatal error: cannot execute", "error: linker `cc` not found", "rustup could not choose"];

/// Runs a compiler within limits, and says what was wrong with how it ended, if anything was.
pub(crate) type Supervise<'a> = &'a dyn Fn(&mut Command) -> Result<Option<Fault>, Error>;

pub(crate) struct Builder<'a> {
    pub(crate) source: &'a SourceFile,
    pub(crate) folder: &'a BuildFolder,
    pub(crate) tool: Tool,
    /// Those of each board, for a runtime that must be told them.
    pub(crate) limits: Limits,
    pub(crate) cache: &'a Cache,
    supervise: Supervise<'a>,
}

impl<'a> Builder<'a> {
    pub(super) fn new(
        source: &'a SourceFile,
        folder: &'a BuildFolder,
        limits: Limits,
        cache: &'a Cache,
        supervise: Supervise<'a>,
    ) -> Self {
        Self { source, folder, tool: Tool::of(source.language), limits, cache, supervise }
    }

    /// Writes the copy of the solution that is compiled. Messages about it will name the original.
    pub(crate) fn write_copy(&self, name: &str, text: &[u8]) -> Result<PathBuf, Error> {
        self.folder.note_copy(name, self.source.name.clone());
        self.folder.write(name, text)
    }

    /// What lies beside the solution, which may be its own modules or other people's solutions.
    pub(crate) fn neighbours(&self) -> Vec<PathBuf> {
        let entries = fs::read_dir(&self.source.folder).into_iter().flatten().flatten();
        let others = entries.filter(|it| Some(&*it.file_name()) != self.source.path.file_name());
        others.map(|entry| entry.path()).collect()
    }

    /// The language's tool, with the user's options.
    pub(crate) fn command(&self) -> Command {
        self.tool.command(self.folder.path())
    }

    /// Runs a [`command`](Self::command). If it fails, what it printed is the rejection.
    pub(crate) fn run(&self, command: &mut Command) -> Result<(), BuildError> {
        let log = self.folder.file("compiler.log");
        let output = File::create(&log).map_err(Error::Workshop)?;
        command.stdin(Stdio::null()).stdout(output.try_clone().map_err(Error::System)?);
        let fault = match (self.supervise)(command.stderr(output)) {
            Ok(None) => return Ok(()),
            Ok(Some(fault)) => fault,
            Err(Error::CannotStart { cause, .. }) => return Err(self.missing_tool(cause).into()),
            Err(error) => return Err(error.into()),
        };
        let mut bytes = Vec::new();
        let read = File::open(log).and_then(|log| log.take(MESSAGE_BYTES).read_to_end(&mut bytes));
        read.map_err(Error::Workshop)?;
        let text = self.folder.in_users_terms(&String::from_utf8_lossy(&bytes));
        let mut lines = excerpt::lines(&text);
        let broke_down = !matches!(fault, Fault::Status(_));
        if lines.is_empty() || broke_down {
            lines.push(fault.to_string().replacen("the program", "the compiler", 1));
        }
        match self.trouble_behind(&lines, &fault) {
            Some(error) => Err(error.into()),
            None => Err(BuildError::Rejected(Rejection { lines, advice: None, broke_down })),
        }
    }

    /// What kept the tool from its work, if that was not the solution.
    fn trouble_behind(&self, lines: &[String], fault: &Fault) -> Option<Error> {
        // A compiler quotes the source, which may hold any words.
        let is_said_in =
            |line: &str, words: &str| line.contains(words) && !self.source.contains(words);
        let no_room = NO_ROOM.iter().find(|words| lines.iter().any(|it| is_said_in(it, words)));
        if let Some(&words) = no_room {
            return Some(Error::Workshop(io::Error::other(words)));
        }
        // Status 127 is how a shell or a wrapper says that the real compiler is not there.
        let missing = lines.iter().find(|line| {
            *fault == Fault::Status(127) || PART_MISSING.iter().any(|it| is_said_in(line, it))
        });
        missing.map(|line| self.missing_tool(io::Error::other(line.clone())))
    }

    fn missing_tool(&self, cause: io::Error) -> Error {
        let tool = self.tool.program.to_string_lossy().into_owned();
        Error::MissingTool { language: self.source.language, tool, cause }
    }

    /// Tries each of `ways` to build, until one works. If none does, the one with least to say
    /// against the source is taken to be the way that its author meant.
    pub(crate) fn first_that_builds<Way>(
        &self,
        ways: impl IntoIterator<Item = Way>,
        mut attempt: impl FnMut(Way) -> Result<(), BuildError>,
    ) -> Result<(), BuildError> {
        let mut mildest: Option<Rejection> = None;
        for way in ways {
            match attempt(way) {
                Err(BuildError::Rejected(rejection)) if !rejection.broke_down => {
                    // An older compiler only says that it does not know the option.
                    let name = excerpt::line(&self.source.name, usize::MAX);
                    let is_milder = |than: &Rejection| {
                        rejection.lines.len() < than.lines.len() && rejection.says(&name)
                    };
                    if mildest.as_ref().is_none_or(is_milder) {
                        mildest = Some(rejection);
                    }
                }
                settled => return settled,
            }
        }
        mildest.map_or(Ok(()), |rejection| Err(BuildError::Rejected(rejection)))
    }
}
