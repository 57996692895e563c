//! The judge's side of one game, with no input or output: bytes in, letters out.

use std::collections::VecDeque;
use std::io;

use memo_core::{Flip, Guess, Referee, Refusal, Rules};

use super::advice::Ending;
use super::protocol::Parser;
use crate::engine::boards::{AnyDealer, Deal};
use crate::layout::letter;
use crate::{Fault, Game, Limits, Origin};

pub(super) struct Dialogue {
    referee: Referee<AnyDealer>,
    origin: Origin,
    parser: Parser,
    cards: Vec<u8>,
    has_refused: bool,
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
            has_refused: false,
            answers: VecDeque::new(),
        })
    }

    /// Plays each call that `bytes` completes.
    pub(super) fn hear(&mut self, bytes: &[u8]) -> Result<(), Fault> {
        let mut hear = |&byte| self.parser.push(byte)?.map_or(Ok(()), |number| self.call(number));
        bytes.iter().try_for_each(&mut hear).inspect_err(|_| self.has_refused = true)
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

    /// The calls so far, with one that was illegal.
    pub(super) fn calls_heard(&self) -> u64 {
        self.referee.calls() + u64::from(self.has_refused)
    }

    pub(super) fn ending(&self) -> Ending {
        Ending { is_mid_line: self.parser.is_mid_line(), has_every_candy: self.has_every_candy() }
    }

    /// The record of the game, with nothing explained yet.
    pub(super) fn into_game(self, fault: Option<Fault>) -> Game {
        Game {
            board: self.referee.dealer().layout(),
            origin: self.origin,
            cards: self.cards,
            fault,
            advice: None,
            stderr: Vec::new(),
            printed: Vec::new(),
            replay_warning: None,
        }
    }
}
