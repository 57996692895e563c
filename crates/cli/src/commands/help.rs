//! The help, and usage errors.

use std::io::Write;

use anyhow::Result;
use clap::builder::StyledStr;
use clap::{Arg, ArgAction, Command};
use memo_core::text::printable;

use crate::output::{Output, notice, style};
use crate::status::Status;

const TEMPLATE: &str = "{about}\n{usage-heading} {usage}\n\n{all-args}{after-help}";
/// Reading flags that share a line.
const OPPOSITES: [[&str; 2]; 3] =
    [["case-sensitive", "ignore-case"], ["header", "no-header"], ["headings", "no-headings"]];

/// Makes each help fit 24 rows. Man pages and completions use the definition as it was.
pub(super) fn fitted(memo: Command) -> Command {
    let help = Arg::new("help").short('h').long("help").action(ArgAction::Help);
    let memo = memo.disable_help_flag(true).arg(help.global(true).hide(true));
    memo.help_template(TEMPLATE).mut_subcommands(|command| {
        // The reading flags are explained once, where reading is the whole job.
        if command.get_name() != "clean" {
            return with_reading_flags_named(command).help_template(TEMPLATE);
        }
        // To make room for them, DECK shares a heading with the other flags.
        let shared = |arg: Arg| match arg.get_help_heading() {
            None => arg.help_heading("Arguments"),
            Some(_) => arg,
        };
        with_opposites_joined(command)
            .mut_args(shared)
            .help_template(TEMPLATE.replace("\n\n", "\n"))
    })
}

fn with_opposites_joined(command: Command) -> Command {
    let help_of = |flag: &Arg| flag.get_help().map(ToString::to_string).unwrap_or_default();
    OPPOSITES.into_iter().fold(command, |command, [first, second]| {
        command.mut_args(|flag| match flag.get_long() {
            Some(name) if name == first => {
                let help = format!("{} (or --{second})", help_of(&flag));
                flag.help(help)
            }
            Some(name) if name == second => flag.hide(true),
            _ => flag,
        })
    })
}

fn with_reading_flags_named(command: Command) -> Command {
    let is_reading =
        |flag: &Arg| flag.get_help_heading().is_some_and(|it| it.starts_with("Reading"));
    let flags = command.get_arguments().filter(|flag| is_reading(flag)).filter_map(Arg::get_long);
    let names: Vec<String> = flags.map(|name| format!("--{name}")).collect();
    let (Some(examples), false) = (command.get_after_help(), names.is_empty()) else {
        return command;
    };
    let (heading, names) = (style::NOTE, names.join(" "));
    let after = format!(
        "{heading}Reading a deck{heading:#} (see `memo clean --help`): {names}\n\n{examples}"
    );
    command
        .after_help(after)
        .mut_args(|flag| if is_reading(&flag) { flag.hide(true) } else { flag })
}

pub(super) fn print(help: &StyledStr, out: &mut Output) -> Result<Status> {
    if out.has_colour() { write!(out, "{}", help.ansi()) } else { write!(out, "{help}") }?;
    Ok(Status::Yes)
}

pub(super) fn report_usage(usage: &clap::Error) -> Status {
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
