//! What is chosen for printing, and how it divides a deck into pages.

use std::ops::Range;

/// The width and height that a page's cards fill, in millimetres. It fits both papers.
pub(crate) const CUT_AREA: [usize; 2] = [180, 240];
/// The pairs that are laid out at once, counting every set. More would stall the page.
const MOST_PAIRS: usize = 480;
/// This many pairs fill whole pages at every size.
const WHOLE_PAGES: usize = 12;

#[derive(Clone, Copy, Debug)]
pub struct Printing {
    pub(crate) paper: Paper,
    pub(crate) size: CardSize,
    pub(crate) backs: Backs,
    /// The copies of the deck. Where there are several, each has its own mark.
    pub(crate) sets: usize,
    pub(crate) has_key: bool,
    /// Which part of a long deck, from 0.
    pub(crate) part: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Paper {
    A4,
    Letter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CardSize {
    Small,
    Medium,
    Large,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Backs {
    Blank,
    Alike,
    /// One for the first card of every pair, and another for the second.
    BySide,
}

impl Default for Printing {
    fn default() -> Self {
        let (paper, size, backs) = (Paper::A4, CardSize::Medium, Backs::Blank);
        Self { paper, size, backs, sets: 1, has_key: false, part: 0 }
    }
}

impl Printing {
    /// The parts in which a deck of `pairs` is printed. A short one has just one.
    pub(crate) fn parts(&self, pairs: usize) -> Vec<Range<usize>> {
        let step = (MOST_PAIRS / self.sets.max(1) / WHOLE_PAGES).max(1) * WHOLE_PAGES;
        (0..pairs).step_by(step).map(|start| start..pairs.min(start + step)).collect()
    }
}

impl Paper {
    /// Its name, to people and to CSS.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::A4 => "A4",
            Self::Letter => "Letter",
        }
    }
}

impl CardSize {
    /// The columns and rows of a page.
    pub(crate) fn grid(self) -> [usize; 2] {
        match self {
            Self::Small => [4, 6],
            Self::Medium => [3, 4],
            Self::Large => [2, 3],
        }
    }

    /// A card's width and height.
    pub(crate) fn millimetres(self) -> [usize; 2] {
        let [columns, rows] = self.grid();
        [CUT_AREA[0] / columns, CUT_AREA[1] / rows]
    }

    pub(crate) fn cards_a_page(self) -> usize {
        self.grid().iter().product()
    }
}
