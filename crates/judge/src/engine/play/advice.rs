//! The likely cause of a fault.
//!
//! Advice is also shown as a sentence, so none starts with a name from the code.

use crate::build::{Tool, USE_THE_PROTOCOL};
use crate::source::SourceFile;
use crate::{Fault, Game, Size};

/// How the talk with the program stood when it ended.
#[derive(Clone, Copy)]
pub(crate) struct Ending {
    pub(super) is_mid_line: bool,
    pub(super) has_every_candy: bool,
}

/// For the fault of `game`, if it has one. A command has no `source`.
pub(crate) fn advice(
    game: &Game,
    ending: Ending,
    source: Option<&SourceFile>,
) -> Option<&'static str> {
    let fault = game.fault.as_ref()?;
    match source {
        Some(source) => on_source(game, fault, source).or_else(|| on_calls(game, fault)),
        None => on_command(game, fault, ending).or_else(|| on_calls(game, fault)),
    }
}

fn on_source(game: &Game, fault: &Fault, source: &SourceFile) -> Option<&'static str> {
    let size = game.board.size();
    let suits_fifty_cards = match fault {
        Fault::OutOfRange(card) => card.parse().is_ok_and(|card| (1..=50).contains(&card)),
        Fault::StoppedEarly(_) => size.cards() > Size::IOI.cards(),
        _ => false,
    };
    match fault {
        _ if game.cards.is_empty() && source.speaks_protocol() => Some(USE_THE_PROTOCOL),
        Fault::StoppedEarly(_) if game.cards.is_empty() => {
            Some("the judge's faceup was never called: play() must call it, and not one of its own")
        }
        _ if suits_fifty_cards && !source.reads_size() => {
            Some("read the number of cards from the environment variable MEMO_CARDS")
        }
        Fault::Signal(_) | Fault::Status(_) => {
            let checks = source.language.definition().run_time_checks.as_ref()?;
            (!Tool::of(source.language).has_option(checks.option)).then_some(checks.advice)
        }
        _ => None,
    }
}

fn on_command(game: &Game, fault: &Fault, ending: Ending) -> Option<&'static str> {
    Some(match fault {
        Fault::StoppedEarly(_) if game.cards.is_empty() => {
            "a command must print its calls; to have play() called, judge the source file"
        }
        Fault::NotANumber(_) | Fault::LongLine(_) | Fault::BlankLines => {
            "print one card number a line, and anything else on standard error"
        }
        Fault::Waiting(_) | Fault::Overdue(_) if ending.is_mid_line => {
            "its last output has no newline: end each call with one, then flush"
        }
        Fault::Waiting(_) | Fault::Overdue(_) if ending.has_every_candy => {
            "it has every candy, and must now exit by itself: its input does not end"
        }
        Fault::Waiting(_) | Fault::Overdue(_) => {
            "a missing flush is likely: flush standard output after each call"
        }
        Fault::Signal(_) if game.stderr.iter().all(|line| !line.contains("Sanitizer")) => {
            "if it is in C or C++, a sanitizer can find the line: build it with \
             `-g -fsanitize=address,undefined`"
        }
        _ => return None,
    })
}

fn on_calls(game: &Game, fault: &Fault) -> Option<&'static str> {
    Some(match fault {
        Fault::OutOfRange(card) if card == "0" => {
            "card 0 is often an index that counts from 0, or a place that was never filled in"
        }
        Fault::AlreadyFaceUp(_) => {
            "calls go in turns of two, and both cards turn back only after the second"
        }
        Fault::StoppedEarly(candies) if *candies == 0 || is_out_of_step(game) => {
            "a candy needs both cards of a pair in one turn: calls 1 and 2, 3 and 4, and so on"
        }
        _ => return None,
    })
}

/// Whether most of the pairs that were missed were called together, but across two turns.
fn is_out_of_step(game: &Game) -> bool {
    let missed = game.board.never_taken(&game.cards);
    let missed_if_shifted = game.board.never_taken(game.cards.get(1..).unwrap_or_default());
    2 * missed.iter().filter(|pair| !missed_if_shifted.contains(pair)).count() > missed.len()
}
