//! The columns that a user names for the sides of the cards.

use std::fmt;
use std::str::FromStr;

use crate::OptionError;

/// The columns of a front and a back, or of a word list: `1,3`, `A,C`, `Spanish,English`,
/// `Article+Noun,English` or `Week 2`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sides(String);

impl Sides {
    /// For each side, the columns to join, counting from 1.
    pub(crate) fn numbered(sides: &[&[usize]]) -> Self {
        let side =
            |columns: &&[usize]| columns.iter().map(usize::to_string).collect::<Vec<_>>().join("+");
        Self(sides.iter().map(side).collect::<Vec<_>>().join(","))
    }

    /// The columns of each side, where `find` gives the column that a name or a number means. The
    /// error is a name that it does not know.
    pub(crate) fn resolve(
        &self,
        find: impl Fn(&str) -> Option<usize>,
    ) -> Result<Vec<Vec<usize>>, &str> {
        // A name may itself hold a comma or a plus, so each is tried whole before it is split.
        let column = |name| find(name).ok_or(name);
        let side = |text| match column(text) {
            Ok(whole) => Ok(vec![whole]),
            Err(_) => str::split(text, '+').map(str::trim).map(column).collect(),
        };
        let mut outcome = side(&self.0).map(|alone| vec![alone]);
        for (comma, _) in self.0.rmatch_indices(',') {
            let halves = [&self.0[..comma], &self.0[comma + 1..]];
            outcome = outcome.or_else(|_| halves.into_iter().map(str::trim).map(side).collect());
        }
        outcome
    }
}

/// The column that a number or a spreadsheet's letter means, counting from 1.
pub(crate) fn column_number(name: &str) -> Option<usize> {
    match name.trim().to_ascii_uppercase().as_bytes() {
        &[letter @ b'A'..=b'Z'] => Some(usize::from(letter - b'A') + 1),
        _ => name.trim().parse().ok(),
    }
}

impl FromStr for Sides {
    type Err = OptionError;

    fn from_str(text: &str) -> Result<Self, OptionError> {
        let parts: Vec<&str> = text.split(',').map(str::trim).collect();
        let numbers: Option<Vec<usize>> = parts.iter().map(|part| column_number(part)).collect();
        let is_impossible = numbers.is_some_and(|numbers| {
            numbers.len() > 2 || numbers.contains(&0) || numbers.get(1) == numbers.first()
        });
        if is_impossible || parts.contains(&"") {
            return Err(OptionError::columns());
        }
        Ok(Self(text.trim().to_owned()))
    }
}

impl fmt::Display for Sides {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
