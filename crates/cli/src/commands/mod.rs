//! One module a subcommand. Each has its `Args` and a `run`.

mod analyze;
mod check_rigorous;
mod clean;
mod completions;
mod decks;
mod help;
mod judge;
mod manpages;
mod play;
mod review;
mod simulate;
mod solve;
mod stats;

use anyhow::Result;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::output::{Output, style};
use crate::status::Status;

const START: &str = "\
Examples to start with (`memo COMMAND --help` has more):
  memo play                       # the game; add --tui for the full screen
  memo clean deck.txt             # the deck without its stars and odd cards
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
    let mut memo = help::fitted(Cli::command());
    let parsed = memo.try_get_matches_from_mut(std::env::args_os());
    let command = match parsed.and_then(|matches| Cli::from_arg_matches(&matches)) {
        Ok(Cli { command: Some(command) }) => command,
        Ok(Cli { command: None }) => return help::print(&memo.render_help(), out),
        Err(asked) if !asked.use_stderr() => return help::print(&asked.render(), out),
        Err(usage) => return Ok(help::report_usage(&usage)),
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
