use memo_core::{Rules, Stock};
use memo_play::{Keeper, Players, Sitting, Stage};
use memo_solver::Level;

use super::{Bench, SCREEN, against, built_in, letters, two_people};
use crate::app::{App, presenter_of};
use crate::input::{Direction, Input};
use crate::supply::Supply;

#[test]
fn a_miss_stays_up_until_the_next_input() {
    let mut bench = Bench::solo(letters(6), SCREEN);
    bench.click(&[1, 2]);
    bench.wait(60_000);
    bench.resize((50, 15));
    assert_eq!(bench.faces_up(), "AB****");
    bench.press(Input::Other);
    assert_eq!(bench.faces_up(), "******");
}

#[test]
fn a_double_click_counts_once_and_a_third_click_begins_the_next_guess() {
    let mut bench = Bench::solo(letters(6), SCREEN);
    bench.click(&[1, 1, 2, 2]);
    assert_eq!((bench.faces_up().as_str(), bench.sitting().guesses()), ("AB****", 1));
    bench.click(&[4]);
    assert_eq!((bench.faces_up().as_str(), bench.sitting().guesses()), ("***A**", 1));
}

#[test]
fn a_repeated_key_only_turns_a_miss_back() {
    let mut bench = Bench::solo(letters(6), SCREEN);
    for input in [Input::Enter, Input::Move(Direction::Right), Input::Enter, Input::Enter] {
        bench.press(input);
    }
    assert_eq!((bench.faces_up().as_str(), bench.sitting().guesses()), ("******", 1));
}

#[test]
fn a_third_click_does_not_begin_the_next_persons_turn() {
    let mut bench = Bench::new(letters(6), two_people(), SCREEN);
    bench.click(&[1, 2, 3, 3]);
    assert_eq!((bench.faces_up().as_str(), bench.sitting().turn()), ("******", 1));
    bench.wait(1000);
    bench.click(&[3]);
    assert_eq!(bench.faces_up(), "**C***");
}

#[test]
fn the_computer_waits_for_the_miss_and_then_flips_at_a_pace() {
    let mut bench = Bench::new(letters(6), against(Level::Perfect), SCREEN);
    bench.click(&[1, 4, 2, 3]);
    bench.wait(5000);
    assert_eq!(bench.faces_up(), "ABCA**");
    bench.click(&[6, 6]);
    bench.wait(500);
    assert_eq!(bench.faces_up(), "A**A**", "clicks in the computer's turn do nothing");
    bench.wait(500);
    assert_eq!(bench.faces_up(), "A**AB*");
    (0..3).for_each(|_| bench.wait(1000));
    assert!(bench.text().contains("Computer wins!"));
}

#[test]
fn the_last_press_repeated_does_not_dismiss_the_result() {
    let mut bench = Bench::solo(letters(2), SCREEN);
    bench.click(&[1, 2]);
    bench.press(Input::Enter);
    bench.click_on("r play again");
    assert!(bench.is_at_ending());
    bench.wait(1000);
    bench.click_on("r play again");
    assert_eq!(bench.faces_up(), "**");
}

#[test]
fn a_double_press_on_play_again_turns_no_card() {
    let mut bench = Bench::solo(letters(2), SCREEN);
    bench.click(&[1, 2]);
    bench.wait(1000);
    bench.type_in("\n\n");
    assert!(!bench.sitting().has_begun());
    bench.wait(1000);
    bench.press(Input::Enter);
    assert!(bench.sitting().has_begun());
}

#[test]
fn a_typed_number_turns_its_card_and_can_be_corrected() {
    let mut bench = Bench::solo(letters(12), SCREEN);
    bench.type_in("012");
    assert!(bench.text().contains("Card 12_"));
    bench.press(Input::Backspace);
    bench.type_in("1\n13\n");
    assert_eq!(bench.faces_up(), "**********E*");
    assert!(bench.scene().message.to_string().contains("13"), "{}", bench.scene().message);
    bench.type_in("99999999999999999999999\n7");
    bench.press(Input::Escape);
    bench.type_in("5 ");
    assert_eq!((bench.faces_up().as_str(), bench.sitting().guesses()), ("****E*****E*", 1));
}

#[test]
fn the_next_person_can_type_a_number_while_a_miss_is_up() {
    let mut bench = Bench::new(letters(6), two_people(), SCREEN);
    bench.type_in("1\n2\n3\n");
    assert_eq!((bench.faces_up().as_str(), bench.sitting().turn()), ("**C***", 1));
}

#[test]
fn the_clock_stops_for_a_pause_the_start_screen_and_a_window_too_small() {
    let mut bench = Bench::solo(letters(6), SCREEN);
    bench.type_in("1\np");
    bench.wait(60_000);
    assert!(bench.text().contains("Paused") && !bench.text().contains('A'));
    bench.type_in("pn");
    bench.wait(60_000);
    bench.press(Input::Escape);
    bench.resize((10, 4));
    bench.wait(60_000);
    bench.resize(SCREEN);
    bench.wait(2000);
    assert_eq!((bench.faces_up().as_str(), bench.scene().time.as_secs()), ("A*****", 2));
}

#[test]
fn nothing_is_turned_or_dismissed_unseen() {
    for keys in ["", "s"] {
        let mut bench = Bench::solo(letters(6), SCREEN);
        bench.type_in(keys);
        let before = bench.scene().clone();
        bench.resize((10, 4));
        bench.type_in("1\n");
        assert_eq!(bench.scene(), &before);
    }
}

#[test]
fn playing_again_works_through_a_list_to_its_end() {
    let stock = built_in("spanish").drawing(16).unwrap();
    let mut bench = Bench::face_up(stock.clone(), SCREEN);
    for learned in [8, 16, 24, 26] {
        for row in stock.rows() {
            let cards = &bench.scene().cards;
            let at =
                |side: usize| cards.iter().position(|it| it.label == Some(row[side].label.clone()));
            if let (Some(front), Some(back)) = (at(0), at(1)) {
                bench.type_in(&format!("{}\n{}\n", front + 1, back + 1));
            }
        }
        assert!(bench.text().contains(&format!("Learned {learned}/26")), "{}", bench.text());
        bench.type_in("r");
    }
    let last = bench.app.leave().unwrap();
    assert!(last.is_finished(), "a game that was only dealt is not the result");
}

#[test]
fn a_caller_that_deals_is_asked_for_each_game_and_has_no_start_screen() {
    let deal = |stock: Stock| Sitting::new(&stock, 0, Rules::Table, Players::solo()).unwrap();
    let mut next = Some(deal(letters(4)));
    let again = Box::leak(Box::new(move |_: &Sitting| next.take()));
    let keeper = Box::leak(Box::<Keeper>::default());
    let app = App::new(Some(presenter_of(deal(letters(2)))), Supply::Caller(again), keeper);
    let mut bench = Bench { app, buffer: Default::default() };
    bench.resize(SCREEN);
    bench.type_in("n1\n2\nr");
    assert_eq!((bench.faces_up().as_str(), &bench.scene().stage), ("****", &Stage::Playing));
    assert!(!bench.text().contains("new game"));
    bench.type_in("1\n3\n2\n4\n");
    assert!(!bench.press(Input::Char('r')));
}
