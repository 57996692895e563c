//! The `memo` binary: one module a subcommand, composing the other crates.

mod commands;
mod flags;
mod output;
mod status;

use std::io::Write;
use std::process::ExitCode;

use crate::output::Output;
use crate::status::Status;

fn main() -> ExitCode {
    let mut out = Output::new();
    let status = commands::run(&mut out).unwrap_or_else(|error| Status::of_failure(&error));
    match out.flush() {
        Err(error) if status != Status::Trouble => status.after_failure(&error.into()),
        _ => status,
    }
    .into()
}
