//! The rows that start a section: a heading, or the header again.

use super::{Markup, has_cloze};
use crate::label::same_name;
use crate::plan::TablePlan;
use crate::profile::names;
use crate::table::Row;

/// Whether `row` is a lone cell that heads a section, and not a word that lacks its partner.
/// `is_expected` is whether it is where a title goes, or the table began with one.
pub(super) fn is_heading(row: &Row<'_>, plan: &TablePlan<'_>, is_expected: bool) -> bool {
    const LONGEST: usize = 80;
    let [cell] = &row.cells[..] else { return false };
    let (text, front) = (&*cell.text, plan.side_columns().min());
    let is_marked =
        text.starts_with(['#', '[', '=']) || text.starts_with("//") || text.ends_with([':', '：']);
    let (Some(&front), true) = (front, plan.format.gives_pairs()) else {
        return is_marked && text.len() > 1;
    };
    let column = plan.profile.get(&cell.column);
    let is_unlike =
        |has: fn(&str) -> bool| has(text) && column.is_none_or(|it| it.share(has) < 0.2);
    // A glossary has a heading for each letter.
    let is_initial = is_unlike(|it| it.len() == 1 && it.starts_with(char::is_uppercase))
        && column.is_some_and(|it| it.cells.len() > 20);
    cell.column <= front
        && (text.chars().nth(1).is_some() || is_initial)
        && !has_cloze(text)
        && (is_marked
            || !text.starts_with(char::is_lowercase)
                && text.chars().count() < LONGEST
                && (is_expected
                    || row.after_gap
                    || is_unlike(|it| it.contains(char::is_numeric))
                    || is_unlike(|it| {
                        it.contains(char::is_uppercase) && !it.contains(char::is_lowercase)
                    })))
}

/// Whether `row` is the header again with some of its names changed. A `Part` or a `Noun` beside the
/// sides may be the row's own.
pub(super) fn is_another_header(row: &Row<'_>, plan: &TablePlan<'_>) -> bool {
    let mut names = plan.header.iter().flat_map(|header| &header.names);
    let is_side = |column| plan.side_columns().any(|side| side == column);
    plan.markup != Markup::Kept
        && names
            .any(|(column, name)| is_side(column) && row.get(*column).eq_ignore_ascii_case(name))
        && names::are_header(row.texts())
}

/// Quotes that the header lacks make a row a pair, which is how `front,back` itself is written.
pub(super) fn repeats_header(row: &Row<'_>, plan: &TablePlan<'_>) -> bool {
    plan.header.as_ref().is_some_and(|header| {
        plan.skipped > 0
            && row.is_quoted == header.is_quoted
            && row.width() == header.names.len()
            && row
                .texts()
                .zip(&header.names)
                .all(|(text, name)| text.len() == name.1.len() && same_name(text, &name.1))
    })
}
