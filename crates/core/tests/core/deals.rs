use std::collections::BTreeMap;

use memo_core::{Board, Deck, Purpose, Random};

use crate::labels;

fn deal(size: usize, seed: u64) -> String {
    labels(Board::deal(Deck::generated(size).unwrap(), seed).cards()).replace(' ', "")
}

/// These are promised to users. They are literals, so that no tool can regenerate them.
#[test]
fn a_seed_gives_the_same_deal_for_ever() {
    assert_eq!(deal(6, 0), "BACCBA");
    assert_eq!(deal(50, 1), "TEWAAVPMWFXUCNXGOIPJMNHKSGDOHDCEIBLKQBYFYUVTRLSRJQ");
    assert_eq!(deal(52, u64::MAX), "FKEVAITQUOZPSRQJSLXNBHPMIZFXNMWYVRDYTAKGBLOCGDCUWHEJ");
    assert_eq!(labels(Deck::generated(52).unwrap().draw(8, 7).unwrap().cards()), "E K Y Z E K Y Z");
}

#[test]
fn each_order_of_a_small_deck_is_dealt_equally_often() {
    let mut times = BTreeMap::new();
    for seed in 0..90_000 {
        *times.entry(deal(6, seed)).or_insert(0.0) += 1.0;
    }
    assert_eq!(times.len(), 90);
    let chi_square: f64 = times.values().map(|n: &f64| (n - 1000.0).powi(2) / 1000.0).sum();
    // With 89 degrees of freedom, a fair deal passes 136 once in a thousand.
    assert!(chi_square < 136.0, "{chi_square}");
}

#[test]
fn a_bounded_draw_is_unbiased_where_plain_scaling_is_not() {
    // Scaling a word to three quarters of its range would hit multiples of 3 half the time.
    let bound = usize::MAX / 4 * 3 + 3;
    let mut random = Random::new(5, Purpose::Deal);
    let multiples = (0..30_000).filter(|_| random.below(bound).is_multiple_of(3)).count();
    assert!((9_700..10_300).contains(&multiples), "{multiples}");
}

#[test]
fn each_purpose_has_its_own_stream() {
    use Purpose::{Batch, Choices, Deal, Draw};
    let mut words = [Deal, Draw, Choices(0), Choices(1), Batch(0), Batch(1)]
        .map(|purpose| Random::new(9, purpose).word());
    words.sort_unstable();
    assert!(words.is_sorted_by(|a, b| a < b));
}
