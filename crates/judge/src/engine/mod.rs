//! Runs solutions: one at a time, or a class at once.

mod boards;
mod play;
mod process;
mod run;
mod workers;

use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::{iter, thread};

use self::boards::{patterns, search};
use self::process::{Core, Cores};
use self::run::Run;
use crate::{Boards, Error, Judged, Limits, Size, Solution};

/// The patterned boards, the adversary and the search.
pub(crate) fn boards_in_any_suite(size: Size) -> u64 {
    patterns::all(size).len() as u64 + 1 + search::rounds(size) * search::WIDTH
}

pub(crate) fn judge(
    solution: &Solution,
    boards: Boards,
    limits: Limits,
    stop: &AtomicBool,
    progress: &mut dyn FnMut(),
) -> Result<Judged, Error> {
    let run = Run::new(boards, limits, stop);
    let cores = Cores::usable(limits);
    run.judge(solution, &cores.take().ok_or(Error::Stopped)?, progress)
}

/// A compiler uses one core, so each core takes a solution of its own. When there are no more to
/// take, it helps with the boards of those that are left.
pub(crate) fn judge_all(
    solutions: &[Solution],
    boards: Boards,
    limits: Limits,
    stop: &AtomicBool,
    progress: &(dyn Fn(u64) + Sync),
) -> Vec<Result<Judged, Error>> {
    let run = Run::new(boards, limits, stop);
    let results: Vec<_> = solutions.iter().map(|_| OnceLock::new()).collect();
    let next = AtomicUsize::new(0);
    let work = |core: Core<'_>| {
        while let index = next.fetch_add(1, Relaxed)
            && let Some(solution) = solutions.get(index)
            && !stop.load(Relaxed)
        {
            let mut unplayed = boards.count();
            let mut played_one = || {
                unplayed = unplayed.saturating_sub(1);
                progress(1);
            };
            results[index].get_or_init(|| run.judge(solution, &core, &mut played_one));
            progress(unplayed);
        }
    };
    let cores = Cores::usable(limits);
    let taken: Vec<_> = iter::from_fn(|| cores.take()).take(solutions.len()).collect();
    // The calling thread only waits. Orphans go to the main thread, and a compiler just started
    // there would look like one to a worker that is clearing up.
    let refusal = thread::scope(|scope| {
        let start = |core| thread::Builder::new().spawn_scoped(scope, || work(core)).err();
        taken.into_iter().filter_map(start).last().map(|cause| cause.kind())
    });
    // Fewer workers are only slower, unless there was none.
    let unjudged = || Err(refusal.map_or(Error::Stopped, |kind| Error::System(kind.into())));
    results.into_iter().map(|it| it.into_inner().unwrap_or_else(unjudged)).collect()
}
