use memo_core::Stock;
use memo_play::Players;
use memo_solver::Level;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Bench, SCREEN, against, pairs, two_people};
use crate::input::{Direction, Input};

#[derive(Clone, Debug)]
enum Step {
    Press(Input),
    Resize(u16, u16),
    Wait,
}

fn step() -> impl Strategy<Value = Step> {
    use Direction::{Down, Left, Right, Up};
    let moves = [Left, Right, Up, Down].map(Input::Move).into_iter();
    let pages = [Up, Down].map(Input::Page);
    let others = [Input::Enter, Input::Enter, Input::Enter, Input::Escape, Input::Backspace];
    let letters = "???0129psbrn".chars().map(Input::Char);
    let keys: Vec<_> = moves.chain(pages).chain(others).chain(letters).collect();
    prop_oneof![
        6 => prop::sample::select(keys).prop_map(Step::Press),
        2 => (0..70u16, 0..25u16).prop_map(|point| Step::Press(Input::Click(point.into()))),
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
        let mut bench = Bench::new(Stock::new("deck", deck), players, SCREEN);
        for step in steps {
            match step {
                Step::Press(input) => _ = bench.press(input),
                Step::Resize(width, height) => bench.resize((width, height)),
                Step::Wait => bench.wait(1000),
            }
            if !matches!(bench.scene().stage, memo_play::Stage::Study(_)) {
                let (screen, up) = (bench.text(), bench.faces_up());
                let is_fair = |face: &String| up.contains(face) || !screen.contains(face);
                prop_assert!(faces.iter().all(is_fair), "{screen}");
            }
        }
    }
}

#[test]
fn every_screen_keeps_a_way_out_in_every_small_window() {
    let long = "a label that is long enough to be wrapped several times in a narrow window";
    let stock = Stock::of_pairs("deck", pairs(&[long, "猫猫猫猫猫猫猫猫猫猫猫猫猫"]));
    for keys in ["", "s", "1\np", "1\n2\n", "1\n2\nb", "n", "nnowhere\n"] {
        let mut bench = Bench::new(stock.clone(), two_people(), SCREEN);
        bench.type_in(keys);
        for size in (19..26).flat_map(|width| (5..13).map(move |height| (width, height))) {
            bench.resize(size);
            let screen = bench.text();
            assert!(["q quit", "Esc", " q."].iter().any(|it| screen.contains(it)), "{screen}");
        }
    }
}
