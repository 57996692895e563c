//! The report, for people.

use std::fmt::Display;
use std::io::{self, Write};

use memo_core::Outcome;
use memo_core::text::{count, grouped};
use memo_judge::{Call, Fault, Game, Limits, Report, Spread, Tally, Verdict};

use super::{Args, replay};
use crate::output::{Output, style};

/// How many calls lead up to a fault, without `--trace`.
const LAST_CALLS: usize = 6;

pub(super) fn print(
    out: &mut Output,
    report: &Report,
    args: &Args,
    seed: Option<u64>,
) -> io::Result<()> {
    let verdict = report.verdict();
    let colour = match verdict {
        Verdict::Accepted => style::GOOD,
        Verdict::TooManyCalls => style::WARN,
        _ => style::BAD,
    };
    let headline = out.paint(colour, format_args!("Score {} of 100: {verdict}", verdict.score()));
    writeln!(out, "{headline}")?;
    match report {
        Report::NotBuilt(error) => {
            hint(out, error.advice)?;
            section(out, "The compiler said:", &error.lines)
        }
        Report::Played(tally) => played(out, tally, args, seed),
    }
}

fn played(out: &mut Output, tally: &Tally, args: &Args, seed: Option<u64>) -> io::Result<()> {
    let game = &tally.decisive;
    let (calls, most) = (count(game.call_count(), "call"), Limits::FULL_SCORE_CALLS);
    let explanation = match (game.explanation(), game.verdict(), seed) {
        (Some(fault), ..) => fault,
        (None, Verdict::Accepted, None) => format!("Every candy, in {calls}."),
        (None, Verdict::Accepted, _) => format!("Every candy on every board, in {calls} at most."),
        (None, _, None) => format!("Every candy, but in {calls}: the full score allows {most}."),
        (None, ..) => format!("Every candy, but in up to {calls}: the full score allows {most}."),
    };
    writeln!(out, "{explanation}")?;
    hint(out, game.advice)?;

    let mut title = "The board:".to_owned();
    if let Some(seed) = seed {
        let boards = count(tally.games, "board");
        let (played, which) = match game.fault {
            Some(_) => (format!("Stopped at board {}", grouped(tally.games)), "failing"),
            None => (format!("Played {boards}"), "costliest"),
        };
        // The boards before a failure are the easy ones, so their calls would flatter it.
        let spread = tally.spread().filter(|_| game.fault.is_none());
        section(
            out,
            &format!("{played}, with --seed {seed}."),
            spread.map(table).into_iter().flatten(),
        )?;
        title = format!("The {which} board ({}):", game.origin);
    }
    section(out, &title, [game.board])?;
    if args.trace || game.fault.is_some() {
        trace(out, game, if args.trace { usize::MAX } else { LAST_CALLS })?;
        if !game.stderr.is_empty() {
            section(out, "The end of the program's standard error:", &game.stderr)?;
        }
    }
    if game.verdict() != Verdict::Accepted {
        section(out, "To replay it:", [replay::command(args, game.board)])?;
    }
    Ok(())
}

fn table(spread: Spread) -> Vec<String> {
    let row = |[name, best, average, worst]: [&str; 4]| {
        format!("{name:<8}{best:>9}{average:>11}{worst:>9}")
    };
    let figures = |name, spread: Spread| {
        let average = spread.average.map_or("-".into(), |mean| grouped(format_args!("{mean:.2}")));
        row([name, &grouped(spread.best), &average, &grouped(spread.worst)])
    };
    let mut lines = vec![row(["calls", "best", "average", "worst"]), figures("yours", spread)];
    lines.extend(Spread::optimum().map(|optimum| figures("optimum", optimum)));
    lines
}

/// The `last` legal calls of `game`, and the illegal one if there was one.
fn trace(out: &mut Output, game: &Game, last: usize) -> io::Result<()> {
    let next = grouped(game.call_count() + 1);
    let row = |number: &str, rest: String| format!("{number:>width$}  {rest}", width = next.len());
    let illegal = match &game.fault {
        Some(Fault::OutOfRange(card)) => Some(format!("faceup({card}) is illegal: no such card")),
        Some(Fault::AlreadyFaceUp(card)) => {
            Some(format!("faceup({card}) is illegal: already face up"))
        }
        _ => None,
    };
    if game.cards.is_empty() && illegal.is_none() {
        return writeln!(out, "\nThe program made no calls.");
    }
    // From the start of a turn, so that the calls can be read in twos.
    let skipped = game.cards.len().saturating_sub(last) / 2 * 2;
    let legal = game.calls().skip(skipped).map(|call| row(&grouped(call.number), described(call)));
    let title = if skipped == 0 { "The calls:" } else { "The last calls:" };
    section(out, title, legal.chain(illegal.map(|call| row(&next, call))))
}

fn described(call: Call) -> String {
    let asked = format!("faceup({}) shows {}", call.card, call.letter);
    match call.outcome {
        None => asked,
        Some(Outcome::Miss) => format!("{asked}: no match"),
        Some(Outcome::Match) => format!("{asked}: a match; candy {}", call.candies),
        Some(Outcome::Rematch) => format!("{asked}: a match again; no second candy"),
    }
}

fn hint(out: &mut Output, advice: Option<&str>) -> io::Result<()> {
    let label = out.paint(style::NOTE, "Hint:");
    advice.map_or(Ok(()), |advice| writeln!(out, "{label} {advice}."))
}

fn section(
    out: &mut Output,
    title: &str,
    lines: impl IntoIterator<Item = impl Display>,
) -> io::Result<()> {
    let title = out.paint(style::STRONG, title);
    writeln!(out, "\n{title}")?;
    lines.into_iter().try_for_each(|line| writeln!(out, "  {line}"))
}
