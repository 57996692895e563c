//! What holds for the command line as a whole.

use std::io;
use std::process::Stdio;

use crate::support::Sandbox;

/// A quick use of each command that prints something, with the status that it ends with.
const USES: [(&[&str], i32); 13] = [
    (&[], 0),
    (&["--help"], 0),
    (&["play", "--size", "4"], 1),
    (&["clean", "letters"], 0),
    (&["check-rigorous", "letters"], 0),
    (&["solve", "--size", "20000", "--trace"], 0),
    (&["simulate", "--games", "10", "--json"], 0),
    (&["analyze"], 0),
    (&["judge", "--template", "c"], 0),
    (&["review", "game.json"], 0),
    (&["stats"], 0),
    (&["decks"], 0),
    (&["completions", "zsh"], 0),
];

fn run_into(args: &[&str], stdout: impl Into<Stdio>) -> (Option<i32>, String) {
    let sandbox = Sandbox::new();
    sandbox.feed(&["play", "--size", "2", "--save", "game.json"], "\n1 2\n");
    let output = sandbox.command(args).stdin(Stdio::null()).stdout(stdout).output().unwrap();
    (output.status.code(), String::from_utf8(output.stderr).unwrap())
}

fn command_names() -> Vec<String> {
    let help = Sandbox::new().run(&[]).stdout;
    let listing = help.split("Commands:\n").nth(1).unwrap().split("\n\n").next().unwrap();
    let names = listing.lines().filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    names.filter(|name| !["", "help"].contains(name)).map(str::to_owned).collect()
}

#[test]
fn memo_alone_shows_where_to_start() {
    let ran = Sandbox::new().run(&[]);
    assert_eq!(ran.code, 0);
    insta::assert_snapshot!(ran.stdout);
}

#[test]
fn each_help_fits_a_screen_and_ends_with_examples() {
    let names = command_names();
    assert_eq!(names.len(), 11);
    for name in names {
        let help = Sandbox::new().run(&[&name, "--help"]).stdout;
        assert!(help.lines().count() <= 24, "{help}");
        assert!(help.lines().all(|line| line.chars().count() <= 80), "{help}");
        assert!(help.rsplit("\n\n").next().unwrap().starts_with("Examples:\n"), "{help}");
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for (args, status) in USES {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        assert_eq!(run_into(args, writer), (Some(status), String::new()), "{args:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_trouble() {
    for (args, _) in USES {
        let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
        let (status, message) = run_into(args, full);
        assert_eq!((status, message.lines().count()), (Some(2), 1), "{args:?}: {message}");
        assert!(message.contains("cannot write to standard output"), "{message}");
    }
}

#[test]
fn no_argument_can_send_control_codes_to_the_terminal() {
    let evil = "x\x1b[2J\u{9b}\u{202e}";
    let uses: [&[&str]; 8] = [
        &[evil],
        &["clean", "letters", evil],
        &["solve", evil],
        &["solve", "--strategy", evil],
        &["review", evil],
        &["play", "--players", evil],
        &["play", "--resume", evil],
        &["judge", evil],
    ];
    for args in uses {
        let mut command = Sandbox::new().command(args);
        let stderr = command.current_dir(".").env("CLICOLOR_FORCE", "1").output().unwrap().stderr;
        let stderr = String::from_utf8(stderr).unwrap();
        let leaks = stderr.contains("\x1b[2J") || stderr.contains(['\u{9b}', '\u{202e}']);
        assert!(stderr.contains("error") && !leaks, "{args:?}: {stderr:?}");
    }
}

#[test]
fn completions_and_man_pages_cover_every_command() {
    let sandbox = Sandbox::new();
    let scripts =
        ["bash", "zsh", "fish", "powershell"].map(|it| sandbox.run(&["completions", it]).stdout);
    assert_eq!(sandbox.run(&["manpages", "man"]).code, 0);
    for name in command_names() {
        assert!(scripts.iter().all(|script| script.contains(&name)), "{name}");
        assert!(sandbox.read(&format!("man/memo-{name}.1")).contains(".SH SYNOPSIS"));
    }
}
