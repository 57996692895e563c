//! `Q: …` and then `A: …`, in any words. The captions become the header.

use foldhash::{HashMap, HashSet};

use super::gaps::Titles;
use super::{MOST_COLUMNS, Records, first_lines_as_pairs, text};
use crate::Format;
use crate::label::folded;
use crate::note::{Note, NoteKind, Remedy, quote, some_of};
use crate::plan::TablePlan;
use crate::plan::layout::Evidence;
use crate::profile::names::{self, Role};
use crate::table::{ITEM_LEVEL, Row, SheetKind, groups, marker, most};

const FEWEST_ENTRIES: usize = 3;

pub(in crate::plan) fn captioned<'a>(evidence: &Evidence<'a, '_>) -> Option<TablePlan<'a>> {
    let sample = evidence.whole.sample();
    let top: Vec<Row<'_>> = evidence.whole.rows().take(sample.len()).collect();
    let is_heading = |row: &&Row<'_>| row.heading.is_some_and(|level| level < ITEM_LEVEL);
    let is_captioned = |two: &&[Row<'_>]| is_heading(&&two[1]) && is_lone_caption(&two[0]);
    let headings =
        top.iter().filter(is_heading).count() - top.windows(2).filter(is_captioned).count();
    let captions = usual_captions(&sample, headings);
    // Above `Meaning: …` or `Example: …` stands a term that has no caption.
    let has_term = names::follows_a_term(captions.first()?) || are_below_terms(&top, captions[0]);
    // Where the captions are only examples, its meaning has none either.
    let has_meaning = has_term && captions.iter().all(|it| names::role(it) == Role::Aside);
    let uncaptioned = &["Term", "Meaning"][..usize::from(has_term) + usize::from(has_meaning)];
    let first = uncaptioned.len();
    let tabbed = sample.iter().filter(|row| value(row).trim().contains('\t')).count();
    if first + captions.len() < 2 || 4 * tabbed > 3 * sample.len() {
        return None;
    }

    let mut records = Records::new(SheetKind::Headed);
    let header = uncaptioned.iter().chain(&captions).copied();
    records.sheet.row(sample[0].line, header);
    let (mut above, mut left_out) = (Vec::<Row<'_>>::new(), None);
    // The column of a caption that stood alone on its line.
    let mut waiting = None;
    // The column whose text may go on in the next line, and the lines that frame every entry.
    let (mut open, markers) = (None, repeated_lines(&sample));
    let is_term = |it: &Row<'_>| it.heading.is_some() || it.after_gap;
    // The first entry has no gap above it, so it goes by the second.
    let second = groups(&sample).nth(1).unwrap_or_default();
    let titles = Titles::among_entries(&sample);
    let depth = second.iter().position(|row| caption(row).is_some()).unwrap_or(0).max(first);
    for row in evidence.whole.rows() {
        let said = caption(&row).filter(|_| row.heading.is_none());
        let column = said.and_then(|(name, _)| captions.iter().position(|it| *it == name));
        let (Some(column), Some((_, value))) = (column, said) else {
            // Below an empty `Answer:` of the last entry, a heading starts a section.
            if let Some(column) = waiting.take().filter(|_| row.heading.is_none() || !row.after_gap)
            {
                records.put(row.line, column, text(&row));
                continue;
            }
            if row.heading.is_some() && !has_term {
                records.push(&row);
                continue;
            }
            // An answer that starts with a caption of its own may go on with another.
            let is_alike = |column: usize, name: &str| {
                names::familiarity(name) == 0.0
                    && records.cells.get(column).is_some_and(|it| split_caption(it).is_some())
            };
            open = open.filter(|&column| {
                !row.after_gap
                    && row.heading.is_none()
                    && said.is_none_or(|(name, _)| is_alike(column, name))
                    && !markers.contains(text(&row))
            });
            if let Some(column) = open {
                records.go_on(column, unmarked(text(&row)));
                continue;
            }
            let is_below_title =
                matches!(&above[..], [it] if it.heading.is_none() && titles.has(it, row.after_gap));
            if row.heading.is_some()
                || is_below_title
                || row.after_gap && !above.iter().any(is_term)
            {
                left_out = left_out.or(above.drain(..).find(|it| it.heading.is_none()));
            }
            above.truncate(MOST_COLUMNS);
            above.push(row);
            continue;
        };
        if column == 0 {
            records.end_entry();
            let term = above.iter().position(is_term).unwrap_or(above.len().saturating_sub(depth));
            for (column, row) in above.drain(term..above.len().min(term + first)).enumerate() {
                let text = unmarked(text(&row));
                records.put(row.line, column, if column == 0 { unbracketed(text) } else { text });
            }
        }
        records.put(row.line, first + column, value);
        waiting = is_lone_caption(&row).then_some(first + column);
        open = (!has_term).then_some(column);
        left_out = left_out.or(above.drain(..).find(|it| it.heading.is_none()));
    }
    let note = left_out.or(above.pop()).map(|row| {
        let (text, line) = (quote(text(&row)), row.line);
        let message =
            format!("lines with no usual caption are left out, from {text} on line {line}");
        Note::doubt(NoteKind::LeftOut, message)
    });
    let plan = TablePlan { has_terms_first: has_term, ..records.into_plan(Format::Pairs) };
    let pairs = has_term.then(|| first_lines_as_pairs(&plan)).flatten().map(|pairs| {
        let captions = some_of(captions.iter().map(|it| quote(it)), captions.len());
        let note =
            Note::fact(NoteKind::LeftOut, format!("left out the lines that start with {captions}"));
        pairs.noting(note.offering([Remedy::Format(Format::Pairs)]))
    });
    Some(pairs.unwrap_or(plan).noting(note))
}

/// The captions that nearly every entry has, in order, if they are a good part of the lines.
fn usual_captions<'r>(sample: &'r [Row<'_>], headings: usize) -> Vec<&'r str> {
    let mut found = HashMap::<&str, (usize, usize)>::default();
    for (index, (name, _)) in sample.iter().filter_map(caption).enumerate() {
        found.entry(name).or_insert((index, 0)).1 += 1;
    }
    let entries = found.values().map(|it| it.1).max().unwrap_or(0);
    let mut usual = Vec::from_iter(found.into_iter().filter(|(_, it)| 5 * it.1 >= 4 * entries));
    usual.sort_unstable_by_key(|(_, it)| it.0);
    // Most terms with headings would be lost, if they lack the captions.
    let is_enough = entries >= FEWEST_ENTRIES
        && 3 * entries >= 2 * headings
        && 5 * entries * usual.len() >= sample.len();
    usual.truncate(if is_enough { MOST_COLUMNS - 1 } else { 0 });
    usual.into_iter().map(|it| it.0).collect()
}

/// Whether the line above most entries is their term rather than a title: the example uses it, and
/// no other line does.
fn are_below_terms(top: &[Row<'_>], first_caption: &str) -> bool {
    let is_term = |entry: &[Row<'_>]| {
        let term = folded(unbracketed(unmarked(text(&entry[0]))));
        let lines = entry[1..].iter().filter_map(caption).take(MOST_COLUMNS);
        let mut uses = lines.filter(|(_, value)| folded(value).contains(&term)).peekable();
        uses.peek().is_some() && uses.all(|(name, _)| names::role(name) == Role::Aside)
    };
    let entries = top.chunk_by(|_, next| caption(next).is_some());
    let starts = |row: &&Row<'_>| caption(row).is_some_and(|it| it.0 == first_caption);
    most(entries.filter(|it| is_term(it)).count(), top.iter().filter(starts).count())
}

/// A term may be set off as `[cat]`, which elsewhere is a pronunciation.
fn unbracketed(term: &str) -> &str {
    let inside = term.strip_prefix('[').and_then(|it| it.strip_suffix(']'));
    inside.filter(|it| !it.contains(['[', ']'])).unwrap_or(term)
}

fn repeated_lines<'r>(sample: &'r [Row<'_>]) -> HashSet<&'r str> {
    let mut seen = HashSet::default();
    sample.iter().map(text).filter(|line| !seen.insert(*line)).collect()
}

fn caption<'r>(row: &'r Row<'_>) -> Option<(&'r str, &'r str)> {
    let [only] = &row.cells[..] else { return None };
    split_caption(&only.text)
}

/// The text of `row` without any caption.
fn value<'r>(row: &'r Row<'_>) -> &'r str {
    caption(row).map_or(text(row), |it| it.1)
}

fn is_lone_caption(row: &Row<'_>) -> bool {
    caption(row).is_some_and(|(_, value)| value.trim_matches([' ', '*']).is_empty())
}

/// The caption that `line` starts with, and what follows it.
pub(super) fn split_caption(line: &str) -> Option<(&str, &str)> {
    const LONGEST: usize = 30;
    let (name, value) = unmarked(line).split_once([':', '：'])?;
    // Markdown leaves the stars on a line that is indented too far.
    let value = value.strip_prefix("** ").unwrap_or(value);
    let name = name.trim_matches('*');
    let is_name = name.len() < LONGEST && name.contains(char::is_alphabetic);
    // `Q1` and `Question 2` are one caption, but `Example 1` and `Example 2` are two.
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ');
    let is_counted =
        stem.len() < name.len() && (stem.len() == 1 || names::role(stem) <= Role::Back);
    (is_name && !value.starts_with("//"))
        .then_some((if is_counted { stem } else { name.trim_end() }, value))
}

fn unmarked(line: &str) -> &str {
    marker::split(line).map_or(line, |(_, item)| item)
}
