//! Where something is in a file. Each sheet of a workbook counts its lines from 1.

use std::fmt;
use std::sync::Arc;

use crate::note::{LISTED, quote, some_of};

/// The name of a sheet, where a line alone would not say which is meant.
pub(crate) type SheetName = Option<Arc<String>>;

/// It shows as `line 7`, or as ``line 7 of `Food` ``.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Spot {
    pub(crate) line: u32,
    pub(crate) sheet: SheetName,
}

impl Spot {
    fn number(&self) -> String {
        match &self.sheet {
            Some(sheet) => format!("{} of {}", self.line, quote(sheet)),
            None => self.line.to_string(),
        }
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}", self.number())
    }
}

/// `lines 2 and 5`, or ``lines 2, 5 of `Food` and 3 of `Home` ``. A repeat is named once.
pub(crate) fn on(spots: impl IntoIterator<Item = Spot>) -> String {
    let (mut shown, mut last, mut total) = (Vec::new(), None, 0);
    for spot in spots {
        if last.as_ref() != Some(&spot) {
            total += 1;
            shown.extend((total <= LISTED).then(|| spot.clone()));
            last = Some(spot);
        }
    }
    let numbers = shown.iter().enumerate().map(|(index, spot)| match shown.get(index + 1) {
        Some(next) if next.sheet == spot.sheet => spot.line.to_string(),
        _ => spot.number(),
    });
    format!("{} {}", if total == 1 { "line" } else { "lines" }, some_of(numbers, total))
}

/// The card at which each sheet starts, so that a million cards need not each say theirs.
#[derive(Clone, Debug, Default)]
pub(crate) struct SheetStarts(Vec<(usize, SheetName)>);

impl SheetStarts {
    pub(crate) fn push(&mut self, first_card: usize, sheet: SheetName) {
        self.0.push((first_card, sheet));
    }

    /// Where the card with this index is, given its line.
    pub(crate) fn spot(&self, card: usize, line: u32) -> Spot {
        let started = &self.0[..self.0.partition_point(|it| it.0 <= card)];
        Spot { line, sheet: started.last().and_then(|it| it.1.clone()) }
    }
}
