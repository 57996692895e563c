//! Pairs in one script, with only a space between the sides.

use super::TablePlan;
use super::layout::Evidence;
use super::reshape::rewritten;
use crate::Format;
use crate::note::{Note, NoteKind, Remedy};
use crate::profile::contrast::{self, Contrast};
use crate::table::symbols::words;
use crate::table::{Cut, SAMPLE, Separator, Sheet, SheetKind, Split, Table, glimpse, marker};

const FEWEST_LINES: usize = 8;
/// No front has more words.
const LONGEST_FRONT: usize = 8;

/// Lines of two varied words are pairs, unless they are people's names. If those words are in two
/// languages, longer lines are cut where the spelling changes.
pub(super) fn pairs<'a>(evidence: &Evidence<'a, '_>) -> Option<TablePlan<'a>> {
    let mut plan = evidence.lines(Format::Pairs);
    plan.table = unnumbered(&plan.table).unwrap_or(plan.table);
    let table = plan.table.clone();
    let lines = table.lines().take(SAMPLE).map(|line| words(glimpse(line.text)).take(3).collect());
    let lines: Vec<Vec<&str>> = lines.collect();
    let is_name = |words: &[&str; 2]| words.iter().all(|word| word.starts_with(char::is_uppercase));
    let twos = lines.iter().filter_map(|words| <[&str; 2]>::try_from(&words[..]).ok());
    let mut twos: Vec<_> = twos.collect();
    // A list of people has few lines in small letters.
    if 3 * twos.iter().filter(|words| is_name(words)).count() > 2 * twos.len() {
        twos.retain(|words| !is_name(words));
    }
    let is_varied = |side: usize| {
        let different: foldhash::HashSet<&str> = twos.iter().map(|two| two[side]).collect();
        10 * different.len() > 7 * twos.len()
    };
    if lines.len() < FEWEST_LINES {
        return None;
    }
    let are_varied = is_varied(0) && is_varied(1);
    let whole = lines.iter().filter(|words| words.len() < 2).count();
    let place = if are_varied
        && 5 * whole <= lines.len()
        && 5 * twos.len() >= lines.len()
        && are_two_languages(&twos)
    {
        plan.table = cut_by_spelling(&table, Contrast::of(&twos));
        "where their spelling changes"
    } else if are_varied && 10 * twos.len() >= 8 * lines.len() || are_definitions(&lines) {
        plan.table.split = Split::Into(Cut::new(2, Separator::Spaces));
        "at the first space"
    } else {
        return None;
    };
    let doubt = Note::doubt(
        NoteKind::Separator,
        format!("lines have no separator, so they are split {place}"),
    );
    Some(plan.noting(doubt.offering([Remedy::Format(Format::List)])))
}

/// `table` without the numbers of `1 yo I`. In `1 uno`, the number is a side.
fn unnumbered<'a>(table: &Table<'_>) -> Option<Table<'a>> {
    let lines = || table.lines().take(SAMPLE).map(|line| glimpse(line.text));
    let short = || lines().filter(|line| words(line).nth(2).is_none()).count();
    if table.keeps_markers || !marker::count_on(lines()) || 10 * short() > lines().count() {
        return None;
    }
    Some(rewritten(&table.split_by(Split::Whole), Sheet::new(SheetKind::Grid), |row, sheet| {
        sheet.cell(row.line, 0, marker::after_number(row.get(1)).map_or(row.get(1), |it| it.1));
    }))
}

/// Capitals do not count, or `Federal law` and `Due process` would be pairs.
fn are_two_languages(twos: &[[&str; 2]]) -> bool {
    let lower: Vec<_> = twos.iter().map(|two| two.map(str::to_lowercase)).collect();
    contrast::are_apart(&lower.iter().map(|[a, b]| [a.as_str(), b.as_str()]).collect::<Vec<_>>())
}

/// Whether each line is a word and then its definition. Sentences and idioms repeat their first
/// words, where definitions repeat their second: `to`, `a`.
fn are_definitions(lines: &[Vec<&str>]) -> bool {
    let variety = |place: usize| {
        let words = lines.iter().filter_map(|words| words.get(place));
        100 * words.clone().collect::<foldhash::HashSet<_>>().len() / words.count().max(1)
    };
    let long = lines.iter().filter(|words| words.len() > 2).count();
    lines.len() >= 20 && 4 * long >= 3 * lines.len() && variety(0) >= 95 && variety(1) < 90
}

fn cut_by_spelling<'a>(table: &Table<'_>, mut contrast: Contrast) -> Table<'a> {
    // The first cuts teach the small words, such as articles, that lines of two words lack.
    let longer = table.lines().take(SAMPLE).filter(|line| words(line.text).nth(2).is_some());
    contrast.learn(&longer.map(|line| cut(line.text, &contrast)).collect::<Vec<_>>());
    rewritten(&table.split_by(Split::Whole), Sheet::new(SheetKind::Grid), |row, sheet| {
        sheet.row(row.line, cut(row.get(1), &contrast).into_iter());
    })
}

/// `line` as the front and back that are most like the others.
fn cut<'l>(line: &'l str, contrast: &Contrast) -> [&'l str; 2] {
    /// Most fronts are one word, so each further word must earn its place.
    const TOLL: f64 = 3.0;
    let line = line.trim();
    let (mut end, mut score, mut best) = (0, 0.0, (f64::MIN, line.len()));
    for word in line.split_inclusive(char::is_whitespace).take(LONGEST_FRONT) {
        let is_last = end + word.len() == line.len();
        if end > 0 && !is_last {
            score += contrast.leaning(word.trim()) - TOLL;
        }
        end += word.len();
        if !is_last && score > best.0 {
            best = (score, end);
        }
    }
    [line[..best.1].trim(), line[best.1..].trim()]
}
