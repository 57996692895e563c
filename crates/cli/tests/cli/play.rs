//! `memo play` through pipes.

use crate::support::{Sandbox, answers, labels};

const PETS: &str = "cat,gato\ndog,perro\nbird,pájaro\nfish,pez\n";

#[test]
fn the_menu_reads_a_file_and_plays_it_to_the_end() {
    let sandbox = Sandbox::new();
    sandbox.write("my deck.txt", "A\n*\nA\nB\nA\nA\n");
    let input = "2\nmissing.txt\n.\n\n  'my deck.txt' \n\n\n1\n2\n\n3 4\n\n";
    let ran = sandbox.feed(&["play", "--no-shuffle"], input);
    assert_eq!((ran.code, ran.stderr.as_str()), (0, ""));
    insta::assert_snapshot!(ran.stdout);
    assert!(!sandbox.path("data").exists(), "a piped game is not recorded");
}

#[test]
fn an_empty_deck_has_nothing_to_play() {
    let sandbox = Sandbox::new();
    sandbox.write("odd.txt", "A\nB\n*\n");
    let ran = sandbox.feed(&["play", "odd.txt"], "\n\n");
    assert_eq!(ran.code, 1);
    assert!(ran.stdout.contains("playable and rigorous, with 0 cards"), "{ran:?}");
    assert!(ran.stdout.contains("nothing to play") && !ran.stdout.contains("Ready"), "{ran:?}");
}

#[test]
fn quitting_and_the_end_of_input_exit_with_1() {
    for input in ["", "q\n", "\n1\nquit\n", "\n1\n"] {
        let ran = Sandbox::new().feed(&["play", "--size", "4"], input);
        assert_eq!((ran.code, ran.stderr.as_str()), (1, ""), "{input:?}");
    }
}

#[test]
fn a_seed_gives_the_board_that_solve_shows() {
    let sandbox = Sandbox::new();
    sandbox.write("pets.csv", PETS);
    let deals: [(&[&str], &str); 3] = [
        (&["--size", "52"], "\n"),
        (&["pets.csv"], "\n\n"),
        (&["pets.csv", "--size", "4"], "\n\n"),
    ];
    for (deal, pauses) in deals {
        let flags = [deal, &["--seed", "18446744073709551615", "--rules", "classic"]].concat();
        let solved = sandbox.run(&[&["solve", "--json"], &flags[..]].concat()).json();
        let play = [&["play", "--save", "game.json"], &flags[..]].concat();
        let ran = sandbox.feed(&play, pauses.to_owned() + &answers(&solved["flips"]));
        assert_eq!(ran.code, 0, "{ran:?}");
        assert!(ran.stdout.contains(&format!("with {} guesses", solved["guesses"])));
        assert!(!ran.stdout.contains('\x1b'));
        let saved: serde_json::Value = serde_json::from_str(&sandbox.read("game.json")).unwrap();
        assert_eq!(labels(&saved["board"]), labels(&solved["board"]));
    }
}

#[test]
fn a_drawn_seed_is_shown_and_deals_the_game_again() {
    let sandbox = Sandbox::new();
    let first = sandbox.feed(&["play", "--size", "52"], "\n1 2\n\n3 4\n\n5 6\n");
    let seed = first.stdout.split("(seed ").nth(1).unwrap().split(')').next().unwrap();
    let again = sandbox.feed(&["play", "--size", "52", "--seed", seed], "\n1 2\n\n3 4\n\n5 6\n");
    assert_eq!(again.stdout, first.stdout);
}

#[test]
fn a_pipe_is_asked_nothing_about_long_decks_or_word_lists() {
    let sandbox = Sandbox::new();
    sandbox.write("words.txt", "cat\ndog\nfox\n");
    let words = sandbox.feed(&["play", "words.txt"], "\n\n");
    assert!(words.stdout.contains("nothing to play") && words.stderr.contains("--format list"));
    let long = sandbox.feed(&["play", "capitals"], "\n\n");
    assert!(long.stdout.contains(" 80 ") && long.stdout.contains("Position 1:"), "{long:?}");
}

#[test]
fn several_players_get_sixteen_cards_and_the_table_rules() {
    let guesses: String = (1..=8).map(|card| format!("{card}\n{}\n\n", card + 8)).collect();
    let args = ["play", "--players", "Ann, Bo", "--no-shuffle"];
    let ran = Sandbox::new().feed(&args, format!("\n1 2\n\n{guesses}"));
    assert!(ran.stdout.contains("Ann turns 1 (A).\n"), "{ran:?}");
    assert!(ran.stdout.ends_with("Bo wins with 8 pairs. Final score: Ann 0, Bo 8.\n"), "{ran:?}");
    assert_eq!(ran.code, 0);
}

#[test]
fn bad_usage_is_trouble_before_any_dialogue() {
    let sandbox = Sandbox::new();
    sandbox.write("pets.csv", PETS);
    let cases: [(&[&str], &str); 16] = [
        (&["--size", "7"], "even number of cards from 2 to 52"),
        (&["--size", "0"], "from 2 to 52"),
        (&["--size", "54"], "from 2 to 52"),
        (&["pets.csv", "--size", "10"], "a deck of 8; choose another --size\n"),
        (&["missing.txt"], "missing.txt"),
        (&["-"], "standard input"),
        (&["--rules", "ioi"], "classic, table"),
        (&["--vs", "easy", "--rules", "classic"], "table rules"),
        (&["--vs", "cruel"], "perfect"),
        (&["--players", "Ann,Ann"], "different name"),
        (&["--players", "2"], "names, not a number"),
        (&["--save", "-"], "give --save a file"),
        (&["--tui"], "needs a terminal"),
        (&["--size", "4", "--format", "list"], "need a DECK"),
        (&["--resume", "game.json", "--seed", "1"], "cannot be used with"),
        (&["--resume"], "no unfinished game"),
    ];
    for (args, words) in cases {
        sandbox.run(&[&["play"], args].concat()).is_trouble(words);
    }
}
