//! The report, for people.

use std::io::{self, Write};

use memo_core::text::{count, grouped};
use memo_judge::{Game, Optimum, Report, Solution, Spread, Tally, Verdict};

use super::args::Request;
use super::section::section;
use super::{distribution, replay, trace};
use crate::output::{Output, style};

/// How many calls lead up to a fault, without `--trace`.
const LAST_CALLS: usize = 6;

const ONE_BOARD_PASSED: &str = "\
Only this board was played, so there is no score: leave out --board to get one.
If it failed here before, look for randomness of its own or a variable never set.";

pub(super) fn print(
    out: &mut Output,
    report: &Report,
    solution: &Solution,
    request: &Request<'_>,
) -> io::Result<()> {
    let verdict = report.verdict();
    let (colour, result) = match (verdict, request.seed) {
        (Verdict::Accepted, None) => (style::GOOD, "This one board passed".into()),
        (Verdict::Accepted, _) => (style::GOOD, "Score 100 of 100".into()),
        (Verdict::TooManyCalls, None) => (style::WARN, "At most 50 of 100".into()),
        (Verdict::TooManyCalls, _) => (style::WARN, "Score 50 of 100".into()),
        _ => (style::BAD, format!("Score {} of 100", verdict.score())),
    };
    let headline = out.paint(colour, format_args!("{result}: {verdict}"));
    writeln!(out, "{headline}")?;
    let tally = match report {
        Report::NotBuilt(error) => {
            remark(out, "Hint:", error.advice)?;
            return section(out, "The compiler said:", &error.lines);
        }
        Report::Played(tally) => tally,
    };
    let game = &tally.decisive;
    writeln!(out, "{}", explanation(game, request.seed.is_some()))?;
    remark(out, "Hint:", game.advice)?;
    remark(out, "Note:", game.replay_warning)?;
    match request.seed {
        Some(seed) => suite(out, tally, seed)?,
        None => section(out, "The board:", [game.board])?,
    }
    if request.args.trace {
        trace::print_all(out, game)?;
    } else if game.fault.is_some() {
        trace::print_last(out, game, LAST_CALLS)?;
        if !game.stderr.is_empty() {
            section(out, "The end of the program's standard error:", &game.stderr)?;
        }
    }
    if verdict != Verdict::Accepted {
        section(out, "To replay it:", [replay::command(request.args, solution, Some(game.board))])?;
    }
    Ok(())
}

fn explanation(game: &Game, is_of_a_suite: bool) -> String {
    let (calls, most) = (count(game.call_count(), "call"), game.board.size().full_score_calls());
    match (game.explanation(), game.verdict(), is_of_a_suite) {
        (Some(fault), ..) => fault,
        (None, Verdict::Accepted, false) => format!("Every candy, in {calls}.\n{ONE_BOARD_PASSED}"),
        (None, Verdict::Accepted, true) => {
            format!("Every candy on every board, in {calls} at most.")
        }
        (None, _, false) => format!("Every candy, but in {calls}: the full score allows {most}."),
        (None, ..) => format!("Every candy, but in up to {calls}: the full score allows {most}."),
    }
}

/// What was played, and the board that decides.
fn suite(out: &mut Output, tally: &Tally, seed: u64) -> io::Result<()> {
    let game = &tally.decisive;
    let which = if game.fault.is_some() {
        // The boards before a failure are the easy ones, so their calls would flatter it.
        let title = format!("Stopped at board {}, with --seed {seed}.", grouped(tally.games));
        section(out, &title, [""; 0])?;
        "failing"
    } else {
        let (spread, optimum) = (tally.spread(), game.board.size().optimum());
        let title = format!("Played {}, with --seed {seed}.", count(tally.games, "board"));
        section(out, &title, table(spread, optimum.as_ref()))?;
        if let Some((title, optimum)) = spread.and_then(|it| mean(tally, it)).zip(optimum) {
            section(out, &title, distribution::chart(tally, &optimum))?;
        }
        "costliest"
    };
    section(out, &format!("The {which} board ({}):", game.origin), [game.board])
}

fn table(yours: Option<Spread>, optimum: Option<&Optimum>) -> Vec<String> {
    let row = |[name, best, average, worst]: [&str; 4]| {
        format!("{name:<8}{best:>9}{average:>11}{worst:>9}")
    };
    let figures = |name, spread: Spread| {
        let average = spread.average.map_or("-".into(), |mean| grouped(format_args!("{mean:.2}")));
        row([name, &grouped(spread.best), &average, &grouped(spread.worst)])
    };
    let mut lines = vec![row(["calls", "best", "average", "worst"])];
    lines.extend(yours.map(|spread| figures("yours", spread)));
    lines.extend(optimum.map(|optimum| figures("optimum", optimum.spread)));
    lines
}

/// A sentence on the random boards, if there were any.
fn mean(tally: &Tally, spread: Spread) -> Option<String> {
    let boards = count(tally.histogram.values().sum::<u64>(), "random board");
    let mean = grouped(format_args!("{:.2}", spread.average?));
    let error = spread.std_error.map(|error| format!(", with a standard error of {error:.2}"));
    Some(format!("On {boards} the mean is {mean} calls{}.", error.unwrap_or_default()))
}

fn remark(out: &mut Output, label: &str, words: Option<&str>) -> io::Result<()> {
    let label = out.paint(style::NOTE, label);
    words.map_or(Ok(()), |words| writeln!(out, "{label} {words}."))
}
