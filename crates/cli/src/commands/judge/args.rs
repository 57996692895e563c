//! The flags.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::{ArgGroup, value_parser};
use memo_judge::{Language, Layout, Limits, Solution};

use crate::flags::choice::one_of;

const USAGE: &str = "\
memo judge [OPTIONS] <SOLUTION | -- COMMAND...>
       memo judge --template <LANGUAGE>";

const EACH_RUN: &str = "Boards and limits";

const EXAMPLES: &str = "\
Examples:
  memo judge --template cpp > memory.cpp    # start a solution
  memo judge memory.cpp                     # score it
  memo judge --games 50 -- node memory.js   # score a program in any language";

/// Score a solution to the IOI task, and find what breaks it
#[derive(clap::Args)]
#[command(override_usage = USAGE, after_help = EXAMPLES)]
#[command(group = ArgGroup::new("what").required(true))]
pub(crate) struct Args {
    /// A .c, .cpp, .pas or .py file that defines play()
    #[arg(group = "what")]
    solution: Option<PathBuf>,
    /// A program that prints a card number, flushes, and reads a letter
    #[arg(group = "what", last = true)]
    command: Vec<OsString>,

    /// Print a starting file: c, cpp, pascal or python
    #[arg(long, group = "what", value_name = "LANGUAGE")]
    #[arg(value_parser = one_of(Language::ALL, Language::name))]
    #[arg(hide_possible_values = true)]
    #[arg(conflicts_with_all = ["games", "seed", "board", "time_limit", "memory_limit"])]
    #[arg(conflicts_with_all = ["trace", "json"])]
    pub(super) template: Option<Language>,
    /// Show every call on the failing or costliest board
    #[arg(long)]
    pub(super) trace: bool,
    /// Print one line of JSON
    #[arg(long)]
    pub(super) json: bool,

    /// Random boards, after the patterns
    #[arg(long, help_heading = EACH_RUN, value_name = "N", default_value_t = 200)]
    #[arg(value_parser = value_parser!(u64).range(..=1_000_000_000))]
    pub(super) games: u64,
    /// Deal the same boards again
    #[arg(long, help_heading = EACH_RUN, value_name = "N")]
    pub(super) seed: Option<u64>,
    /// Play only this board: 50 letters, A to Y twice
    #[arg(long, help_heading = EACH_RUN, value_name = "LETTERS", conflicts_with = "games")]
    pub(super) board: Option<Layout>,

    /// Processor time a board [default: 10]
    #[arg(long, help_heading = EACH_RUN, value_name = "SECONDS", value_parser = seconds)]
    pub(super) time_limit: Option<Duration>,
    /// Memory in use [default: 256]
    #[arg(long, help_heading = EACH_RUN, value_name = "MB")]
    #[arg(value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub(super) memory_limit: Option<u32>,
}

impl Args {
    pub(super) fn solution(&self) -> Solution {
        match self.command.split_first() {
            Some((program, args)) => {
                Solution::Command { program: program.clone(), args: args.to_vec() }
            }
            None => Solution::Source(self.solution.clone().unwrap_or_default()),
        }
    }

    /// The words that named the solution.
    pub(super) fn solution_words(&self) -> Vec<OsString> {
        match &self.solution {
            Some(path) => vec![path.into()],
            None => [&["--".into()], &self.command[..]].concat(),
        }
    }

    pub(super) fn limits(&self) -> Limits {
        let mut limits = Limits::default();
        limits.time = self.time_limit.unwrap_or(limits.time);
        limits.megabytes = self.memory_limit.unwrap_or(limits.megabytes);
        limits
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse::<f64>().ok().filter(|seconds| (0.01..=86_400.0).contains(seconds));
    let seconds = seconds.ok_or("give a number of seconds from 0.01 to 86400, such as 2 or 0.5")?;
    Ok(Duration::from_millis((seconds * 1000.0).round() as u64))
}
