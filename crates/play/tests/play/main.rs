//! Tests of sittings, the console, records and the store, through the public API.
#![allow(clippy::unwrap_used, clippy::panic)]

mod console;
mod lesson;
mod presenter;
mod record;
mod review;
mod sitting;
mod store;
mod two_games;

use memo_core::{Rules, Stock};
use memo_deckio::ReadOptions;
use memo_play::{Players, Seat, Sitting};
use memo_solver::Level;

/// A game on these labels, in this order, after these calls.
fn game(labels: &str, rules: Rules, players: Players, calls: &[i64]) -> Sitting {
    let text = labels.replace(' ', "\n");
    let reading = memo_deckio::read(text.as_bytes(), "deck", &ReadOptions::default()).unwrap();
    let stock = Stock::new("deck", reading.clean().deck().clone()).unshuffled();
    let mut sitting = Sitting::new(&stock, 0, rules, players).unwrap();
    for &number in calls {
        sitting.call(number).unwrap();
    }
    sitting
}

fn solo(labels: &str, rules: Rules, calls: &[i64]) -> Sitting {
    game(labels, rules, Players::solo(), calls)
}

fn people(names: &[&str]) -> Vec<Seat> {
    names.iter().map(|&name| Seat::Person(name.into())).collect()
}

fn two_people() -> Players {
    Players::new(people(&["Ann", "Bo"])).unwrap()
}

fn against(level: Level) -> Players {
    Players::new(vec![Seat::you(), Seat::Computer { level, seed: 5 }]).unwrap()
}

fn seeded() -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}
