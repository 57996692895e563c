//! The cards.

use memo_play::{CardScene, CardState, Scene, Stage};
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::widgets::{Block, BorderType, Widget};

use super::{Palette, centred};
use crate::grid::{Frame, Grid};

/// How one card is drawn.
struct Look<'a> {
    /// `None` shows the back.
    text: Option<&'a str>,
    text_style: Style,
    edge: Style,
    border: BorderType,
    /// Tells its state without colour.
    mark: Option<(&'static str, Style)>,
    has_cursor: bool,
}

pub(super) fn all(
    scene: &Scene,
    cursor: usize,
    grid: &Grid,
    palette: Palette,
    buffer: &mut Buffer,
) {
    // A finished board keeps its cursor only to scroll by.
    let shows_cursor = scene.stage == Stage::Playing || grid.hidden_rows() != (0, 0);
    let look = |(index, place): (usize, Rect)| {
        let look = Look::of(&scene.cards[index], scene.players.len(), palette);
        (
            index + 1,
            place,
            if shows_cursor && index == cursor { look.at_cursor(palette) } else { look },
        )
    };
    let mut cards: Vec<_> = grid.places().map(look).collect();
    if grid.frame() != Frame::Line {
        // Where two share an edge, the one that stands out has it, and then the numbers go on top.
        cards.sort_by_key(|(.., look)| (look.has_cursor, look.border != BorderType::Rounded));
        for (_, place, look) in &cards {
            Block::bordered()
                .border_type(look.border)
                .border_style(Style::reset().patch(look.edge))
                .render(*place, buffer);
        }
    }
    for (number, place, look) in cards {
        let (inside, back) = match grid.frame() {
            Frame::Boxed | Frame::Stacked => (look.draw_title(number, place, buffer), "░"),
            // With no border, a back must leave a gap at its top, or the rows would run together.
            Frame::Line => (look.draw_brackets(number, grid.digits(), place, buffer), "▆"),
        };
        match look.text {
            Some(text) => centred(text, inside, look.text_style, buffer),
            None => inside.positions().for_each(|point| {
                buffer[point].set_symbol(back).set_style(palette.back());
            }),
        }
    }
}

impl<'a> Look<'a> {
    fn of(card: &'a CardScene, players: usize, palette: Palette) -> Self {
        let text = card.label.as_ref().map(|label| label.as_str());
        let (plain, bold) = (Style::new(), Style::new().bold());
        let marked = |mark, edge, border, text_style| Self {
            text,
            text_style,
            edge,
            border,
            mark: Some((mark, edge)),
            has_cursor: false,
        };
        match card.state {
            CardState::Matched(player) => {
                let (mark, edge) = palette.owner(player, players);
                marked(mark, edge, BorderType::Rounded, plain.dim())
            }
            CardState::Missed => marked("✗", palette.missed(), BorderType::Thick, bold),
            // Under `classic`, the first card is chosen but not shown.
            CardState::Chosen => Self {
                text: text.or(Some("···")),
                ..marked("•", plain, BorderType::Thick, bold.reversed())
            },
            _ if card.is_hinted => marked("?", palette.accent(), BorderType::Thick, bold),
            _ => Self { mark: None, ..marked("", palette.back(), BorderType::Rounded, bold) },
        }
    }

    fn at_cursor(self, palette: Palette) -> Self {
        let edge = if self.mark.is_some() { self.edge.bold() } else { palette.accent() };
        Self { edge, border: BorderType::Double, has_cursor: true, ..self }
    }

    /// Puts the number and the mark on the top edge, and gives the room for the label.
    fn draw_title(&self, number: usize, place: Rect, buffer: &mut Buffer) -> Rect {
        buffer.set_string(place.x + 1, place.y, number.to_string(), Style::reset());
        if let Some((mark, style)) = self.mark {
            buffer.set_string(place.right() - 2, place.y, mark, Style::reset().patch(style));
        }
        place.inner(Margin::new(1, 1))
    }

    /// Puts the number and the brackets on the line, and gives the room for the label.
    fn draw_brackets(
        &self,
        number: usize,
        digits: usize,
        place: Rect,
        buffer: &mut Buffer,
    ) -> Rect {
        let style = if self.has_cursor { Style::new().reversed() } else { Style::new() };
        let (x, y) =
            buffer.set_stringn(place.x, place.y, format!("{number:>digits$}"), digits, style);
        let [open, close] = if self.has_cursor { ["»", "«"] } else { ["[", "]"] };
        let (open, style) = self.mark.unwrap_or((open, self.edge));
        buffer.set_string(x, y, open, style);
        buffer.set_string(place.right() - 1, y, close, self.edge);
        Rect::new(x + 1, y, place.right() - x - 2, 1)
    }
}
