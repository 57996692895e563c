use std::collections::BTreeSet;

use memo_core::{Card, Deck, DeckError, Face, Label, LabelError};

use crate::{labels, try_deck};

fn card(face: u32, label: &str) -> Card {
    Card { face: Face(face), label: Label::new(label).unwrap() }
}

#[test]
fn the_generated_deck_is_the_first_letters_twice() {
    assert_eq!(labels(Deck::generated(6).unwrap().cards()), "A B C A B C");
    let long = Deck::generated(2 * 704).unwrap();
    assert_eq!(labels(&long.cards()[24..28]), "Y Z AA AB");
    assert_eq!(labels(&long.cards()[701..705]), "ZZ AAA AAB A");
}

#[test]
fn a_size_must_be_even_and_within_the_limit() {
    assert_eq!(Deck::generated(7), Err(DeckError::OddSize(7)));
    assert_eq!(Deck::generated(Deck::MAX_CARDS + 2), Err(DeckError::TooManyCards));
    assert_eq!(Deck::new(vec![card(0, "A"); Deck::MAX_CARDS + 2]), Err(DeckError::TooManyCards));
}

#[test]
fn rigorous_means_every_face_exactly_twice() {
    let rigorous = |text| try_deck(text).unwrap().shape().is_rigorous();
    assert_eq!(["", "A B B A", "A A A A", "A B A A B A"].map(rigorous), [true, true, false, false]);
}

#[test]
fn an_unplayable_deck_cannot_be_built() {
    assert_eq!(try_deck("A B A"), Err(DeckError::OddFace(Label::new("B").unwrap())));
    let twice = vec![card(0, "cat"), card(0, "gato"), card(1, "cat"), card(1, "chat")];
    assert_eq!(Deck::new(twice), Err(DeckError::AmbiguousLabel(Label::new("cat").unwrap())));
}

#[test]
fn a_label_is_safe_to_print() {
    assert_eq!(Label::new("*"), Err(LabelError::Back));
    assert_eq!(Label::new(" "), Err(LabelError::Empty));
    for control in ['\x1b', '\n', '\u{9b}', '\u{202e}'] {
        assert_eq!(Label::new(&format!("a{control}")), Err(LabelError::Control(control)));
    }
    assert!(Label::new(&"é".repeat(200)).is_ok());
    assert_eq!(Label::new(&"é".repeat(201)), Err(LabelError::TooLong));
}

#[test]
fn a_draw_takes_distinct_faces_first() {
    let deck = try_deck("A A A A A A B B B B C C").unwrap();
    for seed in 0..50 {
        assert_eq!(labels(deck.draw(6, seed).unwrap().cards()), "A A B B C C");
        assert_eq!(labels(deck.draw(10, seed).unwrap().cards()), "A A A A B B B B C C");
    }
    assert_eq!(deck.draw(14, 0), Err(DeckError::TooFewCards { wanted: 14, held: 12 }));
    assert_eq!(deck.draw(3, 0), Err(DeckError::OddSize(3)));
}

#[test]
fn a_draw_keeps_the_rows_of_a_pair_deck_whole() {
    let rows = [(0, "2×3"), (0, "6"), (0, "3×2"), (0, "6"), (1, "2×4"), (1, "8")];
    let deck = Deck::new(rows.map(|(face, label)| card(face, label)).into()).unwrap();
    let drawn: BTreeSet<_> = (0..99).map(|s| labels(deck.draw(2, s).unwrap().cards())).collect();
    assert_eq!(Vec::from_iter(drawn), ["2×3 6", "2×4 8", "3×2 6"]);
}
