//! Where the cards lie on the screen.

mod fit;

use std::ops::Range;

use ratatui::layout::{Position as Point, Rect};

use self::fit::Fit;
pub(crate) use self::fit::{Frame, Needs};
use crate::input::Direction;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Grid {
    cards: usize,
    fit: Fit,
    /// The rows that are on the screen.
    shown: Range<usize>,
    origin: Point,
}

impl Grid {
    /// Lays out `cards`. If they do not all fit, the rows from `top` are shown, or as near as keeps
    /// `focus` in sight. `None` if not even one fits.
    pub(crate) fn new(
        area: Rect,
        cards: usize,
        needs: &Needs,
        top: usize,
        focus: usize,
    ) -> Option<Self> {
        let (width, height) = (usize::from(area.width), usize::from(area.height));
        let fit = Fit::best(cards, needs, (width, height))?;
        let rows = cards.div_ceil(fit.columns);
        let visible = fit.rows_in(height).min(rows);
        let focus = focus.min(cards - 1) / fit.columns;
        let top = top.clamp((focus + 1).saturating_sub(visible), focus).min(rows - visible);
        let origin = Point::new(
            area.x + ((width + fit.gap - fit.columns * fit.pitch().0) / 2) as u16,
            area.y + ((height - fit.height_of(visible)) / 2) as u16,
        );
        Some(Self { cards, fit, shown: top..top + visible, origin })
    }

    pub(crate) fn frame(&self) -> Frame {
        self.fit.frame
    }

    pub(crate) fn digits(&self) -> usize {
        self.fit.digits
    }

    pub(crate) fn rows_shown(&self) -> usize {
        self.shown.len()
    }

    /// The rows that are scrolled out of sight, above and below.
    pub(crate) fn hidden_rows(&self) -> (usize, usize) {
        (self.shown.start, self.cards.div_ceil(self.fit.columns) - self.shown.end)
    }

    /// Each card on the screen, by index, with its place.
    pub(crate) fn places(&self) -> impl DoubleEndedIterator<Item = (usize, Rect)> {
        let columns = self.fit.columns;
        let first = self.shown.start * columns;
        let ((across, down), (width, height)) = (self.fit.pitch(), self.fit.outer());
        (first..self.cards.min(self.shown.end * columns)).map(move |index| {
            let x = self.origin.x + (index % columns * across) as u16;
            let y = self.origin.y + ((index - first) / columns * down) as u16;
            (index, Rect::new(x, y, width as u16, height as u16))
        })
    }

    /// An edge that two cards share belongs to the lower one, whose number is on it.
    pub(crate) fn card_at(&self, point: Point) -> Option<usize> {
        self.places().rfind(|(_, place)| place.contains(point)).map(|(index, _)| index)
    }

    /// The card next to `index`. Left and right read on into the next row; the edges stop.
    pub(crate) fn step(&self, index: usize, direction: Direction) -> usize {
        let (last, columns) = (self.cards - 1, self.fit.columns);
        match direction {
            Direction::Left => index.saturating_sub(1),
            Direction::Right => (index + 1).min(last),
            Direction::Up => index.checked_sub(columns).unwrap_or(index),
            Direction::Down if index / columns == last / columns => index,
            Direction::Down => (index + columns).min(last),
        }
    }
}
