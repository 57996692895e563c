//! The kinds of file that teachers have, through every command that takes a deck.

use std::path::Path;

use serde_json::Value;

use crate::support::{Sandbox, labels};

#[test]
fn every_sample_gives_its_cards() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/decks");
    let cases: Vec<Value> =
        serde_json::from_slice(&std::fs::read(folder.join("expected.json")).unwrap()).unwrap();
    for case in cases {
        let file = folder.join(case["file"].as_str().unwrap());
        let flags = case.get("flags").map(labels).unwrap_or_default();
        let mut args = vec!["clean", "--json", file.to_str().unwrap()];
        args.extend(flags.iter().map(String::as_str));
        let ran = Sandbox::new().run(&args);
        let (cards, expected) = (labels(&ran.json()["cards"]), labels(&case["cards"]));
        // A card that ends in `…` may be cut anywhere after that.
        let agree = |(card, expected): (&String, &String)| match expected.strip_suffix('…') {
            Some(start) => card.starts_with(start) && card.ends_with('…'),
            None => card == expected,
        };
        assert!(
            cards.len() == expected.len() && cards.iter().zip(&expected).all(agree),
            "{case}: {ran:?}"
        );
        assert!(ran.stderr.contains(case["says"].as_str().unwrap_or_default()), "{case}: {ran:?}");
    }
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
