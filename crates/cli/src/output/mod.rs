//! Everything that commands print goes through here, so that they all look alike.

pub(crate) mod histogram;
mod json;
pub(crate) mod notice;
pub(crate) mod progress;
pub(crate) mod style;
pub(crate) mod table;
pub(crate) mod terminal;

use std::fmt::Display;
use std::io::{self, BufWriter, Write};

use anstream::{AutoStream, ColorChoice};
use anstyle::Style;
use serde::Serialize;

const FIELD_WIDTH: usize = 11;

/// Standard output, buffered.
pub(crate) struct Output {
    writer: BufWriter<Box<dyn Write>>,
    colour: bool,
}

impl Output {
    pub(crate) fn new() -> Self {
        let colour = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        let stream: Box<dyn Write> =
            if colour { Box::new(anstream::stdout()) } else { Box::new(io::stdout()) };
        Self { writer: BufWriter::with_capacity(1 << 16, stream), colour }
    }

    pub(crate) fn has_colour(&self) -> bool {
        self.colour
    }

    /// `text` in one of the [`style`]s, if colour is wanted.
    pub(crate) fn paint(&self, style: Style, text: impl Display) -> String {
        if self.colour { format!("{style}{text}{style:#}") } else { text.to_string() }
    }

    /// Prints `value` as one line of JSON.
    pub(crate) fn json(&mut self, value: &impl Serialize) -> io::Result<()> {
        value
            .serialize(&mut serde_json::Serializer::with_formatter(&mut *self, json::Printable))?;
        writeln!(self)
    }

    /// Prints a named value. The values of successive calls line up.
    pub(crate) fn field(&mut self, name: &str, value: impl Display) -> io::Result<()> {
        let name = self.paint(style::STRONG, format_args!("{name:<FIELD_WIDTH$}"));
        writeln!(self, "{name}{value}")
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes).map_err(name_the_stream)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush().map_err(name_the_stream)
    }
}

fn name_the_stream(error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot write to standard output: {error}"))
}
