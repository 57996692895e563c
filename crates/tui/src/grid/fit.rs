//! Chooses the number of columns and the size of a card.

use memo_play::Presenter;

use crate::text::{width, wrap};

/// A word no longer than this is never broken to make the board fit.
const WHOLE_WORD: usize = 12;
/// A longer label is wrapped even where there is room, so that a card still looks like one.
const MAX_WIDTH: usize = 44;
/// The most lines that a card grows to, unless its label needs more.
const GROWN_LINES: usize = 11;

/// The room that a board's labels take. It holds only maxima, so it gives no card away.
pub(crate) struct Needs {
    widest: usize,
    longest_word: usize,
    /// The lines that they wrap to, at each width from `narrowest` until one line holds them.
    lines: Vec<usize>,
}

impl Needs {
    pub(crate) fn of(presenter: &Presenter) -> Self {
        let longest_word = |label: &str| label.split(' ').map(width).max().unwrap_or(0);
        let (widest, longest_word) =
            (presenter.largest_label(width), presenter.largest_label(longest_word));
        let lines_in = |columns| {
            let lines = |it: &str| if width(it) <= columns { 1 } else { wrap(it, columns).len() };
            presenter.largest_label(lines)
        };
        let lines = (longest_word.min(WHOLE_WORD)..widest.min(MAX_WIDTH + 1)).map(lines_in);
        Self { widest, longest_word, lines: lines.collect() }
    }

    /// `None` if `columns` is too narrow.
    fn lines_in(&self, columns: usize) -> Option<usize> {
        let spare = columns.checked_sub(self.longest_word.min(WHOLE_WORD))?;
        Some(self.lines.get(spare).copied().unwrap_or(1))
    }
}

/// What surrounds a label, from the roomiest to the tightest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Frame {
    Boxed,
    /// A box whose bottom edge is the top edge of the card below.
    Stacked,
    /// One line: the number, then the label between brackets.
    Line,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Fit {
    pub(super) columns: usize,
    pub(super) frame: Frame,
    /// The digits of the highest number.
    pub(super) digits: usize,
    /// Empty cells between one card and the next in its row.
    pub(super) gap: usize,
    /// The room for a label.
    width: usize,
    lines: usize,
}

impl Fit {
    /// The best way to lay `cards` in a space of `across` by `down`, or the one that scrolls least.
    pub(super) fn best(
        cards: usize,
        needs: &Needs,
        (across, down): (usize, usize),
    ) -> Option<Self> {
        let digits = cards.to_string().len();
        let fit = |columns, frame, gap| {
            let bare = Self { columns, frame, digits, gap, width: 0, lines: 0 };
            let width = ((across + gap) / columns).checked_sub(bare.pitch().0)?.min(MAX_WIDTH);
            let lines = needs.lines_in(width)?;
            let is_fit = match frame {
                Frame::Line => lines == 1 && width > 0,
                // The top edge holds the number and a mark.
                Frame::Boxed | Frame::Stacked => width > digits.max(2) && down > 2,
            };
            is_fit.then_some(Self { width, lines, ..bare })
        };
        let frames = [Frame::Boxed, Frame::Stacked, Frame::Line];
        let fits = (1..=cards.min(across)).flat_map(|columns| {
            frames.into_iter().flat_map(move |frame| [1, 0].map(|gap| fit(columns, frame, gap)))
        });
        let best = fits.flatten().min_by_key(|it| {
            let is_cut = it.outer().1 > down;
            let height = it.height_of(cards.div_ceil(it.columns)).max(down);
            let (is_bare, breaks_words) = (it.frame == Frame::Line, it.width < needs.longest_word);
            let cut_lines = if is_cut { it.lines } else { 0 };
            (cut_lines, height, is_bare, breaks_words, awkwardness(cards, it.columns), it.frame)
        })?;
        (down > 0).then(|| best.filling(cards.div_ceil(best.columns), needs, down))
    }

    /// Grows into the spare room as far as it keeps the shape of a card, or shrinks to the screen.
    fn filling(self, rows: usize, needs: &Needs, down: usize) -> Self {
        if self.frame == Frame::Line {
            return Self { width: self.width.min(needs.widest.max(3)), ..self };
        }
        let spare = down.saturating_sub(self.height_of(rows)) / rows;
        let grown = (self.lines + spare).min(GROWN_LINES).min(self.width / 2);
        // A label of one line is only in the middle of an odd number.
        let odd = grown.saturating_sub(1) | 1;
        let lines = odd.max(self.lines).min(down - 2);
        let width = self.width.min((needs.widest + 2).max(3 * lines + 2).max(self.digits + 1));
        Self { width, lines, ..self }
    }

    pub(super) fn outer(self) -> (usize, usize) {
        match self.frame {
            Frame::Boxed | Frame::Stacked => (self.width + 2, self.lines + 2),
            Frame::Line => (self.digits + self.width + 2, self.lines),
        }
    }

    /// From one card to the next, across and down.
    pub(super) fn pitch(self) -> (usize, usize) {
        (self.outer().0 + self.gap, self.outer().1 - self.overlap())
    }

    pub(super) fn height_of(self, rows: usize) -> usize {
        rows * self.pitch().1 + self.overlap()
    }

    pub(super) fn rows_in(self, height: usize) -> usize {
        (height - self.overlap()) / self.pitch().1
    }

    fn overlap(self) -> usize {
        usize::from(self.frame == Frame::Stacked)
    }
}

/// How far a grid is from square and full. Wide beats tall, as screens are wide.
fn awkwardness(cards: usize, columns: usize) -> (usize, usize, bool) {
    let rows = cards.div_ceil(columns);
    let empty = rows * columns - cards;
    let tall = rows > columns;
    (columns.abs_diff(rows) + 2 * empty + usize::from(tall), empty, tall)
}
