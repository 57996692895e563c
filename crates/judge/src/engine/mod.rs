//! A run from end to end: build, then play the boards in their order.

mod boards;
mod build;
mod excerpt;
mod game;
mod pool;
mod process;

use std::sync::atomic::AtomicBool;

use self::boards::search::{self, Climb};
use self::boards::{Deal, patterns};
use self::build::Program;
use self::pool::Pool;
use self::process::Host;
use crate::{Boards, Error, Game, Limits, Origin, Report, Size, Solution, Tally};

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
) -> Result<Report, Error> {
    let host = Host::prepare(limits);
    let program = match Program::of(solution, host, stop)? {
        Ok(program) => program,
        Err(error) => return Ok(Report::NotBuilt(error)),
    };
    let pool = Pool::new(&program, host, limits, stop);
    let mut tally = None;
    let mut record = |game| {
        Tally::record(&mut tally, game);
        progress();
    };
    match boards {
        Boards::Only(layout) => {
            pool.play(1, |_| Deal::Fixed(layout, Origin::Given), record)?;
        }
        Boards::Suite { seed, random } | Boards::SuiteAt { seed, random, .. } => {
            play_suite(&pool, boards.size(), seed, random, &mut record)?;
        }
    }
    tally.map(|tally| Report::Played(Box::new(tally))).ok_or(Error::Stopped)
}

fn play_suite(
    pool: &Pool<'_>,
    size: Size,
    seed: u64,
    random: u64,
    record: &mut dyn FnMut(Game),
) -> Result<(), Error> {
    let patterns = patterns::all(size);
    let patterned = patterns.len() as u64;
    let deal = |index: u64| match index.checked_sub(patterned) {
        None => patterns[index as usize],
        Some(0) => Deal::Adversary(size),
        Some(number) => Deal::random(size, seed, number),
    };
    let mut record = |search: &mut Climb, game: Game| {
        search.consider(game.board, game.call_count());
        record(game);
    };
    let mut search = Climb::new(seed);
    let count = random.saturating_add(patterned + 1);
    let mut all_finished = pool.play(count, deal, |game| record(&mut search, game))?;
    for _ in 0..search::rounds(size) {
        if !all_finished {
            break;
        }
        let near = search.neighbours();
        let deal = |index| near[index as usize];
        all_finished = pool.play(near.len() as u64, deal, |game| record(&mut search, game))?;
    }
    Ok(())
}
