use memo_core::{
    Board, Deck, Face, Flip, NotRigorous, Outcome, Position, Referee, Refusal, Rules, Seen, Slot,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::board;

fn at(number: usize) -> Position {
    Position::from_index(number - 1)
}

fn start(rules: Rules) -> Referee {
    Referee::new(board("C C B A B A"), rules).unwrap()
}

fn guess(referee: &mut Referee, first: i64, second: i64) -> Outcome {
    referee.call(first).unwrap();
    match referee.call(second).unwrap() {
        Flip::Second(guess) => guess.outcome,
        other => panic!("{other:?} is not a second card"),
    }
}

fn faces_up(referee: &Referee) -> String {
    referee.view().slots().iter().map(|slot| slot.text()).collect()
}

#[test]
fn only_classic_hides_the_first_card() {
    let mut classic = start(Rules::Classic);
    assert_eq!(classic.call(3), Ok(Flip::Blind(at(3))));
    assert_eq!(faces_up(&classic), "******");
    for rules in [Rules::Table, Rules::Ioi] {
        let mut referee = start(rules);
        assert_eq!(referee.call(3), Ok(Flip::First(Seen { position: at(3), face: Face(1) })));
        assert_eq!(faces_up(&referee), "**B***");
    }
}

#[test]
fn a_match_stays_up_except_under_ioi() {
    for (rules, up) in Rules::ALL.iter().copied().zip(["CC****", "CC****", "******"]) {
        let mut referee = start(rules);
        assert_eq!(guess(&mut referee, 1, 2), Outcome::Match);
        assert_eq!(guess(&mut referee, 3, 4), Outcome::Miss);
        assert_eq!((faces_up(&referee).as_str(), referee.matches()), (up, 1));
    }
}

#[test]
fn a_refused_call_does_not_count() {
    for rules in [Rules::Classic, Rules::Table] {
        let mut referee = start(rules);
        guess(&mut referee, 1, 2);
        referee.call(3).unwrap();
        assert_eq!(referee.call(1), Err(Refusal::AlreadyPaired(at(1))));
        assert_eq!(referee.call(3), Err(Refusal::SameCard(at(3))));
        for number in [0, 7, -1, i64::MIN, i64::MAX] {
            assert_eq!(referee.call(number), Err(Refusal::OutOfRange { number, cards: 6 }));
        }
        referee.call(5).unwrap();
        assert_eq!((referee.calls(), referee.matches()), (4, 2));
    }
}

#[test]
fn an_illegal_call_ends_an_ioi_game_even_after_the_last_candy() {
    for illegal in [0, 1, 3] {
        let mut referee = Referee::new(board("A A"), Rules::Ioi).unwrap();
        guess(&mut referee, 1, 2);
        referee.call(1).unwrap();
        assert!(referee.is_complete(), "an odd last call is legal");
        assert!(referee.call(illegal).is_err());
        assert_eq!(referee.call(2), Err(Refusal::AfterFault));
        assert_eq!((referee.is_complete(), referee.calls()), (false, 3));
    }
}

#[test]
fn ioi_takes_only_rigorous_decks() {
    assert_eq!(Referee::new(board("A A A A"), Rules::Ioi).err(), Some(NotRigorous));
    assert!(Referee::new(board("A A A A"), Rules::Table).is_ok());
}

#[test]
fn the_worked_console_game_takes_five_guesses() {
    use Refusal::{AlreadyPaired, SameCard};
    let mut referee = start(Rules::Classic);
    let script = [
        (1, 2, vec![]),
        (2, 3, vec![AlreadyPaired(at(2))]),
        (2, 2, vec![AlreadyPaired(at(2)), SameCard(at(2))]),
        (2, 9, vec![Refusal::OutOfRange { number: 9, cards: 6 }]),
        (3, 4, vec![]),
        (5, 6, vec![]),
        (3, 5, vec![]),
        (3, 5, vec![AlreadyPaired(at(3)), AlreadyPaired(at(5))]),
        (4, 4, vec![SameCard(at(4))]),
        (4, 6, vec![]),
    ];
    for (first, second, objections) in script {
        assert!(!referee.is_complete());
        assert_eq!(referee.objections(first, second), objections);
        if objections.is_empty() {
            guess(&mut referee, first, second);
        }
    }
    assert_eq!((referee.is_complete(), referee.guesses()), (true, 5));
}

#[test]
fn the_ioi_example_earns_one_candy() {
    let mut referee = Referee::new(
        board(
            "B B A A C C X D D E E F F G O G H H I I J J K K L \
             L M M N N O P P Q Q R R S S T T U U V V W W Y Y X",
        ),
        Rules::Ioi,
    )
    .unwrap();
    let outcomes = [(1, 7), (7, 15), (50, 7), (7, 50)].map(|(a, b)| guess(&mut referee, a, b));
    assert_eq!(outcomes, [Outcome::Miss, Outcome::Miss, Outcome::Match, Outcome::Rematch]);
    assert_eq!(referee.matches(), 1);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn any_calls_keep_the_counts_and_the_view_in_step(
        seed: u64,
        rules in prop::sample::select(Rules::ALL),
        calls in prop::collection::vec(0i64..10, 0..200),
    ) {
        let board = Board::deal(Deck::generated(8).unwrap(), seed);
        let mut referee = Referee::new(board, rules).unwrap();
        let mut legal = 0;
        for number in calls {
            let before = faces_up(&referee);
            match referee.call(number) {
                Ok(_) => legal += 1,
                Err(_) if rules != Rules::Ioi => prop_assert_eq!(faces_up(&referee), before),
                Err(_) => {}
            }
            let view = referee.view();
            let matched = view.slots().iter().filter(|s| matches!(s, Slot::Matched(_))).count();
            let up = view.slots().iter().filter(|s| matches!(s, Slot::Up(_))).count();
            prop_assert_eq!(matched, if rules == Rules::Ioi { 0 } else { 2 * referee.matches() });
            prop_assert!(up <= (legal % 2) as usize);
            prop_assert_eq!(referee.calls(), legal);
        }
    }
}
