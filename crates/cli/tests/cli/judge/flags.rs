//! Bad usage and unreadable input.

use std::fs::{self, File};

use super::support::{TWICE, command, judge_line};
use crate::support::{Ran, Sandbox};

#[test]
fn help() {
    insta::assert_snapshot!(judge_line(&Sandbox::new(), "--help").stdout);
}

#[test]
fn flags_that_conflict_or_make_no_sense_say_so() {
    let sandbox = Sandbox::new();
    for (line, words) in [
        ("", "required"),
        ("a.c -- true", "cannot be used with"),
        ("--template c a.c", "cannot be used with"),
        ("--template c --json", "cannot be used with"),
        ("--template c --games 5", "cannot be used with"),
        (&format!("--board {TWICE} --games 5 a.c"), "cannot be used with"),
        ("--template java", "c, cpp, pascal, python"),
        ("--board AABB a.c", "this has 4"),
        ("--time-limit 0 a.c", "from 0.01 to 86400"),
        ("--time-limit NaN a.c", "from 0.01 to 86400"),
        ("--time-limit 1e300 a.c", "from 0.01 to 86400"),
        ("--memory-limit 0 a.c", "--memory-limit"),
        ("--games 10000000000 a.c", "--games"),
    ] {
        judge_line(&sandbox, line).is_trouble(words);
    }
    let ran = judge_line(&sandbox, &format!("--board {TWICE} --seed 1 -- true"));
    assert!(ran.stderr.contains("--seed changes nothing"), "{ran:?}");
}

#[test]
fn a_file_that_cannot_be_judged_is_trouble() {
    let sandbox = Sandbox::new();
    sandbox.write("a.java", "").write("a.c", "");
    fs::create_dir(sandbox.path("folder.c")).unwrap();
    File::create(sandbox.path("huge.c")).unwrap().set_len(160 << 20).unwrap();
    judge_line(&sandbox, "missing.c").is_trouble("cannot read missing.c");
    judge_line(&sandbox, "folder.c").is_trouble("not a file");
    judge_line(&sandbox, "huge.c").is_trouble("at most 16 MB");
    judge_line(&sandbox, "a.java").is_trouble("memo judge -- COMMAND");

    let mut homeless = command(&sandbox, &["a.c"]);
    homeless.env("TMPDIR", sandbox.path("missing"));
    Ran::of(homeless, "").is_trouble("set TMPDIR");
}

#[test]
fn a_command_that_cannot_be_started_is_trouble() {
    let sandbox = Sandbox::new();
    sandbox.write("my-script", "").write("a.cpp", "").write("-a.c", "");
    judge_line(&sandbox, "--json -- no-such-program").is_trouble("cannot start `no-such-program`");
    judge_line(&sandbox, "-- my-script").is_trouble("put ./ before it");
    judge_line(&sandbox, "-- ./my-script").is_trouble("make it executable");
    judge_line(&sandbox, "-- -a.c").is_trouble("put ./ before it, and");
    judge_line(&sandbox, "-- a.cpp").is_trouble("leave out the `--`");
}
