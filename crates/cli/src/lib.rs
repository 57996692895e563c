//! The `memo` command line: one module a subcommand, composing the other crates.
//!
//! This is a library only so that the man pages can be made from the same definition as the help.

mod commands;
mod flags;
mod output;
mod status;

use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use crate::commands::Cli;
use crate::output::Output;
use crate::status::Status;

/// The definition of every command and flag.
#[doc(hidden)]
pub fn command() -> clap::Command {
    Cli::command()
}

/// Runs the command that this process was given.
#[doc(hidden)]
pub fn run() -> ExitCode {
    let cli = Cli::parse();
    let mut out = Output::new();
    let result = cli.run(&mut out).and_then(|status| out.finish().map(|()| status));
    result.unwrap_or_else(|error| Status::of_failure(&error)).into()
}
