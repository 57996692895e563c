//! One solution from end to end: build it, play the boards in their order, and explain the one
//! that decides.

use std::sync::atomic::AtomicBool;

use super::boards::search::{self, Climb};
use super::boards::{Deal, patterns};
use super::play::{Aftermath, PlayedBoard};
use super::process::{self, Core, Host};
use super::workers::Workers;
use crate::build::{Cache, Program};
use crate::source::SourceFile;
use crate::{
    Boards, Error, Game, Judged, Limits, Origin, Report, Size, Solution, Tally, Usage, Verdict,
};

/// What is the same for every solution.
pub(super) struct Run<'a> {
    boards: Boards,
    limits: Limits,
    stop: &'a AtomicBool,
    host: Host,
    cache: Cache,
}

impl<'a> Run<'a> {
    pub(super) fn new(boards: Boards, limits: Limits, stop: &'a AtomicBool) -> Self {
        Self { boards, limits, stop, host: Host::prepare(limits), cache: Cache::default() }
    }

    pub(super) fn judge(
        &self,
        solution: &Solution,
        core: &Core<'_>,
        progress: &mut dyn FnMut(),
    ) -> Result<Judged, Error> {
        let Self { boards, limits, stop, host, ref cache } = *self;
        let built =
            Program::of(solution, limits, cache, &|tool| process::run_tool(tool, host, stop))?;
        let program = match built {
            Ok(program) => program,
            Err(error) => return Ok(Judged { report: Report::NotBuilt(error), usage: None }),
        };
        let workers = Workers { program: &program, host, limits, stop, core };
        let (mut tally, mut usage, mut decisive) = (None, None, None::<Aftermath>);
        let mut record = |played: PlayedBoard| {
            usage = Usage::most(usage, played.usage);
            if Tally::record(&mut tally, played.game) {
                decisive = Some(played.aftermath);
            }
            progress();
        };
        match boards {
            Boards::Only(layout) => {
                workers.play(1, |_| Deal::Fixed(layout, Origin::Given), record)?;
            }
            Boards::Suite { seed, random } | Boards::SuiteAt { seed, random, .. } => {
                play_suite(&workers, boards.size(), seed, random, &mut record)?;
            }
        }
        let (mut tally, aftermath) = tally.zip(decisive).ok_or(Error::Stopped)?;
        aftermath.explain(&mut tally.decisive, &program);
        tally.decisive.replay_warning = replay_warning(&workers, &tally.decisive)?;
        Ok(Judged { report: Report::Played(Box::new(tally)), usage })
    }
}

fn play_suite(
    workers: &Workers<'_>,
    size: Size,
    seed: u64,
    random: u64,
    record: &mut dyn FnMut(PlayedBoard),
) -> Result<(), Error> {
    let patterns = patterns::all(size);
    let patterned = patterns.len() as u64;
    let deal = |index: u64| match index.checked_sub(patterned) {
        None => patterns[index as usize],
        Some(0) => Deal::Adversary(size),
        Some(number) => Deal::random(size, seed, number),
    };
    let mut record = |climb: &mut Climb, played: PlayedBoard| {
        climb.consider(played.game.board, played.game.call_count());
        record(played);
    };
    let mut climb = Climb::new(seed);
    let count = random.saturating_add(patterned + 1);
    let mut all_finished = workers.play(count, deal, |played| record(&mut climb, played))?;
    for _ in 0..search::rounds(size) {
        if !all_finished {
            break;
        }
        let near = climb.neighbours();
        let deal = |index| near[index as usize];
        all_finished = workers.play(near.len() as u64, deal, |it| record(&mut climb, it))?;
    }
    Ok(())
}

/// The first calls. How many more an endless program makes depends on the machine.
fn start(game: &Game) -> &[u8] {
    &game.cards[..game.cards.len().min(4096)]
}

/// Why a replay of `game` may go another way, if it lost points. The board is played again to see.
fn replay_warning(workers: &Workers<'_>, game: &Game) -> Result<Option<&'static str>, Error> {
    if game.verdict() == Verdict::Accepted || game.origin == Origin::Given {
        return Ok(None);
    }
    // A program that meets a limit never gets equally far twice, and takes long to try.
    let mut differs = false;
    if !matches!(game.verdict(), Verdict::TimeLimit | Verdict::MemoryLimit) {
        let compare = |PlayedBoard { game: again, .. }| {
            differs = start(&again) != start(game) || again.verdict() != game.verdict();
        };
        workers.play(1, |_| Deal::Fixed(game.board, Origin::Given), compare)?;
    }
    Ok(if differs {
        Some(
            "the replay may pass: on a second try this board went another way, so the program \
             has randomness of its own or uses a variable that was never set",
        )
    } else if workers.program.source().is_some_and(SourceFile::reads_clock) {
        // A seed from the clock is the same for a whole second, so a second try shows nothing.
        Some(
            "the replay may pass: the program reads the clock, so give any randomness a fixed seed",
        )
    } else {
        None
    })
}
