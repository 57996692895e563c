use memo_core::Rules::{Classic, Table};
use memo_play::{NoPrices, Review};
use memo_solver::AnalysisError;

use crate::{game, solo, two_people};

#[test]
fn a_forgotten_card_is_named_with_where_and_when_it_was_seen() {
    let review = Review::of(&solo("K Q J K Q J", Table, &[1, 2, 4, 2, 4, 1]));
    assert_eq!(
        review.moves[1].comments.iter().map(ToString::to_string).collect::<Vec<_>>(),
        ["you saw the other K at 1, on guess 1"]
    );
    assert!((review.moves[1].lost - 1.0).abs() < 1e-9);
    let totals = review.totals.unwrap();
    assert!((3.0 + totals.remaining - (totals.expected + totals.lost - totals.luck)).abs() < 1e-9);
}

#[test]
fn a_half_made_guess_is_listed_only_if_its_card_was_shown() {
    let cards = |rules| {
        let review = Review::of(&solo("A B A B", rules, &[1, 2, 3]));
        review.moves.iter().map(|this| this.cards.len()).collect::<Vec<_>>()
    };
    assert_eq!((cards(Table), cards(Classic)), (vec![2, 1], vec![2]));
}

#[test]
fn a_game_without_prices_is_still_replayed() {
    let review = Review::of(&game("A B A B", Table, two_people(), &[1, 2, 1, 3]));
    assert_eq!(review.totals, Err(NoPrices::SeveralPlayers));
    let turns: Vec<_> = review.moves.iter().map(|this| (this.seat, this.matched)).collect();
    assert_eq!(turns, [(0, false), (1, true)]);

    let review = Review::of(&solo(&"A B C D E F G H I J K L M ".repeat(8), Table, &[1, 2]));
    assert_eq!(review.totals, Err(NoPrices::Unsolved(AnalysisError::OverBudget)));
    assert_eq!(review.moves.len(), 1);
}
