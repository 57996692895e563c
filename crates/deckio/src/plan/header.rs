//! A header is a first row that is unlike the columns below it. Only titles can be above it.
//!
//! Each cell adds or takes away points of evidence. One sure sign, such as a word above numbers,
//! is enough. A weak one, such as a capital or a usual name, needs a second.

use super::content::Content;
use super::names;
use super::profile::{ColumnProfile, Profile, measure};
use crate::markup::Markup;
use crate::options::{ColumnRef, ReadOptions};
use crate::table::Row;
use crate::text::label::{folded, same_name, script_of};

const WEAK: f64 = 1.0;
const ENOUGH: f64 = 2.0;
/// A header is looked for among this many rows.
const TOP_ROWS: usize = 12;

/// What a name often has, and a word in a list seldom, with its weight.
const TRAITS: [(fn(&str) -> bool, f64); 5] = [
    (|text| text.starts_with(char::is_uppercase) && text.chars().nth(1).is_some(), WEAK),
    (
        |text| {
            text.len() > 1
                && text.contains(char::is_uppercase)
                && !text.contains(char::is_lowercase)
        },
        WEAK,
    ),
    (|text| text.contains(char::is_numeric), WEAK),
    (|text| text.contains('_'), 1.5 * WEAK),
    (|text| text.starts_with('#') || text.ends_with(':'), ENOUGH),
];

#[derive(Debug, Default)]
pub(crate) struct Header {
    /// The row as it is written, by which it is known if it comes again.
    pub(crate) text: String,
    /// Its line, if titles stand above it.
    pub(crate) below_titles: Option<u32>,
    /// The name of each column that has one.
    pub(crate) names: Vec<(usize, String)>,
}

impl Header {
    pub(super) fn of(rows: &[Row<'_>], index: usize) -> Self {
        let row = &rows[index];
        // R leaves the column of row numbers out of its header.
        let is_numbered = |below: &Row<'_>| {
            below.cells.len() == row.cells.len() + 1 && Content::of(below.get(1)) == Content::Number
        };
        let below = &rows[index + 1..rows.len().min(index + TOP_ROWS)];
        let shift = usize::from(
            row.cell(1).is_some() && !below.is_empty() && below.iter().all(is_numbered),
        );
        let name = |text: &str| {
            let name = text.trim_start_matches(['#', ' ']);
            if name.is_empty() { text } else { &name[..name.floor_char_boundary(200)] }.to_owned()
        };
        Self {
            text: row.text().into_owned(),
            below_titles: (index > 0).then_some(row.line),
            names: row
                .cells
                .iter()
                .take(256)
                .map(|cell| (cell.column + shift, name(&cell.text)))
                .collect(),
        }
    }

    pub(crate) fn name(&self, column: usize) -> Option<&str> {
        self.names.iter().find(|name| name.0 == column).map(|name| name.1.as_str())
    }
}

/// The index of the header among the first `rows` of a table.
pub(super) fn find(rows: &[Row<'_>], options: &ReadOptions, markup: Markup) -> Option<usize> {
    let is_asked_for = |text: &str| {
        options.sides.iter().flat_map(|sides| sides.columns()).any(|column| {
            matches!(column, ColumnRef::Name(name) if column.position().is_none() && same_name(name, text))
        })
    };
    let has_columns = rows.iter().any(|row| row.cells.len() > 1);
    let top = rows.iter().enumerate().take(TOP_ROWS);
    let mut found = None;
    for (index, row) in top.filter(|(_, row)| row.cells.len() > 1 || !has_columns) {
        let below = &rows[index + 1..];
        let is_set_off = matches!(below, [next, rest @ ..]
            if next.after_gap && !rest.is_empty() && !rest.iter().any(|row| row.after_gap));
        let wider = below.iter().filter(|other| other.cells.len() > row.cells.len() + 1).count();
        let is_title = is_set_off || 2 * wider > below.len();
        let is_named = row.texts().any(is_asked_for) || names::are_header(row.texts());
        // A wide row has more cells that may stand out by chance.
        let needed = ENOUGH.max(0.4 * row.cells.len() as f64);
        let stands_out = unlikeness(row, &measure(below, markup), markup) >= needed;
        if row.texts().any(is_asked_for) || stands_out && (is_named || found.is_none()) {
            found = Some(index);
            if is_named && !is_title || row.texts().any(is_asked_for) {
                break;
            }
        } else if found.is_none() && (is_set_off || options.header == Some(true)) {
            found = Some(index);
        }
        // A header may follow a title, or a row that only seemed to be one.
        if !is_title && found != Some(index) {
            break;
        }
    }
    found
}

/// How much more `row` looks like the names of the columns than like their cells.
fn unlikeness(row: &Row<'_>, below: &Profile, markup: Markup) -> f64 {
    let markup = markup.in_row(row.texts());
    let cells: Vec<_> = row
        .cells
        .iter()
        .take(256)
        .map(|cell| (below.get(&cell.column), markup.remove(&cell.text)))
        .collect();
    let texts = || cells.iter().map(|(_, text)| &**text);
    if matches!(&cells[..], [(_, one), (_, other), ..] if names::are_translations(one, other)) {
        return 0.0;
    }
    let of_cells = cells.iter().map(|(column, text)| match column {
        Some(column) => unlikeness_of_cell(text, column) + familiarity(text, column),
        None => WEAK / 2.0 + names::familiarity(text),
    });
    // pandas leaves its column of row numbers without a name.
    let is_unnamed = below.first_key_value().is_some_and(|(&number, column)| {
        row.cell(number).is_none()
            && column.content == Some(Content::Number)
            && column.fullness == 1.0
    });
    // Google Translate's export starts every row with the names of its two languages.
    let fills_its_column = cells.iter().any(|(column, text)| {
        column
            .is_some_and(|column| column.cells.len() > 2 && column.share(|cell| cell == text) > 0.4)
    });
    let is_known =
        (names::are_header(texts()) || names::are_header(texts().take(2))) && !fills_its_column;
    let has_codes = texts().filter(|text| names::is_language_code(text)).count() > 1;
    let sum = of_cells.sum::<f64>()
        + if is_unnamed { ENOUGH } else { 0.0 }
        + if has_codes { WEAK } else { 0.0 };
    if is_known { f64::INFINITY } else { sum }
}

/// A usual name counts, unless the column is a list of such words, or of verbs that start with `to`.
fn familiarity(text: &str, column: &ColumnProfile) -> f64 {
    match names::familiarity(text) {
        0.0 => 0.0,
        own if column.share(|cell| names::familiarity(cell) >= own) > 0.5 => 0.0,
        // In a long list, `English` or `Word` at the top is hardly chance.
        1.0 if column.cells.len() >= 8 && names::role(text) == names::Role::Side => ENOUGH,
        own => own * WEAK,
    }
}

fn unlikeness_of_cell(text: &str, column: &ColumnProfile) -> f64 {
    let (content, rows) = (Content::of(text), column.filled().count());
    let is_sentence = text.chars().count() > 40
        || text.ends_with(['.', '!', '。']) && text.split(' ').count() > 2;
    if column.content == Some(content) && !matches!(content, Content::Words | Content::Grammar)
        || column.is_category() && column.filled().any(|cell| cell == text)
        || is_sentence
    {
        return -ENOUGH;
    }
    let is_other_kind =
        column.content.is_some_and(|usual| usual != content && usual != Content::Words)
            && column.share(|cell| Content::of(cell) == content) == 0.0;
    // The `π` of `πr²` is a symbol, and no Greek word.
    let is_symbol = matches!(text.matches(|c| matches!(c, 'Ά'..='ώ')).count(), 1 | 2);
    let is_other_script =
        column.script.zip(script_of(text)).is_some_and(|(usual, own)| usual != own)
            && !is_symbol
            && column.share(|cell| script_of(cell) == script_of(text)) < 0.02;
    if rows > 1 && (is_other_kind || is_other_script) {
        return ENOUGH;
    }
    let rare = TRAITS.iter().filter(|(has, _)| rows > 1 && has(text) && column.share(has) <= 0.05);
    let length = |text: &str| text.chars().count();
    let is_short =
        rows > 3 && text.len() > 3 && column.share(|cell| length(cell) > 2 * length(text)) > 0.9;
    rare.map(|(_, weight)| weight).sum::<f64>()
        + if is_short || rows >= 6 && column.is_category() { WEAK } else { 0.0 }
        + if breaks_the_order(text, column) { 1.5 * WEAK } else { 0.0 }
}

/// Whether `column` is in the order of the alphabet, and `text` belongs well down it.
fn breaks_the_order(text: &str, column: &ColumnProfile) -> bool {
    let initial = |text: &str| folded(&text[..text.ceil_char_boundary(1)]).chars().next();
    let initials: Vec<_> = column.filled().map(initial).collect();
    let descents = initials.windows(2).filter(|two| two[0] > two[1]).count();
    initials.len() >= 12
        && 20 * descents < initials.len()
        && initials[0] < initials[initials.len() - 1]
        && initial(text) > initials[initials.len() / 4]
}
