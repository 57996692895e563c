//! The notes on how a file's tables were read: one short line, and then any doubts.

use memo_core::Label;
use memo_core::text::{count, listed};

use super::{LISTED, Note, NoteKind, Remedy, oddities, outlier, quote, some_of, strays};
use crate::ReadOptions;
use crate::cards::{Gathered, Markup, topic_name};
use crate::plan::parts::{LeftOut, Reason};
use crate::plan::{StandIn, TablePlan};
use crate::spot::{Spot, on};
use crate::table::Table;

/// The pairs that are looked over for odd ones.
const CHECKED_PAIRS: usize = 2000;

pub(crate) fn of(
    plans: &[TablePlan<'_>],
    left_out: &[LeftOut<'_>],
    gathered: &Gathered<'_>,
    options: &ReadOptions,
    earlier: &[Note],
) -> Vec<Note> {
    let mut notes = of_plans(plans);
    notes.extend(losses(plans, left_out, gathered));
    notes.extend(oddities::of(&plans[0], gathered, options));
    if plans[0].format.gives_pairs() && plans[0].markup != Markup::Kept {
        let pairs: Vec<_> = gathered.pile.pairs().take(CHECKED_PAIRS).collect();
        let typed = plans.iter().find_map(TablePlan::typed_separator);
        notes.extend(outlier::among(&pairs, typed));
        notes.extend(typed.and_then(|separator| strays::in_meanings(&pairs, separator)));
        notes.extend(outlier::filler(&pairs));
    }
    let is_told =
        options.header.is_some() && (options.format.is_some() || options.chosen_sides().is_some());
    if plans[0].format.gives_pairs() && !is_told {
        notes.insert(0, pairs(plans, gathered, earlier.iter().chain(&notes)));
    }
    notes
}

/// The first note of each kind, and the other tables that have one like it.
fn of_plans(plans: &[TablePlan<'_>]) -> Vec<Note> {
    let mut notes: Vec<Note> = Vec::new();
    for (index, plan) in plans.iter().enumerate() {
        let is_one_of_several = plans.len() > 1 || plan.sheet.is_some();
        for note in &plan.notes {
            if has_one_like(&notes, note) {
                continue;
            }
            let name = if is_one_of_several { name_of_plan(plan) } else { None };
            let place = name.map(|it| format!("in {it}, ")).unwrap_or_default();
            let others = likewise_in(&plans[index + 1..], note);
            notes
                .push(Note { message: format!("{place}{}{others}", note.message), ..note.clone() });
        }
    }
    notes
}

fn has_one_like(notes: &[Note], note: &Note) -> bool {
    notes.iter().any(|it| it.kind == note.kind && it.is_doubt == note.is_doubt)
}

/// The end of `note`, which names or counts those of `plans` that have one like it.
fn likewise_in(plans: &[TablePlan<'_>], note: &Note) -> String {
    let others: Vec<_> = plans.iter().filter(|plan| has_one_like(&plan.notes, note)).collect();
    if others.is_empty() {
        return String::new();
    }
    let names: Option<Vec<_>> = others.iter().take(LISTED).map(|it| name_of_plan(it)).collect();
    let places = match names {
        Some(names) => some_of(names, others.len()),
        None => count(others.len(), "other table"),
    };
    format!("; likewise in {places}")
}

fn name_of_plan(plan: &TablePlan<'_>) -> Option<String> {
    plan.sheet.as_ref().map(|it| quote(it)).or_else(|| name_of(&plan.table))
}

/// The sheet or the heading that a table is under.
fn heading_of(table: &Table<'_>) -> Option<String> {
    table.rows().take_while(|row| row.heading.is_some()).last().map(|row| topic_name(row.get(1)))
}

fn name_of(table: &Table<'_>) -> Option<String> {
    heading_of(table).map(|heading| quote(&heading))
}

fn name_or_place(table: &Table<'_>) -> String {
    let place = || Some(format!("the table on line {}", table.body().next()?.line));
    name_of(table).or_else(place).unwrap_or_else(|| "a table".to_owned())
}

/// The one line that a pair deck always gets. Where there are doubts, it shows more of the pairs.
fn pairs<'n>(
    plans: &[TablePlan<'_>],
    gathered: &Gathered<'_>,
    mut others: impl Iterator<Item = &'n Note> + Clone,
) -> Note {
    let plan = &plans[0];
    let shown = if others.clone().any(Note::is_doubt) { 3 } else { 1 };
    let first = gathered.pile.pairs().map(|(_, pair)| pair.map(quote).join(" and "));
    let first: Vec<String> = first.take(shown).collect();

    let mut message = "read as pairs".to_owned();
    if plans.len() > 1 {
        message += &format!(
            " from {}",
            count(plans.len(), if plan.sheet.is_some() { "sheet" } else { "table" })
        );
    } else if let [sides] = &plan.sides[..]
        && plan.profile.len() > 2
    {
        let columns: Vec<usize> = sides.concat();
        message += &format!(" from columns {}", listed(columns, "and"));
        if let Some(StandIn { side, others }) = &plan.stand_in {
            message += &format!(" ({} where {side} is empty)", listed(others, "or"));
        } else if plan.key.is_some() {
            message += " (the option that it names)";
        }
    }
    if !first.is_empty() {
        message += &format!(", starting {}", first.join("; "));
    }
    if let [heading, more @ ..] = &gathered.headings[..] {
        let heading = quote(heading.trim_start_matches(['#', ' ']));
        message += &match more.len() {
            0 => format!(", with {heading} as a heading"),
            more => format!(", with {heading} and {more} more as headings"),
        };
    }
    if plan.skipped > 0 {
        message += ", below a header";
    } else if plan.header.is_some() {
        message += ", as Anki's header lines say";
    }
    let is_doubted = others.any(|note| note.kind == NoteKind::Header);
    let is_settled = is_doubted
        || plan.has_only_a_title
        || plan.table.is_headed
        || plan.header.is_some() && plan.skipped == 0;
    Note::fact(NoteKind::Layout, message)
        .offering((!is_settled).then_some(Remedy::Header(plan.skipped == 0)))
}

/// What the file holds and the deck does not.
fn losses(plans: &[TablePlan<'_>], left_out: &[LeftOut<'_>], gathered: &Gathered<'_>) -> Vec<Note> {
    let mut notes = Vec::new();
    let on = |lines: &[Spot]| on(lines.iter().cloned());
    let sheets = |are_unlike: bool| {
        let is_wanted = |it: &&LeftOut<'_>| (it.reason == Reason::Unlike) == are_unlike;
        let tables = left_out.iter().filter(is_wanted).filter(|it| !it.table.is_text());
        tables.map(|it| name_or_place(&it.table)).collect::<Vec<_>>()
    };
    let some = |names: &[String]| some_of(names, names.len());
    let is_long = |it: &LeftOut<'_>| it.table.lines().nth((3 * gathered.rows).min(15)).is_some();
    let mut texts = left_out.iter().filter(|it| it.table.is_text());
    let text = texts.find(|it| it.reason != Reason::NoPairs || is_long(it));
    if let Some(line) = text.and_then(|it| it.table.lines().next()) {
        let message = format!(
            "left out text that does not seem to be pairs, from {} on line {}",
            quote(line.text),
            line.number
        );
        notes.push(Note::doubt(NoteKind::LeftOut, message));
    }
    if let Some(separator) = plans.iter().find_map(TablePlan::typed_separator) {
        notes.extend(strays::in_prose(left_out, &gathered.pile, separator));
    }
    if let names @ [_, ..] = &sheets(false)[..] {
        let message = format!("left out {}, with no pairs to read", some(names));
        notes.push(Note::fact(NoteKind::LeftOut, message));
    }
    if let names @ [_, ..] = &sheets(true)[..] {
        let message = format!("left out {}, whose rows are unlike the other pairs", some(names));
        let first = left_out.iter().filter(|it| it.reason == Reason::Unlike && !it.table.is_text());
        let remedy = first.filter_map(|it| heading_of(&it.table)).next().map(Remedy::Only);
        notes.push(Note::doubt(NoteKind::LeftOut, message).offering(remedy));
    }
    if let lines @ [_, ..] = &gathered.media_lines[..] {
        let message = format!(
            "left out {} with only a picture or a sound on one side: {}",
            count(lines.len(), "row"),
            on(lines)
        );
        let remedy = gathered.has_media_names.then_some(Remedy::StripMarkup(false));
        notes.push(Note::fact(NoteKind::Media, message).offering(remedy));
    }
    if let lines @ [_, ..] = &gathered.comment_lines[..] {
        let message =
            format!("left out the comments, which start with `#` or `//`, on {}", on(lines));
        notes.push(Note::fact(NoteKind::LeftOut, message));
    }
    if let lines @ [_, ..] = &gathered.about_lines[..] {
        let message = format!("left out the text about the list, on {}", on(lines));
        notes.push(Note::fact(NoteKind::LeftOut, message));
    }
    if let lines @ [_, ..] = &gathered.caption_lines[..] {
        let captions = plans.iter().flat_map(|plan| &plan.asides.captions).map(|it| quote(it));
        let captions = some_of(captions.clone(), captions.count());
        let message =
            format!("left out what follows {captions}, which is no front, on {}", on(lines));
        notes.push(Note::doubt(NoteKind::LeftOut, message));
    }
    if let lines @ [_, ..] = &gathered.pile.cut_lines[..] {
        let message = format!(
            "a card shows {} characters, so the text on {} is cut and ends in `…`",
            Label::MAX_CHARS,
            on(lines)
        );
        notes.push(Note::fact(NoteKind::LongLabel, message));
    }
    notes
}
