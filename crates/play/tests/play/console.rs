use std::io::{self, BufRead, BufReader, Read};

use insta::assert_snapshot;
use memo_core::Rules::{Classic, Table};
use memo_deckio::ReadOptions;
use memo_play::{Console, Keeper, Order, Players, Setup, Sitting, Source, Venue};
use memo_solver::Level;
use proptest::prelude::*;

use crate::{against, game, seeded, solo};

const BOARD: &str = "C C B A B A";

fn play(sitting: &mut Sitting, input: impl BufRead) -> String {
    let mut output = Vec::new();
    Console::new(input, &mut output, drop).play(sitting, &mut Keeper::default()).unwrap();
    String::from_utf8(output).unwrap()
}

/// The whole dialogue, from the menu on, and the game if one began.
fn from_menu(input: impl BufRead) -> (String, Option<Sitting>) {
    let mut output = Vec::new();
    let mut console = Console::new(input, &mut output, drop);
    let order = Order::new(Source::Menu, ReadOptions::default(), 1).unshuffled();
    let sitting = console.arrange(&order, Venue::Console).unwrap().map(|setup| {
        let Setup::Cards { stock, .. } = setup else { panic!("{setup:?}") };
        let mut sitting = Sitting::new(&stock, 1, Classic, Players::solo()).unwrap();
        console.play(&mut sitting, &mut Keeper::default()).unwrap();
        sitting
    });
    drop(console);
    (String::from_utf8(output).unwrap(), sitting)
}

#[test]
fn the_worked_game() {
    let input = "1\n2\n\n2\n3\n2\n2\n3\n4\n\n5\n6\n\n3\n5\n\n3\n5\n4\n4\n4\n6\n\n";
    assert_snapshot!(play(&mut solo(BOARD, Classic, &[]), input.as_bytes()));
}

#[test]
fn under_table_a_refused_second_card_is_asked_again_alone() {
    let input = "9\n3\n3\n0\n?\n5\n\n3 1\n1 1\n2\n\nq\n";
    assert_snapshot!(play(&mut solo(BOARD, Table, &[]), input.as_bytes()));
}

#[test]
fn a_computer_takes_its_turn_with_a_pause_after_each_guess() {
    let mut sitting = game("A B A B", Table, against(Level::Perfect), &[]);
    assert_snapshot!(play(&mut sitting, "1 2\n\n\n\n".as_bytes()));
}

#[test]
fn a_face_up_game_shows_every_card_until_it_is_matched() {
    let mut sitting = solo("A B A B", Table, &[]).face_up(true);
    assert_snapshot!(play(&mut sitting, "1\n2\n\n?\n1 3\n\n2\n4\n\n".as_bytes()));
}

#[test]
fn each_guess_is_told_the_range_of_positions() {
    for rules in [Classic, Table] {
        let output = play(&mut solo("A B A B", rules, &[]), "1 2\n\n9 1\n1 3\n\n2 4\n".as_bytes());
        let asked = "Choose two different positions from 1 to 4.\nPosition 1:";
        assert_eq!([asked, "Position 1:"].map(|text| output.matches(text).count()), [4, 4]);
    }
}

#[test]
fn the_menu_asks_again_until_it_has_an_answer() {
    assert_snapshot!(from_menu("3\n\n1\n7\n54\n0\ntwo\n2\n\n1 2\n\n".as_bytes()).0);
}

#[test]
fn what_is_not_a_position_gets_the_same_question_again() {
    let long = vec![b'7'; 100_000];
    let wrong: [&[u8]; 9] = [
        b"one",
        b"1.5",
        b"1,2",
        b"99999999999999999999",
        b"",
        b"\xff\xfe",
        b"1 2 3",
        b"\x1b[2J",
        &long,
    ];
    for answer in wrong {
        let input = [answer, b"\n1\n", answer, b"\n2\n\n"].concat();
        let mut sitting = solo("A A", Classic, &[]);
        let output = play(&mut sitting, &input[..]);
        let asked = ["Position 1:", "Position 2:"].map(|question| output.matches(question).count());
        assert_eq!((asked, sitting.is_finished()), ([2, 2], true), "{output}");
        assert!(!output.contains('\x1b') && output.len() < 1000);
    }
}

#[test]
fn answers_may_be_typed_or_saved_in_the_usual_ways() {
    for input in ["1 2\n\n", "\u{feff}1\r\n2\r\n\r\n", " 1,  2 \nanything\n", "1\t2", "01\n+2"] {
        let mut sitting = solo("A A", Classic, &[]);
        assert!(play(&mut sitting, input.as_bytes()).contains("with 1 guess."), "{input:?}");
    }
}

#[test]
fn leaving_at_any_question_ends_the_game_politely() {
    let script = ["1", "4", "", "1", "2", "", "1", "3", "", "2"];
    for answered in 0..=script.len() {
        for leaving in ["", "q\n", "QUIT\n"] {
            let input: String = script[..answered].iter().map(|line| format!("{line}\n")).collect();
            let (output, sitting) = from_menu((input + leaving).as_bytes());
            assert!(output.ends_with("Goodbye!\n"), "{output}");
            assert!(sitting.is_none_or(|sitting| !sitting.is_finished()));
        }
    }
}

#[test]
fn endless_input_ends_the_game() {
    for byte in [b'\n', b'x'] {
        let (output, _) = from_menu(BufReader::new(io::repeat(byte).take(1 << 30)));
        assert!(output.ends_with("without an answer, so the game ends. Goodbye!\n"));
    }
}

#[test]
fn a_hint_at_the_second_blind_card_takes_the_first_into_account() {
    let output = play(&mut solo("A B C A B C", Classic, &[1, 2, 3, 4]), "4\n?\n".as_bytes());
    assert!(output.contains("Hint: Turn 1: it has been seen, and it matches."), "{output}");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_input_ends_with_a_result_or_a_goodbye(
        lines in prop::collection::vec(
            prop_oneof![
                "[0-5?]|[1-4] [1-4]|".prop_map(String::into_bytes),
                prop::collection::vec(any::<u8>(), 0..6),
            ],
            0..120,
        ),
    ) {
        for rules in [Classic, Table] {
            let mut sitting = solo("A B A B", rules, &[]);
            let output = play(&mut sitting, &lines.join(&b'\n')[..]);
            let ending = if sitting.is_finished() { "rules.\n" } else { "Goodbye!\n" };
            prop_assert!(output.ends_with(ending));
            prop_assert!(!output.chars().any(|c| c.is_control() && c != '\n'));
        }
    }
}
