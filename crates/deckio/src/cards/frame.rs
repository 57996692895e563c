//! What stands round every cell of a column, and so is part of no card: a list's numbers, a
//! caption, or the quotes and brackets of the program that a list was copied from.

use std::borrow::Cow;

use foldhash::HashSet;

use crate::profile::{ColumnProfile, names};
use crate::table::marker::{self, after_number};

/// Fewer cells may start alike by chance.
const FEWEST_CELLS: usize = 5;
/// Each mark that opens, above the one that closes it.
const OPENERS: &str = "\"'“„‘«([（【{=";
const CLOSERS: &str = "\"'”“’»)]）】}=";

/// Which cells start with a list's number or bullet.
#[derive(Default)]
enum Numbering {
    #[default]
    None,
    /// Any that has one: `7. cat`, `• cat`.
    Marked,
    /// Any that starts with a number: `7 cat`.
    Bare,
    /// These, in a column that mostly has none.
    Runs(HashSet<String>),
}

impl Numbering {
    #[inline]
    fn remove<'c>(&self, cell: &'c str) -> &'c str {
        let marked = || Some(marker::split(cell)?.1);
        match self {
            Self::None => None,
            Self::Marked => marked(),
            Self::Bare => after_number(cell).map(|it| it.1),
            Self::Runs(cells) => cells.get(cell).and_then(|_| marked()),
        }
        .unwrap_or(cell)
    }
}

#[derive(Default)]
pub(super) struct Frame {
    numbering: Numbering,
    /// A cell whose number comes off on little evidence, so that it may be a quantity or an ordinal.
    pub(super) numbered_cell: Option<String>,
    prefix: String,
    /// That which follows the prefix: `✅ 1. cat`.
    inner_numbering: Numbering,
    suffix: String,
    /// Whether `\n` stands for a line break: many cells have it after some text, and hardly any
    /// has another backslash.
    has_escaped_breaks: bool,
}

impl Frame {
    /// A number stays if the `facing` side has one too, as `1000 m` has beside `1 km`.
    pub(super) fn of(column: &ColumnProfile, facing: Option<&ColumnProfile>) -> Self {
        let has_number = |cell: &str| cell.contains(char::is_numeric);
        let faces_numbers = facing.is_some_and(|it| it.share(has_number) > 0.5);
        let escapes = column.filled().flat_map(|cell| cell.split('\\').skip(1));
        let is_broken = |cell: &&str| cell.find(r"\n").is_some_and(|start| start > 0);
        let others = escapes.filter(|rest| !rest.starts_with('n') && !rest.is_empty()).count();
        let has_escaped_breaks = column.filled().filter(is_broken).count() >= 4 + 20 * others;
        let mut frame = Self { has_escaped_breaks, ..Self::default() };
        if marker::mark_most(column.filled()) {
            frame.numbering = Numbering::Marked;
        } else if !faces_numbers && marker::count_on(column.filled()) {
            frame.numbering = Numbering::Bare;
            frame.numbered_cell =
                column.filled().find(|it| after_number(it).is_some()).map(String::from);
        } else {
            let rows: Vec<_> = match facing {
                Some(facing) => column.pairs_with(facing).collect(),
                None => column.filled().map(|cell| [cell, ""]).collect(),
            };
            if let numbered @ [first, ..] = &marker::in_numbered_runs(&rows)[..] {
                frame.numbered_cell = Some((*first).to_owned());
                frame.numbering = Numbering::Runs(numbered.iter().map(|&it| it.into()).collect());
            }
        }
        let cells: Vec<&str> = column.filled().map(|cell| frame.inside(cell)).collect();
        if cells.len() < FEWEST_CELLS || column.variety <= 0.5 {
            return frame;
        }
        let start = shared(cells.iter().map(|it| it.chars()));
        let end: String = shared(cells.iter().map(|it| it.chars().rev())).chars().rev().collect();
        let (opens, closes) = (opening(&start, OPENERS, column), closing(&end, CLOSERS));
        let mut marks = OPENERS.chars().zip(CLOSERS.chars());
        let is_enclosed = marks.any(|(open, close)| opens.contains(open) && closes.contains(close));
        let [openers, closers] = if is_enclosed { [OPENERS, CLOSERS] } else { [""; 2] };
        let [prefix, suffix] = [opening(&start, openers, column), closing(&end, closers)];
        let after_prefix = cells.iter().filter_map(|cell| cell.strip_prefix(prefix));
        if !prefix.is_empty() && marker::mark_most(after_prefix) {
            frame.inner_numbering = Numbering::Marked;
        }
        Self { prefix: prefix.to_owned(), suffix: suffix.to_owned(), ..frame }
    }

    #[inline]
    pub(super) fn remove<'c>(&self, cell: &'c str) -> Cow<'c, str> {
        let text = self.inside(cell);
        if self.has_escaped_breaks { text.replace(r"\n", " ").into() } else { text.into() }
    }

    #[inline]
    fn inside<'c>(&self, cell: &'c str) -> &'c str {
        let text = self.numbering.remove(cell);
        if self.prefix.is_empty() && self.suffix.is_empty() {
            return text;
        }
        let text = text.strip_prefix(&self.prefix).unwrap_or(text);
        let text = self.inner_numbering.remove(text);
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

/// The part of a shared start that is no word: `Answer: `, `Q. `, `["` or `✅ `. It is not `to `,
/// `¿`, `std::`, `x=` or the `E. ` of a genus.
fn opening<'s>(start: &'s str, openers: &str, column: &ColumnProfile) -> &'s str {
    let (name, rest) =
        start.split_at(start.len() - start.trim_start_matches(char::is_alphabetic).len());
    let is_usual = matches!(name, "Q" | "A") || name.len() > 1 && names::familiarity(name) == 1.0;
    let signs = if is_usual { &[". ", ":", "：", "="][..] } else { &[": ", "："] };
    let rest = signs.iter().find_map(|sign| rest.strip_prefix(sign));
    // A suffix, as `-ology`, and an option, as `--force`, are one word in small letters.
    let is_affix = |cell: &str| {
        cell.chars().all(|c| c.is_lowercase() || "-,/()".contains(c) || c.is_numeric())
    };
    let is_before_number =
        |cell: &str| cell.trim_start_matches(['>', '-', ' ']).starts_with(char::is_numeric);
    let is_bullet = |c: char| match c {
        // Spreadsheets take a quote in front to mean text, so some people always type one.
        '‘' => column.share(|cell| cell.contains('’')) < 0.2,
        '#' => start.ends_with(' '),
        '-' | '>' => column.share(is_affix) < 0.8 && column.share(is_before_number) < 0.2,
        _ => "•*→".contains(c) || ('☀'..='➿').contains(&c),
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
