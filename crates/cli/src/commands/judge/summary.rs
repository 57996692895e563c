//! A report as plain fields. It is the JSON, and feeds the table and the CSV of a class.

use std::collections::BTreeMap;

use memo_core::text::sentence;
use memo_judge::{Printed, Report, Solution};
use serde::Serialize;

use super::args::Request;
use super::replay;

#[derive(Default, Serialize)]
pub(super) struct Summary<'a> {
    /// There is none only in a class, for a file that could not be judged.
    pub(super) score: Option<u8>,
    pub(super) verdict: String,
    games: u64,
    min_calls: Option<u64>,
    pub(super) mean_calls: Option<f64>,
    pub(super) max_calls: u64,
    board: Option<String>,
    seed: Option<String>,
    message: Option<String>,
    /// The one line that the table has room for.
    #[serde(skip)]
    pub(super) cause: Option<String>,
    hint: Option<String>,
    stderr: &'a [String],
    pub(super) replay: Option<String>,
    pub(super) replay_warning: Option<String>,
    size: usize,
    std_error: Option<f64>,
    histogram: BTreeMap<u64, u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    flips: Option<&'a [u8]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    printed: Option<Vec<PrintedFields<'a>>>,
}

#[derive(Serialize)]
struct PrintedFields<'a> {
    after_calls: u64,
    text: &'a str,
}

impl<'a> Summary<'a> {
    pub(super) fn of(report: &'a Report, solution: &Solution, request: &Request<'_>) -> Self {
        let verdict = report.verdict();
        let common = Self {
            score: Some(verdict.score()),
            cause: report.cause(),
            ..Self::bare(&verdict.to_string(), request)
        };
        match report {
            Report::NotBuilt(error) => Self {
                message: Some(error.lines.join("\n")),
                hint: error.advice.map(sentence),
                ..common
            },
            Report::Played(tally) => {
                let (game, spread, traced) = (&tally.decisive, tally.spread(), request.args.trace);
                let printed = game.printed.iter();
                let printed = printed.map(|Printed { after_calls, text, .. }| PrintedFields {
                    after_calls: *after_calls,
                    text,
                });
                Self {
                    games: tally.games,
                    min_calls: spread.map(|spread| spread.best),
                    mean_calls: spread.and_then(|spread| spread.average),
                    max_calls: tally.max_calls,
                    board: Some(game.board.to_string()),
                    message: game.explanation(),
                    hint: game.advice.map(sentence),
                    stderr: &game.stderr,
                    replay: Some(replay::command(request.args, solution, Some(game.board))),
                    replay_warning: game.replay_warning.map(sentence),
                    std_error: spread.and_then(|spread| spread.std_error),
                    histogram: tally.histogram.clone(),
                    flips: traced.then_some(&game.cards),
                    printed: traced.then(|| printed.collect()),
                    ..common
                }
            }
        }
    }

    pub(super) fn not_judged(error: &memo_judge::Error, request: &Request<'_>) -> Self {
        Self { message: Some(sentence(error)), ..Self::bare("not-judged", request) }
    }

    pub(super) fn no_solution(message: String, request: &Request<'_>) -> Self {
        let (cause, message) = (Some(message.clone()), Some(message));
        Self { score: Some(0), cause, message, ..Self::bare("no-solution", request) }
    }

    fn bare(verdict: &str, request: &Request<'_>) -> Self {
        Self {
            verdict: verdict.to_owned(),
            seed: request.seed.map(|seed| seed.to_string()),
            size: request.boards.size().cards(),
            ..Self::default()
        }
    }
}
