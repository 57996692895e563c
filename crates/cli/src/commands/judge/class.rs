//! Several solutions at once.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use memo_judge::{Class, NotASolution, Solution, Student, Work, judge_all};

use super::args::Request;
use super::gradebook;
use super::interruption::Interruption;
use super::paths::{shown, some_of};
use super::row::Row;
use crate::output::{Output, notice, progress};
use crate::status::Status;

pub(super) fn run(request: &Request<'_>, out: &mut Output) -> Result<Status> {
    let Request { args, boards, seed } = *request;
    ensure!(
        args.json || !args.trace,
        "--trace shows one solution's calls: name one file, or add --json"
    );
    let Class { students, solutions: files, passed_over, .. } = Class::find(&args.solutions);
    note_passed_over(&passed_over);
    ensure!(
        !is_nobody(&students, &args.solutions),
        "there is no solution in {}: a solution is a source file that defines play()",
        some_of(args.solutions.iter().map(PathBuf::as_path))
    );
    let solutions: Vec<_> = files.iter().cloned().map(Solution::Source).collect();

    let interruption = Interruption::defer()?;
    let bar = progress::bar(boards.count().saturating_mul(files.len() as u64), "boards");
    bar.tick();
    let results =
        judge_all(&solutions, boards, args.limits(), interruption.flag(), |done| bar.inc(done));
    drop(bar);
    interruption.obey()?;

    let (mut rows, mut judged) = (Vec::new(), files.iter().zip(&results));
    for Student { name, work, .. } in &students {
        match work {
            Work::Solutions(own) => {
                let own = judged.by_ref().take(own.len());
                rows.extend(own.map(|(file, result)| Row::of(name, file, result, request)));
            }
            Work::NoSolution { place, found } => {
                rows.push(Row::no_solution(name, place, found, request))
            }
        }
    }
    let status = rows.iter().map(Row::status).max().unwrap_or(Status::Yes);
    let printed = if args.json {
        rows.iter().try_for_each(|row| out.json(row))
    } else if args.csv {
        gradebook::print_csv(out, &rows, request)
    } else {
        gradebook::print_table(out, &rows, request)
    };
    if let Err(error) = printed.and_then(|()| std::io::Write::flush(out)) {
        return Ok(status.after_failure(&error.into()));
    }
    for (file, result) in files.iter().zip(&results) {
        if let Err(error) = result {
            notice::error(format_args!("{} was not judged: {error}", shown(file)));
        }
    }
    if let Some(seed) = seed
        && args.csv
        && args.seed.is_none()
    {
        notice::note(format_args!("--seed {seed} deals the same boards again"));
    }
    Ok(status)
}

/// Whether the one folder that was named holds neither a solution nor any student.
fn is_nobody(students: &[Student], named: &[PathBuf]) -> bool {
    students.iter().all(|student| match &student.work {
        Work::NoSolution { place, .. } => named == std::slice::from_ref(place),
        Work::Solutions(_) => false,
    })
}

fn note_passed_over(passed_over: &[(PathBuf, NotASolution)]) {
    let mut by_reason = BTreeMap::<_, Vec<&Path>>::new();
    for (path, reason) in passed_over {
        by_reason.entry(*reason).or_default().push(path);
    }
    for (reason, paths) in by_reason {
        match reason {
            // Each of these may hold a solution that the table does not show.
            NotASolution::Archive | NotASolution::Unreadable => {
                for path in paths {
                    notice::warning(format_args!("passed over {}: {reason}", shown(path)));
                }
            }
            _ => notice::note(format_args!("passed over {}: {reason}", some_of(paths.into_iter()))),
        }
    }
}
