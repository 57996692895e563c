//! The columns that hold the cards.

use std::fmt;
use std::str::FromStr;

use super::error::OptionError;

/// The columns of a front and a back, or of a word list. It parses from, and displays as, the value
/// of `--columns`: `1,3`, `A,C`, `Spanish,English`, `Article+Noun,English` or `Week 2`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sides {
    /// The columns that are joined into the front.
    pub front: Vec<ColumnRef>,
    /// Those of the back. With none, each front is dealt twice.
    pub back: Vec<ColumnRef>,
}

/// One column of a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ColumnRef {
    /// Counting from 1.
    Number(usize),
    /// A cell of the header or, failing that, a spreadsheet's letter.
    Name(String),
}

impl Sides {
    /// The columns with these numbers.
    pub fn numbered(front: &[usize], back: &[usize]) -> Self {
        let side = |numbers: &[usize]| numbers.iter().copied().map(ColumnRef::Number).collect();
        Self { front: side(front), back: side(back) }
    }

    pub(crate) fn columns(&self) -> impl Iterator<Item = &ColumnRef> {
        self.front.iter().chain(&self.back)
    }
}

impl ColumnRef {
    /// The column that it means where no header has its name.
    pub(crate) fn position(&self) -> Option<usize> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Name(name) => match name.to_ascii_uppercase().as_bytes() {
                &[letter @ b'A'..=b'Z'] => Some(usize::from(letter - b'A') + 1),
                _ => None,
            },
        }
    }
}

impl FromStr for ColumnRef {
    type Err = OptionError;

    fn from_str(text: &str) -> Result<Self, OptionError> {
        match (text.trim(), text.trim().parse()) {
            ("", _) | (_, Ok(0)) => Err(OptionError::Columns),
            (_, Ok(number)) => Ok(Self::Number(number)),
            (name, Err(_)) => Ok(Self::Name(name.to_owned())),
        }
    }
}

impl FromStr for Sides {
    type Err = OptionError;

    fn from_str(text: &str) -> Result<Self, OptionError> {
        let side = |text: &str| text.split('+').map(str::parse).collect::<Result<Vec<_>, _>>();
        let (front, back) = match text.split(',').collect::<Vec<_>>()[..] {
            [alone] => (side(alone)?, Vec::new()),
            [front, back] => (side(front)?, side(back)?),
            _ => return Err(OptionError::Columns),
        };
        if front == back { Err(OptionError::Columns) } else { Ok(Self { front, back }) }
    }
}

impl fmt::Display for ColumnRef {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Name(name) => name.fmt(f),
        }
    }
}

impl fmt::Display for Sides {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let side = |side: &[ColumnRef]| side.iter().map(ToString::to_string).collect::<Vec<_>>();
        let comma = if self.back.is_empty() { "" } else { "," };
        write!(f, "{}{comma}{}", side(&self.front).join("+"), side(&self.back).join("+"))
    }
}
