//! Randomness that a seed fixes for ever.
//!
//! `rand` promises that a named generator keeps its output, but not that its `shuffle` or its
//! ranges do. So only raw words come from it.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// What some randomness is for. Each purpose has its own stream, so none disturbs another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Purpose {
    /// Shuffling a board.
    Deal,
    /// Drawing some pairs from a longer deck.
    Draw,
    /// A strategy's own choices, in the game with this number.
    Choices(u64),
    /// The deals of the part of a long run that has this number.
    Batch(u64),
}

/// A stream of random numbers that is the same on every platform and in every release.
#[derive(Clone, Debug)]
pub struct Random(Xoshiro256PlusPlus);

impl Random {
    /// The stream that `seed` gives for `purpose`.
    pub fn new(seed: u64, purpose: Purpose) -> Self {
        let (kind, number) = match purpose {
            Purpose::Deal => (0, 0),
            Purpose::Draw => (1, 0),
            Purpose::Choices(game) => (2, game),
            Purpose::Batch(batch) => (3, batch),
        };
        let mut state = [0; 32];
        let mut word = seed;
        for (lane, bytes) in (0..).zip(state.chunks_exact_mut(8)) {
            word = mix(mix(mix(seed ^ mix(word)) ^ (4 * kind + lane)) ^ number);
            bytes.copy_from_slice(&word.to_le_bytes());
        }
        Self(Xoshiro256PlusPlus::from_seed(state))
    }

    /// 64 random bits.
    #[inline]
    pub fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number in `0..bound`, each equally likely (Lemire's method); 0 if `bound` is 0.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u64;
        loop {
            let product = u128::from(self.word()) * u128::from(bound);
            let low = product as u64;
            // The first test spares the division nearly every time.
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 64) as usize;
            }
        }
    }

    /// Puts `items` in an order of which each is equally likely (Fisher–Yates).
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// One step of SplitMix64: a one-to-one scrambling, so that near seeds give unrelated streams.
fn mix(word: u64) -> u64 {
    let word = word.wrapping_add(0x9E37_79B9_7F4A_7C15);
    let word = (word ^ (word >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let word = (word ^ (word >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    word ^ (word >> 31)
}
