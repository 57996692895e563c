//! How a line becomes a row.

use std::borrow::Cow;
use std::fmt;

use memo_core::Deck;
use unicode_segmentation::UnicodeSegmentation;

use super::quotes::unquote;
use super::symbols::{is_simple_row, words};
use super::{Cell, Cut, Line, Row, Separator};
use crate::label::trim;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Split {
    /// The line is one cell.
    Whole,
    /// At each separator.
    At(Separator),
    /// Into a set number of cells, where the separators beyond them can be a label's own punctuation.
    Into(Cut),
    /// At separators that were typed until the words lined up, so that their number means nothing.
    Aligned(Separator),
    /// At spaces, on the lines that hold only single characters and numbers.
    Symbols,
    /// At every space.
    Words,
    /// After every character.
    Run,
}

impl Split {
    pub(crate) fn separator(&self) -> Option<&Separator> {
        match self {
            Self::At(it) | Self::Into(Cut { separator: it, .. }) | Self::Aligned(it) => Some(it),
            Self::Whole | Self::Symbols | Self::Words | Self::Run => None,
        }
    }

    /// `is_text` is whether quotes round the whole line are a CSV file's, and not the label's.
    #[inline]
    pub(crate) fn row<'a>(&self, line: Line<'a>, is_text: bool) -> Row<'a> {
        let Line { number, text, after_gap } = line;
        let is_indented = text.starts_with([' ', '\t']);
        let text = text.trim_start_matches(' ');
        let is_quoted = text.starts_with('"');
        let mut row = Row { line: number, after_gap, is_quoted, is_indented, ..Row::default() };
        match self {
            Self::At(separator) => fill(&mut row, separator.cells(text)),
            Self::Into(cut) => {
                fill(&mut row, cut.spans(text).into_iter().map(|span| unquote(&text[span])));
            }
            Self::Aligned(separator) => fill(&mut row, separator.filled(text)),
            Self::Symbols if is_simple_row(text) => fill(&mut row, words(text).map(Cow::from)),
            Self::Words => fill(&mut row, words(text).map(unquote)),
            Self::Run if let Cow::Borrowed(run) = unquote(text) => {
                fill(&mut row, run.graphemes(true).map(trim).map(Cow::from));
            }
            _ if is_text => fill(&mut row, std::iter::once(unquote(text))),
            _ => fill(&mut row, std::iter::once(text.into())),
        }
        row
    }
}

/// Keeps one cell more than a deck can hold, which is enough to refuse an endless line.
#[inline]
fn fill<'a>(row: &mut Row<'a>, cells: impl Iterator<Item = Cow<'a, str>>) {
    for (column, text) in (1..).zip(cells).filter(|(_, text)| !text.is_empty()) {
        row.cells.push(Cell { column, text });
        if row.cells.len() > Deck::MAX_CARDS {
            break;
        }
    }
}

impl fmt::Display for Split {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self, self.separator()) {
            (_, Some(separator)) => write!(f, "at {separator}"),
            (Self::Whole, _) => f.write_str("into cells"),
            (Self::Run, _) => f.write_str("after every character"),
            _ => f.write_str("at spaces"),
        }
    }
}
