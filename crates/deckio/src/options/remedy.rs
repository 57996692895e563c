//! Another way to read a file.

use super::encoding::Encoding;
use super::read_options::{Case, Format, ReadOptions};
use super::separator::Separator;
use super::sides::Sides;

/// A change to the [`ReadOptions`] that answers a note or an error. It displays as its flags.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remedy {
    /// Read it in this layout.
    Format(Format),
    /// Skip the first row, or keep it.
    Header(bool),
    /// Take lone cells for headings, or for halves of pairs.
    Headings(bool),
    /// Use these columns.
    Sides(Sides),
    /// Split each line at the first of these that it holds.
    Separators(Vec<Separator>),
    /// Read it in this encoding.
    Encoding(Encoding),
    /// Treat letter case in this way.
    Case(Case),
    /// Take markup off the cards, or keep it.
    StripMarkup(bool),
}

impl Remedy {
    /// Makes the change.
    pub fn apply(&self, options: &mut ReadOptions) {
        match self {
            Self::Format(format) => options.format = Some(*format),
            Self::Header(has_one) => options.header = Some(*has_one),
            Self::Headings(has_some) => options.headings = Some(*has_some),
            Self::Sides(sides) => options.sides = Some(sides.clone()),
            Self::Separators(separators) => options.separators.clone_from(separators),
            Self::Encoding(encoding) => options.encoding = Some(*encoding),
            Self::Case(case) => options.case = Some(*case),
            Self::StripMarkup(strips) => options.strip_markup = Some(*strips),
        }
    }
}
