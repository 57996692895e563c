//! Many games at once, with every strategy on the same deals.
//!
//! Games are cut into batches, and each batch has its own random stream. So the result does not
//! depend on which thread plays which batch.

mod batch;
mod kernel;
mod lanes;
mod tally;

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;

use memo_core::{Rules, Shape};

use self::batch::Batch;
pub use self::tally::Tally;
use crate::{Foul, Plan, PlanError, Strategy};

/// Roughly the steps that a thread takes between two reports of progress.
const EFFORT_PER_CLAIM: u64 = 2_000_000;
/// Roughly the steps in a run of a few seconds.
const DEFAULT_EFFORT: u64 = 200_000_000;
/// Each thread holds a game, so very large games get no more threads than there are cores.
const MAX_EFFORT_AT_ONCE: u64 = 8_000_000;
const MAX_DEFAULT_GAMES: u64 = 100_000;

/// Some strategies, ready to be compared on one deck.
pub struct Simulation {
    shape: Shape,
    plans: Vec<Plan>,
}

impl Simulation {
    /// Plans each of `strategies` for a deck of this shape.
    ///
    /// # Errors
    ///
    /// If any of them cannot play it: see [`Strategy::plan`].
    pub fn new(shape: &Shape, rules: Rules, strategies: &[Strategy]) -> Result<Self, PlanError> {
        let plans = strategies.iter().map(|strategy| strategy.plan(shape, rules));
        Ok(Self { shape: shape.clone(), plans: plans.collect::<Result<_, _>>()? })
    }

    /// The plans, in the order of the strategies.
    pub fn plans(&self) -> &[Plan] {
        &self.plans
    }

    /// 100,000 games, or a lower power of ten where those would take more than some seconds.
    pub fn default_games(&self) -> u64 {
        10u64.pow((DEFAULT_EFFORT / self.effort()).clamp(10, MAX_DEFAULT_GAMES).ilog10())
    }

    fn effort(&self) -> u64 {
        self.plans.iter().map(|plan| plan.effort() as u64).sum::<u64>().max(1)
    }

    /// Plays `games` deals with each plan, and gives a tally for each. The result depends on
    /// `seed`, but not on `threads`. `progress` is told how many more deals are done.
    ///
    /// # Errors
    ///
    /// If a strategy breaks a rule, or stops early.
    pub fn run(
        &self,
        games: u64,
        seed: u64,
        threads: NonZeroUsize,
        progress: impl Fn(u64) + Sync,
    ) -> Result<Vec<Tally>, Foul> {
        let batch_size = Batch::size(&self.shape);
        let claim_size = batch_size * (EFFORT_PER_CLAIM / self.effort() / batch_size).max(1);
        let claims = games.div_ceil(claim_size);
        let shortcuts: Vec<_> =
            self.plans.iter().map(|plan| plan.method.shortcut(&plan.terms)).collect();
        let next_claim = AtomicU64::new(0);
        let work = || {
            let mut batch = Batch::new(&self.shape, seed);
            let mut tallies = vec![Tally::default(); self.plans.len()];
            loop {
                let claim = next_claim.fetch_add(1, Ordering::Relaxed);
                if claim >= claims {
                    return Ok(tallies);
                }
                let start = claim * claim_size;
                let end = start + claim_size.min(games - start);
                for first in (start..end).step_by(batch_size as usize) {
                    batch.deal(first);
                    let games = batch_size.min(end - first);
                    for ((plan, shortcut), tally) in
                        self.plans.iter().zip(&shortcuts).zip(&mut tallies)
                    {
                        batch.play(games, plan, shortcut.as_ref(), tally)?;
                    }
                }
                progress(end - start);
            }
        };
        let cores = thread::available_parallelism().map_or(1, usize::from) as u64;
        let threads = (threads.get() as u64).min(cores.max(MAX_EFFORT_AT_ONCE / self.effort()));
        thread::scope(|scope| {
            // A thread that the system refuses only leaves more for the others.
            let helpers: Vec<_> = (1..claims.min(threads))
                .map_while(|_| thread::Builder::new().spawn_scoped(scope, work).ok())
                .collect();
            let mut totals: Vec<Tally> = work()?;
            for helper in helpers {
                let tallies = helper.join().unwrap_or_else(|e| std::panic::resume_unwind(e))?;
                totals.iter_mut().zip(&tallies).for_each(|(total, tally)| total.merge(tally));
            }
            Ok(totals)
        })
    }
}
