//! Tests of the rules, through the public API.
#![allow(clippy::unwrap_used, clippy::panic)]

mod boards;
mod deals;
mod decks;
mod pairs;
mod referee;

use memo_core::{Board, Card, Deck, DeckError, Face, Label};

/// A deck from labels between spaces, in which a label is its own face.
fn try_deck(labels: &str) -> Result<Deck, DeckError> {
    let labels: Vec<&str> = labels.split_whitespace().collect();
    let card = |label: &&str| Card {
        face: Face(labels.iter().position(|other| other == label).unwrap() as u32),
        label: Label::new(label).unwrap(),
    };
    Deck::new(labels.iter().map(card).collect())
}

fn board(labels: &str) -> Board {
    Board::unshuffled(try_deck(labels).unwrap())
}

fn labels(cards: &[Card]) -> String {
    cards.iter().map(|card| card.label.as_str()).collect::<Vec<_>>().join(" ")
}
