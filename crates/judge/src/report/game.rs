//! The record of one board.

use std::fmt;

use memo_core::text::{count, sentence};
use memo_core::{Flip, Outcome};

use crate::layout::letter;
use crate::{Fault, Layout, Verdict};

/// One board, as the solution played it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Game {
    /// The board. Against the adversary, one on which the game would have gone the same way.
    pub board: Layout,
    /// Where the board came from.
    pub origin: Origin,
    /// The card of each legal call, from 1.
    pub cards: Vec<u8>,
    /// Why the game scores 0, if it does.
    pub fault: Option<Fault>,
    /// The likely cause of the fault.
    pub advice: Option<&'static str>,
    /// The last lines of the program's standard error, or the telling ones of a long crash
    /// report there. They are safe to print.
    pub stderr: Vec<String>,
    /// All that the program printed besides its calls, but for the middle of a flood.
    pub printed: Vec<Printed>,
    /// Why playing this board again may go another way, if the judge saw a reason.
    pub replay_warning: Option<&'static str>,
}

/// What a program printed between two calls.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Printed {
    /// How many calls it had made, counting an illegal one.
    pub after_calls: u64,
    /// Lines that are safe to print, with no newline after the last.
    pub text: String,
}

/// Where a board came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Origin {
    /// It has a pattern, described here.
    Pattern(&'static str),
    /// The adversary dealt it during the game.
    Adversary,
    /// It was shuffled.
    Random,
    /// It is a small change to the costliest board before it.
    Search,
    /// The caller chose it.
    Given,
}

/// A legal call, and what came of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Call {
    /// Which call of the game it was, from 1.
    pub number: u64,
    /// The card that was named, from 1.
    pub card: u8,
    /// The answer.
    pub letter: char,
    /// How the turn ended, if this was its second call.
    pub outcome: Option<Outcome>,
    /// The candies earned so far.
    pub candies: usize,
}

impl Game {
    /// The verdict on this board alone.
    pub fn verdict(&self) -> Verdict {
        match &self.fault {
            Some(fault) => fault.verdict(),
            None => Verdict::for_calls_at(self.board.size(), self.call_count()),
        }
    }

    /// Why the game scores 0, if it does, in a line or two that are safe to print.
    pub fn explanation(&self) -> Option<String> {
        let size = self.board.size();
        Some(match self.fault.as_ref()? {
            fault @ Fault::OutOfRange(_) => {
                sentence(format_args!("{fault}: the cards are numbered from 1 to {size}"))
            }
            Fault::StoppedEarly(candies) => {
                let all = count(size.pairs(), "candy");
                let ended = format!("The program ended with {candies} of the {all}.");
                if self.cards.is_empty() {
                    ended
                } else {
                    format!("{ended}\nNever taken: {}.", self.pairs_left())
                }
            }
            fault => sentence(fault),
        })
    }

    fn pairs_left(&self) -> String {
        const NAMED: usize = 3;
        let missed = self.board.never_taken(&self.cards);
        let name = |&(letter, [one, other]): &(char, [usize; 2])| {
            format!("{letter}, at {one} and {other}")
        };
        let mut named: Vec<String> = missed.iter().take(NAMED).map(name).collect();
        if missed.len() > NAMED {
            named.push(format!("and {} more", missed.len() - NAMED));
        }
        named.join("; ")
    }

    /// How many legal calls were made.
    pub fn call_count(&self) -> u64 {
        self.cards.len() as u64
    }

    /// The legal calls, played again through the referee.
    pub fn calls(&self) -> impl Iterator<Item = Call> {
        let mut referee = self.board.referee();
        self.cards.iter().map_while(move |&card| {
            let referee = referee.as_mut()?;
            let (face, outcome) = match referee.call(card.into()).ok()? {
                Flip::First(seen) => (seen.face, None),
                Flip::Second(guess) => (guess.second.face, Some(guess.outcome)),
                Flip::Blind(_) => return None,
            };
            let (number, candies) = (referee.calls(), referee.matches());
            Some(Call { number, card, letter: letter(face), outcome, candies })
        })
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Pattern(description) => description,
            Self::Adversary => "dealt by the adversary",
            Self::Random => "dealt at random",
            Self::Search => "found by searching near the costliest board",
            Self::Given => "as given",
        })
    }
}
