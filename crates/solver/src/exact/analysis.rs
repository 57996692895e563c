//! Everything that can be said exactly about one player on one deck.

use std::thread;

use memo_core::text::grouped;
use memo_core::{NotRigorous, Rules, Shape};
use num_bigint::BigInt;

use super::search::{Policy, Search};
use super::space::StateSpace;
use super::{
    Distribution, Exact, MAX_DETAILED_STATES, MAX_DISTRIBUTION_PAIRS, MAX_FRACTION_PAIRS,
    MAX_PAIRS, MAX_STATES, rigorous,
};

/// The guesses that a player with perfect memory takes.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Analysis {
    /// On average.
    pub mean: Exact,
    /// On the kindest board.
    pub best: u64,
    /// On the unkindest board: known if the deck is rigorous, or there is a distribution.
    pub worst: Option<u64>,
    /// The probability of each score, where the deck is small enough.
    pub distribution: Option<Distribution>,
}

/// Why there is no exact answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum AnalysisError {
    /// The rules do not allow the deck.
    #[error(transparent)]
    NotRigorous(#[from] NotRigorous),
    /// The duel is solved only for rigorous decks.
    #[error("the duel is solved only for a rigorous deck, with every face exactly twice")]
    DuelNeedsRigorous,
    /// A rigorous deck is too large.
    #[error("exact answers stop at {} pairs", grouped(MAX_PAIRS))]
    TooManyPairs,
    /// The search would be too large.
    #[error("this deck is past the search's budget of {} states", grouped(MAX_STATES))]
    OverBudget,
}

impl Analysis {
    /// Analyses a deck of this shape. A deck past a limit is refused at once.
    ///
    /// # Errors
    ///
    /// If the rules do not allow the deck, or it is too large to solve.
    pub fn new(shape: &Shape, rules: Rules, policy: Policy) -> Result<Self, AnalysisError> {
        rules.admit(shape)?;
        let pairs = shape.pairs();
        let detailed = pairs <= MAX_DISTRIBUTION_PAIRS
            && StateSpace::new(shape).is_some_and(|space| space.len() <= MAX_DETAILED_STATES);
        if !detailed {
            let mean = Exact::decimal(mean(shape, rules, policy)?);
            // Under `classic` every guess at unseen cards can miss; otherwise the last cannot.
            let worst = 2 * pairs as u64 - u64::from(rules.shows_first_card());
            let worst = shape.is_rigorous().then_some(worst);
            return Ok(Self { mean, best: pairs as u64, worst, distribution: None });
        }
        let search = Search::new(shape, rules, policy)?;
        let mean = || match pairs {
            0..=MAX_FRACTION_PAIRS => Search::<BigInt>::new(shape, rules, policy)
                .map(|exact| Exact::fraction(exact.mean(), shape.cards())),
            _ => Ok(Exact::decimal(search.mean())),
        };
        // The two take about as long as each other, so they share the time if they can.
        let (mean, distribution) = thread::scope(|scope| {
            let beside = thread::Builder::new().spawn_scoped(scope, mean);
            let distribution = Distribution::new(&search, shape);
            (beside.ok().and_then(|it| it.join().ok()).unwrap_or_else(mean), distribution)
        });
        let mean = mean?;
        let (best, worst) = distribution.range().into_inner();
        Ok(Self { mean, best, worst: Some(worst), distribution: Some(distribution) })
    }
}

/// The expected guesses, and nothing else.
pub(crate) fn mean(shape: &Shape, rules: Rules, policy: Policy) -> Result<f64, AnalysisError> {
    if !shape.is_rigorous() {
        Ok(Search::new(shape, rules, policy)?.mean())
    } else if shape.pairs() <= MAX_PAIRS {
        Ok(rigorous::mean(shape.pairs(), rules))
    } else {
        Err(AnalysisError::TooManyPairs)
    }
}
