//! The report, for scripts.

use memo_core::text::sentence;
use memo_judge::Report;
use serde::Serialize;

use super::{Args, replay};

#[derive(Default, Serialize)]
pub(super) struct Summary<'a> {
    score: u8,
    verdict: String,
    games: u64,
    min_calls: Option<u64>,
    mean_calls: Option<f64>,
    max_calls: u64,
    board: Option<String>,
    seed: Option<String>,
    message: Option<String>,
    hint: Option<String>,
    stderr: &'a [String],
    replay: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    flips: Option<&'a [u8]>,
}

impl<'a> Summary<'a> {
    pub(super) fn of(report: &'a Report, args: &Args, seed: Option<u64>) -> Self {
        let verdict = report.verdict();
        let common = Self {
            score: verdict.score(),
            verdict: verdict.to_string(),
            seed: seed.map(|seed| seed.to_string()),
            ..Self::default()
        };
        match report {
            Report::NotBuilt(error) => Self {
                message: Some(error.lines.join("\n")),
                hint: error.advice.map(sentence),
                ..common
            },
            Report::Played(tally) => {
                let (game, spread) = (&tally.decisive, tally.spread());
                Self {
                    games: tally.games,
                    min_calls: spread.map(|spread| spread.best),
                    mean_calls: spread.and_then(|spread| spread.average),
                    max_calls: tally.max_calls,
                    board: Some(game.board.to_string()),
                    message: game.explanation(),
                    hint: game.advice.map(sentence),
                    stderr: &game.stderr,
                    replay: Some(replay::command(args, game.board)),
                    flips: args.trace.then_some(&game.cards),
                    ..common
                }
            }
        }
    }
}
