//! A header is a first row that is unlike the columns below it. Only titles can be above it.

use std::borrow::Cow;

use super::{Context, Header, TablePlan};
use crate::Format;
use crate::label::{folded, tidy};
use crate::note::{Note, NoteKind, Remedy, quote};
use crate::profile::contrast::{self, Contrast};
use crate::profile::names::{self, Role};
use crate::profile::{ColumnProfile, Content, Profile, script_of};
use crate::table::{Row, SheetKind, Split, most};

/// The evidence that makes a row a header, and what leaves no doubt of it.
const ENOUGH: f64 = 2.0;
const PLENTY: f64 = 3.0;
/// A header is looked for among this many rows.
pub(super) const TOP_ROWS: usize = 12;

type Trait = fn(&str) -> bool;

/// What a name or a title often has, and a word in a list seldom.
const TRAITS: [(Trait, f64); 5] = [
    (|text| text.starts_with(char::is_uppercase), 1.0),
    (
        |text| {
            text.len() > 1
                && text.contains(char::is_uppercase)
                && !text.contains(char::is_lowercase)
        },
        1.0,
    ),
    (|text| text.contains(char::is_numeric), 1.0),
    (|text| text.contains('_'), 1.5),
    (|text| text.starts_with('#') || text.ends_with(':'), 2.0),
];

pub(super) fn find(plan: &mut TablePlan<'_>, rows: &[Row<'_>], context: &Context<'_>) {
    let given = context.options.header;
    if let (Some(anki), None) = (&context.anki, given) {
        let names = anki.names.iter().zip(plan.table.split.separator());
        let names =
            names.flat_map(|(line, separator)| (1..).zip(separator.cells(line).map(String::from)));
        plan.header = Some(Header { names: names.collect(), is_quoted: false });
        let first = rows.first().filter(|row| names::are_header(row.texts().take(2)));
        plan.notes.extend(first.map(|row| doubt(row, false)));
        return;
    }
    let Some((index, evidence)) = candidate(plan, rows, context) else { return };
    let (row, width) = (&rows[index], rows[index].width() as f64);
    // Where a title is right above a row that looks like a pair, the title is what is meant.
    plan.has_only_a_title = index == 1 && rows[0].width() == 1 && !row.after_gap && evidence < 1.0;
    if plan.has_only_a_title && given == Some(true) {
        plan.skipped = 1;
        return;
    }
    let is_forced_pair = given.is_none() && is_pair_marked_as_header(plan, &rows[index..]);
    let evidence = if is_forced_pair { 1.5 } else { evidence };
    let is_header = given.unwrap_or(evidence >= ENOUGH.max(0.4 * width));
    if is_header {
        // R leaves the column of row numbers out of its header.
        let below = rows[index + 1..].iter().take(TOP_ROWS);
        let is_numbered = |it: &Row<'_>| {
            it.width() == row.width() + 1 && Content::of(it.get(1)) == Content::Number
        };
        let shift = usize::from(
            row.cells[0].column == 1 && below.len() > 0 && below.clone().all(is_numbered),
        );
        let name = |text: &str| plan.markup.remove(text).trim_start_matches(['#', ' ']).to_owned();
        let names = row.cells.iter().map(|cell| {
            (cell.column + shift, if cell.text == "#" { "#".to_owned() } else { name(&cell.text) })
        });
        plan.header = Some(Header { names: names.collect(), is_quoted: row.is_quoted });
        // Files that were joined, or a header in two languages.
        let is_second = |next: &Row<'_>| {
            next.width() > 2
                && names::are_header(next.texts())
                && unlikeness(next, &plan.measure(&rows[index + 2..]), plan) >= ENOUGH
        };
        plan.skipped = index + 1 + usize::from(rows.get(index + 1).is_some_and(is_second));
    }
    if given.is_none()
        && (1.0..PLENTY).contains(&evidence)
        && (is_header || evidence > 1.0 || width < 3.0 && rows.len() > 3)
    {
        plan.notes.push(doubt(row, is_header));
    }
}

/// Markdown has no table without a header, so people write their first pair there.
fn is_pair_marked_as_header(plan: &TablePlan<'_>, rows: &[Row<'_>]) -> bool {
    let [row, below @ ..] = rows else { return false };
    if plan.table.kind() != Some(SheetKind::Headed) || plan.table.shares_header || row.width() < 2 {
        return false;
    }
    let [front, back] = [&row.cells[0], &row.cells[1]];
    let profile = plan.measure(below);
    let columns = profile.get(&front.column).zip(profile.get(&back.column));
    let pairs: Vec<_> =
        columns.into_iter().flat_map(|(one, other)| one.pairs_with(other)).collect();
    let own = [&*front.text, &back.text];
    let has_their_scripts = pairs.len() > 1 && contrast::have_two_scripts(own, &pairs);
    unlikeness(row, &profile, plan) < 0.5
        && (has_their_scripts || Contrast::if_apart(&pairs).is_some_and(|it| it.is_like(own)))
}

fn doubt(row: &Row<'_>, is_skipped: bool) -> Note {
    let text = quote(&tidy(&row.joined()));
    let verdict =
        if is_skipped { "is skipped as a header" } else { "may be a header, but is dealt" };
    let note = Note::doubt(NoteKind::Header, format!("{text}, on line {}, {verdict}", row.line));
    note.offering([Remedy::Header(!is_skipped)])
}

/// The row that is likeliest to be the header, and the evidence for that.
fn candidate(
    plan: &TablePlan<'_>,
    rows: &[Row<'_>],
    context: &Context<'_>,
) -> Option<(usize, f64)> {
    let is_wanted = |text: &str| {
        let sides = context.sides.iter().map(ToString::to_string);
        sides.flat_map(|it| it.split([',', '+']).map(str::to_owned).collect::<Vec<_>>()).any(
            |name| {
                crate::sides::column_number(&name).is_none() && crate::label::same_name(&name, text)
            },
        )
    };
    let has_columns = rows.iter().any(|row| row.width() > 1);
    let (mut best, mut is_below_titles) = (None::<(usize, f64)>, false);
    for (index, row) in
        rows.iter().enumerate().take(TOP_ROWS).filter(|(_, row)| row.width() > 1 || !has_columns)
    {
        let below = &rows[index + 1..];
        let is_set_off = below.first().is_some_and(|next| next.after_gap)
            && !below[1..].iter().any(|it| it.after_gap);
        let evidence = if plan.table.is_headed || row.texts().any(is_wanted) {
            f64::INFINITY
        } else if plan.table.kind() == Some(SheetKind::Items) && !names::are_header(row.texts()) {
            // Nobody gives a header a bullet, unless its names are the usual ones.
            0.0
        } else {
            unlikeness(row, &plan.measure(below), plan)
                + if is_set_off && below.len() > 1 { ENOUGH } else { 0.0 }
        };
        // Below a row that may be a title, the usual names are not enough: it must look unlike too.
        let needed = if is_below_titles { ENOUGH } else { PLENTY + 1.0 };
        let is_names = names::are_header(row.texts());
        if best.is_none_or(|(_, most)| {
            evidence >= needed && (is_names || is_below_titles && evidence >= most)
        }) {
            best = Some((index, evidence));
        }
        let wider = below.iter().filter(|it| it.width() > row.width()).count();
        is_below_titles = is_set_off || most(wider, below.len());
        let is_final = is_names && !row.texts().any(|text| text.contains(char::is_numeric));
        if is_final || evidence == f64::INFINITY || evidence < ENOUGH && !is_below_titles {
            break;
        }
    }
    best
}

/// How much more `row` looks like the names of the columns than like their cells.
fn unlikeness(row: &Row<'_>, below: &Profile, plan: &TablePlan<'_>) -> f64 {
    let cells: Vec<_> =
        row.cells.iter().map(|it| (it.column, plan.markup.remove(&it.text))).collect();
    if matches!(&cells[..], [(_, one), (_, other), ..] if names::are_translations(one, other)) {
        return 0.0;
    }
    let of_cell = |(column, text): &(usize, _)| {
        let text: &str = AsRef::as_ref(text);
        let shape = below.get(column).map_or(0.5, |column| unlikeness_of_cell(text, column));
        // A list of names, such as languages or letters, has more of them below.
        let is_alone = |it: &ColumnProfile| it.share(|it| names::familiarity(it) == 1.0) < 0.2;
        // Every verb starts with `to`, which is also a name.
        let is_common = |it: &ColumnProfile| it.share(|it| names::familiarity(it) > 0.0) > 0.5;
        let familiarity = match names::familiarity(text) {
            0.5 if below.get(column).is_some_and(is_common) => 0.0,
            familiarity => familiarity,
        };
        let is_a_side = familiarity == 1.0 && names::role(text) == Role::Side;
        match below.get(column).filter(|_| familiarity > 0.0).map(is_alone) {
            Some(true) if is_a_side && below[column].cells.len() >= 8 => shape + ENOUGH,
            Some(false) if text.len() == 1 => shape,
            _ => shape + familiarity,
        }
    };
    // A pair may have a remark or two that the others lack, but a row of titles has more.
    let is_long = below.values().any(|column| column.cells.len() >= 8);
    let overhang = cells.iter().filter(|it| is_long && !below.contains_key(&it.0)).skip(2).count();
    let shape = cells.iter().map(of_cell).sum::<f64>() + overhang as f64;
    // pandas leaves its column of row numbers without a name.
    let is_unnamed = |(&number, column): (&usize, &ColumnProfile)| {
        row.get(number).is_empty()
            && column.content == Some(Content::Number)
            && column.fullness == 1.0
    };
    let unnamed = if below.iter().take(1).any(is_unnamed) { ENOUGH } else { 0.0 };
    // Google Translate's export starts every row with the names of its two languages.
    let fills_its_column = |(column, text): &(usize, Cow<'_, str>)| {
        let fills = |it: &ColumnProfile| it.cells.len() > 2 && it.share(|it| it == text) > 0.4;
        text.contains(char::is_alphabetic) && below.get(column).is_some_and(fills)
    };
    let are_names = |most: usize| names::are_header(cells.iter().take(most).map(|it| &it.1));
    let is_known = (are_names(usize::MAX) || are_names(2)) && !cells.iter().any(fills_its_column);
    let known = f64::from(u8::from(is_known));
    if below.is_empty() && cells.len() > 1 {
        return known * PLENTY;
    }
    let codes = cells.iter().filter(|it| names::is_language_code(&it.1)).count();
    // `de,en` may be two small words, in a list that has others.
    let has_small_words = || below.values().take(2).all(|it| it.share(|it| it.len() < 3) > 0.04);
    let coded = match codes {
        0 | 1 => 0.0,
        _ if is_long && !has_small_words() => ENOUGH,
        _ => 1.0,
    };
    (shape + unnamed + known + coded).max(known * ENOUGH)
}

fn unlikeness_of_cell(text: &str, column: &ColumnProfile) -> f64 {
    let (content, rows) = (Content::of(text), column.filled().count());
    let fits_its_kind = column.content.is_some_and(|it| it != Content::Words && it == content);
    if fits_its_kind && content != Content::Grammar
        || column.is_category() && column.filled().any(|it| it == text)
        || text.chars().count() > 40
        || text.ends_with(['.', '!', '。']) && text.split(' ').count() > 2
    {
        return -ENOUGH;
    }
    let other_kind = column.content.is_some_and(|it| it != content && it != Content::Words);
    // The `π` of `πr²` is a symbol, and no Greek word.
    let is_symbol = matches!(text.matches(|c| matches!(c, 'Ά'..='ώ')).count(), 1 | 2);
    let other_script =
        !is_symbol && column.script.zip(script_of(text)).is_some_and(|(usual, it)| usual != it);
    if rows > 1
        && (other_kind && column.share(|it| Content::of(it) == content) == 0.0
            || other_script && column.share(|it| script_of(it) == script_of(text)) < 0.02)
    {
        return ENOUGH;
    }
    let is_rare = |has: Trait| rows > 1 && has(text) && column.share(has) <= 0.05;
    let traits: f64 = TRAITS.iter().filter(|it| is_rare(it.0)).map(|it| it.1).sum();
    let length = |text: &str| text.chars().count();
    let is_short =
        rows > 3 && text.len() > 3 && column.share(|it| length(it) > 2 * length(text)) > 0.9;
    traits
        + f64::from(u8::from(is_short || rows >= 6 && column.is_category()))
        + if breaks_the_order(text, column) { 1.5 } else { 0.0 }
}

/// Whether `column` is in the order of the alphabet, and `text` belongs well down it.
fn breaks_the_order(text: &str, column: &ColumnProfile) -> bool {
    let initial = |text: &str| folded(text).chars().next();
    let initials: Vec<_> = column.filled().map(initial).collect();
    let descents = initials.windows(2).filter(|two| two[0] > two[1]).count();
    initials.len() >= 12
        && 20 * descents < initials.len()
        && initials[0] < initials[initials.len() - 1]
        && initial(text) > initials[initials.len() / 4]
}

/// Skips the first line of cards, rows or a list if told to, and else points out a list's title.
pub(super) fn find_title(plan: &mut TablePlan<'_>, context: &Context<'_>) {
    let is_headed = plan.table.is_headed;
    plan.skipped = usize::from(context.options.header.unwrap_or(is_headed));
    if plan.format != Format::List
        || context.options.header.is_some()
        || plan.table.split != Split::Whole
    {
        return;
    }
    let rows = plan.table.sample();
    let [first, rest @ ..] = &rows[..] else { return };
    let text = first.texts().next().unwrap_or_default();
    // An `ice cream` further down does not make `Spelling words` ordinary.
    let is_rare = |has: Trait| {
        has(text) && 4 * rest.iter().filter(|it| it.texts().any(has)).count() < rest.len()
    };
    let stands_out = TRAITS.iter().any(|it| is_rare(it.0)) || is_rare(|it| it.contains(' '));
    let note =
        (rest.len() > 1 && (stands_out || rest[0].after_gap && !rest[1].after_gap)).then(|| {
            let message = format!("the first word, {}, may be a title, but is dealt", quote(text));
            Note::doubt(NoteKind::Header, message).offering([Remedy::Header(true)])
        });
    drop(rows);
    plan.notes.extend(note);
}
