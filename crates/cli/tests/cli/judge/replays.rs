//! What a report and its replay show of the cause of a failure.

use serde_json::json;

use super::languages::{C, PASCAL};
use super::support::{
    TWICE, expect, judge, judge_file, judge_line, judge_with, replay, with_player, with_tool,
};
use crate::support::Sandbox;

#[test]
fn the_replay_command_survives_a_shell() {
    let Some(sandbox) = with_tool("bash") else { return };
    let script = "printf '<%s>' \"$@\" >&2";
    let ran = judge(&sandbox, &["--", "sh", "-c", script, "sh", "it's $HOME *", "", "a\n\\é"]);
    expect(&replay(&sandbox, &ran.stdout), "stopped-early", "| <it's $HOME *><><a\n     | \\é>\n");
}

#[test]
fn the_replay_command_keeps_the_compiler_and_the_size() {
    let Some(sandbox) = with_tool("gcc") else { return };
    sandbox.write("a.c", "void play(void) { faceup(CARD); }");
    let ran = judge_with(&sandbox, ("CC", "gcc '-DCARD=(3 + 4)'"), "--size 6 a.c");
    expect(
        &replay(&sandbox, &ran.stdout),
        "out-of-range",
        "no card 7: the cards are numbered from 1 to 6",
    );
    let ran = judge_with(&sandbox, ("CXX", "g++"), "-- false");
    expect(&ran, "crashed", "\n  memo judge --board");
}

#[test]
fn the_trace_has_all_that_was_printed_in_order_with_the_calls() {
    let Some(sandbox) = with_tool("gcc") else { return };
    let text = r#"#include <stdio.h>
        void play(void) {
            for (int line = 1; line <= 12; line++) printf("line %d\n", line);
            printf("saw %c", faceup(1));
            faceup(2);
            faceup(3);
            fprintf(stderr, "\n\033[2J\tnow 3 again\n");
            faceup(3);
        }"#;
    insta::assert_snapshot!(judge_file(&sandbox, "a.c", text).stdout);
    let report = judge_line(&sandbox, &format!("--json --trace --board {TWICE} a.c")).json();
    assert_eq!(report["printed"][1], json!({"after_calls": 1, "text": "saw A"}));
}

#[test]
fn the_trace_of_a_flood_has_its_start_and_its_end() {
    let Some(sandbox) = with_player() else { return };
    let ran = judge_line(&sandbox, &format!("--trace --board {TWICE} -- ./player flood"));
    expect(&ran, "crashed", "printed:\n      | \\u{1b}[2J\u{fffd}1\n");
    expect(&ran, "crashed", "\u{fffd}100000\n   1  faceup(1)");
    let script = "yes 1234567 | head -c 3000000 >&2; echo end >&2";
    let ran = judge(&sandbox, &["--trace", "--", "sh", "-c", script]);
    expect(&ran, "stopped-early", "| … 1,885,892 bytes left out …\n");
    expect(&ran, "stopped-early", "| end\n");
}

#[test]
fn a_crash_suggests_the_sanitizer_which_then_shows_the_error_and_its_line() {
    let Some(sandbox) = with_tool("g++") else { return };
    let text = "#include <vector>\nvoid play() {\nstd::vector<int> seen(50);\n\
        for (int card = 1;; card += 50) seen[card] = faceup(1 + card % 49);\n}";
    sandbox.write("a.cpp", text.replace("+= 50", "+= 50000000"));
    let advice = "with CXX=\"g++ -g -fsanitize=address,undefined\" before";
    expect(&judge_line(&sandbox, "a.cpp"), "crashed", advice);

    sandbox.write("a.cpp", text);
    let ran = judge_with(&sandbox, ("CXX", "g++ -g -fsanitize=address"), "a.cpp");
    for words in ["ERROR: AddressSanitizer: heap-buffer-overflow", "a.cpp:4"] {
        expect(&ran, "crashed", words);
    }
    assert!(!ran.stdout.contains("Hint") && !ran.stdout.contains("legend"), "{ran:?}");
    expect(&replay(&sandbox, &ran.stdout), "crashed", "Shadow byte legend");
    expect(&judge(&sandbox, &["--", "sh", "-c", "kill -SEGV $$"]), "crashed", "-fsanitize=address");
}

#[test]
fn a_leak_is_no_crash_under_the_sanitizer() {
    let Some(sandbox) = with_tool("gcc") else { return };
    let leak = "for (int i = 0; i < 9; i++) { void *volatile lost = __builtin_malloc(9); }";
    sandbox.write("a.c", C.filled(&sandbox, &(leak.to_owned() + C.take_pairs)));
    let line = format!("--board {TWICE} a.c");
    expect(&judge_with(&sandbox, ("CC", "gcc -fsanitize=address"), &line), "accepted", "");
}

#[test]
fn a_pascal_crash_suggests_range_checks_which_then_find_the_line() {
    let Some(sandbox) = with_tool("fpc") else { return };
    sandbox.write("a.pas", PASCAL.filled(&sandbox, "letter[card * 40000000] := 'A';"));
    expect(&judge_line(&sandbox, "a.pas"), "crashed", "with FPC=\"fpc -Cr\" before");
    let ran = judge_with(&sandbox, ("FPC", "fpc -Cr"), "a.pas");
    expect(&ran, "crashed", "Runtime error 201");
    expect(&ran, "crashed", "line 29 of a.pas");
}

#[test]
fn a_failure_that_may_not_replay_says_why() {
    let Some(sandbox) = with_tool("gcc") else { return };
    let warning = |sandbox: &Sandbox, text: &str| {
        sandbox.write("a.c", text);
        judge_line(sandbox, "--json a.c").json()["replay_warning"].clone()
    };
    let varies = warning(
        &sandbox,
        "void play(void) { int n = getpid(); for (; n; n /= 9) faceup(1 + n % 9), faceup(50); }",
    );
    assert!(varies.as_str().unwrap().contains("this board went another way"), "{varies}");
    expect(&judge_line(&sandbox, "a.c"), "stopped-early", "\nNote: the replay may pass: ");
    let clock = warning(&sandbox, "void play(void) { srand(time(0)); faceup(0); }");
    assert!(clock.as_str().unwrap().contains("reads the clock"), "{clock}");
    assert_eq!(warning(&sandbox, "void play(void) { faceup(rand()); /* time() */ }"), json!(null));
}
