//! One module a subcommand. Each has its `Args` and a `run`.

mod analyze;
mod check_rigorous;
mod clean;
mod completions;
mod decks;
mod judge;
mod manpages;
mod play;
mod review;
mod simulate;
mod solve;
mod stats;

use std::io::Write;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};
use memo_core::text::printable;

use crate::output::{Output, notice, style};
use crate::status::Status;

const START: &str = "\
Examples to start with:
  memo play                       # the console game
  memo play --tui                 # full screen, with the mouse
  memo check-rigorous deck.txt    # is every face there exactly twice?
  memo solve --seed 1 --trace     # watch best play on the IOI's 50 cards";

/// The card game Memory: play it, check decks, solve it, and judge solutions
#[derive(Parser)]
#[command(name = "memo", bin_name = "memo", version, after_help = START)]
#[command(max_term_width = 80, styles = style::HELP)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    Play(play::Args),
    Clean(clean::Args),
    CheckRigorous(check_rigorous::Args),
    Solve(solve::Args),
    Simulate(simulate::Args),
    Analyze(analyze::Args),
    Judge(judge::Args),
    Review(review::Args),
    Stats(stats::Args),
    Decks(decks::Args),
    Completions(completions::Args),
    #[command(hide = true)]
    Manpages(manpages::Args),
}

/// Runs the command that this process was given.
pub(crate) fn run(out: &mut Output) -> Result<Status> {
    let command = match Cli::try_parse() {
        Ok(Cli { command: Some(command) }) => command,
        Ok(Cli { command: None }) => return print_help(&Cli::command().render_help(), out),
        Err(help) if !help.use_stderr() => return print_help(&help.render(), out),
        Err(usage) => return Ok(report_usage(usage)),
    };
    match command {
        Command::Play(args) => play::run(args, out),
        Command::Clean(args) => clean::run(args, out),
        Command::CheckRigorous(args) => check_rigorous::run(args, out),
        Command::Solve(args) => solve::run(args, out),
        Command::Simulate(args) => simulate::run(args, out),
        Command::Analyze(args) => analyze::run(args, out),
        Command::Judge(args) => judge::run(args, out),
        Command::Review(args) => review::run(args, out),
        Command::Stats(args) => stats::run(args, out),
        Command::Decks(args) => decks::run(args, out),
        Command::Completions(args) => completions::run(args, Cli::command(), out),
        Command::Manpages(args) => manpages::run(args, Cli::command()),
    }
}

fn print_help(help: &clap::builder::StyledStr, out: &mut Output) -> Result<Status> {
    if out.has_colour() { write!(out, "{}", help.ansi()) } else { write!(out, "{help}") }?;
    Ok(Status::Yes)
}

fn report_usage(usage: clap::Error) -> Status {
    // clap quotes arguments as they are, and one may be a file name with control codes in it.
    let is_plain = |arg: std::ffi::OsString| {
        let arg = arg.to_string_lossy();
        printable(&arg) == arg
    };
    if std::env::args_os().all(is_plain) {
        let _ = usage.print();
    } else {
        notice::error(usage.to_string().trim_start_matches("error: ").trim_end());
    }
    Status::Trouble
}
