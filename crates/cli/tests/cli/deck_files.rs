//! The kinds of file that teachers have, through every command that takes a deck.

use std::path::Path;

use serde_json::Value;

use crate::support::{Sandbox, labels};

/// Whether `cards` are the `expected` ones. One that ends in `…` may be cut anywhere after that.
fn agree(cards: &[String], expected: &Value) -> bool {
    let expected = labels(expected);
    let is_same = |(card, expected): (&String, &String)| match expected.strip_suffix('…') {
        Some(start) => card.starts_with(start) && card.ends_with('…'),
        None => card == expected,
    };
    cards.len() == expected.len() && cards.iter().zip(&expected).all(is_same)
}

/// Cleans each file in the `expected.json` of a folder, and checks every field of its entry.
fn check_cases(folder: &str) -> usize {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(folder);
    let cases: Vec<Value> =
        serde_json::from_slice(&std::fs::read(folder.join("expected.json")).unwrap()).unwrap();
    for case in &cases {
        let file = folder.join(case["file"].as_str().unwrap());
        let flags = case.get("flags").map(labels).unwrap_or_default();
        let mut args = vec!["clean", "--json", file.to_str().unwrap()];
        args.extend(flags.iter().map(String::as_str));
        let ran = Sandbox::new().run(&args);
        assert_eq!(ran.code, *case.get("status").unwrap_or(&0.into()), "{case}: {ran:?}");
        let json = if ran.code == 0 { ran.json() } else { Value::Null };
        let cards = json.get("cards").map(labels).unwrap_or_default();
        // With its other right reading, a file needs no remedy.
        let is_other = case.get("or_cards").is_some_and(|other| agree(&cards, other));
        let is_listed = |line: &Value| {
            let lists = ["removed", "unused"].map(|list| json[list].as_array().unwrap());
            lists.into_iter().flatten().any(|item| item["line"] == *line)
        };
        for (field, value) in case.as_object().unwrap() {
            let holds = match field.as_str() {
                "file" | "flags" | "status" | "or_cards" => continue,
                "cards" => is_other || agree(&cards, value),
                "says" => is_other || ran.stderr.contains(value.as_str().unwrap()),
                "format" => json["format"] == *value,
                "has" => labels(value).iter().all(|card| cards.contains(card)),
                "never" => labels(value).iter().all(|card| !cards.contains(card)),
                "named" => value.as_array().unwrap().iter().all(is_listed),
                _ => panic!("{case} has the unknown field {field}"),
            };
            assert!(holds, "{field} of {case}: {ran:?}");
        }
    }
    cases.len()
}

#[test]
fn every_kind_of_file_gives_its_cards() {
    assert!(check_cases("decks") >= 57);
}

#[test]
fn no_label_is_changed_and_an_irregular_file_gets_a_remedy() {
    assert!(check_cases("labels") >= 31);
}

#[test]
fn no_command_deals_two_rows_that_share_a_label() {
    let sandbox = Sandbox::new();
    sandbox.write("words.csv", "bread,pain\npain,douleur\ncat,chat");
    let mut boards = std::collections::BTreeSet::new();
    for seed in 0..12 {
        let ran = sandbox.run(&["solve", "words.csv", "--json", "--seed", &seed.to_string()]);
        let mut board = labels(&ran.json()["board"]);
        board.sort();
        boards.insert(board.join(" "));
        assert!(ran.stderr.contains("each game deals only one of them"), "{ran:?}");
    }
    assert_eq!(Vec::from_iter(boards), ["bread cat chat pain", "cat chat douleur pain"]);
    for command in ["play", "solve", "simulate", "analyze"] {
        let ran = sandbox.feed(&[command, "words.csv", "--size", "6"], "\n\n");
        assert!(ran.stderr.contains("dealing 4 cards and not 6"), "{ran:?}");
        assert!(ran.stdout.contains("4 cards"), "{ran:?}");
    }
    assert_eq!(labels(&sandbox.run(&["clean", "words.csv", "--json"]).json()["cards"]).len(), 6);
    let checked = sandbox.run(&["check-rigorous", "words.csv"]);
    assert!(checked.code == 1 && checked.stdout.contains("`pain`"), "{checked:?}");
}

#[test]
fn text_is_never_written_under_a_workbooks_name() {
    let sandbox = Sandbox::new();
    sandbox.run(&["clean", "capitals", "-o", "new.XLSX"]).is_trouble("end it in .csv or .txt");
    assert!(!sandbox.path("new.XLSX").exists());
}

#[test]
fn a_byte_order_mark_is_written_on_request_and_read_back() {
    let sandbox = Sandbox::new();
    sandbox.write("words.txt", "<b>\tpájaro\n").run(&[
        "clean",
        "words.txt",
        "--bom",
        "-o",
        "out.csv",
    ]);
    assert_eq!(sandbox.read("out.csv"), "\u{FEFF}front,back\n<b>,pájaro\n");
    assert_eq!(sandbox.run(&["clean", "out.csv"]).stdout, "front,back\n<b>,pájaro\n");
}
