//! `memo judge`.

mod args;
mod board;
mod class;
mod distribution;
mod gradebook;
mod interruption;
mod paths;
mod replay;
mod row;
mod section;
mod summary;
mod text;
mod trace;

use std::io::Write;

use anyhow::Result;
use memo_judge::{Boards, Limits, Solution, Verdict, judge};

pub(crate) use self::args::Args;
use self::args::Request;
use self::interruption::Interruption;
use self::summary::Summary;
use crate::flags::seed;
use crate::output::{Output, notice, progress};
use crate::status::Status;

pub(crate) fn run(args: Args, out: &mut Output) -> Result<Status> {
    if let Some(language) = args.template {
        out.write_all(language.template().as_bytes())?;
        return Ok(Status::Yes);
    }
    if args.memory_limit.is_some() && !Limits::MEASURED {
        notice::warning("--memory-limit changes nothing here: memory is measured only on Linux");
    }
    let size = args.size.unwrap_or_default();
    let (seed, boards) = match &args.board {
        Some(given) => {
            seed::warn_if_given(args.seed, "with --board, since no board is dealt");
            (None, Boards::Only(board::read(given, size)?))
        }
        None => {
            let seed = seed::given_or_drawn(args.seed)?;
            (Some(seed), Boards::SuiteAt { size, seed, random: args.games })
        }
    };
    let request = Request { args: &args, boards, seed };
    match args.lone_solution() {
        Some(solution) => judge_one(&solution, &request, out),
        None => class::run(&request, out),
    }
}

fn judge_one(solution: &Solution, request: &Request<'_>, out: &mut Output) -> Result<Status> {
    let Request { args, boards, .. } = *request;
    let interruption = Interruption::defer()?;
    let bar = progress::bar(boards.count(), "boards");
    bar.tick();
    let report = judge(solution, boards, args.limits(), interruption.flag(), || bar.inc(1));
    drop(bar);
    interruption.obey()?;

    let report = report?;
    if args.json {
        out.json(&Summary::of(&report, solution, request))?;
    } else {
        text::print(out, &report, solution, request)?;
    }
    Ok(Status::yes_if(report.verdict() == Verdict::Accepted))
}
