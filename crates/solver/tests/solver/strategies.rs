use memo_core::{Board, Deck, NotRigorous, Rules};
use memo_solver::{Foul, PlanError, Strategy};
use proptest::prelude::{ProptestConfig, prop, prop_assert, prop_assert_eq, proptest};
use proptest::test_runner::RngSeed;

use crate::{board_of, deck, every_order, every_strategy, plan, rules_for};

#[test]
fn the_ioi_counts_are_as_the_task_says() {
    let deck = Deck::generated(50).unwrap();
    for seed in 0..50 {
        let calls = |name| {
            let played = plan(name, &deck, Rules::Ioi).play(Board::deal(deck.clone(), seed), seed);
            played.unwrap().referee.calls()
        };
        assert_eq!((calls("two-pass"), calls("naive")), (100, 2450));
        assert!(calls("optimal") <= 98);
    }
}

#[test]
fn every_small_ioi_board_takes_at_most_2n_minus_1_guesses() {
    for pairs in 1..=5 {
        let plan = plan("optimal", &deck(&vec![2; pairs]), Rules::Ioi);
        let guesses = |order: &Vec<_>| plan.play(board_of(order), 0).unwrap().referee.guesses();
        let worst = every_order(&vec![2; pairs]).iter().map(guesses).max();
        assert_eq!(worst, Some(2 * pairs as u64 - 1));
    }
}

#[test]
fn names_parse_and_print() {
    for name in every_strategy() {
        assert_eq!(name.parse::<Strategy>().unwrap().to_string(), name);
    }
    for wrong in ["", "Greedy", "forgetful", "forgetful:", "forgetful:K", "forgetful:-1", "naive:2"]
    {
        assert!(wrong.parse::<Strategy>().is_err(), "{wrong}");
    }
}

#[test]
fn past_the_budget_optimal_is_played_and_named_as_greedy() {
    assert_eq!(plan("optimal", &deck(&[8; 13]), Rules::Table).strategy().to_string(), "greedy");
    let rigorous = Deck::generated(100_000).unwrap();
    assert_eq!(plan("optimal", &rigorous, Rules::Classic).strategy().to_string(), "optimal");
}

#[test]
fn a_plan_refuses_what_it_cannot_play() {
    for name in ["naive", "random", "forgetful:5"] {
        let strategy: Strategy = name.parse().unwrap();
        let refusal =
            |cards| strategy.plan(Deck::generated(cards).unwrap().shape(), Rules::Ioi).err();
        assert_eq!((refusal(2000), refusal(2002)), (None, Some(PlanError::TooManyCards(strategy))));
    }
    let refusal = Strategy::default().plan(deck(&[4]).shape(), Rules::Ioi).err();
    assert_eq!(refusal, Some(PlanError::NotRigorous(NotRigorous)));
    let played = plan("greedy", &deck(&[2]), Rules::Table).play(board_of(&[0, 1, 0, 1]), 0);
    assert_eq!(played.err(), Some(Foul::OtherDeck));
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn every_strategy_finishes_legally(
        seed: u64,
        copies in prop::collection::vec(prop::sample::select(&[2, 2, 2, 2, 4, 6][..]), 0..7),
    ) {
        let deck = deck(&copies);
        for rules in rules_for(&deck) {
            for name in every_strategy() {
                let played = plan(&name, &deck, rules).play(Board::deal(deck.clone(), seed), seed);
                let played = played.unwrap();
                prop_assert!(played.referee.is_complete());
                prop_assert_eq!(played.flips.len() as u64, played.referee.calls());
            }
        }
    }
}
