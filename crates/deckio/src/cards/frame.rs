//! What stands round every cell of a column, and so is part of no card: a list's numbers, a
//! caption, or the quotes and brackets of the program that a list was copied from.

use std::borrow::Cow;

use foldhash::HashSet;

use crate::profile::ColumnProfile;
use crate::table::marker;

/// Fewer cells may start alike by chance.
const FEWEST_CELLS: usize = 5;
const OPENERS: &str = "\"'“„‘«([（【{=";
const CLOSERS: &str = "\"'”“’»)]）】}=";

#[derive(Default)]
pub(super) struct Frame {
    numbering: Option<fn(&str) -> Option<&str>>,
    prefix: String,
    suffix: String,
    /// Whether `\n` stands for a line break: many cells have it, and none has another backslash.
    has_escaped_breaks: bool,
}

impl Frame {
    pub(super) fn of(column: &ColumnProfile) -> Self {
        let mut escapes = column.filled().flat_map(|cell| cell.split('\\').skip(1));
        let has_escaped_breaks =
            column.share(|cell| cell.contains(r"\n")) * column.cells.len() as f64 >= 4.0
                && escapes.all(|rest| rest.starts_with('n') || rest.is_empty());
        let mut frame = Self { has_escaped_breaks, ..Self::default() };
        if marker::mark_most(column.filled()) {
            frame.numbering = Some(|cell| Some(marker::split(cell)?.1));
        } else if count_on(column) {
            frame.numbering = Some(|cell| Some(after_number(cell)?.1));
        }
        let cells: Vec<&str> = column.filled().map(|cell| frame.inside(cell)).collect();
        if cells.len() < FEWEST_CELLS || column.variety <= 0.5 {
            return frame;
        }
        let start = shared(cells.iter().map(|it| it.chars()));
        let end: String = shared(cells.iter().map(|it| it.chars().rev())).chars().rev().collect();
        let is_enclosed = opening(&start, OPENERS, column).contains(|c| OPENERS.contains(c))
            && closing(&end, CLOSERS).contains(|c| CLOSERS.contains(c));
        let [openers, closers] = if is_enclosed { [OPENERS, CLOSERS] } else { [""; 2] };
        let [prefix, suffix] = [opening(&start, openers, column), closing(&end, closers)];
        Self { prefix: prefix.to_owned(), suffix: suffix.to_owned(), ..frame }
    }

    #[inline]
    pub(super) fn remove<'c>(&self, cell: &'c str) -> Cow<'c, str> {
        let text = self.inside(cell);
        if self.has_escaped_breaks { text.replace(r"\n", " ").into() } else { text.into() }
    }

    #[inline]
    fn inside<'c>(&self, cell: &'c str) -> &'c str {
        let text = self.numbering.and_then(|item| item(cell)).unwrap_or(cell);
        if self.prefix.is_empty() && self.suffix.is_empty() {
            return text;
        }
        let text = text.strip_prefix(&self.prefix).unwrap_or(text);
        // The last of a list often lacks its comma.
        let ends = [&self.suffix, self.suffix.trim_end_matches([',', ';'])];
        let text = ends.into_iter().find_map(|end| text.strip_suffix(end)).unwrap_or(text);
        if text.trim().is_empty() { cell } else { text }
    }
}

/// The characters that nine cells in ten start with.
fn shared<C: Iterator<Item = char>>(cells: impl Iterator<Item = C>) -> String {
    let mut cells: Vec<C> = cells.collect();
    let (all, mut start) = (cells.len(), String::new());
    loop {
        let nexts: Vec<Option<char>> = cells.iter_mut().map(Iterator::next).collect();
        let is_usual =
            |c: &char| 10 * nexts.iter().filter(|it| **it == Some(*c)).count() >= 9 * all;
        let Some(usual) = nexts.iter().take(1 + all / 10).flatten().copied().find(is_usual) else {
            return start;
        };
        start.push(usual);
        let mut nexts = nexts.into_iter();
        cells.retain(|_| nexts.next() == Some(Some(usual)));
    }
}

/// The part of a shared start that is no word: `Answer: `, `Q. `, `["` or `✅ `, but not `to ` or `¿`.
fn opening<'s>(start: &'s str, openers: &str, column: &ColumnProfile) -> &'s str {
    let name = start.trim_start_matches(char::is_alphabetic);
    let is_initial = start.len() == name.len() + 1 && start.starts_with(char::is_uppercase);
    let rest =
        name.strip_prefix([':', '：', '=']).or(name.strip_prefix(". ").filter(|_| is_initial));
    let is_bullet = |c: char| {
        // Where every cell is short, a dash starts a suffix.
        "•*>→".contains(c)
            || c == '#' && start.ends_with(' ')
            || c == '-' && column.length() > 6.5
            || ('☀'..='➿').contains(&c)
    };
    let is_frame = |c: char| c == ' ' || openers.contains(c) || is_bullet(c);
    let rest = rest.unwrap_or(start).trim_start_matches(is_frame);
    let has_words = column.share(|cell| cell.contains(char::is_alphabetic)) > 0.9;
    if has_words { &start[..start.len() - rest.len()] } else { "" }
}

/// The same for a shared end: `",` or ` #card`, but not `ing` or `?`.
fn closing<'e>(end: &'e str, closers: &str) -> &'e str {
    let is_frame = |c: char| ",;: ".contains(c) || closers.contains(c);
    let rest = end.rsplit_once(" #").map_or(end, |(rest, _)| rest);
    &end[rest.trim_end_matches(is_frame).len()..]
}

/// `7 cat` or `7- cat`, whose number is a list's only if the others count on from it.
fn after_number(cell: &str) -> Option<(u32, &str)> {
    let rest = cell.trim_start_matches(|c: char| c.is_ascii_digit());
    let item = rest.trim_start_matches([' ', '-', '–', ':']);
    let is_item = item.len() < rest.len() && item.starts_with(char::is_alphabetic);
    Some((cell[..cell.len() - rest.len()].parse().ok().filter(|_| is_item)?, item))
}

fn count_on(column: &ColumnProfile) -> bool {
    let items: Vec<_> = column.filled().filter_map(after_number).collect();
    let steps = items.windows(2).filter(|two| two[1].0.wrapping_sub(two[0].0) == 1).count();
    // In `1 o'clock` and `2 o'clock`, the number is all that differs.
    let different: HashSet<&str> = items.iter().map(|it| it.1).collect();
    let all = column.filled().count();
    steps >= 12 && 5 * steps >= 4 * all && 5 * different.len() >= 4 * all
}
