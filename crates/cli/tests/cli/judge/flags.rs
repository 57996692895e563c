//! Bad usage and unreadable input.

use std::fs::{self, File};
use std::process::Command;

use super::support::{TWICE, command, expect, judge_line, judge_with, say_skipped, with_tool};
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
        ("--template cobol", "c, cpp, pascal, python, java, rust"),
        ("--board AABB a.c", "this has 4"),
        ("--size 7 a.c", "an even number of cards from 2 to 52"),
        ("--size 54 a.c", "an even number of cards from 2 to 52"),
        ("--size 0 a.c", "an even number of cards from 2 to 52"),
        (&format!("--size 4 --board {TWICE} a.c"), "give --size 50"),
        ("--csv --json a.c", "cannot be used with"),
        ("--csv -- true", "cannot be used with"),
        ("--trace a.c b.c", "name one file"),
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
    sandbox.write("a.js", "").write("a.c", "");
    fs::create_dir(sandbox.path("folder.c")).unwrap();
    File::create(sandbox.path("huge.c")).unwrap().set_len(160 << 20).unwrap();
    judge_line(&sandbox, "missing.c").is_trouble("cannot read missing.c");
    judge_line(&sandbox, "folder.c").is_trouble("there is no solution in folder.c");
    judge_line(&sandbox, "huge.c").is_trouble("at most 16 MB");
    judge_line(&sandbox, "a.js").is_trouble("memo judge -- COMMAND");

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

#[test]
fn a_compiler_that_lacks_room_or_a_part_of_itself_is_trouble() {
    let sandbox = Sandbox::new();
    sandbox.write("a.c", "").write("b.c", "#error No space left on device");
    let saying = |words: &str, file| {
        sandbox.write("cc", format!("echo \"{words}\"; exit 1"));
        judge_with(&sandbox, ("CC", "sh cc"), file)
    };
    let full = "ld: final link failed: No space left on device";
    saying(full, "a.c").is_trouble("temporary folder: No space left on device; set TMPDIR");
    saying("gcc: fatal error: cannot execute 'cc1'", "a.c").is_trouble("install a C compiler");
    expect(&saying(full, "b.c"), "compile-error", full);
}

#[test]
fn a_nearly_full_temporary_folder_never_costs_a_right_solution_its_score() {
    let Some(sandbox) = with_tool("gcc") else { return };
    let in_small_folder = |kilobytes: u32, rest: &[&str]| {
        let script = format!("mount -t tmpfs -o size={kilobytes}k small tmp && exec \"$@\"");
        let mut command = Command::new("unshare");
        command.args(["-rm", "sh", "-c", &script, "sh"]).args(rest).current_dir(sandbox.dir());
        command.env("TMPDIR", sandbox.path("tmp")).env_remove("CC");
        command
    };
    fs::create_dir(sandbox.path("tmp")).unwrap();
    if !in_small_folder(4, &["true"]).output().is_ok_and(|it| it.status.success()) {
        return say_skipped("this user may not mount a private file system");
    }
    sandbox.write("a.c", "void play(void) { faceup(1); faceup(2); }");
    let judge = [env!("CARGO_BIN_EXE_memo"), "judge", "--size", "2", "--board", "AA", "a.c"];
    let runs = (4..=100).step_by(8).map(|room| Ran::of(in_small_folder(room, &judge), ""));
    let (passed, failed): (Vec<_>, Vec<_>) = runs.partition(|ran| ran.code == 0);
    assert!(!passed.is_empty() && !failed.is_empty());
    failed.iter().for_each(|ran| ran.is_trouble("No space left on device"));
}
