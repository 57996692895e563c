//! Whether a cell that is alone in its row is a heading, or half a pair.

use super::columns::TablePlan;
use crate::table::Row;

/// Below every level that a file can state.
const INFERRED: u8 = 10;

/// The level of the heading that `row` is, if it stands out as one. The first row always does.
pub(crate) fn heading_level(
    row: &Row<'_>,
    plan: &TablePlan,
    is_first: bool,
    given: Option<bool>,
) -> Option<u8> {
    let line =
        row.source.filter(|_| plan.split.separators.iter().all(|own| own.delimiter().is_none()));
    // In a typed list, `# Lesson 1 - Food` is a heading for all its dash.
    let text = row
        .lone()
        .map(|cell| &*cell.text)
        .or(line.filter(|line| line.starts_with("# ") || line.starts_with("## ")))?;
    let hashes = text.len() - text.trim_start_matches('#').len();
    let level = if (1..7).contains(&hashes) { hashes as u8 } else { INFERRED };

    let is_in_capitals = |text: &str| {
        text.len() > 2 && text.contains(char::is_uppercase) && !text.contains(char::is_lowercase)
    };
    let column = plan.profile.get(&row.cells[0].column);
    let mut words = text.split(' ');
    let is_numbered = words.next().is_some_and(|word| word.starts_with(char::is_uppercase))
        && words.next().is_some_and(|word| word.starts_with(char::is_numeric));
    let stands_out = is_first
        || row.after_gap && !plan.is_double_spaced
        || text.starts_with(['#', '[', '='])
        || text.starts_with("--")
        || text.starts_with("**")
        || text.ends_with(':')
        || is_in_capitals(text) && column.is_none_or(|column| column.share(is_in_capitals) < 0.5)
        || is_numbered;
    given.unwrap_or(stands_out && text.contains(char::is_alphabetic)).then_some(level)
}
