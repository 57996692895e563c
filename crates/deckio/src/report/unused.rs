//! The lines that gave no card.

use super::place::Place;

/// A line or a row that has text, and gave no card, header or topic.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unused {
    /// Where it is.
    pub place: Place,
    /// The line as it was typed, or the cells of the row with tabs between them. It may hold
    /// control characters.
    pub text: String,
    /// Why it gave none.
    pub cause: Cause,
}

/// Why a line is [`Unused`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cause {
    /// The other lines are split into pairs, and this one holds no separator.
    NoSeparator,
    /// The pairs come from the file's tables, and this line is outside them.
    OutsideTables,
    /// It comes before the header.
    AboveHeader,
    /// Its text is in other columns than the two sides.
    OtherColumn,
    /// It is not in a topic that was asked for.
    OtherTopic,
    /// The file marks it as a comment, or as something else that is not shown.
    Comment,
    /// A side is only a picture.
    Picture,
    /// A side is only a sound.
    Sound,
    /// A side has an equation or a symbol that a line of text cannot show.
    Equation,
    /// A side shows an error such as `#N/A`.
    CellError,
    /// A side is a formula whose result was never saved.
    UnsavedFormula,
    /// A side is a number, and how the sheet shows it cannot be told.
    NumberFormat,
}

impl Cause {
    /// The name used in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::NoSeparator => "no-separator",
            Self::OutsideTables => "outside-tables",
            Self::AboveHeader => "above-header",
            Self::OtherColumn => "other-column",
            Self::OtherTopic => "other-topic",
            Self::Comment => "comment",
            Self::Picture => "picture",
            Self::Sound => "sound",
            Self::Equation => "equation",
            Self::CellError => "cell-error",
            Self::UnsavedFormula => "unsaved-formula",
            Self::NumberFormat => "number-format",
        }
    }
}
