//! The columns that hold the cards.

use std::fmt;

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

/// Text that names no [`Sides`], or impossible ones.
#[derive(Debug, thiserror::Error)]
#[error("give two different columns, counting from 1, as in 1,3")]
pub struct BadColumns;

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
    pub(crate) fn of(text: &str) -> Self {
        text.trim().parse().map_or_else(|_| Self::Name(text.trim().to_owned()), Self::Number)
    }

    /// The column that it means where no header has its name.
    pub(crate) fn position(&self) -> Option<usize> {
        match (self, self.to_string().to_ascii_uppercase().as_bytes()) {
            (Self::Number(number), _) => Some(*number),
            (_, &[letter @ b'A'..=b'Z']) => Some(usize::from(letter - b'A') + 1),
            _ => None,
        }
    }
}

impl std::str::FromStr for Sides {
    type Err = BadColumns;

    fn from_str(text: &str) -> Result<Self, BadColumns> {
        let mut sides = text.split(',').map(|side| side.split('+').map(ColumnRef::of).collect());
        let (front, back) = (sides.next().unwrap_or_default(), sides.next().unwrap_or_default());
        let own = Self { front, back };
        let is_none = |column: &ColumnRef| matches!(column.to_string().as_str(), "" | "0");
        let is_bad = sides.next().is_some() || own.front == own.back || own.columns().any(is_none);
        if is_bad { Err(BadColumns) } else { Ok(own) }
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
