//! The console game: one question at a time, over any reader and writer.
//!
//! Courses script this dialogue through standard input, so the order of its questions is fixed.

mod answer;
mod input;
mod screen;
mod setup;
mod turns;

use std::io::{self, BufRead, Write};

use self::screen::Screen;
pub use self::screen::Terminal;
pub use self::setup::{Order, Setup, SetupError, Source, Venue};

/// The dialogue with a player.
pub struct Console<'a> {
    screen: Screen<'a>,
    notify: Box<dyn FnMut(Notice) + 'a>,
    warnings_given: usize,
}

/// A remark that is not part of the dialogue, and belongs on standard error.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// What was assumed about a deck's file.
    Note(String),
    /// A save that failed, or a flag that does nothing.
    Warning(String),
}

/// What cuts the dialogue short.
#[derive(Debug)]
enum Stop {
    Quit,
    EndOfInput,
    /// The input is endless, and none of it is an answer.
    Flooded,
    Io(io::Error),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl<'a> Console<'a> {
    /// A dialogue with no wrapping and no escape codes, as a pipe needs.
    pub fn new(
        input: impl BufRead + 'a,
        output: impl Write + 'a,
        notify: impl FnMut(Notice) + 'a,
    ) -> Self {
        let screen = Screen::new(Box::new(input), Box::new(output));
        Self { screen, notify: Box::new(notify), warnings_given: 0 }
    }

    /// Says that the output is this terminal, so that boards wrap and a miss is erased.
    pub fn on_terminal(mut self, terminal: impl Terminal + 'a) -> Self {
        self.screen.attach(Box::new(terminal));
        self
    }

    fn notify(&mut self, notice: Notice) -> io::Result<()> {
        self.screen.flush()?;
        (self.notify)(notice);
        Ok(())
    }

    /// Says goodbye if the dialogue was cut short.
    fn conclude<T>(&mut self, result: Result<T, Stop>) -> io::Result<Option<T>> {
        let reason = match result {
            Ok(value) => return self.screen.flush().map(|()| Some(value)),
            Err(Stop::Io(error)) => return Err(error),
            Err(Stop::Quit) => "You left before the end.",
            Err(Stop::EndOfInput) => "The input ended before the game did.",
            Err(Stop::Flooded) => "The input goes on and on without an answer, so the game ends.",
        };
        self.screen.erase_secret()?;
        self.screen.say(&format!("{reason} Goodbye!"))?;
        self.screen.flush().map(|()| None)
    }
}
