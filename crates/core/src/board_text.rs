//! A view as text. It is written cell by cell, since a huge board may be far larger than its deck.

use std::fmt::{self, Display};
use std::ops::Range;

use crate::text::width;
use crate::{Position, View};

/// The narrowest cell, not counting the space after it.
const MIN_CELL: usize = 4;
const BAND_LINES: usize = 3;
/// What a usual terminal shows above a question.
const SCREEN_LINES: usize = 21;

pub(crate) struct BoardText<'a> {
    pub(crate) view: &'a View<'a>,
    pub(crate) columns: Option<usize>,
    pub(crate) around: Option<&'a [Position]>,
}

impl Display for BoardText<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let slots = self.view.slots();
        let cards = slots.len();
        let digits = cards.to_string().len();
        let cell = MIN_CELL.max(self.view.widest_label()).max(digits) + 1;
        let spaces = " ".repeat(cell);
        let per_band = self.columns.map_or(cards, |columns| (columns + 1) / cell).max(1);
        if per_band < BAND_LINES
            && cards.div_ceil(per_band) * BAND_LINES > SCREEN_LINES
            && self.columns.is_some_and(|columns| digits + 1 + cell <= columns)
        {
            let mut listed =
                (1..).zip(slots).filter(|(number, _)| self.is_wanted(&(number - 1..*number)));
            return listed
                .try_for_each(|(number, slot)| writeln!(f, "{number:>digits$}  {}", slot.text()));
        }
        let bands = (0..cards).step_by(per_band).map(|start| start..cards.min(start + per_band));
        for (ordinal, band) in bands.filter(|band| self.is_wanted(band)).enumerate() {
            f.write_str(if ordinal > 0 { "\n" } else { "" })?;
            self.line(f, slots[band.clone()].iter().map(|slot| slot.text()), &spaces)?;
            self.line(f, band.map(|index| (index + 1).to_string()), &spaces)?;
        }
        Ok(())
    }
}

impl BoardText<'_> {
    fn is_wanted(&self, band: &Range<usize>) -> bool {
        self.around.is_none_or(|positions| positions.iter().any(|at| band.contains(&at.index())))
    }

    /// `spaces` is as wide as a cell.
    fn line(
        &self,
        f: &mut fmt::Formatter<'_>,
        cells: impl Iterator<Item = impl AsRef<str>>,
        spaces: &str,
    ) -> fmt::Result {
        let mut padding = "";
        for cell in cells {
            write!(f, "{padding}{}", cell.as_ref())?;
            padding = spaces.get(width(cell.as_ref())..).unwrap_or(" ");
        }
        // At a terminal, padding that reached past the last column would wrap to a line of its own.
        writeln!(f, "{}", if self.columns.is_some() { "" } else { padding })
    }
}
