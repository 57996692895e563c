//! `memo clean`.

use serde_json::json;

use crate::support::{Ran, Sandbox};

const UNTIDY: &str = "B\n*\nA \n\nB\nA\nA\nC";

#[test]
fn the_deck_goes_to_standard_output_and_what_went_to_standard_error() {
    let ran = Sandbox::new().write("deck.txt", UNTIDY).run(&["clean", "deck.txt"]);
    assert_eq!((ran.code, ran.stdout.as_str()), (0, "B\nA\nB\nA\n"));
    insta::assert_snapshot!(ran.stderr);
}

#[test]
fn a_clean_deck_passes_through_in_silence() {
    let ran = Sandbox::new().feed(&["clean", "-", "--sort"], "b\nZ\nb\nZ\n");
    assert_eq!((ran.code, ran.stdout.as_str(), ran.stderr.as_str()), (0, "Z\nZ\nb\nb\n", ""));
}

#[test]
fn json_has_the_cards_kept_and_removed() {
    let ran = Sandbox::new().feed(&["clean", "-", "--json"], UNTIDY);
    let removed = json!([
        {"line": 2, "face": "*", "reason": "star"},
        {"line": 7, "face": "A", "reason": "odd"},
        {"line": 8, "face": "C", "reason": "odd"},
    ]);
    let cards = ["B", "A", "B", "A"];
    assert_eq!(
        ran.json(),
        json!({"format": "cards", "cards": cards, "removed": removed, "unused": [], "rigorous": true})
    );
}

#[test]
fn json_lists_every_unused_line_and_the_note_shows_a_few() {
    let pairs: String = (1..=12).map(|pair| format!("cat{pair} - gato{pair}\n")).collect();
    let ran = Sandbox::new().feed(&["clean", "-", "--json"], pairs + "one\ntwo\nthree\n four ");
    let unused = (13..).zip(["one", "two", "three", "four"]);
    let unused =
        unused.map(|(line, text)| json!({"line": line, "text": text, "reason": "no-separator"}));
    assert_eq!(ran.json()["unused"], json!(Vec::from_iter(unused)));
    assert!(
        ran.stderr.contains("4 lines gave no card: line 13, `one`, has no separator"),
        "{ran:?}"
    );
    assert!(!ran.stderr.contains("`four`"), "{ran:?}");
}

#[test]
fn an_unused_row_names_its_sheet() {
    let sandbox = Sandbox::new();
    sandbox.write("deck", include_bytes!("../fixtures/decks/tabs.xlsx"));
    let ran = sandbox.run(&["clean", "deck", "--only", "Food", "--json"]);
    let unused =
        json!({"line": 2, "sheet": "Home", "text": "mesa\ttable", "reason": "other-topic"});
    assert_eq!(ran.json()["unused"][0], unused);
}

#[test]
fn a_missing_deck_that_is_among_the_examples_is_pointed_to() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command(&["clean", "deck.txt"]);
    command.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."));
    Ran::of(command, "").is_trouble("did you mean `decks/deck.txt`?");
}

#[test]
fn every_inference_gets_a_note() {
    let sandbox = Sandbox::new();
    let files: [&[u8]; 8] = [
        b"",
        b"Week 3;;\r\nNr;English;Spanish;Notes\r\n1;bird;p\xe1jaro;m.\r\n2;cat;;m.\r\n",
        b"cat - gato\ndog - perro",
        b"A B A B",
        b"cat,gato\ncat,gato",
        b"a\nA\nb\nB\nc\nc\nC\nC",
        b"O\n0\nX\nX",
        b"cat\ndog",
    ];
    let notes = files.map(|file| sandbox.write("deck", file).run(&["clean", "deck"]).stderr);
    insta::assert_snapshot!(notes.join("\n"));
}

#[test]
fn each_reading_flag_takes_effect() {
    let sandbox = Sandbox::new();
    for (flags, file, expected) in [
        ("--format list", &b"cat"[..], "cat\ncat\n"),
        ("--encoding koi8-r", b"\xd1\n\xd1", "я\nя\n"),
        ("--case-sensitive", b"a\nA", ""),
        ("--ignore-case", b"a\na\nA\nA", "A\nA\nA\nA\n"),
        ("--header", b"up,down\nin,out", "front,back\nin,out\n"),
        ("--no-header", b"term,definition", "front,back\nterm,definition\n"),
        ("--format blocks", b"up\ndown\nx\n\nin\nout", "front,back\nup,down\nin,out\n"),
        ("--separator = --separator ~", b"up=down\nin~out", "front,back\nup,down\nin,out\n"),
        ("--separator script", "red cat кот".as_bytes(), "front,back\nred cat,кот\n"),
        ("--headings --only two", b"up,down\ntwo,\nin,out", "front,back\nin,out\n"),
        ("--markup strip", b"**up**,down\nin,out", "front,back\nup,down\nin,out\n"),
        ("--columns 3,1", b"a,b,c", "front,back\nc,a\n"),
    ] {
        let args: Vec<&str> = ["clean", "-"].into_iter().chain(flags.split(' ')).collect();
        assert_eq!(sandbox.feed(&args, file).stdout, expected, "{flags}");
    }
}

#[test]
fn with_no_headings_a_lone_cell_is_an_odd_card() {
    let removed = |flags: &[&str]| {
        let args = [&["clean", "-", "--json"], flags].concat();
        Sandbox::new().feed(&args, "up,down\nFOOD,\nin,out").json()["removed"].take()
    };
    assert_eq!(removed(&[]), json!([]));
    assert_eq!(removed(&["--no-headings"]), json!([{"line": 2, "face": "FOOD", "reason": "odd"}]));
}

#[test]
fn bad_usage_and_unreadable_decks_are_trouble() {
    let sandbox = Sandbox::new();
    sandbox.write("deck.txt", "A\n\x1b[2J");
    for (args, words) in [
        ("letters --header --no-header", "cannot be used with"),
        ("letters --ignore-case --case-sensitive", "cannot be used with"),
        ("letters --format rows --columns 1,2", "has no columns to choose"),
        ("letters --format grid", "cards, rows, pairs, list"),
        ("letters --encoding morse", "windows-1251"),
        ("letters --columns 2,2", "as in 1,3"),
        ("letters --json -o -", "cannot share standard output"),
        ("letters -o no/such.txt", "no/such.txt: cannot be written: its folder does not exist"),
        ("deck.txt", "deck.txt: line 2"),
        ("deck", "did you mean `deck.txt`?"),
        (".", "folder"),
        ("a\x1b[2J\nb", "a\\u{1b}[2J\\nb: no such file"),
    ] {
        let args: Vec<&str> = ["clean"].into_iter().chain(args.split(' ')).collect();
        sandbox.run(&args).is_trouble(words);
    }
}

#[test]
fn output_goes_to_a_file_that_reads_back() {
    let sandbox = Sandbox::new();
    let ran = sandbox.write("in.txt", "=1+1\n=1+1").run(&["clean", "in.txt", "-o", "out.csv"]);
    assert_eq!((ran.code, ran.stdout.as_str()), (0, ""));
    assert_eq!(sandbox.read("out.csv"), "'=1+1\n'=1+1\n");
    let ran = sandbox.run(&["clean", "out.csv", "-o", "out.txt", "--json"]);
    assert_eq!(ran.json()["cards"], json!(["=1+1", "=1+1"]));
    assert_eq!(sandbox.read("out.txt"), "=1+1\n=1+1\n");
}

#[test]
fn a_deck_that_cannot_be_read_leaves_the_output_alone() {
    let sandbox = Sandbox::new();
    sandbox
        .write("out.txt", "old")
        .feed(&["clean", "-", "-o", "out.txt"], "\x07")
        .is_trouble("line 1");
    assert_eq!(sandbox.read("out.txt"), "old");
}

#[test]
fn a_deck_with_no_cards_replaces_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("words.csv", "cat\ndog").write("old.csv", "old").write("blank.csv", "");
    let ran = sandbox.run(&["clean", "words.csv", "-o", "old.csv"]);
    assert_eq!((ran.code, sandbox.read("old.csv").as_str()), (2, "old"));
    assert!(ran.stderr.contains("old.csv: not replaced, since the deck has no cards"));
    for name in ["new.csv", "blank.csv"] {
        assert_eq!(sandbox.run(&["clean", "words.csv", "-o", name]).code, 0);
        assert_eq!(sandbox.read(name), "");
    }
}

#[cfg(unix)]
mod unix {
    use std::fs::{self, File};
    use std::io::Write;
    use std::os::unix::fs::symlink;
    use std::process::{Command, Stdio};

    use super::UNTIDY;
    use crate::support::{Ran, Sandbox};

    #[test]
    fn the_input_is_never_overwritten_under_any_name() {
        let sandbox = Sandbox::new();
        sandbox.write("deck.txt", UNTIDY);
        symlink("deck.txt", sandbox.path("soft")).unwrap();
        fs::hard_link(sandbox.path("deck.txt"), sandbox.path("hard")).unwrap();
        for name in ["deck.txt", "./deck.txt", "soft", "hard"] {
            sandbox.run(&["clean", "deck.txt", "-o", name]).is_trouble("the deck being read");
        }
        let mut piped = sandbox.command(&["clean", "-", "-o", "deck.txt"]);
        piped.stdin(File::open(sandbox.path("deck.txt")).unwrap());
        assert_eq!(piped.output().unwrap().status.code(), Some(2));
        assert_eq!(sandbox.read("deck.txt"), UNTIDY);
    }

    #[test]
    fn a_write_that_fails_halfway_leaves_the_old_file_whole() {
        let sandbox = Sandbox::new();
        sandbox.write("out.txt", "old");
        let mut limited = Command::new("sh");
        let script = "trap '' XFSZ; ulimit -f 1; exec \"$0\" clean - -o out.txt";
        limited.args(["-c", script, env!("CARGO_BIN_EXE_memo")]).current_dir(sandbox.dir());
        Ran::of(limited, "A\n".repeat(5000)).is_trouble("out.txt: cannot be written");
        assert_eq!(sandbox.read("out.txt"), "old");
        assert_eq!(fs::read_dir(sandbox.dir()).unwrap().count(), 1);
    }

    #[test]
    fn a_file_behind_standard_output_is_added_to_and_not_replaced() {
        let sandbox = Sandbox::new();
        sandbox.write("deck.txt", "A\nA").write("log", "old\n");
        let log = File::options().append(true).open(sandbox.path("log")).unwrap();
        let mut command = sandbox.command(&["clean", "deck.txt", "-o", "/dev/fd/1"]);
        assert!(command.stdout(log).status().unwrap().success());
        assert_eq!(sandbox.read("log"), "old\nA\nA\n");
    }

    #[test]
    fn an_endless_stream_is_refused() {
        Sandbox::new().run(&["clean", "/dev/zero"]).is_trouble("64 MiB");
    }

    #[test]
    fn a_closed_pipe_ends_quietly_and_keeps_the_answer() {
        let sandbox = Sandbox::new();
        for (command, code) in [("clean", 0), ("check-rigorous", 1)] {
            let mut command = sandbox.command(&[command, "-"]);
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
            let mut child = command.spawn().unwrap();
            drop(child.stdout.take());
            child.stdin.take().unwrap().write_all(b"A\nA\nA\nA\n").unwrap();
            let output = child.wait_with_output().unwrap();
            assert_eq!((output.status.code(), output.stderr), (Some(code), Vec::new()));
        }
    }
}

#[test]
fn json_names_the_sheet_of_a_removed_card() {
    let sandbox = Sandbox::new();
    sandbox.write("deck", include_bytes!("../fixtures/decks/tabs.xlsx"));
    let ran = sandbox.run(&["clean", "deck", "--format", "rows", "--json"]);
    let removed = json!({"line": 2, "sheet": "Food", "face": "pan", "reason": "odd"});
    assert_eq!(ran.json()["removed"][0], removed);
}
