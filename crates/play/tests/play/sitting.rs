use std::time::Duration;

use memo_core::Rules::{Classic, Ioi, Table};
use memo_play::{CallError, Players, PlayersError, Seat, SittingError, clock};
use memo_solver::Level;

use crate::{against, game, people, solo, two_people};

#[test]
fn a_match_goes_again_and_a_miss_passes_the_turn() {
    let mut sitting = game("A B C A B C", Table, two_people(), &[1, 4]);
    assert_eq!((sitting.turn(), sitting.scores()), (0, &[1, 0][..]));
    for number in [2, 3, 2, 5, 3, 6] {
        sitting.call(number).unwrap();
    }
    assert_eq!(sitting.closing(), ["Bo wins with 2 pairs. Final score: Ann 1, Bo 2."]);
}

#[test]
fn a_tie_is_a_tie() {
    let calls = [1, 2, 3, 4, 5, 7, 5, 6, 7, 8];
    let sitting = game("A A B B C C D D", Table, two_people(), &calls);
    assert_eq!(sitting.closing(), ["It is a tie. Final score: Ann 2, Bo 2."]);
}

#[test]
fn the_comparison_uses_the_rules_that_were_played() {
    for (rules, mean) in [(Classic, "3.00"), (Table, "2.67")] {
        let expected =
            format!("Perfect play averages {mean} guesses on this deck under {rules} rules.");
        assert_eq!(solo("A A B B", rules, &[1, 2, 3, 4]).closing()[1], expected);
    }
    let one = "You completed the game with 1 guess. That is 0 more than the best possible.";
    assert_eq!(solo("A A", Classic, &[1, 2]).closing()[0], one);
}

#[test]
fn a_hint_depends_only_on_the_cards_seen() {
    for rules in [Classic, Table] {
        let hint = |labels| solo(labels, rules, &[1, 2]).hint().unwrap();
        assert_eq!(hint("A B A B C C"), hint("A B C C B A"));
    }
    let mut sitting = solo("A B C A B C", Table, &[1, 2, 3, 4]);
    assert_eq!(
        sitting.hint().unwrap().to_string(),
        "Turn 1 and 4: both have been seen, and they match."
    );
    assert_eq!(sitting.hints(), 1);
}

#[test]
fn a_hint_in_a_duel_holds_a_card_back() {
    let mut sitting = game("A B C D A B C D", Table, two_people(), &[1, 2, 3]);
    let expected = "Turn 2: it is known already, and a new card would help your opponent.";
    assert_eq!(sitting.hint().unwrap().to_string(), expected);
}

#[test]
fn the_clock_runs_from_the_first_flip_to_the_last() {
    let mut sitting = solo("A A", Table, &[]);
    for number in [1, 2] {
        sitting.spend(Duration::from_secs(3661));
        sitting.call(number).unwrap();
    }
    sitting.spend(Duration::from_secs(5));
    assert_eq!(clock(sitting.elapsed()), "1:01:01");
}

#[test]
fn players_are_checked() {
    let check = |names: &[&str]| Players::new(people(names)).err();
    assert_eq!(check(&[]), Some(PlayersError::Count));
    assert_eq!(check(&["1", "2", "3", "4", "5", "6", "7", "8", "9"]), Some(PlayersError::Count));
    assert_eq!(check(&["Ann", "Ann"]), Some(PlayersError::SameName("Ann".into())));
    assert_eq!(check(&["Ann", ""]), Some(PlayersError::BadName(String::new())));
    assert_eq!(check(&["\x1b[2J"]), Some(PlayersError::BadName("\x1b[2J".into())));
    let computer = Seat::Computer { level: Level::Easy, seed: 0 };
    assert_eq!(Players::new(vec![computer]), Err(PlayersError::Count));
    assert_eq!(two_people().admit(Classic), Err(SittingError::ClassicForOne));
    assert_eq!(Players::solo().admit(Ioi), Err(SittingError::IoiRules));
}

#[test]
fn a_person_cannot_move_for_the_computer() {
    let mut sitting = game("A B A B", Table, against(Level::Easy), &[1, 2]);
    assert_eq!(sitting.call(3), Err(CallError::ComputersTurn));
}
