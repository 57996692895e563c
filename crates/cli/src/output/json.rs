//! JSON that is safe to print.

use std::io::{self, Write};

use memo_core::text::is_control;
use serde_json::ser::Formatter;

/// JSON must escape only the controls below a space, but a file's name may hold others.
pub(super) struct Printable;

impl Formatter for Printable {
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        to: &mut W,
        text: &str,
    ) -> io::Result<()> {
        let mut written = 0;
        for (at, control) in text.char_indices().filter(|&(_, c)| is_control(c)) {
            write!(to, "{}\\u{:04x}", &text[written..at], u32::from(control))?;
            written = at + control.len_utf8();
        }
        to.write_all(&text.as_bytes()[written..])
    }
}
