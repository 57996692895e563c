use memo_core::{Rules, Stock};
use memo_play::Players;
use memo_solver::Level;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use ratatui::layout::Position as Point;

use super::{Bench, against, letters, pairs, two_people};
use crate::app::Request;
use crate::input::{Direction, Input};

const SCREEN: (u16, u16) = (80, 24);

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
    assert_eq!((bench.faces_up().as_str(), bench.app.sitting.guesses()), ("AB****", 1));
    bench.click(&[4]);
    assert_eq!((bench.faces_up().as_str(), bench.app.sitting.guesses()), ("***A**", 1));
}

#[test]
fn a_repeated_key_only_turns_a_miss_back() {
    let mut bench = Bench::solo(letters(6), SCREEN);
    for input in [Input::Turn, Input::Move(Direction::Right), Input::Turn, Input::Turn] {
        bench.press(input);
    }
    assert_eq!((bench.faces_up().as_str(), bench.app.sitting.guesses()), ("******", 1));
}

#[test]
fn a_third_click_does_not_begin_the_next_persons_turn() {
    let mut bench = Bench::new(letters(6), Rules::Table, two_people(), SCREEN);
    bench.click(&[1, 2, 3, 3]);
    assert_eq!((bench.faces_up().as_str(), bench.app.sitting.turn()), ("******", 1));
    bench.wait(1000);
    bench.click(&[3]);
    assert_eq!(bench.faces_up(), "**C***");
}

#[test]
fn the_computer_waits_for_the_miss_and_then_flips_at_a_pace() {
    let mut bench = Bench::new(letters(6), Rules::Table, against(Level::Perfect), SCREEN);
    bench.click(&[1, 4, 2, 3]);
    bench.wait(5000);
    assert_eq!(bench.faces_up(), "ABCA**");
    bench.click(&[6, 6]);
    bench.wait(500);
    assert_eq!(bench.faces_up(), "A**A**", "clicks in the computer's turn do nothing");
    bench.wait(500);
    assert_eq!(bench.faces_up(), "A**AB*");
    (0..3).for_each(|_| bench.wait(1000));
    assert_eq!(bench.app.closing, ["Computer wins with 2 pairs. Final score: You 1, Computer 2."]);
}

#[test]
fn the_last_press_repeated_does_not_dismiss_the_result() {
    let mut bench = Bench::solo(letters(2), SCREEN);
    bench.click(&[1, 2]);
    let again = Input::Click(bench.app.targets.buttons[0].0.as_position());
    assert_eq!([Input::Turn, again].map(|input| bench.press(input)), [None; 2]);
    bench.wait(1000);
    assert_eq!([Input::Turn, again].map(|input| bench.press(input)), [Some(Request::Again); 2]);
}

#[test]
fn a_double_press_on_play_again_turns_no_card() {
    let mut bench = Bench::solo(letters(2), SCREEN);
    bench.click(&[1, 2]);
    bench.wait(1000);
    assert_eq!(bench.press(Input::Turn), Some(Request::Again));
    let next = bench.app.sitting.rematch(0).unwrap();
    bench.app = bench.app.begin_again(next).0;
    bench.redraw();
    bench.press(Input::Turn);
    assert!(!bench.app.sitting.has_begun());
    bench.wait(1000);
    bench.press(Input::Turn);
    assert!(bench.app.sitting.has_begun());
}

#[derive(Clone, Debug)]
enum Step {
    Press(Input),
    Resize(u16, u16),
    Wait,
}

fn step() -> impl Strategy<Value = Step> {
    use Direction::{Down, Left, Right, Up};
    let keys = [Left, Right, Up, Down].map(Input::Move).into_iter();
    let keys: Vec<_> = keys.chain([Input::Turn, Input::Turn, Input::Hint]).collect();
    prop_oneof![
        4 => prop::sample::select(keys).prop_map(Step::Press),
        2 => (0..70u16, 0..25u16).prop_map(|(x, y)| Step::Press(Input::Click(Point::new(x, y)))),
        2 => (0..90u16, 0..30u16).prop_map(|(width, height)| Step::Resize(width, height)),
        1 => Just(Step::Wait),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn nothing_panics_or_shows_a_hidden_face(
        length in prop::sample::select(&[1, 2, 7, 100][..]),
        pair_count in 1..7usize,
        players in prop::sample::select(vec![Players::solo(), two_people(), against(Level::Easy)]),
        steps in prop::collection::vec(step(), 0..150),
    ) {
        // Each face is a character that appears nowhere else on the screen.
        let faces: Vec<String> = "甲乙丙丁戊己".chars().take(pair_count).map(String::from).collect();
        let labels: Vec<String> = faces.iter().flat_map(|it| vec![it.repeat(length); 2]).collect();
        let deck = pairs(&labels.iter().map(String::as_str).collect::<Vec<_>>());
        let mut bench = Bench::new(Stock::new("deck", deck), Rules::Table, players, SCREEN);
        for step in steps {
            match step {
                Step::Press(input) => _ = bench.press(input),
                Step::Resize(width, height) => bench.resize((width, height)),
                Step::Wait => bench.wait(1000),
            }
            let (screen, up) = (bench.text(), bench.faces_up());
            prop_assert!(faces.iter().all(|it| up.contains(it) || !screen.contains(it)), "{screen}");
        }
    }
}
