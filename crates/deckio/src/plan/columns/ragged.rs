//! Rows of which only some have a reading, a pronunciation or a part of speech between the term
//! and its meaning. People who type a list leave no empty cell in its place.

use foldhash::HashSet;
use unicode_script::Script;

use crate::Sides;
use crate::note::{Note, NoteKind, Remedy, quote};
use crate::plan::{StandIn, TablePlan};
use crate::profile::names::Role;
use crate::profile::{Content, is_kana, script_of};

/// Fewer rows of either kind are titles or slips.
const FEWEST_ROWS: usize = 3;

pub(super) struct Ragged {
    pub(super) sides: [usize; 2],
    pub(super) stand_in: StandIn,
    pub(super) doubt: Note,
}

pub(super) fn find(plan: &TablePlan<'_>) -> Option<Ragged> {
    let mut columns = plan.profile.iter();
    let [(&front, terms), (&middle, asides), (&back, meanings)] =
        [columns.next()?, columns.next()?, columns.next()?];
    let is_named_a_side = matches!(super::role(middle, plan), Role::Side | Role::Back);
    if terms.content != Some(Content::Words)
        || is_named_a_side
        || columns.any(|it| it.1.fullness > 0.05)
    {
        return None;
    }
    let rows =
        (0..terms.cells.len()).map(|row| [terms, asides, meanings].map(|it| &*it.cells[row]));
    let rows = rows.filter(|[term, second, _]| !term.is_empty() && !second.is_empty());
    let (short, long): (Vec<_>, Vec<_>) = rows.partition(|[.., third]| third.is_empty());
    if short.len().min(long.len()) < FEWEST_ROWS {
        return None;
    }

    // Among long rows an unknown aside is one too, and among short ones it may be the meaning.
    let unknown = long.iter().filter(|row| !has_aside(row)).count();
    let most_unknown = if long.len() > short.len() { long.len() / 5 } else { 0 };
    let known: HashSet<&str> = long.iter().filter(|it| !is_kana(it[1])).map(|it| it[1]).collect();
    let lacks_meaning = |row: &[&str; 3]| known.contains(row[1]) || is_pronunciation(row[1]);
    let is_pair = |[term, second, _]: &&[&str; 3]| {
        !term.contains(char::is_numeric) && script_of(second) == meanings.script
    };
    let different: HashSet<&str> = short.iter().filter(is_pair).map(|row| row[1]).collect();
    let is_ragged = unknown <= most_unknown
        && different.len() >= FEWEST_ROWS.max(long.len() / 10).max(short.len() / 2)
        && !short.iter().any(lacks_meaning);
    let [term, meaning, _] = short.iter().find(is_pair).filter(|_| is_ragged)?.map(quote);
    let message =
        format!("some rows seem to skip column {middle}, so {term} is dealt with {meaning}");
    let remedy = Remedy::Sides(Sides::numbered(&[&[front], &[back]]));
    Some(Ragged {
        sides: [front, back],
        stand_in: StandIn { side: back, others: vec![middle] },
        doubt: Note::doubt(NoteKind::Columns, message).offering([remedy]),
    })
}

fn has_aside([term, second, third]: &[&str; 3]) -> bool {
    // Between two other cells of Chinese characters, kana may be the meaning.
    let is_reading = is_kana(second)
        && script_of(term) == Some(Script::Han)
        && script_of(third) != Some(Script::Han);
    (is_reading || is_pronunciation(second) || Content::of(second) == Content::Grammar)
        && Content::of(third) == Content::Words
}

/// Some alphabets have phonetic letters, so only brackets or slashes are proof.
fn is_pronunciation(cell: &str) -> bool {
    cell.starts_with(['[', '/']) && Content::of(cell) == Content::Phonetics
}
