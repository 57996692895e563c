//! The apostrophe that keeps a spreadsheet from running a label as a formula.

use std::borrow::Cow;

use super::quotes::enquote;

const SIGNS: [char; 4] = ['=', '+', '-', '@'];
const WIDE_SIGNS: [char; 4] = ['＝', '＋', '－', '＠'];

/// The guard before a full-width sign, or after a semicolon. A bare apostrophe there may be part of
/// a label in a deck that is already written. No label holds the invisible word joiner.
const INNER_GUARD: &str = "'\u{2060}";

/// `text` as a cell of a CSV file, which a spreadsheet shows as text whether it splits the file at
/// commas or at semicolons.
pub fn spreadsheet_cell(text: &str) -> Cow<'_, str> {
    let mut cell = Cow::from(text);
    if needs_guard(text) {
        cell = format!("'{text}").into();
    } else if text.starts_with(WIDE_SIGNS) {
        cell = format!("{INNER_GUARD}{text}").into();
    }
    if !text.bytes().any(|byte| matches!(byte, b',' | b';' | b'"')) {
        return cell;
    }
    let mut guarded = String::with_capacity(cell.len());
    for part in cell.split_inclusive(';') {
        let start = part.trim_start_matches('"');
        if !guarded.is_empty() && (start.starts_with(SIGNS) || start.starts_with(WIDE_SIGNS)) {
            guarded.push_str(INNER_GUARD);
        }
        guarded.push_str(part);
    }
    enquote(&guarded).into()
}

/// Whether `label` gets an apostrophe in front. One that looks guarded already gets another, so
/// that reading can always take one off.
fn needs_guard(label: &str) -> bool {
    label.len() > 1 && label.trim_start_matches('\'').starts_with(SIGNS)
}

/// Undoes the guards of [`spreadsheet_cell`].
pub(crate) fn unguard(cell: &str) -> Cow<'_, str> {
    let cell = cell.strip_prefix('\'').filter(|label| needs_guard(label)).unwrap_or(cell);
    if cell.as_bytes().contains(&b'\'') {
        cell.replace(INNER_GUARD, "").into()
    } else {
        cell.into()
    }
}

/// Whether `name` ends in one of `extensions`, in any case.
pub(crate) fn has_extension(name: &str, extensions: &[&str]) -> bool {
    let (_, own) = name.rsplit_once('.').unwrap_or_default();
    extensions.iter().any(|extension| extension.eq_ignore_ascii_case(own))
}
