//! CSV quoting: a cell in double quotes, with each quote inside it doubled.

use std::borrow::Cow;

use super::label::trim;

/// The length of the quoted text that `text` starts with, both quotes included.
pub(crate) fn quoted_length(text: &str) -> Option<usize> {
    let mut bytes = text.strip_prefix('"')?.bytes();
    loop {
        bytes.find(|&byte| byte == b'"')?;
        let length = text.len() - bytes.len();
        if bytes.next() != Some(b'"') {
            return Some(length);
        }
    }
}

/// What a cell holds: trimmed, and without its quotes if they enclose all of it.
#[inline]
pub(crate) fn unquote(cell: &str) -> Cow<'_, str> {
    let cell = trim(cell);
    if !cell.starts_with('"') || quoted_length(cell) != Some(cell.len()) {
        return cell.into();
    }
    let inside = trim(&cell[1..cell.len() - 1]);
    if inside.contains('"') { inside.replace("\"\"", "\"").into() } else { inside.into() }
}

pub(crate) fn enquote(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}

/// Whether `line` could be a row of a CSV file that has an empty cell at one end.
pub(crate) fn is_padded(line: &str) -> bool {
    line.starts_with([',', ';']) || line.ends_with([',', ';'])
}
