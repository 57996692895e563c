use std::time::Duration;

use memo_core::{Rules, Stock};
use memo_play::{NoPrices, RecordError, Review, Seat, Sitting};
use memo_solver::Level;
use proptest::prelude::*;

use crate::{against, seeded};

/// A game as the first release stored it. It must open in every later one.
const VERSION_1: &str = include_str!("../fixtures/version-1.json");
const VERSION_1_WITH_ID: &str = include_str!("../fixtures/version-1-with-id.json");
const VERSION_2: &str = include_str!("../fixtures/version-2.json");

#[test]
fn version_1_keeps_its_optional_fields() {
    let game = Sitting::from_json(VERSION_1_WITH_ID.as_bytes()).unwrap();
    assert_eq!((game.is_finished(), game.guesses(), game.is_face_up()), (true, 3, false));
    assert_eq!(game.identified().to_json(), VERSION_1_WITH_ID);
}

#[test]
fn version_2_opens_face_up() {
    let game = Sitting::from_json(VERSION_2.as_bytes()).unwrap();
    assert!(game.view().slots().iter().all(|slot| slot.text() != "*"));
    assert_eq!((game.guesses(), game.scores(), game.hints()), (2, &[1][..], 1));
    assert_eq!(Review::of(&game).totals, Err(NoPrices::FaceUp));
    assert_eq!(game.to_json(), VERSION_2);
}

#[test]
fn the_id_of_a_record_that_had_none_never_changes() {
    let json = Sitting::from_json(VERSION_1.as_bytes()).unwrap().identified().to_json();
    assert!(json.ends_with("\"id\":\"11671466402870156574\"}\n"), "{json}");
}

#[test]
fn a_list_that_is_too_long_is_refused() {
    let repeated = |item: &str, times| format!("[{}{item}]", format!("{item},").repeat(times));
    let open = |json: String| Sitting::from_json(json.as_bytes()).err().unwrap();
    let flips = VERSION_1.replace("[1,4,2,3,5]", &repeated("1", 4_000_001));
    assert_eq!(open(flips), RecordError::TooLong);
    let players = VERSION_1.replace(r#"{"name":"Ann"}"#, &[r#"{"name":"Ann"}"#; 500].join(","));
    assert!(open(players).to_string().contains("1 to 8 players"));
}

#[test]
fn version_1_opens_whole() {
    let game = Sitting::from_json(VERSION_1.as_bytes()).unwrap();
    assert_eq!((game.deck_name(), game.seed()), ("pets.csv", Some(u64::MAX)));
    let computer = Seat::Computer { level: Level::Easy, seed: 7 };
    assert_eq!(game.players().seats(), [Seat::Person("Ann".into()), computer]);
    assert_eq!((game.rules(), game.guesses(), game.hints()), (Rules::Table, 2, 1));
    assert_eq!((game.scores(), game.turn()), (&[1, 0][..], 1));
    assert_eq!(game.elapsed(), Duration::from_millis(61_500));
    let up: Vec<_> = game.view().slots().iter().map(|slot| slot.text()).collect();
    assert_eq!(up, ["cat", "*", "*", "gato", "dog", "*"]);
    assert_eq!(game.to_json(), VERSION_1);
}

#[test]
fn each_kind_of_bad_record_is_named() {
    let cases = [
        (r#""version":1"#, r#""version":3"#, "newer memo (format version 3"),
        (r#""version":1"#, r#""version":0"#, "damaged"),
        ("memo-game", "other", "not a saved game"),
        (r#""hints":1,"#, "", "damaged: missing field `hints`"),
        ("61500}", "615", "damaged"),
        (r#"{"name":"Ann"}"#, "{}", "a player has a name"),
        ("[1,4,2,3,5]", "[1,4,1]", "impossible: at flip 3, position 1 is already paired"),
        ("[1,4,2,3,5]", "[7]", "impossible: at flip 1, position 7 is out of range"),
        ("[0,1,2,0,1,2]", "[0,1,2,0,1,1]", "has no partner"),
        ("[0,1,2,0,1,2]", "[0,1,0,1]", "differ in length"),
        ("perro", "cat", "two cards show `cat`"),
        ("perro", r"\u001b[2J", "control character U+001B"),
        ("table", "classic", "several players"),
        ("table", "ioi", "not ioi"),
        ("easy", "cruel", "not a level"),
        ("615\"", "616\"", "a seed"),
    ];
    for (good, bad, words) in cases {
        let error = Sitting::from_json(VERSION_1.replace(good, bad).as_bytes()).err().unwrap();
        assert!(error.to_string().contains(words), "{bad}: {error}");
    }
    assert_eq!(Sitting::from_json(b"A\nA\n").err(), Some(RecordError::NotAGame));
}

#[test]
fn a_resumed_computer_plays_on_as_it_would_have() {
    let step = |game: &mut Sitting| {
        if game.computer_flip().is_none() {
            let hint = game.hint().unwrap();
            game.call(hint.position.number()).unwrap();
        }
    };
    for &level in Level::ALL {
        let stock = Stock::generated(20).unwrap();
        let [mut whole, mut resumed] =
            [(); 2].map(|()| Sitting::new(&stock, 3, Rules::Table, against(level)).unwrap());
        while !whole.is_finished() {
            resumed = Sitting::from_json(resumed.to_json().as_bytes()).unwrap();
            step(&mut whole);
            step(&mut resumed);
            assert_eq!(resumed.to_json(), whole.to_json());
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, ..seeded() })]

    #[test]
    fn whatever_opens_can_be_played_reviewed_and_saved(
        edits in prop::collection::vec((0..VERSION_1.len(), prop::sample::select(&b"0123456,-\"a "[..])), 1..3),
    ) {
        let mut json = VERSION_1.as_bytes().to_vec();
        edits.into_iter().for_each(|(at, byte)| json[at] = byte);
        if let Ok(mut game) = Sitting::from_json(&json) {
            while game.computer_flip().is_some() {}
            prop_assert!(Review::of(&game).moves.len() as u64 >= game.guesses());
            let saved = game.to_json();
            prop_assert_eq!(Sitting::from_json(saved.as_bytes()).unwrap().to_json(), saved);
        }
    }
}
