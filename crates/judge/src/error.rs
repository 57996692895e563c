//! Trouble that is no fault of the solution's, and so earns no verdict.

use std::io;
use std::path::PathBuf;

use crate::Language;

/// Why a solution could not be judged.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The source file cannot be read.
    #[error("cannot read {}: {cause}", path.display())]
    Unreadable {
        /// The file.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// The file's extension is that of no [`Language`].
    #[error(
        "cannot tell the language of {}: name it {}, \
         or run a program that speaks the line protocol with `memo judge -- COMMAND`",
        .0.display(), Language::usual_extensions()
    )]
    UnknownLanguage(PathBuf),
    /// The compiler or interpreter cannot be started.
    #[error(
        "cannot run `{tool}`: {cause}; install {}, or name another in the variable {}",
        language.definition().what_to_install, language.tool_variable()
    )]
    MissingTool {
        /// The language that needs it.
        language: Language,
        /// The command that was tried.
        tool: String,
        /// What the system said.
        cause: io::Error,
    },
    /// The program cannot be started.
    #[error("cannot start `{}`: {cause}; {remedy}", program.display())]
    CannotStart {
        /// The program.
        program: PathBuf,
        /// What the system said.
        cause: io::Error,
        /// What is most likely to help.
        remedy: &'static str,
    },
    /// The temporary folder cannot be made or written.
    #[error("cannot build in a temporary folder: {0}; set TMPDIR to a folder with room")]
    Workshop(io::Error),
    /// The system refused something else that the judge needs.
    #[error("cannot supervise the solution: {0}")]
    System(io::Error),
    /// The caller asked the run to stop.
    #[error("the judge was stopped")]
    Stopped,
    /// The judge does not run on this platform.
    #[error("the judge is not supported on this platform: use Linux (WSL will do) or macOS")]
    Unsupported,
}
