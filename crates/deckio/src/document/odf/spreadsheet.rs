//! The cells of an ods file. It stores each as it is shown, so no format need be applied.

use std::collections::HashSet;

use super::CONTENT;
use super::inline::Inline;
use crate::document::budget::{MAX_CELLS, within};
use crate::document::grid::Merge;
use crate::document::number_format::NumberFormat;
use crate::document::package::Package;
use crate::document::text::without_controls;
use crate::document::workbook::{Value, Workbook};
use crate::document::xml::{Node, Step, Tag};
use crate::document::{Document, Result};
use crate::label::trim;

/// Where a cell that has no text may hold its value.
const VALUES: [&str; 5] = ["string-value", "value", "date-value", "time-value", "boolean-value"];

pub(super) fn read(package: &mut Package<'_>) -> Result<Document> {
    let mut reader = Reader::default();
    package.walk(CONTENT, |node| match node {
        Node::Open(tag) => reader.open(&tag),
        Node::Close(name) => reader.close(name).map(|()| Step::Next),
        Node::Text(text) => {
            reader.inline.text(text);
            Ok(Step::Next)
        }
    })?;
    Ok(reader.workbook.finish())
}

#[derive(Default)]
struct Reader {
    workbook: Workbook,
    inline: Inline,
    hidden_styles: HashSet<String>,
    sheet_name: String,
    /// The rows above the present one, and the cells to the left.
    rows_above: u32,
    column: u32,
    row_repeats: u32,
    cell: Cell,
}

#[derive(Default)]
struct Cell {
    text: String,
    repeats: u32,
    rows_spanned: u32,
    columns_spanned: u32,
    stored: Option<String>,
    is_string: bool,
    is_error: bool,
    is_formula: bool,
    has_paragraph: bool,
}

impl Reader {
    fn open(&mut self, tag: &Tag<'_>) -> Result<Step> {
        let count = |name| tag.number(name).unwrap_or(1_u32).max(1);
        match tag.name() {
            "table-properties" if tag.get("display").is_some_and(|it| it == "false") => {
                self.hidden_styles.insert(std::mem::take(&mut self.inline.style));
            }
            "table" => {
                self.sheet_name = tag.get("name").unwrap_or_default().into_owned();
                if tag.get("style-name").is_some_and(|it| self.hidden_styles.contains(&*it)) {
                    self.workbook.skip_hidden_sheet(&self.sheet_name)?;
                    return Ok(Step::Skip);
                }
                self.rows_above = 0;
            }
            "table-row" => (self.row_repeats, self.column) = (count("number-rows-repeated"), 0),
            "covered-table-cell" => {
                self.column = self.column.saturating_add(count("number-columns-repeated"));
                return Ok(Step::Skip);
            }
            "table-cell" => self.cell = Cell::of(tag),
            // Drawings float above the sheet, and links keep copies of other files' cells.
            "shapes" | "frame" | "custom-shape" | "rect" | "ellipse" | "line" | "g"
            | "dde-links" => {
                return Ok(Step::Skip);
            }
            _ => return Ok(self.inline.open(tag)),
        }
        Ok(Step::Next)
    }

    fn close(&mut self, name: &str) -> Result<()> {
        match name {
            "table" => self.workbook.end_sheet(&self.sheet_name)?,
            "table-row" => self.rows_above = self.rows_above.saturating_add(self.row_repeats),
            "table-cell" => self.end_cell()?,
            _ if let Some(text) = self.inline.close(name) => {
                if std::mem::replace(&mut self.cell.has_paragraph, true) {
                    self.cell.text.extend(["\n", &text]);
                } else {
                    self.cell.text = text;
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn end_cell(&mut self) -> Result<()> {
        let cell = std::mem::take(&mut self.cell);
        let (line, column) = (self.rows_above.saturating_add(1), self.column);
        self.column = column.saturating_add(cell.repeats);
        let Some(value) = cell.value() else { return Ok(()) };
        within(u64::from(cell.repeats) * u64::from(self.row_repeats) <= MAX_CELLS as u64)?;
        if cell.rows_spanned > 1 {
            let last_line = line.saturating_add(cell.rows_spanned - 1);
            let last_column = column.saturating_add(cell.columns_spanned - 1);
            self.workbook.merge(Merge { line, column, last_line, last_column })?;
        }
        for line in line..line.saturating_add(self.row_repeats) {
            for column in column..self.column {
                self.workbook.cell((line, column), value, &NumberFormat::default())?;
            }
        }
        Ok(())
    }
}

impl Cell {
    fn of(tag: &Tag<'_>) -> Self {
        let mut cell = Self { repeats: 1, rows_spanned: 1, columns_spanned: 1, ..Self::default() };
        for (name, value) in tag.attributes() {
            let count = || value.trim().parse().unwrap_or(1_u32).max(1);
            match name {
                "number-columns-repeated" => cell.repeats = count(),
                "number-rows-spanned" => cell.rows_spanned = count(),
                "number-columns-spanned" => cell.columns_spanned = count(),
                "formula" => cell.is_formula = true,
                "value-type" => {
                    cell.is_string |= value == "string";
                    cell.is_error |= value == "error";
                }
                _ if VALUES.contains(&name) => cell.stored = Some(value.into_owned()),
                _ => {}
            }
        }
        cell
    }

    fn value(&self) -> Option<Value<'_>> {
        let text = trim(&self.text);
        let value = match self.stored.as_deref().map(trim) {
            _ if self.is_error => return Some(Value::Error(text)),
            // A column that is too narrow for its number shows `###`.
            Some(stored) if !self.is_string && text.starts_with("###") => {
                Value::Unformatted(stored)
            }
            _ if self.has_paragraph => Value::Text(text),
            Some(stored) if self.is_string => Value::Text(stored),
            Some(stored) => Value::Unformatted(stored),
            None if self.is_formula && !self.is_string => Value::UnsavedFormula,
            None => return None,
        };
        let is_blank = |text: &str| trim(&without_controls(text)).is_empty();
        match value {
            Value::Text(text) | Value::Unformatted(text) if is_blank(text) => None,
            _ => Some(value),
        }
    }
}
