//! Programs that speak the line protocol badly.

use super::support::{TWICE, expect, judge, judge_line, with_player};
use crate::support::{Ran, Sandbox};

fn player(flags: &str, mode: &str, verdict: &str, words: &str) {
    let Some(sandbox) = with_player() else { return };
    expect(
        &judge_line(&sandbox, &format!("--board {TWICE} {flags} -- ./player {mode}")),
        verdict,
        words,
    );
}

fn shell(flags: &[&str], script: &str) -> Ran {
    judge(&Sandbox::new(), &[&["--seed", "1"], flags, &["--", "sh", "-c", script]].concat())
}

#[test]
fn an_illegal_call_is_shown_with_what_led_to_it() {
    let script = "for c in 1 2 2 1 3 5 4 3 9 9; do echo $c; read l; echo \"$c is $l\" >&2; done";
    insta::assert_snapshot!(
        shell(&["--time-limit", "2.50", "--memory-limit", "64"], script).stdout
    );
}

#[test]
fn an_illegal_call_outranks_the_crash_after_it_every_time() {
    let Some(sandbox) = with_player() else { return };
    for _ in 0..20 {
        expect(&judge_line(&sandbox, "-- ./player illegal-then-crash"), "already-face-up", "");
    }
    expect(&shell(&[], "printf 51; kill -SEGV $$"), "out-of-range", "faceup(51)");
}

#[test]
fn what_follows_an_illegal_call_on_standard_error_is_not_left_to_chance() {
    let script = "echo 0; i=0; while [ $i -lt 3000 ]; do i=$((i+1)); done; echo after >&2; read l";
    expect(&shell(&[], script), "out-of-range", "  after\n");
}

#[test]
fn garbage_and_an_endless_line_are_bad_output() {
    expect(&shell(&[], "printf 'card \\033[2J\\n'"), "bad-output", "`card \\u{1b}[2J`");
    expect(&shell(&[], "yes ''"), "bad-output", "blank line");
    player("", "long-line", "bad-output", "too long to be a card number");
}

#[test]
fn an_early_exit_is_a_crash_unless_its_status_is_0() {
    expect(&shell(&[], "exit 0"), "stopped-early", "made no calls");
    expect(&shell(&[], "exit 127"), "crashed", "exit status 127");
    expect(&shell(&[], "kill -SEGV $$"), "crashed", "SIGSEGV");
}

#[test]
fn stopping_early_names_the_pairs_left_and_blames_the_turns_only_if_they_are_at_fault() {
    let sandbox = Sandbox::new();
    let play = |script: &str| judge(&sandbox, &["--board", TWICE, "--", "sh", "-c", script]);
    let pairs = |count| format!("for i in $(seq {count}); do echo $i; echo $((i + 25)); done");
    let short = play(&pairs(24));
    expect(&short, "stopped-early", "24 of the 25 candies.\nNever taken: Y, at 25 and 50.\n\n");
    let out_of_step = play(&format!("echo 25; echo 50; echo 9; {}", pairs(24)));
    let words = "C, at 3 and 28; and 21 more.\nHint: a candy needs both cards";
    expect(&out_of_step, "stopped-early", words);
}

#[test]
fn a_flood_on_standard_error_is_cut_and_made_printable() {
    player("", "flood", "crashed", "error:\n  \\u{1b}[2J\u{fffd}99991\n");
}

#[test]
fn endless_calls_stop_at_a_million_though_no_answer_is_read() {
    player("", "deaf", "time-limit", "  1,000,000  faceup(2) shows B");
}

#[test]
fn a_program_that_waits_is_told_the_likely_cause() {
    let limit = "--time-limit 0.1";
    std::thread::scope(|scope| {
        scope.spawn(|| player(limit, "no-flush", "time-limit", "1.2 s.\nHint: a missing flush"));
        scope.spawn(|| player(limit, "lingers", "time-limit", "must now exit"));
        scope.spawn(|| player(limit, "closed", "time-limit", "made no calls"));
        expect(&shell(&["--time-limit", "0.1"], "printf 1; read l"), "time-limit", "no newline");
    });
}

#[test]
fn a_closed_input_does_not_stop_the_game() {
    let script = "exec <&-; i=1; while [ $i -le 25 ]; do echo $i; echo $((i+25)); i=$((i+1)); done";
    let ran = judge(&Sandbox::new(), &["--board", TWICE, "--", "sh", "-c", script]);
    expect(&ran, "accepted", "in 50 calls");
}

#[test]
fn memory_counts_when_it_is_used_however_briefly() {
    player("--memory-limit 32", "hog", "memory-limit", "more than 32 MB");
    player("--memory-limit 32", "spike", "memory-limit", "");
    player("--memory-limit 32", "reserve", "accepted", "");
}

#[test]
fn the_memory_of_children_counts_and_shared_pages_count_once() {
    player("--memory-limit 32", "two-halves", "memory-limit", "");
    player("--memory-limit 32", "greedy-daemon", "memory-limit", "");
    player("--memory-limit 32", "shared", "accepted", "");
}

#[test]
fn the_time_of_children_counts() {
    player("--time-limit 0.1", "busy-child", "time-limit", "of processor time");
    player("--time-limit 0.1", "busy-daemon", "time-limit", "of processor time");
}
