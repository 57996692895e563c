//! The cells and merged ranges of one worksheet.

use super::strings::{Runs, SharedStrings, unescape};
use crate::MAX_BYTES;
use crate::document::budget::{MAX_CELLS, within};
use crate::document::error::damaged;
use crate::document::formats::Formats;
use crate::document::grid::Merge;
use crate::document::package::Package;
use crate::document::workbook::{Value, Workbook};
use crate::document::xml::{Node, Step, Tag};
use crate::document::{DocumentError, Result};

/// The place, style and index of each cell that holds a shared string. They wait, so that the
/// strings can be read at the same time as the sheet.
#[must_use]
#[derive(Default)]
pub(super) struct Waiting(Vec<((u32, u32), u32, u32)>);

/// Gives `workbook` all the other cells of a sheet.
pub(super) fn read(
    package: &mut Package<'_>,
    part: &str,
    formats: &Formats,
    workbook: &mut Workbook,
) -> Result<Waiting> {
    let (waiting, next, cell, value, inline) = Default::default();
    let inside = Inside::Sheet;
    let mut reader = SheetReader { waiting, formats, workbook, next, cell, inside, value, inline };
    package.walk(part, |node| reader.visit(node))?;
    Ok(reader.waiting)
}

impl Waiting {
    pub(super) fn fill(
        self,
        strings: &SharedStrings,
        formats: &Formats,
        workbook: &mut Workbook,
    ) -> Result<()> {
        self.0.into_iter().try_for_each(|(place, style, index)| {
            let text = strings.get(index as usize).ok_or(DocumentError::Damaged)?;
            workbook.cell(place, Value::Text(text), formats.of_style(style as usize))
        })
    }
}

struct SheetReader<'a> {
    waiting: Waiting,
    formats: &'a Formats,
    workbook: &'a mut Workbook,
    /// Where a cell goes if it does not say. Lines count from 1 and columns from 0.
    next: (u32, u32),
    cell: Cell,
    inside: Inside,
    /// The cell's value, as it is written.
    value: String,
    inline: Runs,
}

#[derive(Default)]
struct Cell {
    place: (u32, u32),
    kind: Kind,
    style: u32,
    has_formula: bool,
}

#[derive(Clone, Copy, Default)]
enum Kind {
    #[default]
    Number,
    Shared,
    Text,
    Boolean,
    Error,
    Date,
}

#[derive(Clone, Copy)]
enum Inside {
    Sheet,
    Value,
    InlineString,
}

impl SheetReader<'_> {
    fn visit(&mut self, node: Node<'_>) -> Result<Step> {
        match (self.inside, node) {
            (_, Node::Close("v" | "is")) => self.inside = Inside::Sheet,
            (Inside::InlineString, node) => return self.inline.visit(node),
            (Inside::Value, Node::Text(text)) => {
                within(self.value.len() + text.len() <= MAX_BYTES)?;
                self.value.push_str(text);
            }
            (Inside::Sheet, Node::Open(tag)) => return self.open(&tag),
            (Inside::Sheet, Node::Close("c")) => self.end_cell()?,
            _ => {}
        }
        Ok(Step::Next)
    }

    fn open(&mut self, tag: &Tag<'_>) -> Result<Step> {
        match tag.name() {
            "c" => self.start_cell(tag)?,
            "v" => self.inside = Inside::Value,
            "row" => self.next = (tag.number("r").unwrap_or(self.next.0.saturating_add(1)), 0),
            "is" => self.inside = Inside::InlineString,
            "f" => self.cell.has_formula = true,
            "mergeCell" => {
                let range = tag.get("ref").ok_or(DocumentError::Damaged)?;
                let (first, last) = range.split_once(':').unwrap_or((&range, &range));
                let ((line, column), (last_line, last_column)) = (place(first)?, place(last)?);
                self.workbook.merge(Merge { line, column, last_line, last_column })?;
            }
            "extLst" => return Ok(Step::Skip),
            _ => {}
        }
        Ok(Step::Next)
    }

    fn start_cell(&mut self, tag: &Tag<'_>) -> Result<()> {
        let [name, kind, style] = tag.pick(["r", "t", "s"]);
        let place = name.map_or(Ok(self.next), |name| place(&name))?;
        let kind = match kind.as_deref() {
            Some("s") => Kind::Shared,
            None | Some("n") => Kind::Number,
            Some("str" | "inlineStr") => Kind::Text,
            Some("b") => Kind::Boolean,
            Some("e") => Kind::Error,
            Some("d") => Kind::Date,
            Some(_) => return Err(DocumentError::Damaged),
        };
        let style = style.and_then(|style| style.parse().ok()).unwrap_or(0);
        self.cell = Cell { place, kind, style, has_formula: false };
        self.next = (place.0, place.1.saturating_add(1));
        self.value.clear();
        self.inline.text.clear();
        Ok(())
    }

    fn end_cell(&mut self) -> Result<()> {
        let Cell { place, kind, style, has_formula } = self.cell;
        let (written, text) = (self.value.trim_ascii(), &self.inline.text);
        let unescaped;
        let value = match kind {
            _ if !text.is_empty() => {
                unescaped = unescape(text);
                Value::Text(&unescaped)
            }
            // A formula may well give no text.
            Kind::Text => {
                unescaped = unescape(&self.value);
                Value::Text(&unescaped)
            }
            _ if written.is_empty() && has_formula => Value::UnsavedFormula,
            _ if written.is_empty() => return Ok(()),
            Kind::Shared => {
                self.waiting.0.push((place, style, written.parse().map_err(damaged)?));
                return within(self.waiting.0.len() <= MAX_CELLS);
            }
            Kind::Number => match written.parse::<f64>() {
                Ok(number) if number.is_finite() => Value::Number(number),
                _ => Value::Text(written),
            },
            Kind::Boolean => Value::Boolean(!matches!(written, "0" | "false")),
            Kind::Error => Value::Error(written),
            Kind::Date => Value::Unformatted(written.strip_suffix("T00:00:00").unwrap_or(written)),
        };
        self.workbook.cell(place, value, self.formats.of_style(style as usize))
    }
}

/// The line and column of a name such as `AB12`.
fn place(name: &str) -> Result<(u32, u32)> {
    let letters = name.bytes().take_while(u8::is_ascii_alphabetic).count();
    let column = name.bytes().take(letters).try_fold(0_u32, |column, letter| {
        column.checked_mul(26)?.checked_add(u32::from(letter.to_ascii_uppercase() - b'A') + 1)
    });
    match (name[letters..].parse(), column) {
        (Ok(line @ 1..), Some(column @ 1..)) => Ok((line, column - 1)),
        _ => Err(DocumentError::Damaged),
    }
}
