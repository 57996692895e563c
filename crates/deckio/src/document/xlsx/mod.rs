//! Excel's xlsx and xlsm, through calamine's streaming reader.

mod scripts;
mod survey;

use std::io::Cursor;

use calamine::{DataRef, Reader, SheetType, SheetVisible, Style, Xlsx};

use super::error::damaged;
use super::formats::Formats;
use super::grid::Merge;
use super::number_format::NumberFormat;
use super::package::Package;
use super::workbook::{Value, Workbook};
use super::{Document, DocumentError, Result};
use scripts::Scripts;
use survey::Survey;

struct Source<'a> {
    file: Xlsx<Cursor<&'a [u8]>>,
    scripts: Scripts,
    /// Every sheet has the same ones, but only a sheet's reader gives them.
    formats: Option<Formats>,
}

pub(super) fn read(bytes: &[u8], package: &mut Package<'_>) -> Result<Document> {
    let survey = Survey::of(package)?;
    let scripts = Scripts::read(package, &survey.parts_with_scripts)?;
    let file = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let sheets = file.sheets_metadata().to_vec();
    if sheets.is_empty() {
        return Err(DocumentError::Damaged);
    }
    let mut source = Source { file, scripts, formats: None };
    let mut workbook = Workbook::default();
    for sheet in sheets {
        if sheet.typ != SheetType::WorkSheet || sheet.visible != SheetVisible::Visible {
            continue;
        }
        source.cells(&sheet.name, &mut workbook)?;
        // Each of these is one more pass over the sheet.
        if survey.has_merges {
            source.merges(&sheet.name, &mut workbook)?;
        }
        if survey.may_have_unsaved_formulas {
            source.first_unsaved_formula(&sheet.name, &mut workbook)?;
        }
        workbook.end_sheet(&sheet.name)?;
    }
    Ok(workbook.finish())
}

impl Source<'_> {
    fn cells(&mut self, sheet: &str, workbook: &mut Workbook) -> Result<()> {
        let counts_from_1904 = self.file.has_1904_epoch();
        let mut cells = self.file.worksheet_cells_reader(sheet).map_err(damaged)?;
        let formats = (self.formats).get_or_insert_with(|| {
            Formats::new(cells.styles().iter().map(format), counts_from_1904)
        });
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
            let error;
            let value = match cell.get_value() {
                DataRef::Empty => continue,
                DataRef::SharedString(text) => self.scripts.restore(text),
                DataRef::String(text) => self.scripts.restore(text),
                DataRef::Int(number) => Value::Number(*number as f64),
                DataRef::Float(number) => Value::Number(*number),
                DataRef::DateTime(date) => Value::Number(date.as_f64()),
                DataRef::Bool(truth) => Value::Boolean(*truth),
                DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
                    Value::Unformatted(text.strip_suffix("T00:00:00").unwrap_or(text))
                }
                DataRef::Error(kind) => {
                    error = kind.to_string();
                    Value::Error(&error)
                }
            };
            workbook.cell(place(cell.get_position()), value, formats.of_style(style))?;
        }
        Ok(())
    }

    fn merges(&mut self, sheet: &str, workbook: &mut Workbook) -> Result<()> {
        for range in self.file.merge_cells_by_sheet_name(sheet).map_err(damaged)? {
            let ((line, column), (last_line, last_column)) = (place(range.start), place(range.end));
            workbook.merge(Merge { line, column, last_line, last_column })?;
        }
        Ok(())
    }

    fn first_unsaved_formula(&mut self, sheet: &str, workbook: &mut Workbook) -> Result<()> {
        let mut cells = self.file.worksheet_cells_reader(sheet).map_err(damaged)?;
        while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(damaged)? {
            if cell.formula.is_some() && cell.value == DataRef::Empty {
                let general = NumberFormat::default();
                return workbook.cell(place(cell.pos), Value::UnsavedFormula, &general);
            }
        }
        Ok(())
    }
}

fn place((row, column): (u32, u32)) -> (u32, u32) {
    (row.saturating_add(1), column)
}

/// The id and the code of a style's format.
fn format(style: &Style) -> (u32, Option<&str>) {
    let Some(format) = &style.number_format else { return (0, None) };
    let id = format.format_id.unwrap_or(0);
    // calamine says General for a built-in format that it does not know.
    let is_unknown = (1..164).contains(&id) && format.format_code == "General";
    (id, (!is_unknown).then_some(&format.format_code))
}
