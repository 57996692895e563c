//! Two players with perfect memory on a rigorous deck, in the model of Zwick and Paterson.
//!
//! A state is the pairs left, and how many of them have one card known.

use memo_core::Shape;
use num_bigint::BigInt;

use super::amount::Amount;
use super::{AnalysisError, Exact, MAX_FRACTION_PAIRS, MAX_PAIRS, TIE};
use crate::knowledge::{Choice, Memory, Reason, greedy};

/// A turn in the duel, named by how many unseen cards it shows if it finds no match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DuelMove {
    /// Two known cards: a pass.
    Zero = 0,
    /// An unseen card, and then a known one.
    One = 1,
    /// An unseen card, and then another.
    Two = 2,
}

/// The solved two-player game.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Duel {
    /// The first player's expected lead, in pairs, when both may pass.
    pub lead: Exact,
    /// The same when neither may pass.
    pub lead_without_passing: Exact,
    /// `best_moves[n - 1][k]` is best with n pairs left and k < n single cards known, when both
    /// may pass. It stops at [`Self::MAX_LISTED_PAIRS`].
    pub best_moves: Vec<Vec<DuelMove>>,
}

impl Duel {
    /// The most pairs for which [`Self::best_moves`] lists the moves.
    pub const MAX_LISTED_PAIRS: usize = 60;

    /// Solves the duel on a deck of this shape.
    ///
    /// # Errors
    ///
    /// If the deck is not rigorous, or has too many pairs.
    pub fn new(shape: &Shape) -> Result<Self, AnalysisError> {
        let pairs = duel_pairs(shape)?;
        let lead = |passing| {
            if pairs <= MAX_FRACTION_PAIRS {
                Exact::fraction(solve(pairs, passing, &BigInt::ZERO, |_| {}), shape.cards())
            } else {
                Exact::decimal(solve(pairs, passing, &TIE, |_| {}))
            }
        };
        let mut best_moves = Vec::new();
        let listed = pairs.min(Self::MAX_LISTED_PAIRS);
        solve(listed, true, &BigInt::ZERO, |row| best_moves.push(row.to_vec()));
        Ok(Self { lead: lead(true), lead_without_passing: lead(false), best_moves })
    }
}

/// The best move in every state, when neither player passes.
#[derive(Debug)]
pub(crate) struct DuelTable(Vec<Vec<DuelMove>>);

impl DuelTable {
    pub(crate) fn new(shape: &Shape) -> Result<Self, AnalysisError> {
        let mut rows = Vec::new();
        solve(duel_pairs(shape)?, false, &TIE, |row| rows.push(row.to_vec()));
        Ok(Self(rows))
    }

    /// Plays like `greedy`, except where a second unseen card would help the opponent more.
    pub(crate) fn choose(&self, memory: &Memory) -> Option<Choice> {
        let choice = greedy::choose(memory)?;
        if memory.first().is_none() || choice.reason != Reason::Explore {
            return Some(choice);
        }
        let pairs = memory.pairs_left();
        let known = 2 * pairs - memory.unseen();
        let singles_before = (known - 2 * memory.paired_faces().len()).saturating_sub(1);
        match self.0.get(pairs - 1).and_then(|row| row.get(singles_before)) {
            Some(DuelMove::One) => Reason::HoldBack.to_turn(memory.last_single()).or(Some(choice)),
            _ => Some(choice),
        }
    }
}

fn duel_pairs(shape: &Shape) -> Result<usize, AnalysisError> {
    match shape.pairs() {
        _ if !shape.is_rigorous() => Err(AnalysisError::DuelNeedsRigorous),
        pairs if pairs > MAX_PAIRS => Err(AnalysisError::TooManyPairs),
        pairs => Ok(pairs),
    }
}

/// The first player's expected lead. `each_row` gets the best moves for 1 pair, then 2, and so
/// on. A move that shows less must win by more than `tie`.
fn solve<A: Amount>(
    pairs: usize,
    passing: bool,
    tie: &A,
    mut each_row: impl FnMut(&[DuelMove]),
) -> A {
    let one = A::one(2 * pairs);
    // The lead of the player to move, by singles: with n pairs left, and with one fewer.
    let [mut row, mut fewer] = [(); 2].map(|()| vec![A::default(); pairs + 2]);
    let mut moves = vec![DuelMove::Two; pairs];
    for n in 1..=pairs {
        std::mem::swap(&mut row, &mut fewer);
        row[n] = one.times(n as u32);
        let after_match = |singles: usize| one.clone() + fewer[singles].clone();
        for singles in (0..n).rev() {
            let (k, fresh) = (singles as u32, 2 * (n - singles) as u32);
            let unseen = k + fresh;
            // The second card matches the first, or hands over a known pair, or is new too.
            let two = after_match(singles)
                - after_match(singles).times(k)
                - row[singles + 2].times(fresh - 2);
            let mut best = (DuelMove::Two, two.over(unseen - 1));
            let held_back = -row[singles + 1].clone();
            if singles > 0 && held_back > best.1.clone() + tie.clone() {
                best = (DuelMove::One, held_back);
            }
            let from_memory = after_match(singles.saturating_sub(1)).times(k);
            best.1 = (from_memory + best.1.times(fresh)).over(unseen);
            // If passing is best for one player it is for the other, and the game ends level.
            if passing && singles > 1 && best.1 < -tie.clone() {
                best = (DuelMove::Zero, A::default());
            }
            (moves[singles], row[singles]) = best;
        }
        each_row(&moves[..n]);
    }
    row.swap_remove(0)
}
