//! The tables that every kind of file becomes. No later stage knows what kind it was.

mod lines;
mod row;
mod split;

use std::borrow::Cow;
use std::sync::Arc;

pub(crate) use lines::{Lines, Marker, Twins};
pub(crate) use row::{Cell, Mark, Row, Rows};
pub(crate) use split::Split;

use crate::options::Separator;
use crate::report::{Note, Place};
use crate::text::start_of;

#[derive(Default)]
pub(crate) struct Document<'a> {
    /// In the file's order.
    pub(crate) tables: Vec<Table<'a>>,
    pub(crate) statements: Statements,
    pub(crate) has_pictures: bool,
    pub(crate) notes: Vec<Note>,
}

/// What a file says about itself, by its kind or in lines above its cards.
#[derive(Clone, Default)]
pub(crate) struct Statements {
    pub(crate) separator: Option<Separator>,
    /// Whether it is Anki's, and so holds pairs and no header.
    pub(crate) is_anki: bool,
    /// Whether it opens in a spreadsheet, so that its lines are rows of cells.
    pub(crate) is_delimited: bool,
    /// Whether it is a pair deck as memo writes one, in which every cell is just its label.
    pub(crate) is_verbatim: bool,
    pub(crate) is_html: Option<bool>,
    /// The line that names the columns, in place of a header.
    pub(crate) names: Option<String>,
    /// Columns that are never sides, such as Anki's tags.
    pub(crate) own_columns: Vec<usize>,
    /// The lines that say all this.
    pub(crate) lines: Vec<u32>,
}

pub(crate) struct Table<'a> {
    /// The name of its sheet, and the same again if a line alone would not say where a row is.
    pub(crate) title: Option<Arc<str>>,
    pub(crate) sheet: Option<Arc<str>>,
    /// Whether the file marks its first row as a header.
    pub(crate) has_header: bool,
    /// Whether somebody typed it line by line, as text or as a document's paragraphs.
    pub(crate) is_typed: bool,
    pub(crate) body: Body<'a>,
}

pub(crate) enum Body<'a> {
    /// A text file, below this many of its lines. If it is Anki's, `#` starts a comment.
    Text { text: Cow<'a, str>, above: u32, is_anki: bool },
    /// In order, and none empty.
    Cells(Cow<'a, [Cell<'static>]>),
}

impl Document<'_> {
    /// The start of each table, which is all that the inferences look at.
    pub(crate) fn head(&self) -> Document<'_> {
        let rows = (1000 / self.tables.len().max(1)).max(12);
        let tables = self.tables.iter().map(|table| table.head(rows)).collect();
        Document { tables, statements: self.statements.clone(), ..Document::default() }
    }
}

impl<'a> Table<'a> {
    pub(crate) fn new(body: Body<'a>, is_typed: bool) -> Self {
        Self { title: None, sheet: None, has_header: false, is_typed, body }
    }

    pub(crate) fn place(&self, line: u32) -> Place {
        Place { line, sheet: self.sheet.clone() }
    }

    /// Its rows, in which each plain line or lone cell is split.
    pub(crate) fn rows(&self, split: &Split) -> Rows<'_> {
        let (split, mut last) = (split.clone(), u32::MAX);
        let cells = match &self.body {
            Body::Cells(cells) => cells,
            &Body::Text { ref text, above, is_anki } => {
                return Box::new(split.rows(Lines { rest: text, number: above }, is_anki));
            }
        };
        Box::new(cells.chunk_by(|one, next| one.line == next.line).map(move |cells| {
            let line = cells[0].line;
            let after_gap = line.saturating_sub(std::mem::replace(&mut last, line)) > 1;
            let is_line = cells.len() == 1 && cells[0].mark == Mark::Plain;
            let source = is_line.then_some(&*cells[0].text);
            let whole = || cells.iter().map(|cell| Cell { text: Cow::from(&*cell.text), ..*cell });
            let parts = source.filter(|_| split.marker.is_some() || !split.separators.is_empty());
            let parts =
                parts.map(|text| split.cells(line, text, false)).filter(|own| !own.is_empty());
            Row { line, after_gap, source, cells: parts.unwrap_or_else(|| whole().collect()) }
        }))
    }

    fn head(&self, rows: usize) -> Table<'_> {
        let body = match &self.body {
            &Body::Text { ref text, above, is_anki } => {
                let mut start = Lines { rest: text, number: above };
                start.pass_gap();
                let text = start_of(start.rest, 1 << 20);
                let mut end = Lines::new(text);
                end.nth(rows - 1);
                let text = text[..text.len() - end.rest.len()].into();
                Body::Text { text, above: start.number, is_anki }
            }
            Body::Cells(cells) => {
                let lines = cells.chunk_by(|one, next| one.line == next.line).take(rows);
                Body::Cells(cells[..lines.map(<[_]>::len).sum()].into())
            }
        };
        Table { title: self.title.clone(), sheet: self.sheet.clone(), body, ..*self }
    }
}
