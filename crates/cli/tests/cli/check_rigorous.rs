//! `memo check-rigorous`.

use serde_json::json;

use crate::support::Sandbox;

fn decks() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("tidy", "A\nA").write("untidy", "A\n*\nA\nB").write("repeats", "A\n".repeat(5));
    sandbox.write("stars", "*\n*").write("empty", "");
    sandbox
}

#[test]
fn the_verdict_tells_both_halves() {
    let args = ["check-rigorous", "tidy", "untidy", "repeats", "stars", "empty", "playing-cards"];
    let strict = decks().run(&["check-rigorous", "--strict", "untidy"]);
    insta::assert_snapshot!(decks().run(&args).stdout + &strict.stdout);
}

#[test]
fn the_status_is_the_highest_among_the_decks() {
    let sandbox = decks();
    for (args, code) in [
        ("tidy untidy stars empty", 0),
        ("--strict tidy empty", 0),
        ("--strict untidy", 1),
        ("repeats tidy", 1),
        ("missing repeats", 2),
        ("- -", 2),
    ] {
        let args: Vec<&str> = ["check-rigorous"].into_iter().chain(args.split(' ')).collect();
        assert_eq!(sandbox.run(&args).code, code, "{args:?}");
    }
}

#[test]
fn an_unreadable_deck_hides_no_other() {
    let ran = decks().run(&["check-rigorous", "--json", "missing", "tidy"]);
    assert_eq!(
        ran.json(),
        json!({"file": "tidy", "playable": true, "size": 2, "removed": [], "rigorous": true})
    );
    assert!(ran.stderr.starts_with("error: missing: no such file"), "{ran:?}");
}

#[test]
fn json_gives_the_same_answer_as_the_status() {
    let ran = decks().feed(&["check-rigorous", "--json", "--strict", "-"], "A\nA\n*");
    let removed = json!([{"line": 3, "face": "*", "reason": "star"}]);
    let expected =
        json!({"file": "-", "playable": false, "size": 2, "removed": removed, "rigorous": false});
    assert_eq!((ran.code, ran.json()), (1, expected));
}

#[cfg(unix)]
#[test]
fn a_file_name_sends_no_control_code_to_the_terminal() {
    let name = "a\x1b[2J\n\x7f\u{9b}\u{202E}.txt";
    let sandbox = Sandbox::new();
    sandbox.write(name, "A B A B");
    let (text, json) =
        (sandbox.run(&["check-rigorous", name]), sandbox.run(&["check-rigorous", "--json", name]));
    assert_eq!(json.json()["file"], name);
    for line in [&text.stdout, &text.stderr, &json.stdout] {
        assert!(
            !line.strip_suffix('\n').unwrap().contains(memo_core::text::is_control),
            "{line:?}"
        );
    }
}
