use memo_core::{Board, Deck, Position, Purpose, Random, Referee, Rules};
use memo_solver::{Coach, Lapse, Price, Pricer, Reason};

use crate::{assert_close, board_of, deck, plan};

fn decks() -> [Deck; 3] {
    [deck(&[2; 6]), deck(&[4, 4, 2]), deck(&[8, 6, 2])]
}

fn at(number: usize) -> Position {
    Position::from_index(number - 1)
}

fn last_price(order: &[usize], rules: Rules, calls: &[i64]) -> Price {
    let board = board_of(order);
    let mut pricer = Pricer::new(board.shape(), rules).unwrap();
    let mut referee = Referee::new(board, rules).unwrap();
    calls.iter().fold(Price::default(), |_, &number| pricer.price(&referee.call(number).unwrap()))
}

#[test]
fn a_game_played_by_optimal_loses_nothing() {
    for deck in decks() {
        for rules in [Rules::Classic, Rules::Table] {
            let plan = plan("optimal", &deck, rules);
            for seed in 0..100 {
                let board = Board::deal(deck.clone(), seed);
                let mut pricer = Pricer::new(deck.shape(), rules).unwrap();
                let mut referee = Referee::new(board.clone(), rules).unwrap();
                for position in plan.play(board, seed).unwrap().flips {
                    assert_eq!(pricer.price(&referee.flip(position).unwrap()).lost, 0.0);
                }
                assert_eq!(pricer.remaining(), 0.0);
            }
        }
    }
}

#[test]
fn in_any_game_the_score_splits_exactly_and_advice_costs_nothing() {
    for (deck, seed) in decks().iter().cycle().zip(0..300) {
        for rules in [Rules::Classic, Rules::Table] {
            let mut referee = Referee::new(Board::deal(deck.clone(), seed), rules).unwrap();
            let mut pricer = Pricer::new(deck.shape(), rules).unwrap();
            let mut coach = Coach::new(deck.shape(), rules, 1);
            let mut random = Random::new(seed, Purpose::Choices(0));
            let (mut balance, mut advised) = (pricer.expected(), false);
            while let Some(advice) = coach.advise() {
                if referee.first_card().is_none() || rules == Rules::Table {
                    advised = random.below(3) == 0;
                }
                let any = Position::from_index(random.below(deck.cards().len()));
                let Ok(flip) = referee.flip(if advised { advice.position } else { any }) else {
                    assert!(!advised, "{advice:?} is illegal");
                    continue;
                };
                coach.observe(&flip);
                let price = pricer.price(&flip);
                assert!(price.lost >= 0.0 && !(advised && price.lost > 0.0), "{price:?}");
                assert_eq!(price.lapse.is_some(), price.lost > 0.0, "{price:?}");
                balance += price.lost - price.luck;
                assert_close(referee.guesses() as f64 + pricer.remaining(), balance);
            }
            assert!(referee.is_complete());
        }
    }
}

#[test]
fn lapses_are_named_and_priced() {
    let order = [0, 1, 0, 2, 1, 2];
    let forgot = last_price(&order, Rules::Table, &[1, 2, 3, 2]);
    assert_eq!(forgot.lapse, Some(Lapse::MissedPartner { card: at(3), partner: at(1) }));
    assert_close(forgot.lost, 1.0);
    let repeated = last_price(&order, Rules::Classic, &[1, 2, 1, 2]);
    assert_eq!((repeated.lapse, repeated.luck), (Some(Lapse::TurnedKnown(at(2))), 0.0));
    assert_close(repeated.lost, 1.0);
    let sure_miss = last_price(&[0, 1, 0, 1], Rules::Classic, &[1, 2, 3, 4]);
    assert_eq!(sure_miss.lapse, Some(Lapse::MissedBet(at(1))));
    assert_close(sure_miss.lost, 0.5);
}

#[test]
fn advice_names_a_known_pair_whole() {
    let board = board_of(&[0, 1, 2, 0, 1, 2]);
    let mut coach = Coach::new(board.shape(), Rules::Table, 1);
    let mut referee = Referee::new(board, Rules::Table).unwrap();
    for number in [1, 2, 3, 4] {
        coach.observe(&referee.call(number).unwrap());
    }
    let advice = coach.advise().unwrap();
    assert_eq!((advice.position, advice.then), (at(1), Some(at(4))));
    assert_eq!(advice.reason, Reason::SureMatch);
}
