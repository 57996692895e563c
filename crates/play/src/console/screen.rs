//! Prints the dialogue and, at a terminal, erases what must not stay.
//!
//! A secret is erased by moving up over the rows that it took. That leaves everything above it
//! alone, but works only while all of it is on the screen, so a secret is kept short enough.

use std::io::{self, BufRead, Write};

use memo_core::text::{pad, width};
use memo_core::{Position, View};

use super::input::{Input, Line};
use super::{Stop, answer};

/// The rows that a question and its answer may need below a secret.
const QUESTION_ROWS: usize = 3;

/// What the console needs to know about the terminal that it prints to.
pub trait Terminal {
    /// The columns and the rows, now.
    fn size(&self) -> (usize, usize);

    /// Whether it obeys escape codes.
    fn can_erase(&self) -> bool;

    /// Whether the answers are typed at it too, and so show as they are typed.
    fn is_interactive(&self) -> bool;

    /// Whether a line has been typed that is not yet read.
    fn has_typed_line(&self) -> bool;
}

pub(super) struct Screen<'a> {
    pub(super) input: Input<'a>,
    output: Box<dyn Write + 'a>,
    terminal: Option<Box<dyn Terminal + 'a>>,
    secret: Option<Secret>,
}

struct Secret {
    /// The gist, to print again if the rest must go to make room.
    caption: String,
    /// All that has shown on the screen since it began.
    shown: String,
}

impl<'a> Screen<'a> {
    pub(super) fn new(input: Box<dyn BufRead + 'a>, output: Box<dyn Write + 'a>) -> Self {
        Self { input: Input::new(input), output, terminal: None, secret: None }
    }

    pub(super) fn attach(&mut self, terminal: Box<dyn Terminal + 'a>) {
        self.terminal = Some(terminal);
    }

    pub(super) fn is_interactive(&self) -> bool {
        self.terminal.as_ref().is_some_and(|terminal| terminal.is_interactive())
    }

    pub(super) fn flush(&mut self) -> io::Result<()> {
        self.output.flush()
    }

    /// Prints a sentence or two on a line of their own.
    pub(super) fn say(&mut self, text: &str) -> io::Result<()> {
        let text = self.wrapped(text, 0) + "\n";
        if let Some(secret) = &self.secret
            && !self.fits(&(secret.shown.clone() + &text))
        {
            let caption = secret.caption.clone();
            self.erase_secret()?;
            self.begin_secret("", caption)?;
        }
        self.write(&text)
    }

    pub(super) fn say_in_box(&mut self, text: &str) -> io::Result<()> {
        let text = self.wrapped(text, "*    *".len());
        let inner = text.lines().map(width).max().unwrap_or(0);
        let edge = "*".repeat(inner + 6);
        let lines = [""].into_iter().chain(text.lines()).chain([""]);
        let middle: String = lines.map(|line| format!("*  {}  *\n", pad(line, inner))).collect();
        self.write(&format!("{edge}\n{middle}{edge}\n"))
    }

    pub(super) fn show(&mut self, view: &View<'_>) -> io::Result<()> {
        let columns = self.columns();
        write!(self.output, "\n{}\n", view.text(columns))
    }

    /// Shows a board that may have to be erased, or as much of it around `cards` as fits.
    pub(super) fn show_secret(
        &mut self,
        view: &View<'_>,
        cards: &[Position],
        caption: String,
    ) -> io::Result<()> {
        let Some((columns, rows)) = self.terminal.as_ref().map(|terminal| terminal.size()) else {
            return self.show(view).and_then(|()| self.say(&caption));
        };
        let fitting = |board: String| {
            let board = format!("\n{board}\n");
            self.fits(&format!("{board}{}\n", self.wrapped(&caption, 0))).then_some(board)
        };
        let might_fit = view.slots().len() <= columns * rows;
        let whole = might_fit.then(|| view.text(Some(columns)).to_string()).and_then(fitting);
        let board = whole.or_else(|| fitting(view.text_around(cards, Some(columns)).to_string()));
        self.begin_secret(&board.unwrap_or_default(), caption)
    }

    fn begin_secret(&mut self, board: &str, caption: String) -> io::Result<()> {
        self.collect_typed_lines();
        let text = format!("{board}{}\n", self.wrapped(&caption, 0));
        self.secret = Some(Secret { caption, shown: String::new() });
        self.write(&text)
    }

    /// Lets the secret stay.
    pub(super) fn keep_secret(&mut self) {
        self.secret = None;
    }

    /// Takes the secret off the screen, and says whether there was one to take.
    pub(super) fn erase_secret(&mut self) -> io::Result<bool> {
        self.collect_typed_lines();
        let (Some(secret), Some(terminal)) = (self.secret.take(), &self.terminal) else {
            return Ok(false);
        };
        let (columns, rows) = terminal.size();
        let erase = if terminal.can_erase() {
            format!("\r\x1b[{}A\x1b[J", rows_taken(&secret.shown, columns))
        } else {
            "\n".repeat(rows)
        };
        self.write(&erase).map(|()| true)
    }

    /// Asks until `understand` accepts the answer.
    pub(super) fn ask<T>(
        &mut self,
        question: &str,
        mut understand: impl FnMut(&str) -> Result<T, String>,
    ) -> Result<T, Stop> {
        loop {
            let understood = match self.read_answer(question)? {
                Some(text) => understand(&text),
                None => Err("That is not text that can be an answer.".to_owned()),
            };
            match understood {
                Ok(value) => return Ok(value),
                Err(complaint) => self.say(&complaint)?,
            }
        }
    }

    /// Takes one line, whatever it holds.
    pub(super) fn pause(&mut self) -> Result<(), Stop> {
        self.read_answer("Press enter to continue.").map(drop)
    }

    fn read_answer(&mut self, question: &str) -> Result<Option<String>, Stop> {
        self.flush()?;
        self.collect_typed_lines();
        let echoes = self.is_interactive() && !self.input.has_early();
        self.write(&(self.wrapped(question, 1) + " "))?;
        self.flush()?;
        let line = self.input.next();
        match &line {
            Ok(line) if echoes => self.note_shown(&echo(line)),
            _ => self.write("\n")?,
        }
        line.and_then(|line| match line.text {
            Some(text) if answer::is_quit(&text) => Err(Stop::Quit),
            text => Ok(text),
        })
    }

    /// Lines that are pasted or typed ahead show at once, and move the cursor down.
    fn collect_typed_lines(&mut self) {
        while self.terminal.as_ref().is_some_and(|at| at.is_interactive() && at.has_typed_line())
            && let Some(shown) = self.input.read_early().map(echo)
        {
            self.note_shown(&shown);
        }
    }

    fn write(&mut self, text: &str) -> io::Result<()> {
        self.note_shown(text);
        self.output.write_all(text.as_bytes())
    }

    fn note_shown(&mut self, text: &str) {
        if let Some(secret) = &mut self.secret {
            secret.shown.push_str(text);
        }
    }

    fn columns(&self) -> Option<usize> {
        self.terminal.as_ref().map(|terminal| terminal.size().0.max(1))
    }

    fn wrapped(&self, text: &str, margin: usize) -> String {
        match self.columns() {
            Some(columns) => textwrap::fill(text, columns.saturating_sub(margin).max(1)),
            None => text.to_owned(),
        }
    }

    fn fits(&self, secret: &str) -> bool {
        self.terminal
            .as_ref()
            .map(|terminal| terminal.size())
            .is_none_or(|(columns, rows)| rows_taken(secret, columns) + QUESTION_ROWS <= rows)
    }
}

/// Text as wide as what the terminal showed while `line` was typed. A control key shows as two
/// characters, and a tab as up to eight.
fn echo(line: &Line) -> String {
    let typed = String::from_utf8_lossy(&line.typed).replace('\t', "        ");
    typed.trim_end_matches('\n').replace(char::is_control, "^^") + "\n"
}

fn rows_taken(text: &str, columns: usize) -> usize {
    text.lines().map(|line| width(line).div_ceil(columns.max(1)).max(1)).sum()
}
