//! Fronts and backs that take turns down the lines, with nothing to mark them.

use super::gaps::{self, Titles};
use super::{MOST_COLUMNS, Records, step, text};
use crate::Format;
use crate::dialect::unmarked;
use crate::note::{Note, NoteKind, Remedy};
use crate::plan::TablePlan;
use crate::plan::layout::Evidence;
use crate::profile::contrast::{self, Contrast};
use crate::profile::differ_in_script;
use crate::table::{Row, SAMPLE, Separator, SheetKind, Table, groups, marker};

/// Whether a line is a back, given the first line of the list.
type Cue = fn(&Row<'_>, &Row<'_>) -> bool;

/// What tells a back at sight, so that a title or a missing line spoils no other pair, and the most
/// lines that an entry then has. More indented or bulleted lines are the words of a topic.
const CUES: [(Cue, usize); 6] = [
    (|row, _| is_definition(row), MOST_COLUMNS),
    (|row, first| differ_in_script(text(row), text(first)), 3),
    (|row, first| is_numbered(text(first)) && !is_numbered(text(row)), 3),
    (|row, first| row.is_indented && !first.is_indented, 2),
    (|row, first| marker::is_bulleted(text(row)) && !marker::is_bulleted(text(first)), 2),
    (|row, _| text(row).len() > 60 || text(row).ends_with(['.', '。']) && text(row).len() > 20, 3),
];

/// Lines that come in twos between gaps, or of which every second is unlike the first.
pub(in crate::plan) fn alternating<'a>(evidence: &Evidence<'a, '_>) -> Option<TablePlan<'a>> {
    if evidence.dialect.has_columns() {
        return None;
    }
    let sample = &untitled(&evidence.whole, SAMPLE);
    let (twos, _) = sample.as_chunks::<2>();
    let pairs: Vec<_> = twos.iter().map(|two| two.each_ref().map(text)).collect();
    let [short, long] = [0, 1].map(|side| pairs.iter().map(move |it| it[side].chars().count()));
    let lengths = || short.clone().zip(long.clone());
    let are_in_turns = gaps::part_twos(sample)
        || cue(sample).is_some()
        || unmarked(&evidence.whole).is_none()
            && pairs.len() >= 8
            && (10 * lengths().filter(|it| 2 * it.1 > 3 * it.0).count() >= 7 * pairs.len()
                || step::in_step(&pairs).is_some());
    let are_words = 10 * lengths().filter(|it| it.0 + it.1 > 2).count() >= 9 * pairs.len();
    (pairs.len() >= 3 && are_in_turns && are_words)
        .then(|| alternated(evidence))
        .map(|plan| with_doubt(plan, "each line is paired with the next"))
}

pub(in crate::plan) fn alternated<'a>(evidence: &Evidence<'a, '_>) -> TablePlan<'a> {
    let lines = evidence.lines(Format::Alternating).table;
    let all = untitled(&lines, step::MOST_LINES);
    let sample = &all[..all.len().min(SAMPLE)];
    // Where gaps part the pairs, a missing line spoils only its own.
    let gaps_part_pairs = !sample.iter().skip(1).take(4).all(|row| row.after_gap);
    let cue = cue(sample).filter(|_| groups(sample).any(|group| group.len() != 2));
    let is_unmarked = !gaps_part_pairs || all.iter().skip(1).all(|it| !it.after_gap);
    let fronts = (cue.is_none() && is_unmarked)
        .then(|| step::fronts(&all.iter().map(text).collect::<Vec<_>>()));
    let mut fronts = fronts.flatten().into_iter().flatten();
    let mut records = Records::new(SheetKind::Grid);
    for (row, is_title) in with_titles(&lines) {
        if is_title {
            records.end_entry();
            records.push(&row);
            records.end_entry();
            continue;
        }
        let is_front = match (cue.zip(sample.first()), fronts.next()) {
            (Some((is_back, first)), _) => !is_back(&row, first),
            (None, Some(is_front)) => is_front,
            (None, None) => records.cells.len() == 2 || row.after_gap && gaps_part_pairs,
        };
        if is_front {
            records.end_entry();
        }
        records.push(&row);
    }
    records.into_plan(Format::Alternating)
}

/// The rows of a list of two-line entries, and whether each is a title or a heading.
fn with_titles<'t>(lines: &'t Table<'_>) -> impl Iterator<Item = (Row<'t>, bool)> {
    let sample = lines.sample();
    let mut starts_with_title = gaps::starts_with_title(&sample);
    Titles::among_twos(&sample).mark(lines.rows()).map(move |(row, is_title)| {
        let is_first = row.heading.is_none() && std::mem::take(&mut starts_with_title);
        (row, is_title || is_first)
    })
}

fn untitled<'t>(lines: &'t Table<'_>, most: usize) -> Vec<Row<'t>> {
    with_titles(lines).filter(|it| !it.1).map(|it| it.0).take(most).collect()
}

/// Groups of three or more lines between gaps, whose first lines are unlike the others, or lines
/// that go in threes or fours.
pub(in crate::plan) fn blocks<'a>(evidence: &Evidence<'a, '_>) -> Option<TablePlan<'a>> {
    let sample = evidence.whole.sample();
    let is_tabbed = evidence.dialect.table.split.separator() == Some(&Separator::TAB);
    if evidence.dialect.has_columns() || is_tabbed && evidence.dialect.is_agreed {
        return None;
    }
    let blocks: Vec<&[Row<'_>]> = groups(&sample).collect();
    let entries = blocks.iter().filter(|block| (2..=MOST_COLUMNS).contains(&block.len()));
    let starts: Vec<_> = entries.clone().map(|it| [text(&it[0]), text(&it[1])]).collect();
    let ends: Vec<_> = entries.map(|it| [text(&it[0]), text(&it[it.len() - 1])]).collect();
    let is_explained = |block: &&&[Row<'_>]| {
        block.get(1).is_some_and(|second| text(second).len() > 2 * text(&block[0]).len())
    };
    let explained = blocks.iter().filter(is_explained).count();
    let are_parted = 5 * ends.len() >= 4 * blocks.len()
        && 10 * blocks.iter().filter(|block| block.len() > 2).count() > blocks.len()
        && (contrast::are_apart(&ends)
            || contrast::are_apart(&starts)
            || ends.len() >= 6 && 5 * explained >= 4 * ends.len());
    let rhythm = if are_parted { None } else { Some(Rhythm::of(&sample)?) };
    let (titles, titles_above_pairs) =
        (Titles::among_entries(&sample), titles_above_pairs(&blocks));
    let mut records = Records::new(SheetKind::Grid);
    for row in evidence.lines(Format::Pairs).table.rows() {
        let is_full = |it: Rhythm| records.cells.len() == it.lines || records.count < it.titles;
        if rhythm.map_or(row.after_gap, is_full) {
            records.end_entry();
        }
        let is_marked = text(&row).starts_with("# ") || titles.has(&row, false);
        let is_title = are_parted && records.cells.is_empty() && is_marked
            || titles_above_pairs.binary_search(&row.line).is_ok();
        records.push(&Row { heading: row.heading.or(is_title.then_some(1)), ..row });
    }
    Some(with_doubt(records.into_plan(Format::Pairs), "each group of lines gives one pair"))
}

/// Entries of a fixed number of lines, below some titles.
#[derive(Clone, Copy)]
struct Rhythm {
    titles: usize,
    lines: usize,
}

impl Rhythm {
    /// One in which every line of an entry is unlike the others.
    fn of(sample: &[Row<'_>]) -> Option<Self> {
        let rhythm =
            [3, 4].map(|lines| Self { titles: gaps::starts_with_title(sample).into(), lines });
        let rhythm = rhythm.into_iter().find(|rhythm| {
            let mut sides = (1..rhythm.lines).flat_map(|back| (0..back).map(move |it| [it, back]));
            sides.all(|sides| contrast::are_apart(&rhythm.pairs(sample, sides)))
        })?;
        // One line too many is at the top or at the end, whichever is spelt out of turn.
        let [first, second, .., last] = sample else { return None };
        let inner = Self { titles: rhythm.lines, ..rhythm }.pairs(sample, [0, 1]);
        let contrast = Contrast::of(&inner);
        let is_in_turn = |row| contrast.is_like([text(row), text(second)]);
        let has_title = sample.len() % rhythm.lines == 1 && !is_in_turn(first) && is_in_turn(last);
        Some(Self { titles: rhythm.titles.max(usize::from(has_title)), ..rhythm })
    }

    fn pairs<'s>(self, sample: &'s [Row<'_>], sides: [usize; 2]) -> Vec<[&'s str; 2]> {
        let entries = sample.get(self.titles..).unwrap_or_default().chunks_exact(self.lines);
        entries.map(|entry| sides.map(|side| text(&entry[side]))).collect()
    }
}

/// Among groups of two lines, a third is an example below the pair, or a title above it. These are
/// the lines of the titles, if spelling shows that they are such.
fn titles_above_pairs(blocks: &[&[Row<'_>]]) -> Vec<u32> {
    let of_length = |length: usize| blocks.iter().filter(move |block| block.len() == length);
    let pairs: Vec<_> = of_length(2).map(|it| [text(&it[0]), text(&it[1])]).collect();
    let contrast = Contrast::of(&pairs);
    let has_front_second = |block: &&&[Row<'_>]| {
        contrast.leaning(text(&block[1])) > contrast.leaning(text(&block[2])).max(0.0)
    };
    let titled = of_length(3).filter(has_front_second).count();
    let are_titles = 3 * titled > 2 * of_length(3).count() && contrast::are_apart(&pairs);
    // The lines of one paragraph share its number.
    of_length(3)
        .filter(|it| are_titles && it[0].line < it[1].line)
        .map(|block| block[0].line)
        .collect()
}

fn with_doubt<'a>(plan: TablePlan<'a>, message: &str) -> TablePlan<'a> {
    let (plan, message) = match super::first_lines_as_pairs(&plan) {
        Some(pairs) => (pairs, "the lines below each pair are left out"),
        None => (plan, message),
    };
    plan.noting(Note::doubt(NoteKind::Layout, message).offering([Remedy::Format(Format::List)]))
}

fn is_definition(row: &Row<'_>) -> bool {
    marker::definition(text(row)).is_some()
}

fn is_numbered(line: &str) -> bool {
    matches!(marker::split(line), Some((Some(_), _)))
}

/// The cue by which nearly every front has its backs right below it, or the best of several.
fn cue(sample: &[Row<'_>]) -> Option<Cue> {
    let first = sample.first()?;
    let fitting = CUES.into_iter().filter_map(|(is_back, most)| {
        let entries = || sample.chunk_by(|_, next| is_back(next, first));
        let whole = entries().filter(|entry| (2..=most).contains(&entry.len())).count();
        let all = entries().count();
        // Nothing else starts with a colon, so pictures and paragraphs may be most of such a list.
        // A line above the term may be the real one.
        let defined = entries().filter(|it| it.get(1).is_some_and(is_definition));
        let defined = defined.filter(|it| it[0].after_gap || it[0].line == first.line).count();
        let is_enough = 4 * whole >= 3 * all || defined == whole && 4 * whole >= all;
        let fits = whole >= 3 && (whole == all || whole >= 8 && is_enough);
        fits.then_some((is_back, all - whole))
    });
    Some(fitting.min_by_key(|&(_, broken)| broken)?.0)
}
