//! Several solutions at once.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use memo_core::text::{count, listed, printable};
use memo_judge::{Class, Error, Judged, NotASolution, Solution, judge_all};
use serde::Serialize;

use super::{Interruption, Request, Summary, gradebook, replay};
use crate::output::{Output, notice, progress};
use crate::status::Status;

/// One solution's line, in every format.
#[derive(Serialize)]
pub(super) struct Row<'a> {
    pub(super) file: String,
    #[serde(flatten)]
    pub(super) summary: Summary<'a>,
    pub(super) seconds: Option<f64>,
    pub(super) megabytes: Option<f64>,
}

pub(super) fn run(request: &Request<'_>, out: &mut Output) -> Result<Status> {
    let Request { args, boards, seed } = *request;
    ensure!(
        args.json || !args.trace,
        "--trace shows one solution's calls: name one file, or add --json"
    );
    let Class { solutions: files, passed_over, .. } = Class::find(&args.solutions);
    note_passed_over(&passed_over);
    ensure!(
        !files.is_empty(),
        "there is no solution in {}: a solution is a source file that defines play()",
        some_of(args.solutions.iter().map(PathBuf::as_path).collect())
    );
    let solutions: Vec<_> = files.iter().cloned().map(Solution::Source).collect();

    let interruption = Interruption::defer()?;
    let bar = progress::bar(boards.count().saturating_mul(files.len() as u64), "boards");
    bar.tick();
    let results =
        judge_all(&solutions, boards, args.limits(), interruption.flag(), |done| bar.inc(done));
    drop(bar);
    interruption.obey()?;

    let rows: Vec<_> =
        files.iter().zip(&results).map(|(it, result)| Row::of(it, result, request)).collect();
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

impl<'a> Row<'a> {
    fn of(file: &Path, result: &'a Result<Judged, Error>, request: &Request<'_>) -> Self {
        let solution = Solution::Source(file.to_owned());
        let (summary, usage) = match result {
            Ok(Judged { report, usage, .. }) => {
                let mut summary = Summary::of(report, &solution, request);
                // With no board to play, the replay shows what the compiler said.
                summary
                    .replay
                    .get_or_insert_with(|| replay::command(request.args, &solution, None));
                (summary, *usage)
            }
            Err(error) => (Summary::not_judged(error, request), None),
        };
        Self {
            file: file.to_string_lossy().into_owned(),
            summary,
            seconds: usage.map(|usage| usage.time.as_millis() as f64 / 1000.0),
            megabytes: usage.map(|usage| (usage.bytes as f64 / 104_857.6).round() / 10.0),
        }
    }

    pub(super) fn status(&self) -> Status {
        self.summary.score.map_or(Status::Trouble, |score| Status::yes_if(score == 100))
    }
}

fn note_passed_over(passed_over: &[(PathBuf, NotASolution)]) {
    let mut by_reason = BTreeMap::<_, Vec<&Path>>::new();
    for (path, reason) in passed_over {
        by_reason.entry(*reason).or_default().push(path);
    }
    for (reason, paths) in by_reason {
        match reason {
            // Each of these may be a student with no line in the table.
            NotASolution::Archive | NotASolution::EmptyFolder => {
                for path in paths {
                    notice::warning(format_args!("passed over {}: {reason}", shown(path)));
                }
            }
            _ => notice::note(format_args!("passed over {}: {reason}", some_of(paths))),
        }
    }
}

fn some_of(paths: Vec<&Path>) -> String {
    const NAMED: usize = 12;
    let more = (paths.len() > NAMED).then(|| count(paths.len() - NAMED, "other"));
    listed(paths.into_iter().take(NAMED).map(shown).chain(more), "and")
}

/// On one line, whatever it holds.
fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy()).into_owned()
}
