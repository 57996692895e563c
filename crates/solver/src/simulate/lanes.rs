//! Deals many rigorous boards side by side, with no shuffle.
//!
//! Going left to right with u cards to come, of which k match a single already laid, draw a number
//! below u. If it is below k, the card matches that single, counting from the newest; otherwise it
//! is a new face. That makes every pairing of the positions equally likely, and no strategy's count
//! depends on more than the pairing. The bounds are the same on every board, so the draws for one
//! position can be made in vector lanes.

use memo_core::{Face, Random, Shape};

/// The boards in one batch.
pub(super) const LANES: usize = 128;
/// Draws are 16 bits wide. On longer boards too many of them would have to be made again.
const MAX_CARDS: usize = 4096;

pub(super) struct Lanes {
    /// For each position, the draw of each board.
    draws: Vec<[u16; LANES]>,
}

impl Lanes {
    pub(super) fn suits(shape: &Shape) -> bool {
        shape.is_rigorous() && shape.cards() <= MAX_CARDS
    }

    pub(super) fn new(cards: usize) -> Self {
        Self { draws: vec![[0; LANES]; cards] }
    }

    pub(super) fn draws(&self) -> &[[u16; LANES]] {
        &self.draws
    }

    pub(super) fn deal(&mut self, random: &mut Random) {
        for (bound, row) in (1..).zip(self.draws.iter_mut().rev()) {
            draw_row(row, bound, random);
        }
    }

    /// Writes the board in `lane` to `faces`.
    pub(super) fn lay_out(&self, lane: usize, faces: &mut Vec<Face>) {
        faces.clear();
        let mut singles: Vec<Face> = Vec::with_capacity(self.draws.len() / 2);
        let mut introduced = 0;
        for row in &self.draws {
            match singles.len().checked_sub(usize::from(row[lane]) + 1) {
                Some(index) => faces.push(singles.remove(index)),
                None => {
                    singles.push(Face(introduced));
                    faces.push(Face(introduced));
                    introduced += 1;
                }
            }
        }
    }
}

/// Lemire's bounded draw, four from each random word, in loops that the compiler vectorises.
fn draw_row(row: &mut [u16; LANES], bound: u16, random: &mut Random) {
    let mut bytes = [0; 2 * LANES];
    for word in bytes.as_chunks_mut().0 {
        *word = random.word().to_le_bytes();
    }
    let bits = || bytes.as_chunks().0.iter().map(|&pair| u16::from_le_bytes(pair));
    // The few products whose low half falls short of this would make some draws likelier.
    let threshold = bound.wrapping_neg() % bound;
    let shortfall = |bits: u16| threshold.saturating_sub(bits.wrapping_mul(bound));
    let mut any_short = 0;
    for (draw, bits) in row.iter_mut().zip(bits()) {
        *draw = ((u32::from(bits) * u32::from(bound)) >> 16) as u16;
        any_short |= shortfall(bits);
    }
    if any_short != 0 {
        for (draw, _) in row.iter_mut().zip(bits()).filter(|&(_, bits)| shortfall(bits) != 0) {
            *draw = random.below(bound.into()) as u16;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use memo_core::Purpose;

    use super::*;

    #[test]
    fn each_pairing_is_dealt_equally_often() {
        let (mut lanes, mut faces) = (Lanes::new(8), Vec::new());
        let mut times = BTreeMap::new();
        for batch in 0..1050 {
            lanes.deal(&mut Random::new(1, Purpose::Batch(batch)));
            for lane in 0..LANES {
                lanes.lay_out(lane, &mut faces);
                *times.entry(faces.clone()).or_insert(0.0) += 1.0;
            }
        }
        assert_eq!(times.len(), 7 * 5 * 3);
        let each = 10.0 * LANES as f64;
        let chi_square: f64 = times.values().map(|n: &f64| (n - each).powi(2) / each).sum();
        // With 104 degrees of freedom, a fair deal passes 154 once in a thousand.
        assert!(chi_square < 154.0, "{chi_square}");
    }

    #[test]
    fn a_draw_is_unbiased_where_plain_scaling_is_not() {
        // Scaling 16 bits to three quarters of their range would hit multiples of 3 half the time.
        let (mut row, mut random) = ([0; LANES], Random::new(1, Purpose::Deal));
        let mut multiples = 0;
        for _ in 0..30_720 / LANES {
            draw_row(&mut row, 49_152, &mut random);
            multiples += row.iter().filter(|&draw| draw % 3 == 0).count();
        }
        assert!((9_940..10_540).contains(&multiples), "{multiples}");
    }
}
