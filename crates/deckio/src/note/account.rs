//! The notes on how a file's tables were read: one short line, and then any doubts.

use memo_core::Label;
use memo_core::text::{count, listed};

use super::{Note, NoteKind, Remedy, oddities, on, outlier, quote, some_of};
use crate::ReadOptions;
use crate::cards::{Gathered, Markup, Written, topic_name};
use crate::plan::parts::{LeftOut, Reason};
use crate::plan::{StandIn, TablePlan};
use crate::table::Table;

pub(crate) fn of(
    plans: &[TablePlan<'_>],
    left_out: &[LeftOut<'_>],
    gathered: &Gathered<'_>,
    options: &ReadOptions,
) -> Vec<Note> {
    let mut notes: Vec<Note> = Vec::new();
    for plan in plans {
        for note in &plan.notes {
            if notes.iter().all(|said| said.kind != note.kind) {
                let place = if plans.len() > 1 { name_of(&plan.table) } else { None };
                let message =
                    place.map_or(note.message.clone(), |it| format!("in {it}, {}", note.message));
                notes.push(Note { message, ..note.clone() });
            }
        }
    }
    notes.extend(losses(plans, left_out, gathered));
    notes.extend(oddities::of(&plans[0], gathered, options));
    if plans[0].format.gives_pairs() && plans[0].markup != Markup::Kept {
        notes.extend(outlier::among(&gathered.pile, plans.iter().any(TablePlan::is_typed)));
    }
    let is_told =
        options.header.is_some() && (options.format.is_some() || options.chosen_sides().is_some());
    if plans[0].format.gives_pairs() && !is_told {
        notes.insert(0, pairs(plans, gathered, &notes));
    }
    notes
}

/// The sheet or the heading that a table is under.
fn heading_of(table: &Table<'_>) -> Option<String> {
    table.rows().take_while(|row| row.heading.is_some()).last().map(|row| topic_name(row.get(1)))
}

fn name_of(table: &Table<'_>) -> Option<String> {
    heading_of(table).map(|heading| quote(&heading))
}

/// The one line that a pair deck always gets. Where there are doubts, it shows more of the pairs.
fn pairs(plans: &[TablePlan<'_>], gathered: &Gathered<'_>, others: &[Note]) -> Note {
    let (plan, pile) = (&plans[0], &gathered.pile);
    let mut labels = pile.entries.iter().filter_map(|entry| match entry.written {
        Written::Card(id) => Some(quote(pile.labels.all()[id as usize].as_str())),
        Written::Star | Written::Unpaired(_) => None,
    });
    let shown = if others.iter().any(Note::is_doubt) { 3 } else { 1 };
    let first = std::iter::from_fn(|| Some(format!("{} and {}", labels.next()?, labels.next()?)));
    let first: Vec<String> = first.take(shown).collect();

    let mut message = "read as pairs".to_owned();
    if plans.len() > 1 {
        message += &format!(" from {}", count(plans.len(), "table"));
    } else if let [sides] = &plan.sides[..]
        && plan.profile.len() > 2
    {
        let columns: Vec<usize> = sides.concat();
        message += &format!(" from columns {}", listed(columns, "and"));
        if let Some(StandIn { side, others }) = &plan.stand_in {
            message += &format!(" ({} where {side} is empty)", listed(others, "or"));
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
    let is_doubted = others.iter().any(|note| note.kind == NoteKind::Header);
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
    let sheets = |are_unlike: bool| {
        let is_wanted = |it: &&LeftOut<'_>| (it.reason == Reason::Unlike) == are_unlike;
        let tables = left_out.iter().filter(is_wanted).filter(|it| !it.table.is_text());
        tables.map(|it| name_of(&it.table)).collect::<Vec<_>>()
    };
    let some = |names: &[Option<String>]| {
        some_of(names.iter().map(|it| it.as_deref().unwrap_or("a table")), names.len())
    };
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
        notes.push(Note::fact(NoteKind::Media, message));
    }
    if let lines @ [_, ..] = &gathered.comment_lines[..] {
        let message = format!("left out the comments, which start with `#`, on {}", on(lines));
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
    let mut cut = gathered.pile.cut_lines.clone();
    cut.dedup();
    if !cut.is_empty() {
        let message = format!(
            "a card shows {} characters, so the text on {} is cut and ends in `…`",
            Label::MAX_CHARS,
            on(&cut)
        );
        notes.push(Note::fact(NoteKind::LongLabel, message));
    }
    notes
}
