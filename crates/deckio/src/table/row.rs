//! One line of text, or one row of a table.

use std::borrow::Cow;

use crate::report::Cause;

pub(crate) type Rows<'a> = Box<dyn Iterator<Item = Row<'a>> + 'a>;
pub(super) type Cells<'a> = smallvec::SmallVec<[Cell<'a>; 2]>;

#[derive(Clone, Debug, Default)]
pub(crate) struct Row<'a> {
    pub(crate) line: u32,
    /// Whether an empty line is above it.
    pub(crate) after_gap: bool,
    /// The line as it is written, unless the row came as several cells.
    pub(crate) source: Option<&'a str>,
    /// Those that hold anything, from left to right.
    pub(crate) cells: Cells<'a>,
}

#[derive(Clone, Debug)]
pub(crate) struct Cell<'a> {
    /// Its own line, since some layouts make a row of several.
    pub(crate) line: u32,
    /// Counting from 1.
    pub(crate) column: usize,
    pub(crate) text: Cow<'a, str>,
    pub(crate) mark: Mark,
}

/// What the file itself says of a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Mark {
    #[default]
    Plain,
    /// A heading of this level. A sheet's name is at level 0.
    Heading(u8),
    /// Its text, which may be empty, is not all that it shows.
    Unusable(Cause),
}

impl<'a> Row<'a> {
    /// The text in `column`, which may be empty.
    pub(crate) fn get(&self, column: usize) -> &str {
        let cell = self.cells.iter().take(column).find(|cell| cell.column == column);
        cell.map_or("", |cell| &cell.text)
    }

    pub(crate) fn texts(&self) -> impl Iterator<Item = &str> + Clone {
        self.cells.iter().map(|cell| &*cell.text)
    }

    /// Its only cell.
    pub(crate) fn lone(&self) -> Option<&Cell<'a>> {
        if let [cell] = &self.cells[..] { Some(cell) } else { None }
    }

    /// The mark of its only cell. A row of several is plain.
    pub(crate) fn mark(&self) -> Mark {
        self.lone().map_or(Mark::Plain, |cell| cell.mark)
    }

    /// The line as it is written, or its cells with tabs between them.
    pub(crate) fn text(&self) -> Cow<'_, str> {
        let joined = || self.texts().collect::<Vec<_>>().join("\t").into();
        self.source.map_or_else(joined, |source| crate::text::label::trim(source).into())
    }
}
