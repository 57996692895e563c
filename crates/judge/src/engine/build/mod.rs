//! From a solution to a program that speaks the line protocol.

mod c_family;
mod pascal;
mod python;
mod source;
mod workshop;

use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::process::Command;
use std::sync::atomic::AtomicBool;

use self::source::Source;
use self::workshop::{Folder, Workshop};
use super::process::Host;
use crate::{CompileError, Error, Language, Solution};

/// Why there is no program.
enum Failure {
    /// It is the solution's fault.
    Rejected(CompileError),
    Trouble(Error),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Trouble(error)
    }
}

/// A program and its arguments.
type Invocation = (OsString, Vec<OsString>);

/// Something that can be started once a board.
pub(super) struct Program {
    invocation: Invocation,
    /// Where it was built, and runs. A command has none.
    folder: Option<Folder>,
}

impl Program {
    pub(super) fn of(
        solution: &Solution,
        host: Host,
        stop: &AtomicBool,
    ) -> Result<Result<Self, CompileError>, Error> {
        let source = match solution {
            Solution::Source(path) => Source::read(path)?,
            Solution::Command { program, args } => {
                return Ok(Ok(Self { invocation: (program.clone(), args.clone()), folder: None }));
            }
        };
        let workshop = Workshop::open(source.language, host, stop)?;
        let built = match source.language {
            Language::C | Language::Cpp => c_family::build(&source, &workshop),
            Language::Pascal => pascal::build(&source, &workshop),
            Language::Python => python::build(&source, &workshop),
        };
        match built {
            Ok(invocation) => Ok(Ok(Self { invocation, folder: Some(workshop.folder) })),
            Err(Failure::Rejected(error)) => Ok(Err(error)),
            Err(Failure::Trouble(error)) => Err(error),
        }
    }

    pub(super) fn command(&self) -> Command {
        let (program, args) = &self.invocation;
        let mut command = Command::new(program);
        command.args(args);
        // Otherwise Python orders a set of letters anew in each run, and no board would replay.
        command.env("PYTHONHASHSEED", "0");
        if let Some(folder) = &self.folder {
            command.current_dir(folder.path());
        }
        command
    }

    /// Whether the protocol is spoken by the contestant's code rather than by the glue.
    pub(super) fn speaks_for_itself(&self) -> bool {
        self.folder.is_none()
    }

    pub(super) fn without_workshop(&self, text: &str) -> String {
        self.folder.as_ref().map_or_else(|| text.to_owned(), |folder| folder.unnamed_in(text))
    }

    pub(super) fn cannot_start(&self, cause: io::Error) -> Error {
        let program = Path::new(&self.invocation.0);
        let is_bare_name = program.components().count() == 1;
        let remedy = match cause.kind() {
            ErrorKind::WouldBlock | ErrorKind::OutOfMemory => return Error::System(cause),
            _ if self.folder.is_some() => "set TMPDIR to a folder in which programs may run",
            _ if !program.is_file() => "check the name, and that it is installed",
            _ if self.invocation.0.as_encoded_bytes().starts_with(b"-") => {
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
