//! Several whole pairs on each line, as a list that is set in columns has: `cat = gato⇥dog = perro`.

use super::TablePlan;
use super::layout::Evidence;
use super::reshape::rewritten;
use crate::Format;
use crate::cards::Markup;
use crate::dialect::Dialect;
use crate::note::{Note, NoteKind, Remedy};
use crate::profile::contrast;
use crate::table::{Row, Separator, Sheet, SheetKind, Split, Table, glimpse, most};

const FEWEST_ROWS: usize = 4;
/// The rows, and the cells of each, that the guess looks at.
const ROWS: usize = 60;
const CELLS: usize = 8;

pub(super) fn pairs<'a>(evidence: &Evidence<'a, '_>) -> Option<TablePlan<'a>> {
    if evidence.context.separator.is_some() {
        return None;
    }
    let whole = &evidence.whole;
    let tabular = Separator::TABULAR.into_iter().map(Separator::Char);
    let outer = tabular.chain([Separator::Leader(' ')]).map(|it| whole.split_by(Split::At(it)));
    let table = outer.take(if whole.is_grid() { 1 } else { usize::MAX }).find(is_crowded)?;
    let cells = rewritten(&table, Sheet::new(SheetKind::Grid).without_gaps(), |row, sheet| {
        row.texts().for_each(|text| sheet.cell(row.line, 0, text));
    });
    let table = Dialect::of(&cells, None, false).table;
    let note = Note::doubt(NoteKind::Layout, "each line is read as several pairs");
    let plan = TablePlan::new(table, Format::Pairs, Markup::Guessed);
    Some(plan.noting(note.offering([Remedy::Format(Format::Pairs)])))
}

/// Whether the two languages meet inside the cells. In `go - went,ir - fue` they meet between them.
fn is_crowded(table: &Table<'_>) -> bool {
    let top: Vec<Row<'_>> = table.body().take(ROWS).collect();
    let outer = sides(&top);
    if outer.len() < FEWEST_ROWS || !most(outer.len(), top.len()) {
        return false;
    }
    let mut cells = Sheet::new(SheetKind::Grid).without_gaps();
    for row in top.iter().filter(|row| row.width() > 1) {
        row.texts().take(CELLS).for_each(|text| cells.cell(row.line, 0, glimpse(text)));
    }
    let dialect = Dialect::of(&Table::of_sheet(cells), None, false);
    let is_aside = |it: &Separator| matches!(it, Separator::Aside | Separator::Brackets);
    if dialect.is_like_prose || dialect.table.split.separator().is_none_or(is_aside) {
        return false;
    }
    let rows = dialect.table.sample();
    let inner = sides(&rows);
    5 * inner.len() > 4 * rows.len()
        && contrast::are_apart(&inner)
        && !contrast::are_apart_by(2.0, &outer)
}

fn sides<'r>(rows: &'r [Row<'_>]) -> Vec<[&'r str; 2]> {
    let first_two = |row: &'r Row<'_>| Some([&*row.cells.first()?.text, &*row.cells.get(1)?.text]);
    rows.iter().filter_map(first_two).collect()
}
