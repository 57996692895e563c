//! From a solution to a program that speaks the line protocol.

mod builder;
mod cache;
mod folder;
mod rejection;
mod restore;
mod tool;

use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::process::Command;

pub(crate) use self::builder::{Builder, Supervise};
pub(crate) use self::cache::Cache;
pub(crate) use self::folder::BuildFolder;
use self::folder::RESTORED;
pub(crate) use self::rejection::{BuildError, Rejection};
pub(crate) use self::tool::{Tool, find_in_path};
use crate::source::SourceFile;
use crate::{CompileError, Error, Language, Limits, Size, Solution};

/// Advice for a source file that is a whole program.
pub(crate) const USE_THE_PROTOCOL: &str = "this looks like a whole program that speaks the line \
    protocol: build it yourself if need be, and judge it with `memo judge -- COMMAND`";

/// How a program is started.
pub(crate) struct Invocation {
    pub(crate) program: OsString,
    pub(crate) args: Vec<OsString>,
    /// Environment variables to set, unless the user has.
    pub(crate) defaults: &'static [(&'static str, &'static str)],
}

impl Invocation {
    pub(crate) fn new(program: impl Into<OsString>, args: Vec<OsString>) -> Self {
        Self { program: program.into(), args, defaults: &[] }
    }
}

/// Something that can be started once a board.
pub(crate) struct Program {
    invocation: Invocation,
    /// What it was built from, and where it runs. A command has neither.
    built: Option<(SourceFile, BuildFolder)>,
}

impl Program {
    pub(crate) fn of(
        solution: &Solution,
        limits: Limits,
        cache: &Cache,
        supervise: Supervise<'_>,
    ) -> Result<Result<Self, CompileError>, Error> {
        let source = match solution {
            Solution::Source(path) => SourceFile::read(path)?,
            Solution::Command { program, args } => {
                let invocation = Invocation::new(program, args.clone());
                return Ok(Ok(Self { invocation, built: None }));
            }
        };
        let mut folder = BuildFolder::new()?;
        let source = match restore::restore(&source, &folder.file(RESTORED))? {
            Some(path) => {
                folder.note_restored(&path, &source.name);
                source.moved_to(path)
            }
            None => source,
        };
        let builder = Builder::new(&source, &folder, limits, cache, supervise);
        match (source.language.definition().build)(&builder) {
            Ok(invocation) => Ok(Ok(Self { invocation, built: Some((source, folder)) })),
            Err(BuildError::Rejected(rejection)) => {
                folder.check_room()?;
                Ok(Err(rejection.explained(&source)))
            }
            Err(BuildError::Trouble(error)) => Err(error),
        }
    }

    pub(crate) fn command(&self, size: Size) -> Command {
        let Invocation { program, args, defaults } = &self.invocation;
        let mut command = Command::new(program);
        command.args(args).env(Size::VARIABLE, size.to_string());
        command.envs(defaults.iter().copied().filter(|it| std::env::var_os(it.0).is_none()));
        // Otherwise Python orders a set of letters anew in each run, and no board would replay.
        command.env("PYTHONHASHSEED", "0");
        if let Some((_, folder)) = &self.built {
            command.current_dir(folder.path());
        }
        command
    }

    /// The file that it was built from. Without one, the contestant's code speaks the protocol.
    pub(crate) fn source(&self) -> Option<&SourceFile> {
        self.built.as_ref().map(|(source, _)| source)
    }

    /// Something that the program printed, with the user's names for files.
    pub(crate) fn in_users_terms(&self, text: &str) -> String {
        self.built.as_ref().map_or_else(|| text.to_owned(), |it| it.1.in_users_terms(text))
    }

    pub(crate) fn cannot_start(&self, cause: io::Error) -> Error {
        let program = Path::new(&self.invocation.program);
        let is_bare_name = program.components().count() == 1;
        let remedy = match cause.kind() {
            ErrorKind::WouldBlock | ErrorKind::OutOfMemory => return Error::System(cause),
            _ if self.built.is_some() => "set TMPDIR to a folder in which programs may run",
            _ if !program.is_file() => "check the name, and that it is installed",
            _ if self.invocation.program.as_encoded_bytes().starts_with(b"-") => {
                "put ./ before it, and for a source file leave out the `--`"
            }
            _ if Language::of(program).is_some() => {
                "for a source file that defines play(), leave out the `--`"
            }
            ErrorKind::NotFound if is_bare_name => "for a file in this folder, put ./ before it",
            ErrorKind::PermissionDenied => "make it executable, or put its interpreter before it",
            _ => "put its interpreter before it, or name that on a first line starting #!",
        };
        Error::CannotStart { program: program.to_owned(), cause, remedy }
    }
}
