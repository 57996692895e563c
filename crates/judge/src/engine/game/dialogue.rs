//! The judge's side of one game, with no input or output: bytes in, letters out.

use std::collections::VecDeque;
use std::io;

use memo_core::{Flip, Guess, Referee, Refusal, Rules};

use super::protocol::Parser;
use crate::engine::boards::{AnyDealer, Deal};
use crate::layout::letter;
use crate::{Fault, Game, Limits, Origin};

pub(super) struct Dialogue {
    referee: Referee<AnyDealer>,
    origin: Origin,
    parser: Parser,
    cards: Vec<u8>,
    /// Answers not yet sent. They pile up here if the program does not read them.
    pub(super) answers: VecDeque<u8>,
}

impl Dialogue {
    pub(super) fn new(deal: Deal) -> io::Result<Self> {
        Ok(Self {
            referee: Referee::new(deal.dealer()?, Rules::Ioi).map_err(io::Error::other)?,
            origin: deal.origin(),
            parser: Parser::default(),
            cards: Vec::new(),
            answers: VecDeque::new(),
        })
    }

    /// Plays each call that `bytes` completes.
    pub(super) fn hear(&mut self, bytes: &[u8]) -> Result<(), Fault> {
        for &byte in bytes {
            if let Some(number) = self.parser.push(byte)? {
                self.call(number)?;
            }
        }
        Ok(())
    }

    fn call(&mut self, number: i64) -> Result<(), Fault> {
        if self.referee.calls() == Limits::ENDLESS_CALLS {
            return Err(Fault::EndlessCalls);
        }
        let flip = self.referee.call(number).map_err(|refusal| match refusal {
            Refusal::SameCard(_) => Fault::AlreadyFaceUp(number),
            _ => Fault::OutOfRange(number.to_string()),
        })?;
        self.cards.push(number as u8);
        if let Flip::First(seen) | Flip::Second(Guess { second: seen, .. }) = flip {
            self.answers.extend([letter(seen.face) as u8, b'\n']);
        }
        Ok(())
    }

    pub(super) fn size(&self) -> crate::Size {
        self.referee.dealer().layout().size()
    }

    pub(super) fn has_every_candy(&self) -> bool {
        self.referee.is_complete()
    }

    /// Whether the program may stop here.
    pub(super) fn stop(&self) -> Result<(), Fault> {
        if self.has_every_candy() {
            Ok(())
        } else {
            Err(Fault::StoppedEarly(self.referee.matches()))
        }
    }

    /// The record of the game. `own_protocol` says that the program's author wrote the printing
    /// and reading, which the glue otherwise does.
    pub(super) fn into_game(self, fault: Option<Fault>, own_protocol: bool) -> Game {
        Game {
            board: self.referee.dealer().layout(),
            origin: self.origin,
            advice: fault.as_ref().and_then(|fault| self.advice(fault, own_protocol)),
            cards: self.cards,
            fault,
            stderr: Vec::new(),
        }
    }

    /// Whether most of the pairs that were missed were called together, but across two turns.
    fn is_out_of_step(&self) -> bool {
        let board = self.referee.dealer().layout();
        let missed = board.never_taken(&self.cards);
        let missed_if_shifted = board.never_taken(self.cards.get(1..).unwrap_or_default());
        2 * missed.iter().filter(|pair| !missed_if_shifted.contains(pair)).count() > missed.len()
    }

    fn advice(&self, fault: &Fault, own_protocol: bool) -> Option<&'static str> {
        Some(match fault {
            Fault::OutOfRange(card) if card == "0" => {
                "card 0 is often an index that counts from 0, or a place that was never filled in"
            }
            Fault::AlreadyFaceUp(_) => {
                "calls go in turns of two, and both cards turn back only after the second"
            }
            Fault::StoppedEarly(_) if self.cards.is_empty() && own_protocol => {
                "a command must print its calls; to have play() called, judge the source file"
            }
            Fault::StoppedEarly(_) if self.cards.is_empty() => {
                "play() must call the judge's faceup, and not one of its own"
            }
            Fault::StoppedEarly(candies) if *candies == 0 || self.is_out_of_step() => {
                "a candy needs both cards of a pair in one turn: calls 1 and 2, 3 and 4, and so on"
            }
            _ if !own_protocol => return None,
            Fault::NotANumber(_) | Fault::LongLine(_) | Fault::BlankLines => {
                "print one card number a line, and anything else on standard error"
            }
            Fault::Waiting(_) | Fault::Overdue(_) if self.parser.is_mid_line() => {
                "its last output has no newline: end each call with one, then flush"
            }
            Fault::Waiting(_) | Fault::Overdue(_) if self.has_every_candy() => {
                "it has every candy, and must now exit by itself: its input does not end"
            }
            Fault::Waiting(_) | Fault::Overdue(_) => {
                "a missing flush is likely: flush standard output after each call"
            }
            _ => return None,
        })
    }
}
