//! The calls of one game.

use std::io::{self, Write};

use memo_core::Outcome;
use memo_core::text::grouped;
use memo_judge::{Call, Fault, Game, Printed};

use super::section::section;
use crate::output::Output;

/// Every call, with what the program printed in between.
pub(super) fn print_all(out: &mut Output, game: &Game) -> io::Result<()> {
    if game.printed.is_empty() {
        return print_last(out, game, usize::MAX);
    }
    let margin = " ".repeat(number_width(game));
    let quoted = |printed: &Printed| -> Vec<String> {
        printed
            .text
            .split('\n')
            .map(|line| format!("{margin}  | {line}").trim_end().into())
            .collect()
    };
    let mut printed = game.printed.iter().peekable();
    let calls = (0..).zip(calls(game).map(Some).chain([None]));
    let lines = calls.flat_map(|(made, call)| {
        let due =
            std::iter::from_fn(|| printed.next_if(|it| it.after_calls <= made || call.is_none()));
        let mut lines: Vec<_> = due.flat_map(quoted).collect();
        lines.extend(call);
        lines
    });
    if has_calls(game) {
        section(out, "The calls, and what the program printed:", lines)
    } else {
        section(out, "The program made no calls, and printed:", lines)
    }
}

/// The `last` legal calls, and the illegal one if there was one.
pub(super) fn print_last(out: &mut Output, game: &Game, last: usize) -> io::Result<()> {
    if !has_calls(game) {
        return writeln!(out, "\nThe program made no calls.");
    }
    // From the start of a turn, so that the calls can be read in twos.
    let skipped = game.cards.len().saturating_sub(last) / 2 * 2;
    let title = if skipped == 0 { "The calls:" } else { "The last calls:" };
    section(out, title, calls(game).skip(skipped))
}

fn has_calls(game: &Game) -> bool {
    calls(game).next().is_some()
}

fn number_width(game: &Game) -> usize {
    grouped(game.call_count() + 1).len()
}

/// A line for each call.
fn calls(game: &Game) -> impl Iterator<Item = String> {
    let illegal = match &game.fault {
        Some(Fault::OutOfRange(card)) => Some(format!("faceup({card}) is illegal: no such card")),
        Some(Fault::AlreadyFaceUp(card)) => {
            Some(format!("faceup({card}) is illegal: already face up"))
        }
        _ => None,
    };
    let width = number_width(game);
    let numbered = (1_u64..).zip(game.calls().map(described).chain(illegal));
    numbered.map(move |(number, call)| format!("{:>width$}  {call}", grouped(number)))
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
