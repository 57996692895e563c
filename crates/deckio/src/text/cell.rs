//! A cell of a CSV file: its quotes, and the apostrophe that keeps a spreadsheet from running it.

use std::borrow::Cow;

use super::label::trim;

const SIGNS: [char; 4] = ['=', '+', '-', '@'];
const WIDE_SIGNS: [char; 4] = ['＝', '＋', '－', '＠'];
/// The guard before a full-width sign, or after a semicolon. A bare apostrophe there may be part of
/// a label in a deck that is already written. No label holds the invisible word joiner.
const INNER_GUARD: &str = "'\u{2060}";

/// `text` as a cell of a CSV file, which a spreadsheet shows as text whether it splits the file at
/// commas or at semicolons.
pub fn spreadsheet_cell(text: &str) -> Cow<'_, str> {
    let cell: Cow<'_, str> = match text {
        _ if needs_guard(text) => format!("'{text}").into(),
        _ if text.starts_with(WIDE_SIGNS) => format!("{INNER_GUARD}{text}").into(),
        _ => text.into(),
    };
    if !text.bytes().any(|byte| matches!(byte, b',' | b';' | b'"')) {
        return cell;
    }
    let mut guarded = String::new();
    for part in cell.split_inclusive(';') {
        let start = part.trim_start_matches('"');
        let runs =
            !guarded.is_empty() && (start.starts_with(SIGNS) || start.starts_with(WIDE_SIGNS));
        guarded.extend([if runs { INNER_GUARD } else { "" }, part]);
    }
    enquote(&guarded).into()
}

/// A label that looks guarded already gets another apostrophe, so reading can always take one off.
fn needs_guard(label: &str) -> bool {
    label.len() > 1 && label.trim_start_matches('\'').starts_with(SIGNS)
}

/// Undoes the guards of [`spreadsheet_cell`].
pub(crate) fn unguard(cell: &str) -> Cow<'_, str> {
    let cell = cell.strip_prefix('\'').filter(|label| needs_guard(label)).unwrap_or(cell);
    if cell.contains('\'') { cell.replace(INNER_GUARD, "").into() } else { cell.into() }
}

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
pub(crate) fn unquote(cell: &str) -> Cow<'_, str> {
    let cell = trim(cell);
    if quoted_length(cell) != Some(cell.len()) {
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
