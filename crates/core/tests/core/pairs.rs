//! Dealing from a pair deck whose rows share labels.

use std::collections::BTreeSet;

use memo_core::{Card, Deck, Face, Label, Stock};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Rows that share a label share a face, as they do when a file is read.
fn deck(rows: &[[u8; 2]]) -> Deck {
    let mut faces: Vec<u8> = (0..=u8::MAX).collect();
    for [front, back] in rows {
        let (from, to) = (faces[*front as usize], faces[*back as usize]);
        faces.iter_mut().filter(|face| **face == from).for_each(|face| *face = to);
    }
    let card = |&label: &u8| Card {
        face: Face(faces[label as usize].into()),
        label: Label::new(&label.to_string()).unwrap(),
    };
    Deck::new(rows.as_flattened().iter().map(card).collect()).unwrap()
}

fn rows_of(deck: &Deck) -> Vec<[u8; 2]> {
    let rows = deck.cards().as_chunks::<2>().0.iter();
    rows.map(|row| row.each_ref().map(|card| card.label.as_str().parse().unwrap())).collect()
}

fn are_apart(rows: &[[u8; 2]]) -> bool {
    let labels = |row: &[u8; 2]| BTreeSet::from(*row);
    rows.iter().map(|row| labels(row).len()).sum::<usize>()
        == rows.iter().flat_map(labels).collect::<BTreeSet<_>>().len()
}

#[test]
fn every_row_comes_up_in_time() {
    let rows = [[1, 2], [2, 3], [3, 4], [5, 6]];
    let stock = Stock::of_pairs("chain", deck(&rows));
    let dealt: BTreeSet<_> = (0..30).map(|seed| rows_of(&stock.cards(seed))).collect();
    assert_eq!(dealt, BTreeSet::from([vec![[1, 2], [3, 4], [5, 6]], vec![[2, 3], [5, 6]]]));
    assert!(stock.unshuffled().needs_seed());
}

#[test]
fn a_size_that_cannot_be_filled_deals_what_it_can_and_says_so() {
    let stock = Stock::of_pairs("chain", deck(&[[1, 2], [2, 3], [3, 4]])).drawing(6).unwrap();
    for seed in 0..20 {
        assert_eq!(rows_of(&stock.cards(seed)), [[1, 2], [3, 4]]);
    }
    assert!(stock.shortfall(4).unwrap().starts_with("dealing 4 cards and not 6"));
    assert_eq!(stock.shortfall(6), None);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn only_a_rows_own_cards_match(rows in vec([0..8u8, 0..8u8], 1..9), pairs in 1..9usize, seed: u64) {
        let size = 2 * pairs.min(rows.len());
        let dealt = Stock::of_pairs("", deck(&rows)).drawing(size).unwrap().cards(seed);
        prop_assert!(dealt.shape().is_rigorous() && are_apart(&rows_of(&dealt)));
        prop_assert!((2..=size).contains(&dealt.cards().len()));
        prop_assert!(rows_of(&dealt).iter().all(|row| rows.contains(row)));
        let plain_draw = rows_of(&deck(&rows).draw(size, seed).unwrap());
        if are_apart(&plain_draw) {
            prop_assert_eq!(rows_of(&dealt), plain_draw);
        }
    }

    #[test]
    fn fronts_and_backs_fill_a_size_whenever_they_can(rows in vec([0..5u8, 5..10u8], 1..9), seed: u64) {
        let subset = |mask: usize| (0..rows.len()).filter(|it| mask >> it & 1 == 1).map(|it| rows[it]).collect::<Vec<_>>();
        let most = (0..1 << rows.len()).map(subset).filter(|it| are_apart(it)).map(|it| it.len()).max();
        let dealt = Stock::of_pairs("", deck(&rows)).drawing(2 * rows.len()).unwrap().cards(seed);
        prop_assert_eq!(Some(dealt.shape().pairs()), most);
    }
}
