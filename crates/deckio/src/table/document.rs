//! A file as tables. No later stage knows what kind of file it was.

use std::borrow::Cow;
use std::sync::Arc;

use super::grid::Grid;
use super::lines::Lines;
use super::row::{Mark, Rows};
use super::split::Split;
use crate::options::Separator;
use crate::report::{Note, Place};

/// How much of a file the inferences look at, over all its tables.
const HEAD_ROWS: usize = 1000;
const HEAD_BYTES: usize = 1 << 20;
/// However many tables there are, each shows this many rows.
const FEWEST_ROWS: usize = 12;

#[derive(Default)]
pub(crate) struct Document<'a> {
    /// In the file's order. None is empty.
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
    /// Whether a label may have the apostrophe that keeps a spreadsheet from running it.
    pub(crate) is_guarded: bool,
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
    /// The name of its sheet.
    pub(crate) title: Option<Arc<str>>,
    /// Whether a line alone would not say where a row is.
    pub(crate) is_one_of_several: bool,
    /// Whether the file marks its first row as a header.
    pub(crate) has_header: bool,
    pub(crate) body: Body<'a>,
}

pub(crate) enum Body<'a> {
    /// A text file, below this many of its lines. Those that start with the character are comments.
    Text(Cow<'a, str>, u32, Option<char>),
    /// The lines that a document has outside its tables.
    Paragraphs(Grid<'a>),
    Cells(Grid<'a>),
}

impl Document<'_> {
    /// The start of each table.
    pub(crate) fn head(&self) -> Document<'_> {
        let rows = (HEAD_ROWS / self.tables.len().max(1)).max(FEWEST_ROWS);
        Document {
            tables: self.tables.iter().map(|table| table.head(rows)).collect(),
            statements: self.statements.clone(),
            ..Document::default()
        }
    }
}

impl<'a> Table<'a> {
    pub(crate) fn new(body: Body<'a>) -> Self {
        Self { title: None, is_one_of_several: false, has_header: false, body }
    }

    pub(crate) fn place(&self, line: u32) -> Place {
        Place { line, sheet: self.title.clone().filter(|_| self.is_one_of_several) }
    }

    /// Whether somebody typed its lines, so that they may have list markers.
    pub(crate) fn is_typed(&self) -> bool {
        !matches!(self.body, Body::Cells(_))
    }

    /// Its rows, in which each plain line or lone cell is split.
    pub(crate) fn rows(&self, split: &Split) -> Rows<'_> {
        let split = split.clone();
        match &self.body {
            Body::Text(text, above, comment) => {
                Box::new(split.rows(Lines { rest: text, number: *above }, *comment))
            }
            Body::Paragraphs(grid) | Body::Cells(grid) => {
                Box::new(grid.rows().map(move |mut row| {
                    if let (Some(cell), Mark::Plain) = (row.lone(), row.mark())
                        && let Cow::Borrowed(text) = cell.text
                        && (split.marker.is_some() || !split.separators.is_empty())
                        && let cells = split.cells(row.line, text, false)
                        && !cells.is_empty()
                    {
                        (row.source, row.cells) = (Some(text), cells);
                    }
                    row
                }))
            }
        }
    }

    fn head(&self, rows: usize) -> Table<'_> {
        let body = match &self.body {
            Body::Text(text, above, comment) => {
                let mut start = Lines { rest: text, number: *above };
                start.pass_gap();
                let text = &start.rest[..start.rest.floor_char_boundary(HEAD_BYTES)];
                let mut end = Lines::new(text);
                end.nth(rows - 1);
                Body::Text(text[..text.len() - end.rest.len()].into(), start.number, *comment)
            }
            Body::Paragraphs(grid) => Body::Paragraphs(grid.head(rows)),
            Body::Cells(grid) => Body::Cells(grid.head(rows)),
        };
        Table { title: self.title.clone(), body, ..*self }
    }
}
