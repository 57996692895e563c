//! One module a subcommand. Each has its `Args` and a `run`.

mod check_rigorous;
mod clean;
mod decks;
mod judge;

use anyhow::Result;
use clap::{Parser, Subcommand};

use crate::output::Output;
use crate::status::Status;

/// The card game Memory: play it, check decks, solve it, and judge IOI solutions
#[derive(Parser)]
#[command(name = "memo", version, max_term_width = 100)]
pub(crate) struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Clean(clean::Args),
    CheckRigorous(check_rigorous::Args),
    Judge(judge::Args),
    Decks(decks::Args),
}

impl Cli {
    pub(crate) fn run(self, out: &mut Output) -> Result<Status> {
        match self.command {
            Command::Clean(args) => clean::run(args, out),
            Command::CheckRigorous(args) => check_rigorous::run(args, out),
            Command::Judge(args) => judge::run(args, out),
            Command::Decks(args) => decks::run(args, out),
        }
    }
}
