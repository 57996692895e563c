//! Where the cards lie on the screen.

use std::ops::Range;

use ratatui::layout::{Position as Point, Rect};

use crate::input::Direction;

/// The narrowest room for a label, and the narrowest to which a long one is wrapped.
const MIN_LABEL: usize = 3;
const MIN_WRAPPED: usize = 10;
/// A longer label is wrapped even where there is room, so that a card still looks like one.
const MAX_LABEL: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Grid {
    cards: usize,
    columns: usize,
    card: CardSize,
    /// The rows that are on the screen.
    shown: Range<usize>,
    origin: Point,
}

/// A card's room for its label, and what surrounds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct CardSize {
    width: usize,
    lines: usize,
    /// A border all round, or only a bracket on each side.
    boxed: bool,
    /// Empty rows between one row of cards and the next.
    gap: usize,
}

impl CardSize {
    fn outer(self) -> (usize, usize) {
        (self.width + 2, self.lines + if self.boxed { 2 } else { 0 })
    }

    fn pitch(self) -> (usize, usize) {
        (self.outer().0 + usize::from(self.boxed), self.outer().1 + self.gap)
    }

    fn rows_in(self, height: usize) -> usize {
        (height + self.gap) / self.pitch().1
    }
}

impl Grid {
    /// Lays out `cards` whose labels take up to `widest` columns. If they do not all fit, the rows
    /// from `top` are shown, or as near as keeps `focus` in sight. `None` if not even one fits.
    pub(crate) fn new(
        area: Rect,
        cards: usize,
        widest: usize,
        top: usize,
        focus: usize,
    ) -> Option<Self> {
        let (width, height) = (usize::from(area.width), usize::from(area.height));
        let mut choices: Vec<usize> = (1..=cards.min(width)).collect();
        choices.sort_by_key(|&columns| awkwardness(cards, columns));
        // Smaller cards come before another arrangement, which would upset a player's memory.
        let layouts = choices
            .into_iter()
            .flat_map(|columns| sizes(widest, width, columns).map(move |card| (columns, card)));
        let rows_needed = |(columns, card): &(usize, CardSize)| {
            (cards.div_ceil(*columns) * card.pitch().1 - card.gap).max(height)
        };
        let (columns, mut card) = layouts.min_by_key(rows_needed).filter(|_| height > 0)?;
        card.lines = card.lines.min(height);

        let rows = cards.div_ceil(columns);
        let visible = card.rows_in(height).min(rows);
        let focus = focus.min(cards - 1) / columns;
        let top = top.clamp((focus + 1).saturating_sub(visible), focus).min(rows - visible);
        let (across, down) = card.pitch();
        let origin = Point::new(
            area.x + ((width + usize::from(card.boxed) - columns * across) / 2) as u16,
            area.y + ((height + card.gap - visible * down) / 2) as u16,
        );
        Some(Self { cards, columns, card, shown: top..top + visible, origin })
    }

    pub(crate) fn is_boxed(&self) -> bool {
        self.card.boxed
    }

    pub(crate) fn top(&self) -> usize {
        self.shown.start
    }

    /// The rows that are scrolled out of sight, above and below.
    pub(crate) fn hidden_rows(&self) -> (usize, usize) {
        (self.shown.start, self.cards.div_ceil(self.columns) - self.shown.end)
    }

    /// Each card on the screen, by index, with its place.
    pub(crate) fn places(&self) -> impl Iterator<Item = (usize, Rect)> {
        let first = self.shown.start * self.columns;
        let ((across, down), (width, height)) = (self.card.pitch(), self.card.outer());
        (first..self.cards.min(self.shown.end * self.columns)).map(move |index| {
            let x = self.origin.x + (index % self.columns * across) as u16;
            let y = self.origin.y + ((index - first) / self.columns * down) as u16;
            (index, Rect::new(x, y, width as u16, height as u16))
        })
    }

    pub(crate) fn card_at(&self, point: Point) -> Option<usize> {
        self.places().find(|(_, place)| place.contains(point)).map(|(index, _)| index)
    }

    /// The card next to `index`. Left and right read on into the next row; the edges stop.
    pub(crate) fn step(&self, index: usize, direction: Direction) -> usize {
        let last = self.cards - 1;
        match direction {
            Direction::Left => index.saturating_sub(1),
            Direction::Right => (index + 1).min(last),
            Direction::Up => index.checked_sub(self.columns).unwrap_or(index),
            Direction::Down if index / self.columns == last / self.columns => index,
            Direction::Down => (index + self.columns).min(last),
        }
    }
}

/// How far a grid is from square and full. Wide beats tall, as screens are wide.
fn awkwardness(cards: usize, columns: usize) -> (usize, usize, bool) {
    let rows = cards.div_ceil(columns);
    let empty = rows * columns - cards;
    let tall = rows > columns;
    (columns.abs_diff(rows) + 3 * empty + usize::from(tall), empty, tall)
}

/// The sizes that a card can take in `columns` across a screen of this `width`, best first.
fn sizes(widest: usize, width: usize, columns: usize) -> impl Iterator<Item = CardSize> {
    // Whether it is boxed, the least width and lines that it would like, and the gap below it.
    let styles = [(true, 7, 3, 0), (true, 5, 1, 0), (false, 3, 1, 1), (false, 3, 1, 0)];
    styles.into_iter().filter_map(move |(boxed, least_width, least_lines, gap)| {
        let between = usize::from(boxed);
        let room = ((width + between) / columns).saturating_sub(2 + between).min(MAX_LABEL + 2);
        if room < widest.clamp(MIN_LABEL, MIN_WRAPPED) {
            return None;
        }
        // Breaking between words can take one more line than the width alone would.
        let lines = if widest <= room { 1 } else { widest.div_ceil(room) + 1 };
        let width = (widest + 2).max(least_width).min(room);
        Some(CardSize { width, lines: lines.max(least_lines), boxed, gap })
    })
}
