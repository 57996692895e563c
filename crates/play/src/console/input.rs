//! Reads answers, one to a line, whatever bytes arrive.

use std::collections::VecDeque;
use std::io::{self, BufRead, Read};

use super::Stop;

/// The longest answer: room for any path.
const MAX_ANSWER_BYTES: usize = 4096;
/// A line that goes on past this is taken to be endless.
const MAX_LINE_BYTES: u64 = 64 << 20;
/// So is input that gives this many answers in a row without turning a card.
const MAX_IDLE_ANSWERS: u32 = 100_000;

pub(super) struct Line {
    /// Trimmed; `None` if it is not UTF-8, or is far too long to be an answer.
    pub(super) text: Option<String>,
    /// As it was typed, for working out how much of the screen it took.
    pub(super) typed: Vec<u8>,
}

pub(super) struct Input<'a> {
    reader: Box<dyn BufRead + 'a>,
    /// What was typed before its question was asked.
    early: VecDeque<Result<Line, Stop>>,
    idle_answers: u32,
}

impl<'a> Input<'a> {
    pub(super) fn new(reader: Box<dyn BufRead + 'a>) -> Self {
        Self { reader, early: VecDeque::new(), idle_answers: 0 }
    }

    pub(super) fn has_early(&self) -> bool {
        !self.early.is_empty()
    }

    /// Reads a line that is waiting, to be given out later. `None` at the end of the input.
    pub(super) fn read_early(&mut self) -> Option<&Line> {
        if self.early.back().is_some_and(Result::is_err) {
            return None;
        }
        let line = self.read();
        self.early.push_back(line);
        self.early.back()?.as_ref().ok()
    }

    pub(super) fn next(&mut self) -> Result<Line, Stop> {
        self.idle_answers += 1;
        if self.idle_answers > MAX_IDLE_ANSWERS {
            return Err(Stop::Flooded);
        }
        self.early.pop_front().unwrap_or_else(|| self.read())
    }

    pub(super) fn note_progress(&mut self) {
        self.idle_answers = 0;
    }

    fn read(&mut self) -> Result<Line, Stop> {
        let mut typed = Vec::new();
        let mut reader = self.reader.by_ref().take(MAX_ANSWER_BYTES as u64);
        if reader.read_until(b'\n', &mut typed).map_err(name_the_stream)? == 0 {
            return Err(Stop::EndOfInput);
        }
        if typed.len() == MAX_ANSWER_BYTES && !typed.ends_with(b"\n") {
            reader.set_limit(MAX_LINE_BYTES);
            reader.skip_until(b'\n')?;
            return if reader.limit() == 0 {
                Err(Stop::Flooded)
            } else {
                Ok(Line { text: None, typed })
            };
        }
        // A script saved on Windows may begin with a byte-order mark.
        let is_padding = |c: char| c.is_whitespace() || c == '\u{feff}';
        let text = str::from_utf8(&typed).ok().map(|text| text.trim_matches(is_padding).to_owned());
        Ok(Line { text, typed })
    }
}

fn name_the_stream(error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot read the answers from the input: {error}"))
}
