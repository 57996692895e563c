//! Nothing that the judge started outlives it, and nothing else is touched.

use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;
use std::{fs, thread};

use rustix::process::{Pid, Signal, kill_process};

use super::support::{
    TWICE, command, expect, files, judge_line, judge_with, with_player, with_tool, write_nested,
};
use crate::support::{Ran, Sandbox};

/// The whole lines of the file `pids`.
fn pids(sandbox: &Sandbox) -> Vec<i32> {
    let text = fs::read_to_string(sandbox.path("pids")).unwrap_or_default();
    text.split_inclusive('\n').filter_map(|line| line.strip_suffix('\n')?.parse().ok()).collect()
}

#[track_caller]
fn assert_all_gone(sandbox: &Sandbox) {
    let mut pids = pids(sandbox);
    assert!(!pids.is_empty());
    // Its folder tells it from a stranger that has since been given the same id.
    let home = sandbox.dir().canonicalize().unwrap();
    pids.retain(|pid| {
        fs::read_link(format!("/proc/{pid}/cwd")).is_ok_and(|at| at.starts_with(&home))
    });
    assert_eq!(pids, [0; 0]);
}

/// Sends `signal` to the judge once something has written to `pids`.
fn interrupt(sandbox: &Sandbox, mut judge: Command, signal: Signal) {
    // If this process ignored the signal, as under nohup, then so would the judge.
    signal_hook::flag::register_conditional_default(
        signal.as_raw(),
        Arc::new(AtomicBool::new(true)),
    )
    .unwrap();
    sandbox.write("pids", "");
    let mut judge = judge.env("PIDS", sandbox.path("pids")).stdout(Stdio::piped()).spawn().unwrap();
    while pids(sandbox).is_empty() {
        assert_eq!(judge.try_wait().unwrap(), None);
        thread::sleep(Duration::from_millis(10));
    }
    kill_process(Pid::from_child(&judge), signal).unwrap();
    let output = judge.wait_with_output().unwrap();
    assert_eq!((output.status.signal(), output.stdout), (Some(signal.as_raw()), vec![]));
    assert_all_gone(sandbox);
    assert_eq!(files(sandbox, "tmp"), [""; 0]);
}

#[test]
fn a_child_left_running_goes_even_from_a_session_of_its_own() {
    let Some(sandbox) = with_player() else { return };
    expect(&judge_line(&sandbox, "--games 0 -- ./player daemon"), "accepted", "");
    expect(
        &judge_line(&sandbox, &format!("--board {TWICE} -- ./player bare-daemon")),
        "accepted",
        "",
    );
    assert_eq!(pids(&sandbox).len(), 247);
    assert_all_gone(&sandbox);
}

#[test]
fn a_signal_during_a_game_leaves_nothing() {
    let Some(sandbox) = with_tool("gcc") else { return };
    let source = r#"
        #include <stdio.h>
        #include <stdlib.h>
        #include <unistd.h>
        void play(void) {
            FILE *pids = fopen(getenv("PIDS"), "a");
            if (!fork()) setsid(), fprintf(pids, "%d\n%d\n", getpid(), getppid()), fclose(pids);
            sleep(600);
        }"#;
    sandbox.write("a.c", source);
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        interrupt(&sandbox, command(&sandbox, &["--time-limit", "100", "a.c"]), signal);
    }
    sandbox.write("b.c", source).write("c.c", source);
    interrupt(
        &sandbox,
        command(&sandbox, &["--time-limit", "100", "a.c", "b.c", "c.c"]),
        Signal::INT,
    );
}

#[test]
fn a_signal_during_the_build_leaves_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("a.c", "").write("slow", "sleep 600 & : > \"$TMPDIR/cc1\"; echo $! > pids; wait");
    let mut judge = command(&sandbox, &["a.c"]);
    judge.env("CC", "sh slow");
    interrupt(&sandbox, judge, Signal::INT);
}

#[test]
fn a_child_that_the_judge_only_inherited_is_left_alone() {
    let Some(sandbox) = with_player() else { return };
    let script = "sleep 600 >&- 2>&- & echo $! > bystander; exec \"$@\"";
    let mut shell = Command::new("sh");
    shell.args(["-c", script, "sh", env!("CARGO_BIN_EXE_memo"), "judge", "--board", TWICE]);
    shell.args(["--", "./player", "daemon"]).current_dir(sandbox.dir()).env("NO_COLOR", "1");
    let ran = Ran::of(shell, "");

    let bystander: i32 = sandbox.read("bystander").trim().parse().unwrap();
    assert!(Path::new(&format!("/proc/{bystander}/cwd")).exists());
    kill_process(Pid::from_raw(bystander).unwrap(), Signal::KILL).unwrap();
    expect(&ran, "accepted", "");
    assert_all_gone(&sandbox);
}

#[test]
fn clearing_up_after_one_solution_never_ends_the_compiler_of_another() {
    let sandbox = Sandbox::new();
    for student in 0..150 {
        write_nested(&sandbox, &format!("class/{student}.py"), "def play(): pass");
    }
    let ran = judge_with(&sandbox, ("PYTHON", "false"), "--json class");
    let as_expected = ran.stdout.matches("the compiler ended with exit status 1").count();
    assert_eq!((as_expected, ran.stderr.as_str()), (150, ""));
}
