//! The apostrophe that keeps a spreadsheet from running a label as a formula.

/// Whether `label` gets an apostrophe in front. One that looks guarded already gets another, so
/// that reading can always take one off.
pub(crate) fn needs_guard(label: &str) -> bool {
    label.len() > 1 && label.trim_start_matches('\'').starts_with(['=', '+', '-', '@'])
}

pub(crate) fn unguard(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|label| needs_guard(label)).unwrap_or(cell)
}

/// Whether a file of this name opens in a spreadsheet.
pub(crate) fn is_csv(name: &str) -> bool {
    name.rsplit_once('.').is_some_and(|(_, extension)| extension.eq_ignore_ascii_case("csv"))
}
