//! One board, played by one fresh process.

mod advice;
mod dialogue;
mod pipes;
mod protocol;
mod transcript;

use std::io;
use std::process::Stdio;
use std::time::Duration;

use rustix::event::PollFlags;

use self::advice::{Ending, advice};
use self::dialogue::Dialogue;
use self::pipes::Pipes;
use self::transcript::Transcript;
use super::boards::Deal;
use super::process::{Host, Meter, Process, crash};
use crate::build::Program;
use crate::{Error, Fault, Game, Limits, Usage};

const READ_SIZE: usize = 1 << 16;
/// Enough to empty the largest pipe, and not for ever should something still be writing.
const LAST_READS: usize = 32;
/// The processor time in which a program may finish what it was saying after a bad call.
const LAST_WORDS: Duration = Duration::from_millis(200);

pub(super) struct PlayedBoard {
    pub(super) game: Game,
    pub(super) usage: Option<Usage>,
    pub(super) aftermath: Aftermath,
}

/// What it takes to explain a game, which is worth doing only for the one that decides.
pub(super) struct Aftermath {
    transcript: Transcript,
    ending: Ending,
}

impl Aftermath {
    pub(super) fn explain(self, game: &mut Game, program: &Program) {
        let file = program.source().map(|source| source.name.as_str());
        (game.printed, game.stderr) =
            self.transcript.read(|text| program.in_users_terms(text), file);
        game.advice = advice(game, self.ending, program.source());
    }
}

/// Plays `deal`, unless it becomes `unwanted` first.
pub(super) fn play(
    program: &Program,
    deal: Deal,
    host: Host,
    limits: Limits,
    unwanted: &dyn Fn() -> bool,
) -> Result<PlayedBoard, Error> {
    if unwanted() {
        return Err(Error::Stopped);
    }
    let dialogue = Dialogue::new(deal).map_err(Error::System)?;
    let mut command = program.command(deal.size());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut process =
        Process::start(&mut command, host, limits).map_err(|cause| program.cannot_start(cause))?;
    let mut board = RunningBoard {
        pipes: Pipes::take_from(&mut process.child).map_err(Error::System)?,
        process,
        meter: Meter::start(limits),
        dialogue,
        transcript: Transcript::default(),
        buffer: vec![0; READ_SIZE],
    };
    let fault = match board.converse(unwanted).and_then(|()| board.conclude()) {
        Ok(()) => None,
        Err(Halt::Fault(fault)) => Some(fault),
        Err(Halt::Trouble(error)) => return Err(error),
    };
    board.take_last_errors();
    let RunningBoard { meter, dialogue, transcript, .. } = board;
    let aftermath = Aftermath { transcript, ending: dialogue.ending() };
    Ok(PlayedBoard { game: dialogue.into_game(fault), usage: meter.most_used(), aftermath })
}

/// Why a game ends short of a clean finish.
enum Halt {
    Fault(Fault),
    Trouble(Error),
}

impl From<Fault> for Halt {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}

impl From<io::Error> for Halt {
    fn from(cause: io::Error) -> Self {
        Self::Trouble(Error::System(cause))
    }
}

/// A program in the middle of a board.
struct RunningBoard {
    process: Process,
    pipes: Pipes,
    meter: Meter,
    dialogue: Dialogue,
    transcript: Transcript,
    buffer: Vec<u8>,
}

impl RunningBoard {
    /// Answers calls until the program exits.
    fn converse(&mut self, unwanted: &dyn Fn() -> bool) -> Result<(), Halt> {
        loop {
            let unsent = !self.dialogue.answers.is_empty();
            let watched = [
                self.pipes.calls.watch(PollFlags::IN),
                self.pipes.errors.watch(PollFlags::IN),
                if unsent { self.pipes.answers.watch(PollFlags::OUT) } else { None },
            ];
            let ([calls, errors, _], exited) =
                self.process.wait(watched, self.meter.remaining())?;
            if exited {
                return Ok(());
            }
            // First, since whatever was printed before a call has arrived by now.
            if errors {
                self.take_errors();
            }
            if calls {
                self.take_calls()?;
            }
            self.pipes.answers.send(&mut self.dialogue.answers);
            if self.meter.remaining().is_zero() {
                if unwanted() {
                    return Err(Halt::Trouble(Error::Stopped));
                }
                self.meter.tick(&self.process, !calls && !errors)?;
            }
        }
    }

    fn take_errors(&mut self) {
        let bytes = self.pipes.errors.receive(&mut self.buffer);
        self.transcript.push(self.dialogue.calls_heard(), bytes);
    }

    fn take_calls(&mut self) -> Result<(), Halt> {
        let was_complete = self.dialogue.has_every_candy();
        if let Err(fault) = self.dialogue.hear(self.pipes.calls.receive(&mut self.buffer)) {
            self.let_settle()?;
            return Err(fault.into());
        }
        // The program is waiting for its last answer: the latest time that it is surely there to
        // be measured.
        if self.dialogue.has_every_candy() && !was_complete {
            self.meter.measure(&self.process)?;
        }
        Ok(())
    }

    /// Lets the program run until it waits or exits, so that how much it has written to standard
    /// error does not depend on how soon it is killed.
    fn let_settle(&mut self) -> io::Result<()> {
        self.pipes.answers.send(&mut self.dialogue.answers);
        let mut deadline = None;
        loop {
            let watched = [self.pipes.errors.watch(PollFlags::IN)];
            let ([errors], exited) = self.process.wait(watched, self.meter.remaining())?;
            self.take_errors();
            if exited {
                return Ok(());
            }
            if self.meter.remaining().is_zero() {
                let within_limits = self.meter.tick(&self.process, !errors).is_ok();
                let time = if within_limits { self.meter.time_if_running() } else { None };
                if time.is_none_or(|time| time > *deadline.get_or_insert(time + LAST_WORDS)) {
                    return Ok(());
                }
            }
        }
    }

    /// Judges a program that has exited. What it printed comes first, so that an illegal call
    /// outranks whatever followed it.
    fn conclude(&mut self) -> Result<(), Halt> {
        let within_limits = self.meter.close(&self.process);
        let status = self.process.end()?;
        for _ in 0..LAST_READS {
            match self.pipes.calls.receive(&mut self.buffer) {
                [] => break,
                bytes => self.dialogue.hear(bytes)?,
            }
        }
        self.dialogue.hear(b"\n")?;
        within_limits?;
        crash(status).map_or(Ok(()), Err)?;
        Ok(self.dialogue.stop()?)
    }

    /// Ends the program, and collects the rest of its standard error.
    fn take_last_errors(&mut self) {
        // The verdict is settled, so the status no longer matters.
        let _ = self.process.end();
        for _ in 0..LAST_READS {
            self.take_errors();
        }
    }
}
