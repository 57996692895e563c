//! The columns beside the two sides that give cards too.

use unicode_script::Script;

use super::has_usual_names;
use super::worth::is_a_form;
use crate::Sides;
use crate::label::ends_sentence;
use crate::note::{Note, NoteKind, Remedy};
use crate::plan::{StandIn, TablePlan};
use crate::profile::contrast::Contrast;
use crate::profile::{ColumnProfile, is_kana, is_romanised, names, script_of};
use crate::table::most;

/// A side that some rows lack, and the column beside it that has the same word in those rows: the
/// kana of a word with no kanji, the plural of one with no singular, or another language that only
/// those rows use.
pub(super) fn stand_in(plan: &TablePlan<'_>, side: usize, sides: [usize; 2]) -> Option<StandIn> {
    let own = plan.profile.get(&side)?;
    let is_same_word = |other: &ColumnProfile| {
        let fills =
            own.cells.iter().zip(&other.cells).any(|it| it.0.is_empty() && !it.1.is_empty());
        let is_reading = own.script == Some(Script::Han) && other.share(is_kana) > 0.7;
        let is_reading = is_reading || own.share(is_kana) > 0.8 && other.share(is_romanised) > 0.7;
        fills && other.length() < 3.0 * own.length() && (is_reading || is_a_form(own, other))
    };
    let mut neighbours = [side + 1, side - 1].into_iter().filter(|it| !sides.contains(it));
    let is_language = |number: usize| {
        plan.header.as_ref().and_then(|it| it.name(number)).is_some_and(names::is_language)
    };
    let takes_turns = |number: usize, other: &ColumnProfile| {
        is_language(side) && is_language(number) && own.pairs_with(other).next().is_none()
    };
    let same_word = neighbours.find(|&number| {
        plan.profile.get(&number).is_some_and(|it| is_same_word(it) || takes_turns(number, it))
    });
    let others = same_word.map(|it| vec![it]).or_else(|| more_meanings(plan, side, sides))?;
    Some(StandIn { side, others })
}

/// The columns after the back that are in its script and fill a good part of its many gaps, as when each
/// part of speech has a column.
fn more_meanings(
    plan: &TablePlan<'_>,
    side: usize,
    [front, back]: [usize; 2],
) -> Option<Vec<usize>> {
    let (fronts, backs) = (plan.profile.get(&front)?, plan.profile.get(&back)?);
    if side != back || backs.fullness > 0.8 || fronts.script? == backs.script? {
        return None;
    }
    let is_alike = |it: &ColumnProfile| {
        it.share(|cell| script_of(cell) == backs.script) > 0.6
            && !it.is_category()
            && it.length() < 3.0 * backs.length()
    };
    let others: Vec<_> = plan.profile.range(back + 1..).filter(|it| is_alike(it.1)).collect();
    let gaps = (0..backs.cells.len()).filter(|&row| backs.cells[row].is_empty());
    let filled = gaps.clone().filter(|&row| others.iter().any(|it| !it.1.cells[row].is_empty()));
    // A column that is always filled is something else, such as an example.
    let are_sparse = others.iter().all(|it| it.1.fullness < 0.8);
    (are_sparse && 3 * filled.count() > gaps.count())
        .then(|| others.iter().map(|it| *it.0).collect())
}

/// Adds the tables that stand to the right of the first with no names to show it: two columns that
/// are spelt like its sides, and hold other words.
pub(super) fn more_tables(plan: &mut TablePlan<'_>, [front, back]: [usize; 2]) -> Option<Note> {
    let columns =
        |shift: usize| plan.profile.get(&(front + shift)).zip(plan.profile.get(&(back + shift)));
    let (fronts, backs) =
        columns(0).filter(|_| !has_usual_names(plan) && plan.profile.len() > 3)?;
    let pairs: Vec<_> = fronts.pairs_with(backs).collect();
    let contrast = Contrast::if_apart(&pairs)?;
    let is_table = |shift: &usize| {
        let Some((more_fronts, more_backs)) = columns(*shift) else { return false };
        let is_like = |(own, more): (&ColumnProfile, &ColumnProfile)| {
            (0.6..1.6).contains(&(more.length() / own.length()))
                && more.variety > 0.7
                && !is_a_form(own, more)
        };
        let more: Vec<_> = more_fronts.pairs_with(more_backs).collect();
        [(fronts, more_fronts), (backs, more_backs)].into_iter().all(is_like)
            && 5 * more.iter().filter(|&&it| contrast.is_like(it)).count() > 3 * more.len()
    };
    let step = (back - front + 1..back + 4).find(is_table)?;
    let shifts: Vec<usize> = (step..).step_by(step).take_while(is_table).collect();
    plan.sides.extend(shifts.iter().map(|shift| vec![vec![front + shift], vec![back + shift]]));
    let message = format!("columns {} and {} are read as more pairs", front + step, back + step);
    let remedy = Remedy::Sides(Sides::numbered(&[&[front], &[back]]));
    Some(Note::doubt(NoteKind::Columns, message).offering([remedy]))
}

/// A back of sentences in another script, right after an example of the front, may translate that.
/// It does if the two are long in the same rows, and then the example is the front.
pub(super) fn translated_example(
    plan: &mut TablePlan<'_>,
    [front, back]: [usize; 2],
) -> Option<Note> {
    let [fronts, examples, backs] = [front, back - 1, back].map(|it| plan.profile.get(&it));
    let (fronts, examples, backs) = (fronts?, examples.filter(|_| back - 1 > front)?, backs?);
    let holding = fronts.pairs_with(examples).filter(|[word, it]| it != word && it.contains(word));
    let is_likely = most(holding.count(), fronts.cells.len())
        && fronts.script != backs.script
        && backs.share(ends_sentence) > 0.7;
    if !is_likely {
        return None;
    }
    let (message, other) = if grow_together(examples, backs) {
        plan.sides[0][0] = vec![back - 1];
        ("seems to translate the examples, so they are dealt and not the words", front)
    } else {
        ("may translate the examples, and not the words", back - 1)
    };
    let note = Note::doubt(NoteKind::Columns, format!("column {back} {message}"));
    Some(note.offering([Remedy::Sides(Sides::numbered(&[&[other], &[back]]))]))
}

/// Whether the lengths of two columns' cells are plainly correlated.
fn grow_together(one: &ColumnProfile, other: &ColumnProfile) -> bool {
    let means = [one.length(), other.length()];
    let offsets = |cells: [&str; 2]| [0, 1].map(|it| cells[it].chars().count() as f64 - means[it]);
    let offsets = one.pairs_with(other).map(offsets);
    let sum = |[a, b]: [usize; 2]| offsets.clone().map(|it| it[a] * it[b]).sum::<f64>();
    offsets.clone().count() >= 20 && sum([0, 1]) > 0.5 * (sum([0, 0]) * sum([1, 1])).sqrt()
}
