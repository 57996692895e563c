//! The rows at the top of a pair deck that hold no cards.

use super::survey::{SAMPLE, Survey};
use super::{column_names, glimpse};
use crate::syntax::Line;

/// A header is looked for among this many rows.
const TOP_ROWS: usize = 3;

fn top_rows<'a>(survey: &Survey<'a>) -> impl Iterator<Item = Line<'a>> {
    let separator = survey.separator();
    let lines = survey.lines(Some(separator)).take(SAMPLE);
    lines.filter(move |line| separator.filled(glimpse(line.text)).next().is_some()).take(TOP_ROWS)
}

fn column_names<'a>(survey: &Survey<'a>) -> Option<Line<'a>> {
    top_rows(survey).find(|line| column_names::head(survey.separator().filled(glimpse(line.text))))
}

/// The last row that is not cards. `given` is whether the user says that there is a header.
pub(super) fn find<'a>(survey: &Survey<'a>, given: Option<bool>) -> Option<Line<'a>> {
    match given {
        Some(false) => None,
        Some(true) => column_names(survey).or_else(|| {
            let is_title = |line: Line<'_>| !survey.separator().splits(line.text);
            top_rows(survey).nth(usize::from(survey.title.is_some_and(is_title)))
        }),
        None => column_names(survey).or(survey.title),
    }
}

/// Whether a header makes the file a pair deck, whatever its rows look like.
pub(super) fn heads_pairs(survey: &Survey<'_>, given: Option<bool>) -> bool {
    let separator = survey.separator();
    let header = if given.is_some() { find(survey, given) } else { column_names(survey) };
    let Some(header) = header.filter(|line| separator.splits(line.text)) else { return false };
    let mut below = survey.lines(Some(separator)).after(header.number).take(SAMPLE).peekable();
    if below.peek().is_none() {
        // One line of three or more cells is a list of words, even of these words.
        return separator.filled(header.text).nth(2).is_none();
    }
    // `English - Spanish` above lines that have no dash is only a title.
    below.any(|line| separator.cells(line.text).nth(1).is_some())
}
