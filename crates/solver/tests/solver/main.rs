//! Tests of the solver, through the public API.
#![allow(clippy::unwrap_used, clippy::panic)]

mod adversary;
mod brute_force;
mod coach;
mod duel;
mod known_answers;
mod simulation;
mod strategies;

use memo_core::{Board, Card, Deck, Face, Label, Rules};
use memo_solver::{Analysis, Plan, Policy, Strategy};

/// A deck with this many copies of each face.
fn deck(copies: &[usize]) -> Deck {
    let cards = (0..).zip(copies).flat_map(|(face, &copies)| {
        vec![Card { face: Face(face), label: Label::new(&face.to_string()).unwrap() }; copies]
    });
    Deck::new(cards.collect()).unwrap()
}

fn plan(strategy: &str, deck: &Deck, rules: Rules) -> Plan {
    strategy.parse::<Strategy>().unwrap().plan(deck.shape(), rules).unwrap()
}

fn analyse(copies: &[usize], rules: Rules, policy: Policy) -> Analysis {
    Analysis::new(deck(copies).shape(), rules, policy).unwrap()
}

/// Every strategy, with a few values of K where it takes one.
fn every_strategy() -> Vec<String> {
    let with_k = |name: &'static str| ["0", "1", "3"].map(|k| name.replace('K', k));
    let mut names: Vec<String> = Strategy::names().flat_map(with_k).collect();
    names.dedup();
    names
}

/// The rule sets that allow `deck`.
fn rules_for(deck: &Deck) -> Vec<Rules> {
    Rules::ALL.iter().copied().filter(|rules| rules.admit(deck.shape()).is_ok()).collect()
}

/// Every distinct order of the faces of a deck with these copies.
fn every_order(copies: &[usize]) -> Vec<Vec<usize>> {
    if copies.iter().all(|&left| left == 0) {
        return vec![vec![]];
    }
    let mut orders = Vec::new();
    for face in (0..copies.len()).filter(|&face| copies[face] > 0) {
        let mut rest = copies.to_vec();
        rest[face] -= 1;
        orders.extend(every_order(&rest).into_iter().map(|order| [order, vec![face]].concat()));
    }
    orders
}

fn board_of(order: &[usize]) -> Board {
    let card = |&face: &usize| Card {
        face: Face(face as u32),
        label: Label::new(&face.to_string()).unwrap(),
    };
    Board::unshuffled(Deck::new(order.iter().map(card).collect()).unwrap())
}

#[track_caller]
fn assert_close(actual: f64, expected: f64) {
    assert!((actual - expected).abs() < 1e-9 * expected.abs().max(1.0), "{actual} != {expected}");
}
