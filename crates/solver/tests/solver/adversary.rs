use memo_core::{Deck, Referee, Rules};
use memo_solver::{Adversary, AdversaryNeedsRigorous};

use crate::{deck, every_strategy, plan};

#[test]
fn it_forces_every_strategy_to_2n_minus_1_guesses_on_a_real_board() {
    for pairs in [1, 2, 3, 8, 25] {
        let deck = Deck::generated(2 * pairs).unwrap();
        for &rules in Rules::ALL {
            for name in every_strategy() {
                let plan = plan(&name, &deck, rules);
                let game = plan.play(Adversary::new(deck.clone()).unwrap(), 3).unwrap();
                assert!(game.referee.guesses() >= 2 * pairs as u64 - 1, "{name} {rules} {pairs}");
                let board = game.referee.dealer().board().unwrap();
                assert_eq!(plan.play(board, 3).unwrap().flips, game.flips);
            }
        }
    }
}

#[test]
fn no_play_at_all_beats_it() {
    for pairs in 1..=3 {
        let adversary = Adversary::new(Deck::generated(2 * pairs).unwrap()).unwrap();
        let game = Referee::new(adversary, Rules::Ioi).unwrap();
        assert!(!can_finish(&game, pairs, 2 * pairs - 2));
        assert!(can_finish(&game, pairs, 2 * pairs - 1));
    }
}

/// Whether any sequence of this many guesses earns every candy.
fn can_finish(game: &Referee<Adversary>, pairs: usize, guesses: usize) -> bool {
    if game.is_complete() || game.matches() + guesses < pairs {
        return game.is_complete();
    }
    let cards = 2 * pairs as i64;
    (0..cards * cards).any(|both| {
        let mut game = game.clone();
        game.call(both / cards + 1).and(game.call(both % cards + 1)).is_ok()
            && can_finish(&game, pairs, guesses - 1)
    })
}

#[test]
fn it_takes_only_rigorous_decks() {
    assert_eq!(Adversary::new(deck(&[4, 2])).err(), Some(AdversaryNeedsRigorous));
}
