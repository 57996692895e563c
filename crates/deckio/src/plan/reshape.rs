//! Pairs that are not one to a row, turned into a table in which they are.

use foldhash::HashSet;

use super::TablePlan;
use super::layout::Evidence;
use crate::Format;
use crate::cards::Markup;
use crate::dialect::{Dialect, unmarked};
use crate::note::{Note, NoteKind, Remedy};
use crate::profile::{names, script_of};
use crate::table::{Row, SAMPLE, Separator, Sheet, SheetKind, Split, Table, most};

/// More than this are past the limit of a deck, and are refused as that.
const MOST_PAIRS: usize = memo_core::Deck::MAX_CARDS + 1;

/// All the pairs on one line, as Quizlet can export them: `cat,gato;dog,perro;`.
pub(super) fn one_line<'a>(evidence: &Evidence<'a, '_>) -> Option<TablePlan<'a>> {
    let mut table = evidence.whole.clone();
    table.padding = None;
    let mut lines = table.lines();
    let line = lines.next().filter(|line| lines.next().is_none() && !line.text.starts_with('"'))?;
    let text = line.text.trim();
    // A semicolon that a space follows is punctuation, unless they all are.
    let is_tight = |&end: &usize| !text[end + 1..].starts_with(' ') && end + 1 < text.len();
    let ends = || text.match_indices(';').map(|(end, _)| end);
    let has_tight = ends().any(|end| is_tight(&end));
    let ends = ends().filter(|end| !has_tight || is_tight(end) || end + 1 == text.len());
    let (mut items, mut start) = (Sheet::new(SheetKind::Lines), 0);
    for end in ends.chain([text.len()]).take(MOST_PAIRS) {
        items.cell(line.number, 0, &text[std::mem::replace(&mut start, end + 1)..end]);
    }
    let given = evidence.context.separator.as_ref();
    let Dialect { table, is_agreed, .. } = Dialect::of(&Table::of_sheet(items), given, false);
    // `0,5;1,5` is decimal numbers, `Hund, der;Katze, die` a list, and `go,went;ir,fue` one pair.
    let is_number = |text: &str| text.chars().all(|c| c.is_ascii_digit() || c == '-');
    let is_pair = |row: &&Row<'_>| row.width() == 2 && !row.texts().all(is_number);
    let pairs = table.sample().iter().filter(is_pair).count();
    let is_list = table.split.separator() == Some(&Separator::COMMA)
        && table
            .lines()
            .take(pairs)
            .all(|item| item.text.split(',').skip(1).all(|it| it.starts_with(' ')));
    let fewest = if text.ends_with(';') { 2 } else { 3 };
    (is_agreed && pairs >= fewest && most(pairs, table.sample().len()) && !is_list)
        .then(|| TablePlan::new(table, Format::Pairs, Markup::Guessed))
}

/// Two long rows of different words, of which the first is not a header.
pub(super) fn across<'a>(evidence: &Evidence<'a, '_>) -> Option<TablePlan<'a>> {
    let table = plainly_split(evidence);
    let mut rows = table.sample();
    rows.retain(|row| row.width() > 1);
    let [top, bottom] = &rows[..] else { return None };
    let [first, last] = [0, top.width() - 1].map(|index| top.cells[index].column);
    let starts_with_names = names::are_header([top.get(first), bottom.get(first)].into_iter());
    let differ_in_script =
        [first, last].iter().all(|&it| script_of(top.get(it)) != script_of(bottom.get(it)));
    let different: HashSet<&str> = top.texts().chain(bottom.texts()).collect();
    let is_across = (top.width() >= 5
        || top.width() >= 3 && (starts_with_names || differ_in_script))
        && 5 * different.len()
            > 4 * (top.width() + bottom.width()) + 5 * usize::from(top.width() == 5)
        && !names::are_header(top.texts());
    let note = Note::doubt(NoteKind::Layout, "it has two long rows, so each column is a pair");
    let note = (!starts_with_names).then(|| note.offering([Remedy::Format(Format::Pairs)]));
    is_across.then(|| transposed(evidence).noting(note))
}

pub(super) fn transposed<'a>(evidence: &Evidence<'a, '_>) -> TablePlan<'a> {
    const MOST_ROWS: usize = 16;
    let table = plainly_split(evidence);
    let rows: Vec<Row<'_>> = table.body().filter(|row| row.width() > 1).take(MOST_ROWS).collect();
    let mut columns: Vec<usize> =
        rows.iter().flat_map(|row| &row.cells).map(|it| it.column).collect();
    columns.sort_unstable();
    columns.dedup();
    let mut sheet = Sheet::new(SheetKind::Grid);
    for column in columns {
        sheet.row(rows[0].line, rows.iter().map(|row| row.get(column)));
    }
    TablePlan::new(Table::of_sheet(sheet), Format::Across, Markup::Guessed)
}

fn plainly_split<'a>(evidence: &Evidence<'a, '_>) -> Table<'a> {
    let table = &evidence.dialect.table;
    table.split_by(table.split.separator().cloned().map_or(Split::Whole, Split::At))
}

/// Lines that come in twos between gaps, whose scripts take turns, or that are short and long.
pub(super) fn alternating<'a>(evidence: &Evidence<'a, '_>) -> Option<TablePlan<'a>> {
    let sample = evidence.whole.sample();
    let (pairs, _) = sample.as_chunks::<2>();
    let script = |row: &Row<'_>| row.texts().next().and_then(script_of);
    let length = |row: &Row<'_>| row.texts().map(|text| text.chars().count()).sum::<usize>();
    let tenths = |test: &dyn Fn(&Row<'_>, &Row<'_>) -> bool| {
        10 * pairs
            .iter()
            .filter(|[front, back]| length(front) + length(back) > 2 && test(front, back))
            .count()
            / pairs.len().max(1)
    };
    let is_a_list = || unmarked(&evidence.whole).is_some();
    let in_turns = tenths(&|front, back| {
        (front.after_gap || front.line == sample[0].line)
            && !back.after_gap
            && front.line < back.line
    }) >= 9
        || tenths(&|front, back| {
            script(front) == script(&sample[0])
                && script(front).zip(script(back)).is_some_and(|(a, b)| a != b)
        }) >= 9
        || pairs.len() >= 8
            && !is_a_list()
            && tenths(&|front, back| 2 * length(back) > 3 * length(front)) >= 7;
    let note = Note::doubt(NoteKind::Layout, "each line is paired with the next");
    (pairs.len() >= 3 && in_turns)
        .then(|| alternated(evidence).noting(note.offering([Remedy::Format(Format::List)])))
}

/// `Q: …` and then `A: …`, in any words.
pub(super) fn captioned<'a>(evidence: &Evidence<'a, '_>) -> Option<TablePlan<'a>> {
    let sample = evidence.whole.sample();
    let [front, back] = [0, 1].map(|index| sample.get(index).and_then(caption).map(|it| it.0));
    let captions = [front?, back?];
    let with = |wanted: &str| sample.iter().filter_map(caption).filter(|it| it.0 == wanted).count();
    let [fronts, backs] = captions.map(with);
    if captions[0] == captions[1]
        || fronts < 3
        || fronts.abs_diff(backs) > fronts / 5
        || !most(fronts + backs, sample.len())
    {
        return None;
    }
    let (mut sheet, mut front) = (Sheet::new(SheetKind::Grid), None);
    for row in evidence.whole.body().take(2 * MOST_PAIRS) {
        match (caption(&row), front.take()) {
            (Some((name, back)), Some((line, front))) if name == captions[1] => {
                sheet.row(line, [String::as_str(&front), back].into_iter())
            }
            (said, waiting) => {
                waiting
                    .into_iter()
                    .for_each(|(line, alone)| sheet.row(line, [&*alone].into_iter()));
                match said {
                    Some((name, text)) if name == captions[0] => {
                        front = Some((row.line, text.to_owned()))
                    }
                    _ => sheet.row(row.line, row.texts()),
                }
            }
        }
    }
    front.into_iter().for_each(|(line, alone)| sheet.row(line, [&*alone].into_iter()));
    Some(TablePlan::new(Table::of_sheet(sheet.without_gaps()), Format::Pairs, Markup::Guessed))
}

fn caption<'r>(row: &'r Row<'_>) -> Option<(&'r str, &'r str)> {
    let [only] = &row.cells[..] else { return None };
    only.text.split_once([':', '：']).filter(|(name, _)| name.len() < 20)
}

/// A glossary with a heading for each term, and its meaning below.
pub(super) fn headwords<'a>(evidence: &Evidence<'a, '_>) -> Option<TablePlan<'a>> {
    let top: Vec<Row<'_>> = evidence.whole.rows().take(SAMPLE).collect();
    let is_entry = |two: &&[Row<'_>]| two[0].heading.is_some() && two[1].heading.is_none();
    let entries = top.windows(2).filter(is_entry).count();
    let has_columns = evidence.dialect.is_agreed && !evidence.dialect.is_like_prose;
    if has_columns || evidence.has_twin_lines || entries < 5 || top.len() > 7 * entries {
        return None;
    }
    let (mut sheet, mut term) = (Sheet::new(SheetKind::Grid), None);
    for row in evidence.whole.rows() {
        match (row.heading, term.take()) {
            (Some(_), _) => term = Some(row),
            (None, Some(term)) => sheet.row(term.line, Row::texts(&term).chain(row.texts())),
            (None, None) => {}
        }
    }
    let note = Note::doubt(NoteKind::Layout, "each heading is paired with the first line below it");
    let plan =
        TablePlan::new(Table::of_sheet(sheet.without_gaps()), Format::Pairs, Markup::Guessed);
    Some(plan.noting(note.offering([Remedy::Format(Format::List)])))
}

pub(super) fn alternated<'a>(evidence: &Evidence<'a, '_>) -> TablePlan<'a> {
    let lines = evidence.lines(Format::Alternating).table;
    // Where gaps part the pairs, a missing line spoils only its own.
    let gaps_part_pairs = !lines.sample().iter().skip(1).take(4).all(|row| row.after_gap);
    let (mut sheet, mut front) = (Sheet::new(SheetKind::Grid), None::<Row<'_>>);
    for row in lines.rows().take(2 * MOST_PAIRS) {
        let ends_pair = row.heading.is_none() && !(row.after_gap && gaps_part_pairs);
        match front.take() {
            Some(front) if ends_pair => {
                sheet.row(front.line, front.texts().take(1).chain(row.texts().take(1)));
                continue;
            }
            Some(alone) => sheet.row(alone.line, alone.texts()),
            None => {}
        }
        match row.heading {
            Some(level) => sheet.heading(row.line, level, row.get(1)),
            None => front = Some(row),
        }
    }
    front.into_iter().for_each(|alone| sheet.row(alone.line, alone.texts()));
    TablePlan::new(Table::of_sheet(sheet.without_gaps()), Format::Alternating, Markup::Guessed)
}
