//! What only looks like a pair or a side: comments, captions, numbered titles and placeholders.

use foldhash::HashMap;

use super::TablePlan;
use super::about::{credits_end, figure_lines, preface_end};
use super::header::TOP_ROWS;
use crate::cards::Markup;
use crate::profile::names;
use crate::table::Row;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Aside {
    Comment,
    /// What a list says about itself: an introduction, its author, its total.
    About,
    /// `Example: …`, in entry after entry.
    Captioned,
    /// A heading that happens to hold the separator: `Lesson 2: Food`.
    Title,
    /// The usual names of three or more columns, again and again, where the top has none.
    Names,
}

#[derive(Default)]
pub(crate) struct Asides {
    /// The line from which one that starts with `# ` or `//` is a comment.
    comments_from: Option<u32>,
    /// The line at which the list starts, if a few lines above it introduce it.
    preface_end: u32,
    /// The lines, anywhere, that give a date, a count or an address of the list.
    figure_lines: Vec<u32>,
    /// The fronts that start line after line.
    pub(crate) captions: Vec<String>,
    /// The words that the numbers of titles follow.
    titles: Vec<String>,
    has_marked_titles: bool,
    /// The cells of the rows that are [`Aside::Names`].
    names: Vec<Vec<String>>,
    /// Whether a line that ends in a colon is a title, although it splits.
    has_colon_titles: bool,
    /// Each column that has a placeholder, and what that is.
    placeholders: Vec<(usize, String)>,
    drops_errors: bool,
}

impl Asides {
    pub(super) fn among(rows: &[Row<'_>], plan: &TablePlan<'_>) -> Self {
        if plan.markup == Markup::Kept || !plan.format.gives_pairs() {
            return Self::default();
        }
        let are_at_top =
            rows.len() > 10 && rows[..2].iter().all(is_comment) && !is_comment(&rows[10]);
        let mark = rows.iter().find(|row| are_at_top || row.texts().eq(["#"]));

        let typed = plan.typed_separator();
        let pairs = || rows.iter().filter(|row| row.width() == 2 && !row.get(1).is_empty());
        let rarest = if typed.is_some_and(|it| it.is_colon()) { 12 } else { 6 };
        // A word with several meanings has them on lines in a row, and a caption does not.
        let mut fronts: Vec<String> = pairs().map(|row| row.get(1).to_lowercase()).collect();
        fronts.dedup();
        // `adj: apart` goes on from the word above it, unless the list teaches such marks.
        let grammar = fronts.iter().filter(|it| is_part_of_speech(it)).count();
        let captions = tally(fronts.into_iter(), |front, times| {
            let is_usual = times >= 5 && rarest * times >= rows.len();
            let is_part_of_speech = is_part_of_speech(front) && 10 * grammar < rows.len();
            typed.is_some()
                && (is_usual || is_part_of_speech || times >= 3 && names::is_division(front))
        });
        let numbered = pairs().filter_map(|row| Some(numbered_word(row)?.to_owned()));
        // Further down, a lone `Chapter 11` is a term.
        let first = rows.iter().find(|row| row.width() > 1).and_then(numbered_word);
        let titles = tally(numbered, |word, times| {
            names::is_division(word) && 4 * times < rows.len() && (times > 1 || first == Some(word))
        });
        let cells = rows.iter().flat_map(|row| &row.cells);
        let blanks = cells.filter(|cell| is_placeholder(&cell.text));
        let placeholders = tally(blanks.map(|it| (it.column, it.text.to_string())), |it, times| {
            // Among signs, a dash is a minus.
            let is_word = |row: &&Row<'_>| row.get(it.0).len() > 1 && row.get(it.0) != it.1;
            times >= 3 && rows.iter().filter(is_word).count() >= 5
        });
        let marked = rows.iter().filter(|row| is_marked_title(row) || is_comment(row)).count();
        let has_marked_titles = marked > 0 && 5 * marked < rows.len();
        let colons = rows.iter().filter(|row| ends_in_colon(row)).count();
        let has_colon_titles = typed.is_some() && colons > 0 && 8 * colons < rows.len();
        let comments_from = mark.map(|row| row.line);
        Self {
            comments_from,
            preface_end: credits_end(rows)
                .or_else(|| typed.and_then(|_| preface_end(&plan.table)))
                .unwrap_or(0),
            figure_lines: figure_lines(rows),
            captions,
            titles,
            has_marked_titles,
            names: recurring_names(rows),
            has_colon_titles,
            placeholders,
            // A quiz about spreadsheets has many as its answers.
            drops_errors: 8 * rows.iter().filter(|row| is_error(row.get(2))).count() < rows.len(),
        }
    }

    #[inline]
    pub(crate) fn kind_of(&self, row: &Row<'_>) -> Option<Aside> {
        if self.comments_from.is_some_and(|first| row.line >= first && is_comment(row)) {
            Some(Aside::Comment)
        } else if row.line < self.preface_end || self.figure_lines.contains(&row.line) {
            Some(Aside::About)
        } else if self.captions.iter().any(|it| *it == row.get(1).to_lowercase()) {
            Some(Aside::Captioned)
        } else if self.names.iter().any(|names| row.texts().eq(names)) {
            Some(Aside::Names)
        } else {
            let is_title = self.has_marked_titles && is_marked_title(row)
                || self.has_colon_titles && ends_in_colon(row)
                || self.titles.iter().any(|it| numbered_word(row) == Some(it));
            is_title.then_some(Aside::Title)
        }
    }

    #[inline]
    pub(crate) fn drop_placeholders(&self, row: &mut Row<'_>) {
        // A glossary may have an error as a term, but not as a meaning.
        if self.drops_errors && row.texts().skip(1).any(is_error) {
            let first = row.cells[0].column;
            row.cells.retain(|cell| cell.column == first || !is_error(&cell.text));
        }
        for (column, text) in &self.placeholders {
            if row.width() > 1 {
                row.cells.retain(|cell| cell.column != *column || cell.text != *text);
            }
        }
    }
}

/// Whether `text` is what programs and people write in a cell that they have nothing for.
fn is_placeholder(text: &str) -> bool {
    const USUAL: &str = "nan NaN NULL null None NA N/A n/a TODO TBD - — ?";
    let is_apology = || {
        let text = text.trim_end_matches('.').to_lowercase();
        let lacks = text.starts_with("no ") || text.ends_with(" not found");
        lacks && ["definition", "translation", "meaning"].iter().any(|it| text.contains(it))
    };
    USUAL.split(' ').any(|it| it == text) || is_error(text) || text.len() < 40 && is_apology()
}

/// Whether `text` is a spreadsheet's error.
fn is_error(text: &str) -> bool {
    ["#N/A", "#VALUE!", "#REF!", "#NAME?", "#ERROR!"].contains(&text)
}

fn recurring_names(rows: &[Row<'_>]) -> Vec<Vec<String>> {
    let is_names = |row: &&Row<'_>| row.width() > 2 && names::are_header(row.texts());
    if rows.iter().take(TOP_ROWS).any(|row| is_names(&row)) {
        return Vec::new();
    }
    let starts = rows.iter().filter(|row| row.after_gap).filter(is_names);
    tally(starts.map(|row| row.texts().map(String::from).collect()), |_, times| times > 1)
}

/// The items that `is_wanted` keeps, given how often each comes.
fn tally<T: Ord + std::hash::Hash>(
    items: impl Iterator<Item = T>,
    is_wanted: impl Fn(&T, usize) -> bool,
) -> Vec<T> {
    let mut counts = HashMap::<T, usize>::default();
    items.for_each(|item| *counts.entry(item).or_default() += 1);
    counts.retain(|item, times| is_wanted(item, *times));
    let mut items: Vec<T> = counts.into_keys().collect();
    items.sort_unstable();
    items
}

fn is_part_of_speech(front: &str) -> bool {
    ["n.", "v.", "vt.", "vi.", "adj", "adj.", "adv", "adv."].contains(&front)
}

fn is_comment(row: &Row<'_>) -> bool {
    let is_marked = |it: &str| it.starts_with("# ") || it.starts_with("//") && it.len() > 2;
    row.texts().eq(["#"]) || row.texts().next().is_some_and(is_marked)
}

/// `Food - fruit:` does, but a definition that goes on below is longer, and `e.g.: = z. B.:` a pair.
fn ends_in_colon(row: &Row<'_>) -> bool {
    let [front, back] = &row.cells[..] else { return false };
    let has_colon = |text: &str| text.ends_with([':', '：']);
    has_colon(&back.text) && !has_colon(&front.text) && back.text.chars().count() < 20
}

/// `Unit`, from `Unit 3: Food`, but not from `Unit 3 = Einheit 3`.
fn numbered_word<'r>(row: &'r Row<'_>) -> Option<&'r str> {
    let front = row.get(1).trim_start_matches(['#', ' ']);
    let word = front.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
    let number = &front[word.len()..];
    (number.contains(char::is_numeric) && !row.get(2).contains(number)).then(|| word.trim_end())
}

/// `## Food - part 1`, `[Food: 1]`, `--- Food: 1 ---`, or a date that its own dashes have split.
fn is_marked_title(row: &Row<'_>) -> bool {
    let (first, [_, .., last]) = (row.get(1), &row.cells[..]) else { return false };
    let is_hashed = first.strip_prefix("# ").is_some_and(|it| it.starts_with(char::is_uppercase));
    let is_date = || {
        let mut numbers = row.texts().flat_map(|it| it.split(['-', '/', '.']));
        numbers.clone().count() == 3
            && numbers.clone().any(|it| it.len() == 4)
            && numbers.all(|it| it.parse::<u16>().is_ok())
    };
    is_hashed
        || ["## ", "### ", "// "].iter().any(|mark| first.starts_with(mark))
        || first.starts_with('[') && !first.contains(']') && last.text.ends_with(']')
        || ["---", "===", "***"].iter().any(|it| first.starts_with(it) && last.text.ends_with(it))
        || first.len() <= 4 && is_date()
}
