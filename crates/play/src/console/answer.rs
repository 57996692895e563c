//! What an answer means. An `Err` is what to tell the player before asking again.

use std::num::IntErrorKind;
use std::path::PathBuf;

use memo_core::text::{grouped, printable};

/// The most characters of a wrong answer that are quoted back.
const MAX_QUOTED: usize = 24;

/// An answer to a question that asks for a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PositionAnswer {
    Hint,
    /// One position, or two that answer this question and the next.
    Positions(i64, Option<i64>),
}

pub(super) fn is_quit(text: &str) -> bool {
    ["q", "quit"].iter().any(|word| text.eq_ignore_ascii_case(word))
}

pub(super) fn number(text: &str) -> Result<i64, String> {
    text.parse::<i32>().map(i64::from).map_err(|error| match error.kind() {
        IntErrorKind::Empty => "Please type a number, or q to quit.".to_owned(),
        IntErrorKind::PosOverflow | IntErrorKind::NegOverflow => {
            format!("{} is far too large a number.", quoted(text))
        }
        _ => format!("{} is not a whole number.", quoted(text)),
    })
}

/// An even number from 2 to `most`.
pub(super) fn size(text: &str, most: usize) -> Result<usize, String> {
    match usize::try_from(number(text)?) {
        Ok(size) if (2..=most).contains(&size) && size % 2 == 0 => Ok(size),
        Ok(size) if (2..=most).contains(&size) => {
            Err(format!("Cards come in pairs, so the number must be even, and {size} is odd."))
        }
        _ => Err(format!("The number of cards must be even, from 2 to {}.", grouped(most))),
    }
}

pub(super) fn first_call(text: &str) -> Result<PositionAnswer, String> {
    match text.split_whitespace().collect::<Vec<_>>()[..] {
        // The comma of `3, 7` is punctuation. That of `3,7` may be a decimal point.
        [first, second] => match (number(first.trim_end_matches(',')), number(second)) {
            (Ok(first), Ok(second)) => Ok(PositionAnswer::Positions(first, Some(second))),
            _ => Err(format!("{} is not two whole numbers.", quoted(text))),
        },
        [one] if one.contains(',') => Err(format!(
            "{} is not a whole number. Put a space between two positions.",
            quoted(one)
        )),
        _ => second_call(text),
    }
}

pub(super) fn second_call(text: &str) -> Result<PositionAnswer, String> {
    if text == "?" {
        Ok(PositionAnswer::Hint)
    } else {
        number(text).map(|at| PositionAnswer::Positions(at, None))
    }
}

/// A number from 1 to `last`. Enter alone means 1.
pub(super) fn choice(text: &str, last: usize) -> Result<usize, String> {
    let number = if text.is_empty() { Some(1) } else { text.parse().ok() };
    let number = number.filter(|number| (1..=last).contains(number));
    number.ok_or_else(|| format!("Type a number from 1 to {last}, or q to quit."))
}

pub(super) fn path(text: &str) -> Result<PathBuf, String> {
    match text {
        "" => Err("Please type the name of a file, or q to quit.".to_owned()),
        "-" => Err("The answers come from standard input, so the deck cannot.".to_owned()),
        _ => Ok(crate::typed_path(text)),
    }
}

fn quoted(text: &str) -> String {
    let start: String = text.chars().take(MAX_QUOTED).collect();
    format!("\"{}{}\"", printable(&start), if start.len() < text.len() { "..." } else { "" })
}
