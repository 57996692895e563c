//! `memo solve`.

use insta::assert_snapshot;

use crate::support::{Sandbox, labels};

fn solve(args: &[&str]) -> serde_json::Value {
    Sandbox::new().run(&[&["solve", "--json"], args].concat()).json()
}

#[test]
fn a_seed_plays_the_ioi_task() {
    let ran = Sandbox::new().run(&["solve", "--seed", "1"]);
    assert_eq!((ran.code, ran.stderr.as_str()), (0, ""));
    assert_snapshot!(ran.stdout);
}

#[test]
fn the_trace_explains_each_call() {
    let trace = |args: &[&str]| {
        Sandbox::new()
            .run(&[&["solve", "--size", "4", "--no-shuffle", "--trace"], args].concat())
            .stdout
    };
    assert_snapshot!(trace(&["--rules", "classic"]) + "\n" + &trace(&["--strategy", "naive"]));
    let rematch = ["solve", "--size", "2", "--trace", "--strategy", "two-pass"];
    assert!(Sandbox::new().run(&rematch).stdout.contains("again; no second candy"));
}

#[test]
fn json_has_the_promised_fields() {
    let game = solve(&["--seed", "18446744073709551615", "--size", "4", "--no-shuffle"]);
    let expected = serde_json::json!({
        "seed": "18446744073709551615", "rules": "ioi", "strategy": "optimal",
        "board": ["A", "B", "A", "B"], "flips": [1, 2, 3, 1, 4, 2], "calls": 6, "guesses": 3,
    });
    assert_eq!(game, expected);
    let trace = solve(&["--size", "2", "--trace"])["trace"].take();
    assert_eq!(labels(&trace), ["faceup(1) shows A", "faceup(2) shows A: matches A at 1; candy 1"]);
}

#[test]
fn the_subtasks_follow_the_calls() {
    for (strategy, calls, second) in [("two-pass", "100", "met"), ("naive", "2,450", "not met")] {
        let text = Sandbox::new().run(&["solve", "--strategy", strategy]).stdout;
        assert!(text.contains(&format!("25 candies in {calls} calls")), "{text}");
        assert!(text.contains(&format!("Subtask 2  {second} (")), "{text}");
    }
}

#[test]
fn the_adversary_forces_98_calls_on_a_real_board() {
    let game = solve(&["--adversary"]);
    assert_eq!(game["calls"], 98);
    let sandbox = Sandbox::new();
    sandbox.write("board.txt", labels(&game["board"]).join("\n"));
    let replay = sandbox.run(&["solve", "board.txt", "--no-shuffle", "--json"]).json();
    assert_eq!((&replay["flips"], &replay["rules"]), (&game["flips"], &"table".into()));
}

#[test]
fn past_the_budget_greedy_plays_and_is_named() {
    let deck = "A\nB\nC\nD\nE\nF\nG\nH\nI\nJ\nK\nL\nM\n".repeat(8);
    let ran = Sandbox::new().feed(&["solve", "-", "--json"], deck);
    assert_eq!(ran.json()["strategy"], "greedy");
    assert!(ran.stderr.contains("2,000,000 states"), "{ran:?}");
    assert_eq!(solve(&["playing-cards"])["strategy"], "optimal");
}

#[test]
fn an_idle_seed_is_pointed_out() {
    let warning = |args: &[&str]| {
        Sandbox::new().run(&[&["solve", "--seed", "1", "--no-shuffle"], args].concat()).stderr
    };
    assert!(warning(&[]).contains("--seed changes nothing"));
    assert_eq!(warning(&["--strategy", "random"]), "");
}

#[test]
fn bad_usage_is_trouble() {
    let cases: [(&[&str], &str); 9] = [
        (&["--size", "7"], "7 is odd"),
        (&["--size", "1000002"], "at most 1,000,000 cards"),
        (&["--size", "2002", "--strategy", "naive"], "at most 2,000 cards"),
        (&["--strategy", "forgetful"], "forgetful:6"),
        (&["--seed", "-1"], "-1"),
        (&["--adversary", "--no-shuffle"], "cannot be used with"),
        (&["--header"], "need a DECK"),
        (&["playing-cards", "--adversary"], "rigorous"),
        (&["playing-cards", "--rules", "ioi"], "use --rules table"),
    ];
    for (args, words) in cases {
        Sandbox::new().run(&[&["solve"], args].concat()).is_trouble(words);
    }
}
