//! Notes, warnings and errors, on standard error.

use std::fmt::Display;
use std::io::Write;

use anstyle::Style;
use memo_core::text::printable;

use super::style;

pub(crate) fn note(message: impl Display) {
    print(style::NOTE, "note", &message);
}

pub(crate) fn warning(message: impl Display) {
    print(style::WARN, "warning", &message);
}

pub(crate) fn error(message: impl Display) {
    print(style::BAD, "error", &message);
}

fn print(style: Style, kind: &str, message: &dyn Display) {
    // Messages quote file names and other people's text, so they are made safe here, once.
    let message = message.to_string();
    let lines: Vec<_> = message.split('\n').map(printable).collect();
    let text = format!("{style}{kind}:{style:#} {}\n", lines.join("\n"));
    // If standard error is broken, there is nowhere left to say so.
    let _ = anstream::stderr().write_all(text.as_bytes());
}
