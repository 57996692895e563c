//! Several cards on a line.

use std::borrow::Cow;
use std::{fmt, iter};

use unicode_segmentation::UnicodeSegmentation;

use super::spaces::{is_simple_row, words};
use super::survey::Survey;
use crate::error::Fault;
use crate::label::trim;
use crate::pile::Pile;
use crate::syntax::Separator;
use crate::syntax::quotes::unquote;

pub(super) struct Rows {
    pub(super) split: Split,
    /// The line of a title, which is one card however it might be split.
    pub(super) title: Option<u32>,
}

impl Rows {
    pub(super) fn add_to(&self, pile: &mut Pile, survey: &Survey<'_>) -> Result<(), Fault> {
        survey.lines(None).try_for_each(|line| {
            if Some(line.number) == self.title {
                let title = self.split.separator().map_or(line.text, |it| it.strip(line.text));
                return pile.add(line.number, &unquote(title));
            }
            self.split.cards(line.text).try_for_each(|card| pile.add(line.number, &card))
        })
    }
}

/// Where one card of a row ends and the next starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Split {
    At(Separator),
    /// At spaces, on the lines that hold only single characters and numbers.
    Spaces,
    /// At every space.
    Words,
    /// After every character.
    Run,
}

impl Split {
    pub(super) fn separator(self) -> Option<Separator> {
        if let Self::At(separator) = self { Some(separator) } else { None }
    }

    /// Whether `line` has three or more cards.
    pub(super) fn is_wide(self, line: &str) -> bool {
        self.cards(line).nth(2).is_some()
    }

    pub(super) fn cards<'a>(self, line: &'a str) -> Box<dyn Iterator<Item = Cow<'a, str>> + 'a> {
        let is_filled = |card: &Cow<'_, str>| !card.is_empty();
        match (self, unquote(line)) {
            (Self::At(separator), _) => Box::new(separator.filled(line)),
            (Self::Spaces, _) if is_simple_row(line) => Box::new(words(line).map(Cow::from)),
            (Self::Words, _) => Box::new(words(line).map(unquote).filter(is_filled)),
            (Self::Run, Cow::Borrowed(run)) => {
                Box::new(run.graphemes(true).map(trim).map(Cow::from).filter(is_filled))
            }
            (_, whole) => Box::new(iter::once(whole).filter(is_filled)),
        }
    }
}

impl fmt::Display for Split {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::At(separator) => write!(f, "at {separator}"),
            Self::Spaces | Self::Words => f.write_str("at spaces"),
            Self::Run => f.write_str("after every character"),
        }
    }
}
