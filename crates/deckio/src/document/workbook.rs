//! Gathers a workbook's sheets, whatever its format.

use super::budget::Budget;
use super::grid::{Grid, Merge};
use super::number_format::NumberFormat;
use super::text::without_controls;
use super::{Document, Result};
use crate::label::trim;
use crate::note::quote;
use crate::spot::Spot;
use crate::table::{Sheet, SheetKind};

/// What a cell holds.
#[derive(Clone, Copy)]
pub(super) enum Value<'a> {
    Text(&'a str),
    /// Text that stands in for a value whose format cannot be had.
    Unformatted(&'a str),
    Number(f64),
    Boolean(bool),
    Error(&'a str),
    UnsavedFormula,
}

#[derive(Default)]
pub(super) struct Workbook {
    document: Document,
    budget: Budget,
    /// The sheet that is being read.
    grid: Grid,
}

impl Workbook {
    pub(super) fn cell(
        &mut self,
        (line, column): (u32, u32),
        value: Value<'_>,
        format: &NumberFormat,
    ) -> Result<()> {
        let (text, is_as_shown) = match value {
            Value::Text(text) => (format.text(text)?, true),
            Value::Unformatted(text) => (text.into(), false),
            Value::Number(number) => {
                let (text, is_as_shown) = format.number(number);
                (text.into(), is_as_shown)
            }
            Value::Boolean(truth) => (if truth { "TRUE" } else { "FALSE" }.into(), true),
            Value::Error(text) => {
                remember(&mut self.document.error_cell, line, text);
                return self.budget.spend(1, 0);
            }
            Value::UnsavedFormula => {
                self.document.unsaved_formula.get_or_insert(Spot { line, sheet: None });
                return self.budget.spend(1, 0);
            }
        };
        if !is_as_shown {
            remember(&mut self.document.unformatted, line, &text);
        }
        self.grid.cell(line, column, &text, &mut self.budget)
    }

    pub(super) fn merge(&mut self, merge: Merge) -> Result<()> {
        self.grid.merge(merge, &mut self.budget)
    }

    pub(super) fn end_sheet(&mut self, name: &str) -> Result<()> {
        self.budget.spend_sheet()?;
        let mut sheet = Sheet::new(SheetKind::Grid);
        let name = without_controls(name);
        sheet.heading(0, 0, &name);
        for spot in self.spots() {
            spot.sheet.get_or_insert_with(|| name.to_string().into());
        }
        std::mem::take(&mut self.grid).write(&mut sheet, &mut self.budget)?;
        if !sheet.is_empty() {
            self.document.sheets.push(sheet);
        }
        Ok(())
    }

    pub(super) fn skip_hidden_sheet(&mut self, name: &str) -> Result<()> {
        self.document.hidden_sheets.push(quote(name));
        self.budget.spend_sheet()
    }

    pub(super) fn finish(mut self) -> Document {
        // A sheet of nothing but errors gives no cells, and still needs its name.
        if let [only] = &self.document.sheets[..] {
            let only = only.name().map(str::to_owned);
            self.spots().for_each(|spot| _ = spot.sheet.take_if(|it| Some(&**it) == only.as_ref()));
        }
        self.document
    }

    fn spots(&mut self) -> impl Iterator<Item = &mut Spot> {
        let Document { unformatted, error_cell, unsaved_formula, .. } = &mut self.document;
        unformatted.iter_mut().chain(error_cell).map(|it| &mut it.0).chain(unsaved_formula)
    }
}

fn remember(first: &mut Option<(Spot, String)>, line: u32, text: &str) {
    first.get_or_insert_with(|| {
        (Spot { line, sheet: None }, trim(&without_controls(text)).to_owned())
    });
}
