//! Which layout a table has: the first of a few rules that fits decides.

use super::header::TOP_ROWS;
use super::{Context, TablePlan, crowded, grid, records, reshape, spaces};
use crate::cards::{Markup, has_cloze};
use crate::dialect::{Dialect, unmarked, unpadded};
use crate::note::{Note, NoteKind, Remedy, quote};
use crate::profile::names;
use crate::table::symbols::is_simple_row;
use crate::table::{
    Line, Row, SAMPLE, Separator, SheetKind, Split, Table, glimpse, is_rule, marker, most,
};
use crate::{Format, ReadError, ReadErrorKind};

/// What the rules look at.
pub(super) struct Evidence<'a, 'c> {
    /// Each line as one cell, or a sheet as it is.
    pub(super) whole: Table<'a>,
    pub(super) dialect: Dialect<'a>,
    /// Whether most lines come more than once.
    pub(super) has_twin_lines: bool,
    pub(super) context: &'c Context<'c>,
}

type Rule = for<'a> fn(&Evidence<'a, '_>) -> Option<TablePlan<'a>>;

const RULES: [Rule; 12] = [
    named_columns,
    grid::of_twins,
    twin_lines,
    cloze_notes,
    reshape::one_line,
    reshape::across,
    crowded::pairs,
    pairs_above_examples,
    entries,
    agreed_separator,
    reshape::quoted_lines,
    spaces::pairs,
];

/// The ways in which one entry may take several lines.
const ENTRIES: [Rule; 4] =
    [records::captioned, records::headwords, records::blocks, records::alternating];

pub(super) fn choose<'a>(
    table: &Table<'a>,
    context: &Context<'_>,
) -> Result<TablePlan<'a>, ReadError> {
    let format = context.options.format;
    if format.is_none_or(|it| it == Format::Pairs)
        && let Some(plan) = written_by_memo(table, context)
    {
        return Ok(plan);
    }
    let plain = without_rules(table).filter(|_| format.is_none_or(Format::gives_pairs));
    let evidence = plain.map(|table| Evidence::of(&table, context)).filter(|it| !it.has_twin_lines);
    let evidence = evidence.unwrap_or_else(|| Evidence::of(table, context));
    let sides = context.sides.as_ref().map(|sides| sides.to_string().contains(','));
    let is_outline = table.kind() == Some(SheetKind::Outline);
    let outlined = || ENTRIES[..2].iter().find_map(|rule| rule(&evidence));
    Ok(match (format, sides) {
        (Some(Format::Cards | Format::Rows | Format::List), Some(true)) => {
            let message = "two columns are the sides of a pair, so the layout must be pairs";
            let error = ReadError::new(ReadErrorKind::Options, message);
            return Err(error.offering([Remedy::Format(Format::Pairs)]));
        }
        _ if is_outline && (format.is_none() || context.has_several_tables) => {
            // Its text is in the other tables too, for every other way of reading it.
            outlined().filter(|_| format.is_none()).unwrap_or_else(|| evidence.lines(Format::Cards))
        }
        (Some(format), _) if is_outline && format.gives_pairs() => {
            outlined().unwrap_or_else(|| evidence.pairs())
        }
        (Some(Format::Alternating), _) => records::alternated(&evidence),
        (Some(Format::Across), _) => reshape::transposed(&evidence),
        (Some(Format::Pairs), None) => {
            reshape::one_line(&evidence).unwrap_or_else(|| evidence.pairs())
        }
        (Some(format), Some(_)) => TablePlan { format, ..evidence.pairs() },
        (None, Some(_)) => entries(&evidence).unwrap_or_else(|| evidence.pairs()),
        (Some(Format::Rows), _) => {
            grid::of_twins(&evidence).map_or_else(|| grid::forced(&evidence), without_notes)
        }
        (Some(Format::List), _) => evidence.words(),
        (Some(format), _) => evidence.lines(format),
        (None, _) if context.anki.is_some() => evidence.pairs(),
        (None, _) => RULES
            .iter()
            .find_map(|rule| rule(&evidence))
            .unwrap_or_else(|| evidence.lines(Format::Cards)),
    })
}

fn without_notes(plan: TablePlan<'_>) -> TablePlan<'_> {
    TablePlan { notes: Vec::new(), ..plan }
}

/// `table` without its ruled lines, if it has any among lines of words.
fn without_rules<'a>(table: &Table<'a>) -> Option<Table<'a>> {
    let with = |test: fn(&str) -> bool| {
        table.lines().take(SAMPLE).filter(|line| test(glimpse(line.text))).count()
    };
    let mut plain = table.clone();
    plain.has_rules = true;
    let doubles = with(|line| is_rule(line) && line.contains("=="));
    plain.has_double_rules = 10 * doubles >= with(|_| true) && with(is_rule) > 3 * doubles / 2;
    (with(is_rule) > 0 && with(|line| line.contains(char::is_alphabetic)) >= 8).then_some(plain)
}

impl<'a, 'c> Evidence<'a, 'c> {
    fn of(table: &Table<'a>, context: &'c Context<'c>) -> Self {
        let whole = unpadded(table);
        let dialect = Dialect::of(table, context.separator.as_ref(), context.is_csv);
        // Many people add a row to a long table twice. A deck that memo printed has no odd line
        // and no tab, and a spreadsheet puts quotes round a card that holds a comma.
        let is_long_table = || {
            let odd_lines = || grid::odd_share(&whole);
            !dialect.is_like_prose
                && dialect.has_columns()
                && whole.lines().nth(40).is_some()
                && match dialect.table.split.separator() {
                    Some(&Separator::TAB) => true,
                    Some(&Separator::COMMA) if context.is_csv => odd_lines() > 0.0,
                    _ => odd_lines() > 0.15,
                }
        };
        let has_twin_lines = grid::has_twin_lines(&whole, &dialect) && !is_long_table();
        Self { whole, dialect, has_twin_lines, context }
    }

    pub(super) fn pairs(&self) -> TablePlan<'a> {
        let markup = match self.context.anki.as_ref().and_then(|anki| anki.is_html) {
            Some(true) => Markup::Html,
            Some(false) => Markup::Anki,
            None => Markup::Guessed,
        };
        let table = self.dialect.table.clone();
        TablePlan::new(table, Format::Pairs, markup).noting(self.dialect.doubt.clone())
    }

    /// Each line is a card. Twins match as they are written, so those keep their markup.
    pub(super) fn lines(&self, format: Format) -> TablePlan<'a> {
        if self.has_twin_lines {
            return TablePlan::new(self.whole.clone(), format, Markup::Kept);
        }
        TablePlan::new(
            unmarked(&self.whole).unwrap_or_else(|| self.whole.clone()),
            format,
            Markup::Guessed,
        )
    }

    /// A list has one word a line, or all its words on one line.
    fn words(&self) -> TablePlan<'a> {
        let mut plan = self.lines(Format::List);
        let mut lines =
            self.whole.lines().skip(usize::from(self.context.options.header == Some(true)));
        if let Some(separator) = &self.context.separator {
            plan.table.split = Split::At(separator.clone());
        } else if let (Some(line), None) = (lines.next(), lines.next()) {
            let mut tabular = Separator::TABULAR.into_iter().map(Separator::Char);
            let separator = tabular.find(|it| it.filled(line.text).nth(1).is_some());
            plan.table.split = separator.map_or(Split::Words, Split::At);
        }
        plan
    }
}

/// Whether text is in a shape that `memo clean` writes, give or take some odd cards. Such a deck
/// is never Markdown.
pub(crate) fn may_be_written_by_memo(text: &Table<'_>) -> bool {
    text.lines().next().is_some_and(|line| line.text == "front,back")
        || !text.lines().take(SAMPLE).any(|line| line.text.starts_with("  - "))
            && grid::nearly_all_come_twice(text)
}

/// What `memo clean` writes for a pair deck is read as it stands, whatever its labels look like.
fn written_by_memo<'a>(table: &Table<'a>, context: &Context<'_>) -> Option<TablePlan<'a>> {
    let is_ours = table.kind().is_none()
        && context.separator.is_none()
        && context.anki.is_none()
        && table.lines().next()?.text == "front,back";
    let mut table = table.split_by(Split::At(Separator::COMMA));
    table.is_headed = true;
    let is_pair = |row: &Row<'_>| row.cells.iter().map(|cell| cell.column).eq([1, 2]);
    (is_ours && table.sample().iter().all(is_pair))
        .then(|| TablePlan::new(table, Format::Pairs, Markup::Kept))
}

/// A header makes a table pairs, whatever its rows look like.
fn named_columns<'a>(evidence: &Evidence<'a, '_>) -> Option<TablePlan<'a>> {
    let table = &evidence.dialect.table;
    let rows = table.sample();
    let is_header = |(index, row): &(usize, &Row<'_>)| match evidence.context.options.header {
        Some(false) => false,
        Some(true) if *index == 0 => row.width() > 1,
        _ => table.is_headed && row.width() > 1 || names::are_header(row.texts()),
    };
    let top = rows.iter().enumerate().take(TOP_ROWS).filter(|(_, row)| row.width() > 1);
    let (index, header) = top.take(3).find(is_header)?;
    let has_columns =
        |line: Line<'_>| table.split.separator().is_some_and(|it| it.splits(line.text));
    let heads_columns = match rows.len() - index {
        // One line of three or more cells is a list of words, even of these words.
        1 => header.width() == 2,
        // `English - Spanish` above lines that have no dash is only a title.
        _ => table.is_grid() || table.lines().take(SAMPLE).skip(index + 1).any(has_columns),
    };
    let is_a_card = evidence.has_twin_lines && grid::comes_twice(table, header);
    (heads_columns && !is_a_card).then(|| evidence.pairs())
}

fn twin_lines<'a>(evidence: &Evidence<'a, '_>) -> Option<TablePlan<'a>> {
    if !evidence.has_twin_lines {
        return None;
    }
    let split = evidence.dialect.table.sample();
    let (other, example) = match split.iter().position(|row| row.width() > 1) {
        Some(index) if evidence.dialect.is_agreed => {
            (Format::Pairs, evidence.whole.lines().nth(index))
        }
        _ => (
            Format::Rows,
            evidence.whole.lines().take(SAMPLE).find(|line| is_simple_row(line.text)),
        ),
    };
    let note = example.map(|line| {
        let message = format!("lines repeat, so each is one card, such as {}", quote(line.text));
        Note::fact(NoteKind::Layout, message).offering([Remedy::Format(other)])
    });
    Some(evidence.lines(Format::Cards).noting(note))
}

/// A cloze note holds both its sides in one cell.
fn cloze_notes<'a>(evidence: &Evidence<'a, '_>) -> Option<TablePlan<'a>> {
    let notes: Vec<bool> =
        evidence.whole.lines().take(SAMPLE).map(|line| has_cloze(glimpse(line.text))).collect();
    let table = evidence.whole.split_by(Split::At(Separator::TAB));
    let is_tabbed = evidence.dialect.table.split.separator().is_none_or(|it| !it.is_tabular())
        || !evidence.dialect.is_agreed;
    (is_tabbed && most(notes.iter().filter(|&&it| it).count(), notes.len()))
        .then(|| TablePlan::new(table, Format::Pairs, Markup::Guessed))
}

/// Below lines that are whole pairs, those with an arrow are examples and remarks.
fn pairs_above_examples<'a>(evidence: &Evidence<'a, '_>) -> Option<TablePlan<'a>> {
    let lines = || evidence.whole.lines().take(SAMPLE);
    let mut arrowed = lines().filter(|line| marker::is_arrowed(line.text));
    let first = arrowed.next().filter(|_| 5 * arrowed.count() >= lines().count())?;
    let mut table = evidence.whole.clone();
    table.has_examples = true;
    let rest = Evidence::of(&table, evidence.context);
    let message = format!("left out the lines with an arrow, from line {}", first.number);
    let note = Note::doubt(NoteKind::LeftOut, message).offering([Remedy::Format(Format::Pairs)]);
    let are_pairs = rest.dialect.has_columns()
        && !rest.dialect.is_like_prose
        && rest.dialect.table.split.separator() != Some(&Separator::Brackets)
        && table.lines().nth(4).is_some();
    are_pairs.then(|| rest.pairs().noting(note))
}

fn entries<'a>(evidence: &Evidence<'a, '_>) -> Option<TablePlan<'a>> {
    let is_lines = !evidence.whole.is_grid() && evidence.context.separator.is_none();
    // Markdown's headings are in its outline, with all the text below them.
    let is_part = evidence.context.has_outline;
    let rules = ENTRIES[if is_part { 2 } else { 0 }..].iter();
    rules.filter(|_| is_lines).find_map(|rule| rule(evidence))
}

fn agreed_separator<'a>(evidence: &Evidence<'a, '_>) -> Option<TablePlan<'a>> {
    let rows = evidence.dialect.table.sample();
    let is_word_line = matches!(&rows[..], [only] if only.width() > 2);
    let is_numbered =
        |(row, number): (&Row<'_>, usize)| row.width() == 2 && row.get(1).parse() == Ok(number);
    // Beside its number, one cell may hold the whole pair.
    let inner = (rows.len() >= 8 && rows.iter().zip(1..).all(is_numbered))
        .then(|| reshape::cells_as_pairs(&evidence.dialect.table, 2));
    (evidence.dialect.is_agreed && !is_word_line)
        .then(|| inner.flatten().unwrap_or_else(|| evidence.pairs()))
}
