//! A header is a first row that is unlike the columns below it. Only titles can be above it.
//!
//! Each cell adds or takes away points of evidence. One sure sign, such as a word above numbers,
//! is enough. A weak one, such as a capital or a usual name, needs a second.

use std::collections::BTreeMap;

use super::names::{self, Role};
use super::profile::{ColumnProfile, Content, Profile, measure};
use crate::markup::Markup;
use crate::options::ReadOptions;
use crate::table::Row;
use crate::text::label::{folded, is_in_capitals, same_name, script_of};

const WEAK: f64 = 1.0;
const ENOUGH: f64 = 2.0;

/// What a name often has, and a word in a list seldom, with its weight.
type Trait = (fn(&str) -> bool, f64);
const TRAITS: [Trait; 5] = [
    (|text| text.starts_with(char::is_uppercase) && text.chars().nth(1).is_some(), WEAK),
    (is_in_capitals, WEAK),
    (|text| text.contains(char::is_numeric), WEAK),
    (|text| text.contains('_'), 1.5 * WEAK),
    (|text| text.starts_with('#') || text.ends_with(':'), ENOUGH),
];

pub(crate) struct Header {
    /// The row as it is written, by which it is known if it comes again.
    pub(crate) text: String,
    /// Its line, if titles stand above it.
    pub(crate) below_titles: Option<u32>,
    pub(super) names: BTreeMap<usize, String>,
}

impl Header {
    pub(super) fn of(rows: &[Row<'_>], index: usize) -> Self {
        let (row, below) = (&rows[index], &rows[index + 1..]);
        // R leaves the column of row numbers out of its header.
        let is_numbered = |own: &Row<'_>| {
            own.cells.len() == row.cells.len() + 1 && own.get(1).parse::<u32>().is_ok()
        };
        let shift = usize::from(
            !row.get(1).is_empty() && !below.is_empty() && below.iter().take(8).all(is_numbered),
        );
        let name =
            |text: &str| text.strip_prefix('#').unwrap_or(text).trim().chars().take(200).collect();
        let names = row.cells.iter().take(256).map(|cell| (cell.column + shift, name(&cell.text)));
        Self {
            text: row.text().into(),
            below_titles: (index > 0).then_some(row.line),
            names: names.collect(),
        }
    }
}

/// The index of the header among the first `rows` of a table.
pub(super) fn find(rows: &[Row<'_>], options: &ReadOptions, markup: Markup) -> Option<usize> {
    let asked =
        options.sides.iter().flat_map(|own| own.columns()).filter(|own| own.position().is_none());
    let asked: Vec<String> = asked.map(ToString::to_string).collect();
    let (has_columns, mut found) = (rows.iter().any(|row| row.cells.len() > 1), None);
    for (index, row) in
        rows.iter().enumerate().take(12).filter(|own| own.1.cells.len() > 1 || !has_columns)
    {
        let below = &rows[index + 1..];
        let is_set_off = below.len() > 1 && below.iter().rposition(|own| own.after_gap) == Some(0);
        let wider = below.iter().filter(|other| other.cells.len() > row.cells.len() + 1).count();
        let (is_title, is_named) =
            (is_set_off || 2 * wider > below.len(), names::are_header(row.texts()));
        // A wide row has more cells that may stand out by chance.
        let stands_out = unlikeness(row, &measure(below, markup), markup)
            >= ENOUGH.max(0.4 * row.cells.len() as f64);
        if row.texts().any(|text| asked.iter().any(|name| same_name(name, text)))
            || stands_out && is_named && !is_title
        {
            return Some(index);
        }
        found =
            found.or((stands_out || is_set_off || options.header == Some(true)).then_some(index));
        if !is_title {
            break;
        }
    }
    found
}

/// How much more `row` looks like the names of the columns than like their cells.
fn unlikeness(row: &Row<'_>, below: &Profile, markup: Markup) -> f64 {
    let markup = markup.in_row(row.texts());
    let cells =
        row.cells.iter().take(256).map(|cell| (below.get(&cell.column), markup.remove(&cell.text)));
    let (columns, texts): (Vec<_>, Vec<_>) = cells.unzip();
    let cells = || columns.iter().zip(&texts);
    // Google Translate's export starts every row with the names of its two languages.
    let fills =
        |own: &ColumnProfile, text| own.cells.len() > 2 && own.share(|cell| cell == text) > 0.4;
    let is_known = names::are_header(texts.iter()) || names::are_header(texts.iter().take(2));
    if matches!(&texts[..], [one, other, ..] if names::are_translations(one, other)) {
        return 0.0;
    } else if is_known && !cells().any(|(column, text)| column.is_some_and(|own| fills(own, text)))
    {
        return f64::INFINITY;
    }
    // pandas leaves its column of row numbers without a name.
    let is_unnamed = row.get(1).is_empty()
        && below.get(&1).is_some_and(|own| own.content == Some(Content::Number));
    let has_codes = texts.iter().filter(|text| names::is_language_code(text)).count() > 1;
    let points = cells().map(|(column, text)| match column {
        Some(column) => unlikeness_of_cell(text, column) + familiarity(text, column),
        None => WEAK / 2.0 + names::familiarity(text),
    });
    points.sum::<f64>() + ENOUGH * f64::from(is_unnamed) + WEAK * f64::from(has_codes)
}

/// A usual name counts, unless the column is a list of such words.
fn familiarity(text: &str, column: &ColumnProfile) -> f64 {
    match names::familiarity(text) {
        own if own == 0.0 || column.share(|cell| names::familiarity(cell) >= own) > 0.5 => 0.0,
        // In a long list, `English` or `Word` at the top is hardly chance.
        1.0 if column.cells.len() >= 8 && names::role(text) == Role::Side => ENOUGH,
        own => own * WEAK,
    }
}

fn unlikeness_of_cell(text: &str, column: &ColumnProfile) -> f64 {
    let (content, rows, length) =
        (Content::of(text), column.filled().count(), text.chars().count());
    if column.content == Some(content) && !matches!(content, Content::Words | Content::Grammar)
        || column.is_category() && column.filled().any(|cell| cell == text)
        || length > 40
        || text.ends_with(['.', '!', '。']) && text.split(' ').count() > 2
    {
        return -ENOUGH;
    }
    let is_other_kind = column.content.is_some_and(|usual| usual != Content::Words)
        && column.share(|cell| Content::of(cell) == content) == 0.0;
    // The `π` of `πr²` is a symbol, and no Greek word.
    let script = script_of(text)
        .filter(|_| !matches!(text.matches(|c| matches!(c, 'Ά'..='ώ')).count(), 1 | 2));
    let is_other_script = column.script.and(script).is_some()
        && column.share(|cell| script_of(cell) == script) < 0.02;
    if rows > 1 && (is_other_kind || is_other_script) {
        return ENOUGH;
    }
    let rare = TRAITS.iter().filter(|(has, _)| rows > 1 && has(text) && column.share(has) <= 0.05);
    let is_short =
        rows > 3 && text.len() > 3 && column.share(|cell| cell.chars().count() > 2 * length) > 0.9;
    // The column is in the order of the alphabet, and `text` belongs well down it.
    let initial = |text: &str| folded(&text[..text.ceil_char_boundary(1)]);
    let initials: Vec<_> = column.filled().map(initial).collect();
    let is_sorted =
        rows >= 12 && 20 * initials.windows(2).filter(|two| two[0] > two[1]).count() < rows;
    let breaks_order =
        is_sorted && initials[0] < initials[rows - 1] && initial(text) > initials[rows / 4];
    let signs =
        f64::from(is_short || rows >= 6 && column.is_category()) + 1.5 * f64::from(breaks_order);
    rare.map(|(_, weight)| weight).sum::<f64>() + signs * WEAK
}
