//! How a game unfolds, seen only through its scenes.

use std::collections::BTreeSet;
use std::time::Duration;

use memo_core::{Position, Rules, Stock};
use memo_deckio::{ReadOptions, read};
use memo_play::{
    Action, CardState, Change, Ending, Players, Presenter, Scoreboard, Seat, Settings, Sitting,
    Stage,
};
use memo_solver::Level;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const SECOND: Duration = Duration::from_secs(1);

/// `front0,back0` and so on.
fn list(pairs: usize, size: usize) -> Stock {
    let file: String = (0..pairs).map(|n| format!("front{n},back{n}\n")).collect();
    let cleaned = read(file.as_bytes(), "list", &ReadOptions::default()).unwrap().clean();
    cleaned.stock("list").drawing(size).unwrap()
}

fn start(stock: Stock, change: impl FnOnce(&mut Settings)) -> Presenter {
    let mut settings = Settings::new(stock, 7);
    change(&mut settings);
    Presenter::new(settings, 1).unwrap()
}

fn players(names: &[&str]) -> Players {
    let seat = |&name: &&str| match name {
        "computer" => Seat::Computer { level: Level::Medium, seed: 3 },
        _ => Seat::Person(name.to_owned()),
    };
    Players::new(names.iter().map(seat).collect()).unwrap()
}

/// The labels of the board, which only its record gives away.
fn board(presenter: &Presenter) -> Vec<String> {
    let record: serde_json::Value = serde_json::from_str(&presenter.sitting().to_json()).unwrap();
    serde_json::from_value(record["board"].clone()).unwrap()
}

fn turn(presenter: &mut Presenter, label: &str) -> Change {
    let index = board(presenter).iter().position(|it| it == label).unwrap();
    presenter.act(Action::Turn(Position::from_index(index)))
}

fn dealt(presenter: &Presenter) -> BTreeSet<usize> {
    board(presenter).iter().filter_map(|it| it.strip_prefix("front")?.parse().ok()).collect()
}

fn finish(presenter: &mut Presenter) -> Ending {
    for row in dealt(presenter) {
        let _ = (turn(presenter, &format!("front{row}")), turn(presenter, &format!("back{row}")));
    }
    let Stage::Ending(ending) = presenter.scene().stage else { panic!("not over") };
    ending
}

#[test]
fn a_list_is_worked_through_and_trouble_comes_back() {
    let mut presenter = start(list(24, 16), |_| {});
    let first = dealt(&presenter);
    let [hard, other, third] = [0, 1, 2].map(|index| *first.iter().nth(index).unwrap());
    // The partner of the hard pair is seen, and then missed.
    for label in [
        format!("back{hard}"),
        format!("front{other}"),
        format!("front{hard}"),
        format!("front{third}"),
    ] {
        let _ = turn(&mut presenter, &label);
    }
    let ending = finish(&mut presenter);
    let troubled = ending.pairs.iter().filter(|it| it.gave_trouble);
    assert_eq!(
        troubled.map(|it| format!("{} {}", it.front, it.back)).collect::<Vec<_>>(),
        [format!("front{hard} back{hard}")]
    );
    let lines = ending.lines(presenter.sitting(), presenter.scene().progress);
    assert_eq!(lines[1], "You have learned 7 of 24 pairs. Play again for more.");

    assert_eq!(presenter.act(Action::Again), Change::Dealt);
    assert_eq!(dealt(&presenter).intersection(&first).collect::<Vec<_>>(), [&hard]);
    let mut met = first;
    for learned in [15, 23, 24] {
        met.extend(dealt(&presenter));
        finish(&mut presenter);
        assert_eq!(presenter.scene().progress.unwrap().learned, learned);
        let _ = presenter.act(Action::Again);
    }
    assert_eq!((met.len(), presenter.scene().progress.unwrap().learned), (24, 0));
}

#[test]
fn a_stored_game_goes_on_through_its_list() {
    let mut presenter = start(list(12, 8), |_| {});
    finish(&mut presenter);
    let sitting = Sitting::from_json(presenter.sitting().to_json().as_bytes()).unwrap();
    let learned = presenter.learned().clone();
    let mut again =
        Presenter::resume(sitting, Some(Settings::new(list(12, 8), 7)), 2).with_learned(learned);
    let _ = (presenter.act(Action::Again), again.act(Action::Again));
    assert_eq!((board(&again), again.scene().progress.unwrap().learned), (board(&presenter), 4));
}

#[test]
fn face_up_any_miss_is_trouble_and_a_hint_gives_a_pair() {
    let mut presenter = start(list(4, 8), |it| it.face_up = true);
    assert!(presenter.scene().cards.iter().all(|card| card.label.is_some()));
    let _ = (
        turn(&mut presenter, "front0"),
        turn(&mut presenter, "back1"),
        turn(&mut presenter, "front2"),
    );
    assert_eq!(presenter.act(Action::Hint), Change::Sitting);
    let scene = presenter.scene();
    let hinted = scene.cards.iter().filter(|card| card.is_hinted);
    assert_eq!(
        hinted.map(|card| card.label.clone().unwrap().to_string()).collect::<Vec<_>>(),
        ["back2"]
    );
    let _ = turn(&mut presenter, "back2");
    let ending = finish(&mut presenter);
    assert_eq!(
        ending.pairs.iter().map(|it| it.gave_trouble).collect::<Vec<_>>(),
        [true, true, true, false]
    );
}

#[test]
fn warnings_and_then_the_pairs_come_before_the_first_card() {
    let mut presenter =
        start(list(3, 6), |it| it.study_first = true).with_warnings(vec!["Hm.".into()]);
    assert_eq!(turn(&mut presenter, "front0"), Change::Nothing);
    assert_eq!(presenter.scene().stage, Stage::Warnings(vec!["Hm.".into()]));
    let _ = presenter.act(Action::Continue);
    let Stage::Study(pairs) = presenter.scene().stage else { panic!("no pairs") };
    assert_eq!(
        pairs.iter().map(|it| it.front.as_str()).collect::<Vec<_>>(),
        ["front0", "front1", "front2"]
    );
    let _ = (presenter.act(Action::Continue), turn(&mut presenter, "front0"));
    assert_eq!(presenter.act(Action::Study), Change::Nothing);
}

#[test]
fn a_pause_stops_the_clock_and_a_timed_miss_waits_for_its_reader() {
    let mut presenter = start(list(3, 6), |_| {}).with_timed_misses();
    let _ = (turn(&mut presenter, "front0"), turn(&mut presenter, "back1"), presenter.tick(SECOND));
    let _ = (presenter.act(Action::Pause), presenter.tick(60 * SECOND));
    assert!(presenter.scene().cards.iter().all(|card| card.label.is_none()));
    let _ = (presenter.act(Action::Pause), presenter.tick(SECOND));
    let missed = |it: &Presenter| {
        it.scene().cards.iter().filter(|card| card.state == CardState::Missed).count()
    };
    assert_eq!((missed(&presenter), presenter.scene().time), (2, 2 * SECOND));
    let _ = presenter.tick(SECOND);
    assert_eq!(missed(&presenter), 0);
}

#[test]
fn another_player_starts_a_rematch_and_each_keeps_their_place() {
    let mut presenter = start(list(3, 6), |it| it.players = players(&["Ann", "Bo"]));
    for (index, title) in [(0, "Ann wins!"), (1, "Bo wins!"), (0, "Ann wins!")] {
        assert_eq!(finish(&mut presenter).title(), title);
        assert!(presenter.scene().cards.iter().all(|card| card.state == CardState::Matched(index)));
        let _ = presenter.act(Action::Again);
    }
}

#[test]
fn bests_are_by_name_and_kind_and_a_game_counts_once() {
    let play = |name, misses, change: fn(&mut Settings), scores: &Scoreboard, entropy| {
        let mut settings = Settings::new(list(3, 6), 7);
        settings.players = players(&[name]);
        change(&mut settings);
        let mut presenter = Presenter::new(settings, entropy).unwrap().with_scores(scores.clone());
        for _ in 0..misses {
            let _ = (turn(&mut presenter, "front0"), turn(&mut presenter, "back1"));
        }
        (finish(&mut presenter).beaten.is_some(), presenter)
    };
    let (_, first) = play("Mia", 2, |_| {}, &Scoreboard::default(), 1);
    let mut scores = first.scores().clone();
    assert!(!scores.add(&Sitting::from_json(first.sitting().to_json().as_bytes()).unwrap()));
    assert!(play("Mia", 1, |_| {}, &scores, 2).0);
    assert!(!play("Leo", 1, |_| {}, &scores, 2).0);
    assert!(!play("Mia", 1, |it| it.face_up = true, &scores, 2).0);
    assert!(!play("Mia", 1, |it| it.stock = it.stock.clone().unshuffled(), &scores, 2).0);
}

fn any_step() -> impl Strategy<Value = Result<Action, Duration>> {
    let others = [Action::Continue, Action::Hint, Action::Pause, Action::Study, Action::Again];
    prop_oneof![
        8 => (0..10usize).prop_map(|index| Ok(Action::Turn(Position::from_index(index)))),
        3 => proptest::sample::select(others.to_vec()).prop_map(Ok),
        2 => (0..3000u64).prop_map(|time| Err(Duration::from_millis(time))),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_scene_has_a_hidden_face_and_no_action_gets_it_stuck(
        company in proptest::sample::select(vec![&["Ann"][..], &["Ann", "Bo"], &["computer", "Ann"]]),
        [face_up, study_first, is_timed, is_classic]: [bool; 4],
        steps in proptest::collection::vec(any_step(), 0..150),
    ) {
        let mut presenter = start(list(9, 8), |it| {
            (it.players, it.face_up, it.study_first) = (players(company), face_up, study_first);
            it.rules = if is_classic && company.len() == 1 { Rules::Classic } else { Rules::Table };
        });
        if is_timed {
            presenter = presenter.with_timed_misses();
        }
        for step in steps {
            let before = presenter.scene();
            let change = match step {
                Ok(action) => presenter.act(action),
                Err(time) => presenter.tick(time),
            };
            let (scene, board) = (presenter.scene(), board(&presenter));
            prop_assert!(change > Change::Nothing || (&scene.cards, &scene.stage) == (&before.cards, &before.stage));
            let up = scene.cards.iter().filter(|it| matches!(it.state, CardState::Chosen | CardState::Missed));
            prop_assert!(up.count() <= 2);
            let said = format!("{scene:?}");
            for (card, label) in scene.cards.iter().zip(&board) {
                let is_hidden = card.state == CardState::Waiting && !face_up;
                let is_named = said.contains(label.as_str()) && !matches!(scene.stage, Stage::Study(_));
                prop_assert!(!(is_hidden && is_named), "{label} in {said}");
                prop_assert!(card.label.as_ref().is_none_or(|it| it.as_str() == label));
            }
        }

        // From anywhere, going on and following the hints finishes the game.
        for _ in 0..200 {
            if presenter.sitting().is_finished() {
                break;
            }
            let _ = (presenter.act(Action::Continue), presenter.tick(SECOND), presenter.act(Action::Hint));
            if let Some(index) = presenter.scene().cards.iter().position(|card| card.is_hinted) {
                let _ = presenter.act(Action::Turn(Position::from_index(index)));
            }
        }
        prop_assert_eq!(presenter.act(Action::Again), Change::Dealt);
    }
}
