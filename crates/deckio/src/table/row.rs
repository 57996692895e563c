//! One row of a table.

use std::borrow::Cow;

use smallvec::SmallVec;

use super::Line;

#[derive(Clone, Debug, Default)]
pub(crate) struct Row<'a> {
    /// Where it starts, counting from 1.
    pub(crate) line: u32,
    pub(crate) after_gap: bool,
    /// Whether its line starts with a quote.
    pub(crate) is_quoted: bool,
    pub(crate) is_indented: bool,
    /// Its level, if the file marks it as a heading. Its one cell is then the heading's text.
    pub(crate) heading: Option<u8>,
    /// The cells that are not empty, from left to right.
    pub(crate) cells: SmallVec<[Cell<'a>; 2]>,
}

#[derive(Clone, Debug)]
pub(crate) struct Cell<'a> {
    /// Counting from 1.
    pub(crate) column: usize,
    pub(crate) text: Cow<'a, str>,
}

impl<'a> Row<'a> {
    /// The text in `column`, which may be none.
    pub(crate) fn get(&self, column: usize) -> &str {
        let found = self.cells.binary_search_by_key(&column, |cell| cell.column);
        found.map_or("", |index| &self.cells[index].text)
    }

    pub(crate) fn texts(&self) -> impl Iterator<Item = &str> + Clone {
        self.cells.iter().map(|cell| &*cell.text)
    }

    /// Its cells as one text, for a message.
    pub(crate) fn joined(&self) -> String {
        self.texts().collect::<Vec<_>>().join(", ")
    }

    pub(crate) fn width(&self) -> usize {
        self.cells.len()
    }

    /// The one cell of a sheet's row, as a line to be split.
    pub(super) fn as_line(&self) -> Option<Line<'a>> {
        match (self.heading, &self.cells[..]) {
            (None, [Cell { text: Cow::Borrowed(text), .. }]) => {
                Some(Line { number: self.line, text, after_gap: self.after_gap })
            }
            _ => None,
        }
    }
}

/// The runs of rows between gaps.
pub(crate) fn groups<'s, 'r>(rows: &'s [Row<'r>]) -> impl Iterator<Item = &'s [Row<'r>]> {
    rows.chunk_by(|_, next| !next.after_gap)
}
