//! `memo judge`.

mod args;
mod interruption;
mod json;
mod replay;
mod text;

use std::io::Write;

use anyhow::Result;
use memo_judge::{Boards, Limits, Verdict, judge};

pub(crate) use self::args::Args;
use self::interruption::Interruption;
use crate::flags::seed;
use crate::output::{Output, notice, progress};
use crate::status::Status;

pub(crate) fn run(args: Args, out: &mut Output) -> Result<Status> {
    if let Some(language) = args.template {
        out.write_all(language.template().as_bytes())?;
        return Ok(Status::Yes);
    }
    if args.board.is_some() {
        seed::warn_if_given(args.seed, "with --board, since no board is dealt");
    }
    if args.memory_limit.is_some() && !Limits::MEASURED {
        notice::warning("--memory-limit changes nothing here: memory is measured only on Linux");
    }
    let (seed, boards) = match args.board {
        Some(board) => (None, Boards::Only(board)),
        None => {
            let seed = seed::given_or_drawn(args.seed)?;
            (Some(seed), Boards::Suite { seed, random: args.games })
        }
    };

    let interruption = Interruption::defer()?;
    let bar = progress::bar(boards.count(), "boards");
    bar.tick();
    let report = judge(&args.solution(), boards, args.limits(), interruption.flag(), || bar.inc(1));
    drop(bar);
    interruption.obey()?;

    let report = report?;
    if args.json {
        out.json(&json::Summary::of(&report, &args, seed))?;
    } else {
        text::print(out, &report, &args, seed)?;
    }
    Ok(Status::yes_if(report.verdict() == Verdict::Accepted))
}
