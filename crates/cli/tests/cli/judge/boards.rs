//! Which boards are played, and that the report depends on nothing but the seed.

use std::process::Command;

use serde_json::json;

use super::support::{STAIRCASE, TWICE, expect, judge_line, replay, with_player, with_tool};
use crate::support::{Ran, Sandbox};

#[test]
fn perfect_play_is_reported_beside_the_optimum() {
    let Some(sandbox) = with_player() else { return };
    insta::assert_snapshot!(judge_line(&sandbox, "--seed 1 -- ./player").stdout);
}

#[test]
fn too_many_calls_on_the_staircase_alone_cost_half_the_score() {
    let Some(sandbox) = with_player() else { return };
    let report = judge_line(&sandbox, "--json -- ./player 98-is-102").json();
    let fields = ["score", "verdict", "games", "max_calls", "board"].map(|field| &report[field]);
    assert_eq!(json!(fields), json!([50, "too-many-calls", 446, 102, STAIRCASE]));
}

#[test]
fn rare_boards_are_met_without_any_luck() {
    let Some(sandbox) = with_player() else { return };
    for (one, other, letter) in [(1, 2, 'Y'), (49, 50, 'A'), (1, 50, 'Q'), (49, 50, 'K')] {
        let line = format!("--json --games 0 -- ./player rare {one} {other} {letter}");
        let report = judge_line(&sandbox, &line).json();
        let board: Vec<char> = report["board"].as_str().unwrap().chars().collect();
        assert_eq!(report["verdict"], "crashed");
        assert_eq!([board[one - 1], board[other - 1]], [letter; 2]);
    }
}

#[test]
fn the_adversary_follows_the_patterns_and_leaves_a_board_that_replays() {
    let Some(sandbox) = with_tool("gcc") else { return };
    // Perfect play in an order that no pattern suits, which gives up on a 98th call.
    let source = "
        char seen[51]; int calls;
        void turn(int at) { if (++calls == 98) faceup(0); seen[at] = faceup(at * 7 % 50 + 1); }
        int partner(int at) { int i = 0; while (seen[i] != seen[at]) i++; return i; }
        void play(void) {
            for (int at = 0; at < 50; at++) {
                turn(at);
                if (partner(at) < at) { turn(partner(at)); continue; }
                turn(++at);
                if (partner(at) < at - 1) turn(partner(at)), turn(at);
            }
        }";
    sandbox.write("a.c", source);
    let ran = judge_line(&sandbox, "a.c");
    expect(&ran, "out-of-range", "Stopped at board 150,");
    assert!(ran.stdout.contains("dealt by the adversary"), "{ran:?}");
    expect(&replay(&sandbox, &ran.stdout), "out-of-range", "  98  faceup(0)");
}

#[test]
fn a_seed_gives_one_report_on_any_number_of_cores() {
    let (Some(sandbox), Some(_)) = (with_player(), with_tool("taskset")) else { return };
    let args = "--seed 7 --games 5000 -- ./player uneven QD";
    let ran = judge_line(&sandbox, args);
    expect(&ran, "crashed", "(dealt at random):\n  QD");

    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let cores = status.split("Cpus_allowed_list:").nth(1).unwrap().trim_start();
    let core = cores.split(|c: char| !c.is_ascii_digit()).next().unwrap();
    let mut alone = Command::new("taskset");
    alone.args(["-c", core, env!("CARGO_BIN_EXE_memo"), "judge"]).args(args.split(' '));
    alone.current_dir(sandbox.dir()).env("NO_COLOR", "1");
    assert_eq!(Ran::of(alone, "").stdout, ran.stdout);
}

#[test]
fn a_drawn_seed_is_shown_and_deals_the_same_boards_again() {
    let Some(sandbox) = with_player() else { return };
    let first = judge_line(&sandbox, "--json --games 20 -- ./player").json();
    let seed = first["seed"].as_str().unwrap();
    assert_eq!(
        judge_line(&sandbox, &format!("--json --games 20 --seed {seed} -- ./player")).json(),
        first
    );
}

#[test]
fn json_has_every_field_with_or_without_a_board() {
    let Some(sandbox) = with_tool("gcc") else { return };
    sandbox.write("a.c", "void play(void) { faceup(3); faceup(4); faceup(-1); }").write("b.c", "!");
    let ran = judge_line(&sandbox, &format!("--json --trace --board {TWICE} a.c"));
    insta::assert_snapshot!(ran.stdout);
    let report = judge_line(&sandbox, "--json b.c").json();
    let fields =
        ["score", "verdict", "games", "max_calls", "board"].map(|field| report.get(field).unwrap());
    assert_eq!(json!(fields), json!([0, "compile-error", 0, 0, null]));
}

#[test]
fn one_board_that_passes_gives_no_score() {
    let Some(sandbox) = with_player() else { return };
    let ran = judge_line(&sandbox, &format!("--board {TWICE} -- ./player 98-is-102"));
    insta::assert_snapshot!(ran.stdout);
}

#[test]
fn a_board_may_be_in_a_file() {
    let sandbox = Sandbox::new();
    let play = |file: &str| judge_line(&sandbox, &format!("--json --board {file} -- true"));
    let rows = format!("\u{feff}{}\r\n{}\r\n", &TWICE[..25], TWICE[25..].to_lowercase());
    let utf_16: Vec<u8> = rows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    sandbox.write("board", &rows).write("wide.txt", utf_16);
    sandbox.write("typo", "AB\nA?").write("short", "ABAB").write("long", "A".repeat(5000));
    assert_eq!(play("board").json()["board"], TWICE);
    assert_eq!(play("wide.txt").json()["board"], TWICE);
    play("typo").is_trouble("typo, line 2: `?` is not a letter");
    play("short").is_trouble(
        "short: a board has 50 letters, A to Y twice, and this has 4; to play it, give --size 4",
    );
    play("long").is_trouble("too long");
    play("missing.txt").is_trouble("cannot read missing.txt");
}
