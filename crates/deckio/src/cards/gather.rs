//! One walk through the rows of a file, which accounts for each.

use std::borrow::Cow;

use memo_core::text::printable;

use super::pile::Pile;
use super::topics::Topics;
use crate::markup::{Markup, cloze};
use crate::options::{Format, ReadOptions, Sides};
use crate::plan::{Plans, TablePlan};
use crate::report::{Cause, Column, Limit, Result, Unused};
use crate::table::{Cell, Document, Mark, Row, Split, Table};
use crate::text::label::{tidy, trim};

/// What a card would show, or why it cannot.
type Shown<T> = std::result::Result<T, Cause>;

/// Fills `pile`, and gives other sides that would do nearly as well as the plan's.
pub(crate) fn gather(
    pile: &mut Pile,
    document: &Document<'_>,
    plans: &Plans,
    options: &ReadOptions,
) -> Result<Option<Sides>> {
    let (statements, has_pairs) = (&document.statements, plans.format.gives_pairs());
    let is_stated = statements.is_anki || statements.is_verbatim;
    let headings = options.headings.or(is_stated.then_some(false));
    let (mut topics, mut lines, mut described) = (Topics::new(&options.only), 0, None);
    pile.plan.skipped.extend(statements.lines.iter().map(|&line| line.into()));
    for (table, plan) in document.tables.iter().zip(plans.tables.iter().map(Option::as_deref)) {
        topics.start_table(table, plan);
        let (mut header, start) = (plan.and_then(|plan| plan.header.as_ref()), pile.unused.len());
        let rows = plan.map_or_else(|| table.rows(&Split::default()), |plan| plan.rows(table));
        for (index, row) in rows.enumerate() {
            lines += 1;
            Limit::Lines.check(lines).map_err(|problem| problem.at(table.place(row.line)))?;
            let is_above = header.is_some_and(|header| header.below_titles > Some(row.line));
            let level = |plan: &TablePlan| plan.heading(&row, index == 0 || is_above, headings);
            let level = plan.filter(|_| has_pairs).and_then(level);
            let mut skip =
                || pile.plan.skipped.extend(lines_of(&row).map(|own| table.place(own[0].line)));
            match (row.mark(), plan) {
                (Mark::Heading(level), _) => _ = (skip(), topics.enter(level, &row.cells[0].text)),
                (Mark::Unusable(cause), _) => leave(pile, table, &row, cause),
                (_, None) => leave(pile, table, &row, Cause::OutsideTables),
                (_, Some(plan)) if header.is_some() && plan.is_header(&row) => {
                    skip();
                    // Among pairs it may come again, above each section.
                    header = header.filter(|_| has_pairs);
                }
                _ if let Some(level) = level.filter(|_| !cloze::has_cloze(&row.text())) => {
                    skip();
                    let text = row.lone().map_or(row.text(), |cell| cell.text.clone());
                    pile.plan.headings.push(topics.enter(level, &text).to_string());
                }
                _ if is_above => leave(pile, table, &row, Cause::AboveHeader),
                _ if !topics.admit(&row) => leave(pile, table, &row, Cause::OtherTopic),
                (_, Some(plan)) => {
                    pile.start_run(&table.sheet, &topics.current);
                    deal(pile, table, plan, &row, plans.markup.in_row(row.texts()))?;
                }
            }
        }
        pile.unused[start..].sort_by_key(|unused| unused.place.line);
        described = described.or(plan.filter(|_| !pile.cards.is_empty()));
    }
    // Where rows run across, a line is met once in each of them.
    pile.unused.dedup_by(|next, kept| {
        (next.place == kept.place).then(|| kept.text.extend(["\t", &next.text])).is_some()
    });
    pile.plan.topics = topics.finish()?;
    if plans.format == Format::List {
        pile.cards.extend(Vec::from_iter(pile.whole().copied()));
        Limit::Cards.check(pile.cards.len())?;
    }
    let Some(plan) = described.or(plans.tables.iter().find_map(Option::as_deref)) else {
        return Ok(None);
    };
    let shown = |text: &str| printable(&tidy(text)).into_owned();
    pile.plan.columns = Vec::from_iter(plan.profile.iter().map(|(&number, column)| {
        let example = shown(column.filled().next().unwrap_or_default());
        Column { number, name: plan.name(number).map(shown), example }
    }));
    pile.plan.separators.clone_from(&plan.split.separators);
    pile.plan.has_header = plan.header.is_some() && statements.names.is_none();
    pile.plan.sides = plan.sides.first().map(|[front, back]| Sides::numbered(front, back));
    Ok(plan.rival.map(|[front, back]| Sides::numbered(&[front], &[back])))
}

/// Adds the cards of `row`, and accounts for any of its lines that gave none.
fn deal(
    pile: &mut Pile,
    table: &Table<'_>,
    plan: &TablePlan,
    row: &Row<'_>,
    markup: Markup,
) -> Result<()> {
    let (before, format, mut cause) = (pile.cards.len(), pile.plan.format, Cause::OtherColumn);
    // A cloze is the whole note in its first field, and only an example in a later one.
    let front = plan.sides.first().filter(|_| format.gives_pairs() && markup != Markup::Kept);
    let mut fields =
        row.cells.iter().take_while(|cell| front.is_some_and(|own| cell.column <= own[0][0]));
    let note = fields.find(|cell| cloze::has_cloze(&cell.text));
    if let Some(note) = note {
        for [text, answer] in cloze::pairs(&markup.remove(&note.text)) {
            pile.add_pair((row.line, &text), (row.line, &answer))?;
        }
    } else if format.gives_pairs() && plan.lacks_separator(row) {
        cause = Cause::NoSeparator;
    } else if format.gives_pairs() || !plan.sides.is_empty() {
        for sides in &plan.sides {
            match sides.each_ref().map(|columns| side(row, columns, markup)) {
                [Err(flaw), _] | [_, Err(flaw)] => cause = flaw,
                [Ok((line, word)), _] if !format.gives_pairs() => pile.add(line, &word)?,
                [Ok(front), Ok(back)] => pile.add_pair((front.0, &front.1), (back.0, &back.1))?,
            }
        }
    } else if format == Format::Cards && row.cells.len() > 1 {
        pile.add(row.line, &markup.remove(&row.text()))?;
    } else {
        for cell in &row.cells {
            match shown(cell, markup) {
                Ok(text) => pile.add(cell.line, &text)?,
                Err(flaw) => cause = flaw,
            }
        }
    }
    if pile.cards.len() == before {
        leave(pile, table, row, cause);
    } else if row.source.is_none() && lines_of(row).nth(1).is_some() {
        let is_side = |cell: &Cell<'_>| match note {
            Some(note) => note.line == cell.line,
            None if trim(&markup.remove(&cell.text)).is_empty() => false,
            None => plan.sides.iter().flatten().any(|own| own.contains(&cell.column)),
        };
        let cells = row.cells.iter().filter(|cell| !is_side(cell)).cloned().collect();
        leave(pile, table, &Row { cells, ..Row::default() }, cause);
    }
    Ok(())
}

fn lines_of<'r, 'a>(row: &'r Row<'a>) -> impl Iterator<Item = &'r [Cell<'a>]> {
    row.cells.chunk_by(|one, next| one.line == next.line)
}

/// Accounts for every line of `row` as unused.
fn leave(pile: &mut Pile, table: &Table<'_>, row: &Row<'_>, cause: Cause) {
    for cells in lines_of(row) {
        let text = Row { source: row.source, cells: cells.into(), ..Row::default() }.text().into();
        pile.unused.push(Unused { place: table.place(cells[0].line), text, cause });
    }
}

/// The line and the text of the cells in `columns`, joined.
fn side<'r>(row: &'r Row<'_>, columns: &[usize], markup: Markup) -> Shown<(u32, Cow<'r, str>)> {
    let mut cells =
        columns.iter().flat_map(|&own| row.cells.iter().filter(move |cell| cell.column == own));
    let Some(first) = cells.next() else { return Ok((row.line, "".into())) };
    let join = |text: Cow<'r, str>, cell| Ok(text + " " + shown(cell, markup)?);
    Ok((first.line, cells.try_fold(shown(first, markup)?, join)?))
}

/// The text of `cell`, or why it has none that a card could show.
fn shown<'r>(cell: &'r Cell<'_>, markup: Markup) -> Shown<Cow<'r, str>> {
    let (raw, text) = (&*cell.text, markup.remove(&cell.text));
    match cell.mark {
        Mark::Unusable(cause) => Err(cause),
        _ if markup == Markup::Kept => Ok(text),
        // WPS Office puts a picture in a cell with this formula.
        _ if raw.starts_with("=DISPIMG(") || raw.starts_with("=_xlfn.DISPIMG(") => {
            Err(Cause::Picture)
        }
        _ if trim(&text).is_empty() && raw.contains("<img") => Err(Cause::Picture),
        _ if trim(&text).is_empty() && raw.contains("[sound:") => Err(Cause::Sound),
        _ => Ok(text),
    }
}
