//! The end screen: a panel over the finished board.

use memo_core::text::count;
use memo_play::clock;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Clear, Widget};

use super::bars::{END_KEYS, key_row};
use super::{Palette, centred, wrap};
use crate::app::App;
use crate::input::Input;

const MAX_WIDTH: u16 = 54;

pub(super) fn panel(
    app: &App<'_>,
    area: Rect,
    palette: Palette,
    buffer: &mut Buffer,
) -> Vec<(Rect, Input)> {
    let width = area.width.min(MAX_WIDTH);
    let columns = usize::from(width - 4);
    let hints = match app.sitting.hints() {
        0 => String::new(),
        hints => format!(", with {}: no record is set", count(hints, "hint")),
    };
    let time = format!("Time {}{hints}.", clock(app.sitting.elapsed()));
    let paragraphs: Vec<_> =
        app.closing.iter().chain([&time]).map(|it| wrap(it, columns)).collect();

    // The border and the keys take three rows. Empty lines are the first thing to give way.
    let room = usize::from(area.height).saturating_sub(3);
    let spaced = [vec![], paragraphs.join(&String::new()), vec![]].join(&String::new());
    let lines = if spaced.len() <= room { spaced } else { paragraphs.concat() };
    let height = lines.len().min(room) as u16 + 3;
    let place = area.centered(Constraint::Length(width), Constraint::Length(height));

    // A margin keeps the border clear of any wide character that it would cut in half.
    Clear.render(place.outer(Margin::new(2, 0)).intersection(area), buffer);
    Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(palette.matched())
        .title(Line::styled(" All pairs found ", Style::new().bold()).centered())
        .render(place, buffer);
    let inside = place.inner(Margin::new(2, 1));
    let mut rows = inside.rows();
    let keys = rows.next_back().map(|row| key_row(&END_KEYS, row, palette, buffer));
    for (row, line) in rows.zip(&lines) {
        centred(line, row, Style::new(), buffer);
    }
    keys.unwrap_or_default()
}
