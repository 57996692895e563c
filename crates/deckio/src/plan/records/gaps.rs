//! What the empty lines of a list show: its entries, its sections and their titles.

use super::text;
use crate::profile::names;
use crate::table::Row;

/// A shorter group of lines is an entry, and no section.
const SHORTEST_SECTION: usize = 7;

/// The runs of lines between gaps.
pub(super) fn groups<'s, 'r>(rows: &'s [Row<'r>]) -> impl Iterator<Item = &'s [Row<'r>]> {
    rows.chunk_by(|_, next| !next.after_gap)
}

/// Whether nearly all the groups are of two lines. The lines of one paragraph share its number.
pub(super) fn part_twos(rows: &[Row<'_>]) -> bool {
    let twos = groups(rows).filter(|it| matches!(it, [one, other] if one.line < other.line));
    20 * twos.count() >= 9 * rows.len()
}

/// Whether the first line would put every entry out of step.
pub(super) fn starts_with_title(rows: &[Row<'_>]) -> bool {
    let [first, second, third, ..] = rows else { return false };
    let is_marked = |row| text(row).ends_with(':') || text(row).starts_with('#');
    // Programs often start with the number of entries.
    let is_count = |row| text(row).parse::<u32>().is_ok();
    is_marked(first) && !is_marked(third)
        || is_count(first) && !is_count(third)
        || second.after_gap && !third.after_gap
}

/// Whether `row` is like `Lesson 2` or `Week 3: Food`.
pub(super) fn is_numbered_title(row: &Row<'_>) -> bool {
    let title = text(row).split(':').next().unwrap_or_default();
    let word = title.trim_end_matches(|c: char| c.is_ascii_digit());
    word.len() < title.len() && names::is_division(word.trim_end())
}

/// For each line of a list of two-line entries, whether it is in none. It stands alone where few
/// do, or it is the first of a section where each has a line too many.
pub(super) fn titles(rows: &[Row<'_>]) -> Vec<bool> {
    let with = |test: fn(usize) -> bool| groups(rows).filter(|it| test(it.len())).count();
    let are_lone = 4 * with(|lines| lines == 1) < rows.len();
    let is_odd_section = |lines: usize| lines >= SHORTEST_SECTION && lines % 2 == 1;
    let odd = with(is_odd_section);
    let are_on_top = odd > 1 && 4 * odd >= 3 * with(|lines| lines >= SHORTEST_SECTION);
    let mut titles = Vec::new();
    for group in groups(rows) {
        let lines = group.len();
        let is_on_top = lines % 2 == 1 && (are_on_top || is_numbered_title(&group[0]));
        titles.push(if lines == 1 { are_lone } else { is_on_top });
        titles.resize(titles.len() + lines - 1, false);
    }
    if starts_with_title(rows) {
        titles[0] = true;
    }
    titles
}

pub(super) fn without_titles<'r>(rows: &[Row<'r>]) -> Vec<Row<'r>> {
    let mut follows_title = false;
    let kept = rows.iter().zip(titles(rows)).filter_map(|(row, is_title)| {
        let after_gap = std::mem::replace(&mut follows_title, is_title) || row.after_gap;
        (!is_title).then(|| Row { after_gap, ..row.clone() })
    });
    kept.collect()
}
