//! The cards.

use memo_core::{Position, Slot, View};
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Widget};

use super::{Palette, centred};
use crate::app::App;
use crate::grid::Grid;

/// How one card is drawn.
struct Look<'a> {
    /// `None` shows the back.
    text: Option<&'a str>,
    text_style: Style,
    edge: Style,
    border: BorderType,
    /// What stands for the border where there is no room for one.
    brackets: [&'static str; 2],
    /// Shown in the bottom border.
    mark: &'static str,
}

pub(super) fn all(
    app: &App<'_>,
    view: &View<'_>,
    grid: &Grid,
    palette: Palette,
    buffer: &mut Buffer,
) {
    for (index, place) in grid.places() {
        let position = Position::from_index(index);
        let look = Look::of(app, position, view.slots()[index], palette);
        let inside = if grid.is_boxed() {
            look.draw_box(position, place, buffer)
        } else {
            look.draw_brackets(place, buffer)
        };
        // With no border, a back must leave a gap at its top, or the rows would run together.
        let back = if grid.is_boxed() { "░" } else { "▆" };
        match look.text {
            Some(text) => centred(text, inside, look.text_style, buffer),
            None => inside.positions().for_each(|point| {
                buffer[point].set_symbol(back).set_style(palette.back());
            }),
        }
    }
}

impl<'a> Look<'a> {
    fn of(app: &App<'_>, position: Position, slot: Slot<'a>, palette: Palette) -> Self {
        let back = Self {
            text: None,
            text_style: Style::new().bold(),
            edge: palette.back(),
            border: BorderType::Rounded,
            brackets: [" ", " "],
            mark: "",
        };
        let text = Some(slot.text());
        let up = Self { text, edge: Style::new(), brackets: ["[", "]"], ..back };
        let look = match slot {
            Slot::Matched(_) => {
                Self {
                    text, text_style: Style::new(), edge: palette.matched(), mark: "✓", ..back
                }
            }
            Slot::Up(_) if app.miss.is_some() => Self { edge: palette.missed(), mark: "✗", ..up },
            Slot::Up(_) => up,
            // Under `classic`, the first card is chosen but not shown.
            Slot::Down if app.sitting.first_card() == Some(position) => {
                Self { text: Some("···"), ..up }
            }
            Slot::Down if app.hinted.contains(&position) => {
                Self { edge: palette.accent(), brackets: ["?", "?"], mark: "?", ..back }
            }
            Slot::Down => back,
        };
        if position.index() != app.cursor || app.sitting.is_finished() {
            return look;
        }
        let edge = if look.mark == "✗" { look.edge.bold() } else { palette.accent() };
        Self { edge, border: BorderType::Double, brackets: ["»", "«"], ..look }
    }

    fn draw_box(&self, position: Position, place: Rect, buffer: &mut Buffer) -> Rect {
        let number = position.to_string();
        let mut block = Block::bordered().border_type(self.border).border_style(self.edge);
        if number.len() + 2 <= usize::from(place.width) {
            block = block.title(number);
        }
        block.title_bottom(Line::from(self.mark).right_aligned()).render(place, buffer);
        place.inner(Margin::new(1, 1))
    }

    fn draw_brackets(&self, place: Rect, buffer: &mut Buffer) -> Rect {
        for y in place.top()..place.bottom() {
            for (x, bracket) in [place.left(), place.right() - 1].into_iter().zip(self.brackets) {
                buffer[(x, y)].set_symbol(bracket).set_style(self.edge);
            }
        }
        let inside = place.inner(Margin::new(1, 0));
        if self.mark == "✓" {
            buffer.set_style(inside, self.edge);
        }
        inside
    }
}
