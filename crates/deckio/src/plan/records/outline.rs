//! A glossary with a heading for each term, and its meaning below.

use std::cmp::Reverse;

use foldhash::HashSet;

use super::gaps::is_numbered_title;
use super::{Records, first_lines_as_pairs, text};
use crate::Format;
use crate::note::{Note, NoteKind, Remedy};
use crate::plan::TablePlan;
use crate::plan::layout::Evidence;
use crate::profile::{contrast, differ_in_script};
use crate::table::{ITEM_LEVEL, Row, SAMPLE, SheetKind, most, starts_with_part_of_speech};

const FEWEST_TERMS: usize = 4;
/// Longer entries are sections, unless there are a great many.
const MOST_LINES: usize = 7;

pub(in crate::plan) fn headwords<'a>(evidence: &Evidence<'a, '_>) -> Option<TablePlan<'a>> {
    let top: Vec<Row<'_>> = evidence.whole.rows().take(SAMPLE).collect();
    let is_entry = |two: &&[Row<'_>]| match [two[0].heading, two[1].heading] {
        [Some(level), Some(ITEM_LEVEL)] => level < ITEM_LEVEL,
        [level, below] => {
            level.is_some() && below.is_none() && !starts_with_part_of_speech(text(&two[0]))
        }
    };
    let levels = top.windows(2).filter(is_entry).filter_map(|two| two[0].heading);
    let levels: Vec<u8> = levels.collect();
    let with = |level: &u8| levels.iter().filter(|it| *it == level).count();
    let level = levels.iter().copied().max_by_key(|level| (with(level), Reverse(*level)))?;
    // A word's derivatives may have headings of their own, one level down.
    let is_varied = |level: u8| {
        let names = top.iter().filter(|row| row.heading == Some(level)).map(text);
        most(names.clone().collect::<HashSet<_>>().len(), names.count())
    };
    let is_peer = |other: &u8| {
        let are_many = 3 * with(other) >= with(&level) || *other > level && with(other) >= 8;
        level.max(*other) < ITEM_LEVEL && are_many && with(other) > 2
    };
    let peer =
        [level.saturating_sub(1), level + 1].into_iter().filter(is_peer).find(|&it| is_varied(it));
    let heads_term = |row: &Row<'_>| row.heading.is_some_and(|it| it == level || Some(it) == peer);
    let terms = with(&level) + peer.as_ref().map_or(0, with);
    if terms < FEWEST_TERMS || top.len() > terms * MOST_LINES.max(terms / 3) {
        return None;
    }

    let (mut records, mut is_open) = (Records::new(SheetKind::Grid), false);
    // Where the meaning is mostly in another script, a remark above it is passed over.
    let is_term = |two: &&[Row<'_>]| heads_term(&two[0]) && two[1].heading.is_none();
    let is_translated = |two: &&[Row<'_>]| differ_in_script(text(&two[0]), text(&two[1]));
    let translated = top.windows(2).filter(is_term).filter(is_translated).count();
    records.seeks_other_script = most(translated, terms);
    for row in evidence.whole.rows() {
        is_open = row.heading.map_or(is_open, |it| it >= level || heads_term(&row));
        match row.heading {
            Some(_) if heads_term(&row) => {
                records.end_entry();
                records.put(row.line, 0, text(&row));
            }
            Some(ITEM_LEVEL) if is_open => records.put(row.line, records.cells.len(), text(&row)),
            Some(it) if it > level => {}
            None if !is_open => {}
            _ => records.push(&row),
        }
    }
    let plan = TablePlan { has_terms_first: true, ..records.into_plan(Format::Pairs) };
    let doubt = |message| Note::doubt(NoteKind::Layout, message);
    let has_columns = evidence.dialect.has_columns() && !evidence.dialect.is_like_prose;
    if let Some(pairs) = first_lines_as_pairs(&plan) {
        let note = doubt("each heading or outer item is a pair, and the text below it is left out");
        return (!has_columns || top.len() <= 3 * terms).then(|| pairs.noting(note));
    }
    let note = doubt("each heading or outer item is paired with a line below it");
    // Sections would not all have one line each.
    let are_sections = has_columns && 2 * top.len() > 5 * terms && !is_dictionary(&plan);
    // An outline stands alone only if all its text is in folded cards.
    let is_folded = evidence.context.has_outline && !evidence.context.has_several_tables;
    let other = if has_columns { Format::Pairs } else { Format::List };
    (!are_sections && !evidence.has_twin_lines && (is_folded || explains_terms(&plan)))
        .then(|| plan.noting(note.offering([Remedy::Format(other)])))
}

/// Whether what is below the terms is unlike them. Words below `Fruit` and `Pets` are a list.
fn explains_terms(plan: &TablePlan<'_>) -> bool {
    let rows = plan.table.sample();
    // Nobody makes so many sections of one word.
    let single = rows.iter().filter(|it| it.width() == 2 && !is_numbered_title(it)).count();
    if single >= 8 && 10 * single >= 9 * rows.len() {
        return true;
    }
    let entries = rows.iter().filter(|row| row.width() > 1);
    let longest = |row: &'_ Row<'_>| row.texts().skip(1).map(str::len).max().unwrap_or(0);
    let longer = entries.clone().filter(|row| longest(row) > 2 * row.get(1).len()).count();
    let pairs: Vec<_> = entries.map(|row| [row.get(1), row.get(2)]).collect();
    let translated = pairs.iter().filter(|[term, line]| differ_in_script(term, line)).count();
    most(longer.max(translated), pairs.len()) || contrast::are_apart(&pairs)
}

/// Whether the first line below most terms starts with a part of speech, as no pair would.
pub(in crate::plan) fn is_dictionary(plan: &TablePlan<'_>) -> bool {
    let rows = plan.table.sample();
    most(rows.iter().filter(|row| starts_with_part_of_speech(row.get(2))).count(), rows.len())
}
