//! Which of a file's tables hold its cards. The others are prose, instructions or grammar.

use foldhash::HashMap;

use super::{Context, TablePlan, columns, records};
use crate::ReadError;
use crate::note::NoteKind;
use crate::profile::contrast::Contrast;
use crate::table::{Separator, Sheet, SheetKind, Table};

/// A table that gave no cards.
pub(crate) struct LeftOut<'a> {
    pub(crate) table: Table<'a>,
    pub(crate) reason: Reason,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reason {
    NoPairs,
    /// Text of which only some lines split.
    Uneven,
    /// Its pairs are not spelt like the rest of the file's.
    Unlike,
}

struct Part<'a> {
    table: Table<'a>,
    plan: TablePlan<'a>,
    /// The rows of its sample that have both sides.
    pairs: usize,
}

impl Part<'_> {
    fn names(&self) -> Option<&[(usize, String)]> {
        Some(&self.plan.header.as_ref()?.names)
    }
}

/// The plans of the tables that hold cards, which are at least one, and the other tables.
pub(crate) fn plan<'a>(
    mut tables: Vec<Table<'a>>,
    context: &Context<'_>,
) -> Result<(Vec<TablePlan<'a>>, Vec<LeftOut<'a>>), ReadError> {
    mark_shared_headers(&mut tables);
    let (mut parts, mut others) = (Vec::new(), Vec::new());
    for table in tables {
        match TablePlan::of(&table, context) {
            Ok(plan) if plan.format.gives_pairs() => {
                let pairs = plan.pair_count();
                parts.push(Part { table, plan, pairs });
            }
            // Its text is in the other tables too, if there are any.
            _ if is_outline(&table) && context.has_several_tables => {}
            outcome => others.push((table, outcome)),
        }
    }
    if settle_outline(&mut parts) {
        others.retain(|(table, _)| !table.is_text());
    }

    let mut left_out = Vec::new();
    let mut leave = |table, reason| left_out.push(LeftOut { table, reason });
    let (has_pairs, has_cards) = (!parts.is_empty(), others.iter().any(|it| it.1.is_ok()));
    let mut plans = Vec::new();
    for (table, outcome) in others {
        match outcome {
            Ok(plan) if !has_pairs => plans.push(plan),
            Err(error) if !has_pairs && !has_cards => return Err(error),
            _ => leave(table, Reason::NoPairs),
        }
    }
    if context.sides.is_none() {
        share_columns(&mut parts);
    }
    let mut reasons: Vec<_> =
        parts.iter().map(|part| is_uneven(part, &parts).then_some(Reason::Uneven)).collect();
    if context.sides.is_none() && context.options.only.is_empty() {
        mark_weak(&parts, &mut reasons);
        mark_unlike(&parts, &mut reasons);
    }
    for (part, reason) in parts.into_iter().zip(reasons) {
        match reason {
            Some(reason) => leave(part.table, reason),
            None => plans.push(part.plan),
        }
    }
    if plans.is_empty() {
        plans.push(TablePlan::of(&Table::of_sheet(Sheet::new(SheetKind::Grid)), context)?);
    }
    left_out.sort_by_cached_key(|it| it.table.body().next().map(|row| row.line));
    Ok((plans, left_out))
}

/// A first row that tables share is their header, unless they share other rows too.
fn mark_shared_headers(tables: &mut [Table<'_>]) {
    let top = |table: &Table<'_>| -> Vec<String> {
        let rows = table.body().take(super::header::TOP_ROWS).filter(|row| row.width() > 1);
        rows.map(|row| row.texts().collect::<Vec<_>>().join("\t").to_lowercase()).collect()
    };
    let tops: Vec<_> =
        tables.iter().map(|it| if it.is_grid() { top(it) } else { vec![] }).collect();
    let (mut firsts, mut copies) = (HashMap::<&str, usize>::default(), HashMap::default());
    for (index, row) in tops.iter().flat_map(|rows| rows.iter().enumerate()) {
        *if index == 0 { &mut firsts } else { &mut copies }.entry(&**row).or_default() += 1;
    }
    for (table, rows) in tables.iter_mut().zip(&tops) {
        let [first, rest @ ..] = &rows[..] else { continue };
        let sharers = firsts[&**first];
        table.shares_header = sharers > 1
            && (sharers > 2 || !first.contains(['.', '?', '!']))
            && rest.iter().all(|row| copies[&**row] < sharers);
        table.is_headed |= table.shares_header;
    }
}

fn is_outline(table: &Table<'_>) -> bool {
    table.kind() == Some(SheetKind::Outline)
}

/// An outline holds the same text as the items and the lines, so only one reading can stay. Says
/// whether that is the outline's.
fn settle_outline(parts: &mut Vec<Part<'_>>) -> bool {
    let Some(outline) = parts.iter().find(|part| is_outline(&part.table)) else { return false };
    // If its items are whole pairs, so are those with nothing below them, which it lacks.
    let separator = outline.plan.table.split.separator();
    let is_alike =
        |it: &Part<'_>| separator.is_some() && it.plan.table.split.separator() == separator;
    let is_sound = |it: &Part<'_>| {
        (is_alike(it) || !is_uneven(it, &[])) && columns::weak_side(&it.plan).is_none()
    };
    let rivals = parts.iter().filter(|part| !is_outline(&part.table) && is_sound(part));
    // Among the lines of an outline, commas part synonyms.
    let is_split = |it: &Separator| *it != Separator::COMMA;
    let rivals = rivals
        .filter(|it| it.plan.table.split.separator().is_some_and(is_split) || !it.table.is_text());
    let wins = 5 * outline.pairs >= 4 * rivals.map(|part| part.pairs).sum::<usize>()
        || records::is_dictionary(&outline.plan);
    parts
        .retain(|part| if is_outline(&part.table) { wins } else { !wins || !part.table.is_text() });
    wins
}

/// Tables with one header have the same sides, which the longest shows best.
fn share_columns(parts: &mut [Part<'_>]) {
    let mut longest = HashMap::default();
    for part in &*parts {
        let Some(header) = &part.plan.header else { continue };
        let best = longest.entry(header.names.clone()).or_insert((0, Vec::new(), None));
        if part.pairs > best.0 || best.1.is_empty() {
            *best = (part.pairs, part.plan.sides.clone(), part.plan.key.clone());
        }
    }
    for Part { plan, pairs, .. } in parts {
        let Some((_, sides, key)) = plan.header.as_ref().map(|it| &longest[&it.names]) else {
            continue;
        };
        let own = std::mem::replace(&mut plan.sides, sides.clone());
        if plan.pair_count() < *pairs {
            plan.sides = own;
            continue;
        }
        plan.key.clone_from(key);
        if own != plan.sides {
            plan.stand_in = None;
            plan.notes.retain(|note| note.kind() != NoteKind::Columns);
        }
    }
}

/// Whether `part` is text that reads as pairs only by chance, beside something better.
fn is_uneven(part: &Part<'_>, parts: &[Part<'_>]) -> bool {
    let others = || parts.iter().filter(|other| !std::ptr::eq(*other, part));
    let is_outweighed = || parts.is_empty() || others().any(|other| other.pairs > part.pairs);
    if !part.table.is_text() {
        return !part.table.is_grid()
            && !parts.is_empty()
            && !part.plan.is_evenly_split()
            && is_outweighed();
    }
    let is_other_list = |other: &Part<'_>| {
        other.table.kind() == Some(SheetKind::Items)
            && other.plan.table.split.separator() != part.plan.table.split.separator()
    };
    let is_entries = part.plan.table.is_grid() && !is_outline(&part.table);
    is_outweighed()
        && (!part.plan.is_evenly_split()
            || is_entries && !parts.is_empty()
            || others().any(is_other_list))
}

/// Marks the tables that pair a word with its article or its id, beside a fuller one of real pairs.
fn mark_weak(parts: &[Part<'_>], reasons: &mut [Option<Reason>]) {
    let is_tally = |part: &Part<'_>| {
        part.pairs < 3 && part.plan.profile.len() > 4 && part.plan.worded_pairs().is_empty()
    };
    let is_weak = |part: &Part<'_>| columns::weak_side(&part.plan).is_some() || is_tally(part);
    let kept = parts.iter().zip(&*reasons).filter(|(part, it)| it.is_none() && !is_weak(part));
    let sound: usize = kept.map(|(part, _)| part.pairs).sum();
    for (part, reason) in parts.iter().zip(reasons) {
        if sound > 0 && 3 * sound >= part.pairs && is_weak(part) {
            reason.get_or_insert(Reason::Unlike);
        }
    }
}

/// Marks the short tables that do not pair the file's two languages: contents, conjugations, counts.
fn mark_unlike(parts: &[Part<'_>], reasons: &mut [Option<Reason>]) {
    const FEWEST_OTHER_PAIRS: usize = 30;
    if parts.len() < 2 {
        return;
    }
    let kept = parts.iter().zip(reasons).filter(|(_, reason)| reason.is_none());
    let mut kept: Vec<_> =
        kept.map(|(part, reason)| (part, part.plan.worded_pairs(), reason)).collect();
    let mut contrast = Contrast::default();
    kept.iter().for_each(|(_, pairs, _)| contrast.learn(pairs));
    let parted = |pairs: &[[&str; 2]], contrast: &mut Contrast| {
        contrast.without(pairs, |others| pairs.iter().filter(|&&it| others.parts(it)).count())
    };
    let all: usize = kept.iter().map(|it| it.1.len()).sum();
    let singly = kept.iter().flat_map(|it| it.1.chunks(1)).map(|it| parted(it, &mut contrast));
    if 3 * singly.sum::<usize>() < 2 * all {
        return;
    }
    let usual = parts.iter().max_by_key(|part| part.pairs).and_then(Part::names);
    let mut is_unlike = |part: &Part<'_>, pairs: &[[&str; 2]]| {
        // Someone made each sheet of a workbook on purpose, so only a scrap of one is doubted.
        let is_sheet = part.plan.sheet.is_some();
        let is_short = match part.names() {
            Some(names) if Some(names) == usual => false,
            Some(_) if !is_sheet => part.pairs <= 24,
            _ if 2 * part.pairs < part.table.sample().len() => part.pairs <= 24,
            _ => part.pairs <= 4,
        };
        let is_minor = all - pairs.len() >= FEWEST_OTHER_PAIRS.max(2 * pairs.len());
        let has_words = 2 * pairs.len() > part.pairs;
        is_short && is_minor && has_words && 3 * parted(pairs, &mut contrast) <= pairs.len()
    };
    let verdicts: Vec<_> = kept.iter().map(|(part, pairs, _)| is_unlike(part, pairs)).collect();
    // Tables with one header are of one kind, so the few that seem unlike go with the rest.
    let mut leads = HashMap::<_, isize>::default();
    for ((part, ..), &is_unlike) in kept.iter().zip(&verdicts) {
        let Some(names) = part.names() else { continue };
        *leads.entry(names).or_default() += if is_unlike { -1 } else { 1 };
    }
    for ((part, _, reason), is_unlike) in kept.iter_mut().zip(verdicts) {
        if is_unlike && part.names().is_none_or(|names| leads[names] <= 0) {
            **reason = Some(Reason::Unlike);
        }
    }
}
