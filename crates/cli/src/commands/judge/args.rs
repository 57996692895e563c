//! The flags.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::{ArgGroup, value_parser};
use memo_judge::{Boards, Class, Language, Limits, Size, Solution};

use crate::flags::choice::one_of;

const USAGE: &str = "memo judge [OPTIONS] <SOLUTION... | -- COMMAND... | --template LANGUAGE>";

const EXAMPLES: &str = "\
Examples:
  memo judge --template cpp > memory.cpp    # start a solution
  memo judge memory.cpp                     # score it
  memo judge --csv class.zip > grades.csv   # score a whole class
  memo judge --games 50 -- node memory.js   # score a program in any language";

/// Score a solution to the IOI task, and find what breaks it
#[derive(clap::Args)]
#[command(override_usage = USAGE, after_help = EXAMPLES)]
#[command(group = ArgGroup::new("what").required(true))]
pub(crate) struct Args {
    /// Source files that define play(), or folders or zips of them
    #[arg(group = "what", value_name = "SOLUTION")]
    pub(super) solutions: Vec<PathBuf>,
    /// A program that prints a card, flushes, and reads a letter
    #[arg(group = "what", last = true)]
    pub(super) command: Vec<OsString>,

    /// Start a file: c, cpp, pascal, python, java, rust
    #[arg(long, group = "what", value_name = "LANGUAGE")]
    #[arg(value_parser = one_of(Language::ALL, Language::name))]
    #[arg(hide_possible_values = true)]
    #[arg(conflicts_with_all = ["games", "seed", "board", "time_limit", "memory_limit"])]
    #[arg(conflicts_with_all = ["size", "trace", "json", "csv"])]
    pub(super) template: Option<Language>,
    /// Show the calls and output on the deciding board
    #[arg(long)]
    pub(super) trace: bool,
    /// Print a line of JSON for each solution
    #[arg(long)]
    pub(super) json: bool,
    /// Print a table for a gradebook
    #[arg(long, conflicts_with_all = ["json", "trace", "command"])]
    pub(super) csv: bool,

    /// Random boards, after the patterns
    #[arg(long, value_name = "N", default_value_t = 200)]
    #[arg(value_parser = value_parser!(u64).range(..=1_000_000_000))]
    pub(super) games: u64,
    /// Deal the same boards again
    #[arg(long, value_name = "N")]
    pub(super) seed: Option<u64>,
    /// Play only this board, or the one in this file
    #[arg(long, value_name = "LETTERS", conflicts_with = "games")]
    pub(super) board: Option<PathBuf>,
    /// Cards a board, from 2 to 52 [default: 50]
    #[arg(long, value_name = "N", value_parser = size)]
    pub(super) size: Option<Size>,

    /// Processor time a board [default: 10]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub(super) time_limit: Option<Duration>,
    /// Memory in use [default: 256]
    #[arg(long, value_name = "MB")]
    #[arg(value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub(super) memory_limit: Option<u32>,
}

/// What is asked, once the flags are settled.
pub(super) struct Request<'a> {
    pub(super) args: &'a Args,
    pub(super) boards: Boards,
    /// There is none with `--board`.
    pub(super) seed: Option<u64>,
}

impl Args {
    /// The solution that gets a report of its own, unless a table is wanted.
    pub(super) fn lone_solution(&self) -> Option<Solution> {
        match (&self.solutions[..], &self.command[..]) {
            (_, [program, args @ ..]) => {
                Some(Solution::Command { program: program.clone(), args: args.to_vec() })
            }
            ([file], _) if !self.csv && !Class::searches(file) => {
                Some(Solution::Source(file.clone()))
            }
            _ => None,
        }
    }

    pub(super) fn limits(&self) -> Limits {
        let mut limits = Limits::default();
        limits.time = self.time_limit.unwrap_or(limits.time);
        limits.megabytes = self.memory_limit.unwrap_or(limits.megabytes);
        limits
    }
}

fn size(text: &str) -> Result<Size, &'static str> {
    text.parse().ok().and_then(Size::new).ok_or("give an even number of cards from 2 to 52")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse::<f64>().ok().filter(|seconds| (0.01..=86_400.0).contains(seconds));
    let seconds = seconds.ok_or("give a number of seconds from 0.01 to 86400, such as 2 or 0.5")?;
    Ok(Duration::from_millis((seconds * 1000.0).round() as u64))
}
