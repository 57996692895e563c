//! What the empty lines of a list show: its entries, its sections and their titles.

use super::text;
use crate::profile::names;
use crate::table::{Row, groups};

/// A shorter group of lines is an entry, and no section.
const SHORTEST_SECTION: usize = 7;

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

/// Which lines of a list are the titles of its sections.
#[derive(Clone, Copy)]
pub(super) struct Titles {
    /// Those that stand alone between gaps.
    are_lone: bool,
    /// Those like `Lesson 2`, which in other lists are terms.
    are_numbered: bool,
}

impl Titles {
    /// For entries of any length, whose term may have a gap below it.
    pub(super) fn among_entries(sample: &[Row<'_>]) -> Self {
        let mut lengths: Vec<usize> = groups(sample).map(<[_]>::len).collect();
        lengths.sort_unstable();
        let usual = lengths.get(lengths.len() / 2).copied().unwrap_or(0);
        let is_titled = |group: &[Row<'_>]| {
            let [title, next, ..] = group else { return false };
            // Above `Lektion 1`, it is a term.
            let is_translated = text(title).rsplit(' ').next() == text(next).rsplit(' ').next();
            (group.len() > usual || group.len() >= SHORTEST_SECTION)
                && is_numbered_title(title)
                && !is_translated
        };
        let are_lone = 3 * lone(sample) < lengths.len();
        Self { are_lone, are_numbered: groups(sample).any(is_titled) }
    }

    /// For entries of two lines, which may have no gap between them.
    pub(super) fn among_twos(sample: &[Row<'_>]) -> Self {
        Self { are_lone: 4 * lone(sample) < sample.len(), ..Self::among_entries(sample) }
    }

    pub(super) fn has(self, row: &Row<'_>, is_above_gap: bool) -> bool {
        (row.after_gap || row.line == 1)
            && (self.are_lone && is_above_gap || self.are_numbered && is_numbered_title(row))
    }

    /// Each of `rows`, and whether it is a title. A title leaves a gap.
    pub(super) fn mark<'r>(
        self,
        rows: impl Iterator<Item = Row<'r>>,
    ) -> impl Iterator<Item = (Row<'r>, bool)> {
        let (mut rows, mut is_below_title) = (rows.peekable(), true);
        std::iter::from_fn(move || {
            let mut row = rows.next()?;
            row.after_gap |= is_below_title;
            let is_above_gap = rows.peek().is_none_or(|next| next.after_gap);
            is_below_title = row.heading.is_some() || self.has(&row, is_above_gap);
            Some((row, is_below_title))
        })
    }
}

fn lone(rows: &[Row<'_>]) -> usize {
    groups(rows).filter(|group| group.len() == 1).count()
}

/// Whether `row` is like `Lesson 2` or `Week 3: Food`.
pub(super) fn is_numbered_title(row: &Row<'_>) -> bool {
    let title = text(row).split(':').next().unwrap_or_default();
    let word = title.trim_end_matches(|c: char| c.is_ascii_digit());
    word.len() < title.len() && names::is_division(word.trim_end())
}
