//! Twins: lines that come twice are cards, and cells that come twice are rows of cards.

use std::hash::BuildHasher;

use foldhash::HashMap;
use foldhash::fast::FixedState;
use memo_core::{Deck, Label};

use super::TablePlan;
use super::layout::Evidence;
use crate::Format;
use crate::cards::Markup;
use crate::dialect::Dialect;
use crate::label::{is_one_character, tidy, without_selectors};
use crate::note::{Note, NoteKind, Remedy};
use crate::table::symbols::{is_formula, is_simple_row};
use crate::table::{Row, SAMPLE, Separator, Split, Table, glimpse, most};

const MOST_TITLES: usize = 4;

/// For each cell of `sample` but the stars, how often it comes in `table`. The search ends once
/// `enough` different cells have been met again.
fn copies(sample: &[Row<'_>], table: &Table<'_>, mut enough: usize) -> Vec<Vec<u32>> {
    // A short file was typed, and may spell one label in two ways. A long one is compared as it is.
    let is_short = sample.len() < SAMPLE;
    let print = |text: &str| match is_short {
        true => FixedState::default().hash_one(&*without_selectors(&tidy(text))),
        false => FixedState::default().hash_one(text),
    };
    let prints = |row: &Row<'_>| row.texts().filter(|&it| it != Label::BACK).map(print).collect();
    let prints: Vec<Vec<u64>> = sample.iter().map(prints).collect();
    let mut counts: HashMap<u64, u32> = prints.iter().flatten().map(|&it| (it, 0)).collect();
    let mut room = 2 * Deck::MAX_CARDS;
    for row in table.body() {
        for text in row.texts() {
            if let Some(count) = counts.get_mut(&print(text)) {
                *count += 1;
                enough -= usize::from(*count == 2 && enough > 0);
            }
        }
        let (Some(left), 1..) = (room.checked_sub(row.width()), enough) else { break };
        room = left;
    }
    prints.iter().map(|row| row.iter().map(|print| counts[print]).collect()).collect()
}

pub(super) fn has_twin_lines(whole: &Table<'_>, dialect: &Dialect<'_>) -> bool {
    let mut sample = whole.sample();
    // The rest of a long file of bare words need not be searched: no other layout could fit it.
    let is_bare = |row: &Row<'_>| row.texts().all(|text| text.chars().all(char::is_alphanumeric));
    if whole.is_grid() || sample.len() == SAMPLE && sample.iter().all(is_bare) {
        return false;
    }
    let is_empty =
        |row: &Row<'_>| row.texts().all(|text| text.chars().all(|c| c == ',' || c == ';'));
    sample.retain(|row| !is_empty(row) || !dialect.is_agreed);
    let twins = copies(&sample, whole, sample.len() / 2 + 1)
        .into_iter()
        .filter(|row| !matches!(row[..], [0 | 1]))
        .count();
    most(twins, sample.len())
}

/// How often each of the first cells of `table` comes in all of it.
fn sampled_copies(table: &Table<'_>) -> Vec<u32> {
    copies(&table.sample(), table, usize::MAX).concat()
}

pub(super) fn nearly_all_come_twice(table: &Table<'_>) -> bool {
    let copies = sampled_copies(table);
    4 * copies.iter().filter(|&&copies| copies == 1).count() <= copies.len()
}

/// The share of the first lines that come an odd number of times.
pub(super) fn odd_share(whole: &Table<'_>) -> f64 {
    let copies = sampled_copies(whole);
    copies.iter().filter(|&copies| copies % 2 == 1).count() as f64 / copies.len().max(1) as f64
}

/// Whether another row of `table` is `row` again.
pub(super) fn comes_twice(table: &Table<'_>, row: &Row<'_>) -> bool {
    table.body().filter(|other| other.texts().eq(row.texts())).nth(1).is_some()
}

pub(super) fn of_twins<'a>(evidence: &Evidence<'a, '_>) -> Option<TablePlan<'a>> {
    splits(evidence).into_iter().find_map(|split| {
        let message = format!("read as rows of cards, split {split}");
        let remedy = if evidence.whole.is_grid() { Format::Pairs } else { Format::Cards };
        let note = Note::fact(NoteKind::Layout, message).offering([Remedy::Format(remedy)]);
        let table = evidence.whole.split_by(split);
        let titles = titles_above_twins(&table, evidence)?;
        Some(TablePlan { titles, ..TablePlan::new(table, Format::Rows, Markup::Kept) }.noting(note))
    })
}

/// How to split a table that the user says has rows, whatever it looks like.
pub(super) fn forced<'a>(evidence: &Evidence<'a, '_>) -> TablePlan<'a> {
    let has_spaces =
        || evidence.whole.lines().take(SAMPLE).any(|line| line.text.trim().contains(' '));
    let split = match evidence.dialect.table.split.separator() {
        Some(separator) if evidence.dialect.is_agreed => Split::At(separator.clone()),
        _ if evidence.has_twin_lines || has_spaces() => Split::Words,
        _ => Split::Run,
    };
    TablePlan::new(evidence.whole.split_by(split), Format::Rows, Markup::Kept)
}

/// The ways of splitting that might give rows of cards.
fn splits(evidence: &Evidence<'_, '_>) -> Vec<Split> {
    use Separator::{Char, Colon, Dash};
    if evidence.whole.is_grid() {
        return vec![Split::Whole];
    }
    let lines = evidence.whole.lines().take(SAMPLE).map(|line| glimpse(line.text));
    let lines: Vec<&str> =
        lines.filter(|line| !line.trim_matches([',', ';', ' ']).is_empty()).collect();
    let parts = |separator: &Separator, line: &str| {
        separator.filled(line).nth(1).is_some()
            && (*separator != Char('=')
                || !line.split('=').take(1).all(|it| it.ends_with([',', ';'])))
    };
    let split_by = |separator: &Separator| lines.iter().filter(|it| parts(separator, it)).count();
    // In `cat - a, b, c` the commas are punctuation.
    let usual = [Char('\t'), Char('='), Dash, Char('|'), Char(';'), Colon, Char(',')];
    let last = usual.iter().position(|it| split_by(it) == lines.len()).unwrap_or(usual.len() - 1);
    let is_enough = |rows: usize| rows > 0 && most(rows + MOST_TITLES, lines.len());
    let tabular = usual[..=last].iter().filter(|it| it.is_tabular() && is_enough(split_by(it)));
    let mut splits: Vec<Split> = tabular.cloned().map(Split::At).collect();
    if is_enough(lines.iter().filter(|line| is_simple_row(line)).count()) {
        splits.push(Split::Symbols);
    } else if splits.is_empty()
        && matches!(lines[..], [only] if !only.trim().contains(char::is_whitespace))
    {
        splits.push(Split::Run);
    }
    splits
}

/// `None` unless `table` is rows of twins. Otherwise, the rows of title above them.
fn titles_above_twins(table: &Table<'_>, evidence: &Evidence<'_, '_>) -> Option<usize> {
    let given = usize::from(evidence.context.options.header == Some(true));
    let sample = table.sample();
    let sample = sample.get(given..)?;
    let is_symbol = |text: &str| is_one_character(text) && !text.chars().all(char::is_numeric);
    let is_symbols = |row: &Row<'_>| row.texts().all(is_symbol);
    let is_narrow = |rows: &[Row<'_>]| {
        let with = |test: fn(usize) -> bool| rows.iter().filter(|row| test(row.width())).count();
        2 * with(|it| it > 1) < rows.len()
            || with(|it| it > 2) < with(|it| it == 2) && !rows.iter().all(is_symbols)
    };
    if sample.len() > 4 * MOST_TITLES && is_narrow(&sample[MOST_TITLES..]) {
        return None;
    }
    let copies = copies(sample, table, usize::MAX);
    if table.split == Split::Run {
        let is_playable =
            copies.first()?.len() == sample[0].width() && copies[0].iter().all(|it| it % 2 == 0);
        return is_playable.then_some(0);
    }

    // Leaving out cells that are all odd costs no pair.
    let is_title = |&index: &usize| {
        let (row, counts, next) = (&sample[index], &copies[index], &sample[index + 1]);
        let stands_apart = next.after_gap
            || !is_symbols(row)
                && (row.width() != next.width() || !counts.iter().any(|&it| it > 1));
        stands_apart && counts.contains(&1) && counts.iter().all(|it| it % 2 == 1)
    };
    let titles = (0..MOST_TITLES.min(sample.len().checked_sub(1)?)).take_while(is_title).count();
    let (rows, copies) = (&sample[titles..], &copies[titles..]);
    let cells = copies.iter().flatten();
    // Levels and tags beside a pair deck are full of twins too, but its two sides have few.
    let is_varied = |&column: &usize| {
        let cells = copies.iter().filter_map(|row| row.get(column));
        most(cells.clone().count(), rows.len())
            && 4 * cells.clone().filter(|&&it| it == 1).count() >= 3 * cells.count()
    };
    let varied = (0..rows[0].width()).filter(is_varied).count();
    let is_tagged_pairs = rows.len() > 1 && varied > usize::from(rows.len() < 8);
    let formulas = table
        .lines()
        .take(SAMPLE)
        .skip(given + titles)
        .filter(|line| is_formula(line.text))
        .count();
    let keeps_a_line_whole = || {
        table
            .body()
            .skip(given + titles)
            .any(|row| row.width() < 3 && row.texts().any(|it| it != Label::BACK))
    };
    // A title is not as wide as a long table, but a header is.
    let is_headed = titles > 0 && rows.len() > 40 && sample[titles - 1].width() >= rows[0].width();
    let is_rows = !is_narrow(rows)
        && (!is_headed || rows.iter().all(is_symbols))
        && most(cells.clone().filter(|&&it| it > 1).count(), cells.count())
        && !is_tagged_pairs
        && (table.split != Split::Symbols || 2 * formulas < rows.len())
        && !(evidence.has_twin_lines && keeps_a_line_whole());
    is_rows.then_some(titles)
}
