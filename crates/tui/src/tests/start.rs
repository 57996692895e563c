use std::fs;

use insta::assert_snapshot;
use memo_core::Rules;
use memo_play::Stage;
use tempfile::TempDir;

use super::{Bench, SCREEN, letters};
use crate::input::{Direction, Input};
use crate::start::Start;
use crate::{Choices, Opening};

const WORDS: &str = "English,Spanish,Topic\ncat,gato,Pets\ndog,perro,Pets\nhen,gallina,Pets\n\
                     egg,huevo,Food\nrice,arroz,Food\nmilk,leche,Food\n";

/// The start screen, in a folder that holds `files`.
fn start_among(files: &[(&str, &str)], choices: Choices) -> (Bench, TempDir) {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let mut bench = Bench::open(Opening::StartScreen, choices.clone(), SCREEN);
    bench.app.start = Some(Start::new(choices, folder.path()));
    bench.redraw();
    (bench, folder)
}

fn arrows(bench: &mut Bench, arrows: &str) {
    for arrow in arrows.chars() {
        bench.press(Input::Move(match arrow {
            '<' => Direction::Left,
            '>' => Direction::Right,
            '^' => Direction::Up,
            _ => Direction::Down,
        }));
    }
}

#[test]
fn it_offers_the_folders_decks_and_the_built_in_ones() {
    let files = [("words.csv", WORDS), ("photo.jpg", ""), ("~$lock.xlsx", ""), (".hidden.txt", "")];
    let (mut bench, _folder) = start_among(&files, Choices::default());
    arrows(&mut bench, ">");
    let large = bench.text();
    bench.resize((40, 12));
    assert_snapshot!(large + &bench.text());
}

#[test]
fn every_line_reaches_the_game() {
    let choices = Choices { rules: Rules::Classic, ..Choices::default() };
    let (mut bench, _folder) = start_among(&[("words.csv", WORDS)], choices);
    arrows(&mut bench, ">v>v<v");
    bench.type_in("Ann, Bo");
    arrows(&mut bench, "v>v>v>");
    bench.type_in("\n");
    let Stage::Study(pairs) = &bench.scene().stage else { panic!("{}", bench.text()) };
    assert_eq!(pairs.len(), 2);
    assert!(pairs.iter().all(|pair| ["cat", "dog", "hen"].contains(&pair.front.as_str())));
    let game = bench.sitting();
    assert_eq!(game.scores_text(), "Ann 0, Bo 0, Computer 0");
    assert_eq!(
        (game.deck_name(), game.is_face_up(), game.rules()),
        ("words.csv", true, Rules::Table)
    );
}

#[test]
fn it_works_by_mouse_alone() {
    let (mut bench, _folder) = start_among(&[], Choices::default());
    for text in ["capitals", "Cards", " 8 ", "Enter play"] {
        bench.click_on(text);
    }
    assert_eq!((bench.sitting().deck_name(), bench.sitting().pairs()), ("capitals", 4));
}

#[test]
fn a_typed_path_is_read_and_a_wrong_choice_deals_nothing() {
    let (mut bench, folder) = start_among(&[("my list", WORDS), ("empty", "")], Choices::default());
    let path = |name| format!("'{}'\n", folder.path().join(name).display());
    for (keys, why) in [(path("nothing"), "No such file"), (path("empty"), "empty, so")] {
        bench.type_in(&keys);
        assert!(bench.app.game.is_none() && bench.text().contains(why), "{}", bench.text());
    }
    bench.type_in(path("my list").trim_end());
    arrows(&mut bench, "vvv");
    bench.type_in("Al,Al\n");
    assert!(bench.text().contains("Two players are called"));
    bench.press(Input::Backspace);
    bench.type_in("\n");
    assert_eq!((bench.sitting().deck_name(), bench.sitting().pairs()), ("my list", 6));
}

#[test]
fn a_doubt_shows_before_any_card_can_be_turned() {
    let files = [("same.csv", "front,back\nbig,grande\nlarge,grande\ngreat,grande\ncat,gato\n")];
    let (mut bench, _folder) = start_among(&files, Choices::default());
    arrows(&mut bench, ">vv<");
    bench.type_in("\n\n1");
    assert!(bench.text().contains("Dealing 4 cards and not 6"), "{}", bench.text());
    bench.type_in("\n");
    assert_eq!((&bench.scene().stage, bench.sitting().has_begun()), (&Stage::Playing, false));
}

#[test]
fn escape_goes_back_to_the_game_or_quits_if_there_is_none() {
    let mut bench = Bench::solo(letters(6), SCREEN);
    bench.type_in("1\nn");
    assert!(bench.text().contains("Cards        6"));
    assert!(bench.press(Input::Escape));
    assert_eq!(bench.faces_up(), "A*****");
    assert!(!start_among(&[], Choices::default()).0.press(Input::Escape));
}

#[test]
fn a_files_name_stays_text() {
    let (mut bench, _folder) = start_among(&[("a\u{202e}b.csv", WORDS)], Choices::default());
    arrows(&mut bench, ">");
    assert!(bench.text().contains("‹ a\\u{202e}b.csv ›"), "{}", bench.text());
}
