//! Draws the app: a status bar, the grid, a message and the keys, or the end screen.

mod bars;
mod card;
mod ending;
mod palette;

use memo_core::text::width;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use unicode_segmentation::UnicodeSegmentation;

pub(crate) use self::palette::Palette;
use crate::app::{App, Targets};
use crate::grid::Grid;

/// Below this the bars would leave no room for a card.
const MIN_WIDTH: u16 = 20;
const MIN_HEIGHT: u16 = 6;
/// Narrower than this, the status bar and the message take two lines each.
const ROOMY_WIDTH: u16 = 72;

/// Draws the whole screen, and says what can be clicked on it.
pub(crate) fn screen(app: &App<'_>, palette: Palette, buffer: &mut Buffer) -> Targets {
    let area = buffer.area;
    if area.width < MIN_WIDTH || area.height < MIN_HEIGHT {
        centred("Window too small. Enlarge it, or press q.", area, Style::new(), buffer);
        return Targets::default();
    }
    let narrow = area.width < ROOMY_WIDTH && area.height >= 10;
    let status_lines = 1 + u16::from(narrow && !app.sitting.players().is_solo());
    let message_lines = 1 + u16::from(narrow || area.height >= 26);
    let heights = [status_lines, 0, message_lines, 1].map(|lines| match lines {
        0 => Constraint::Fill(1),
        lines => Constraint::Length(lines),
    });
    let [status, table, message, keys] = Layout::vertical(heights).areas(area);

    let view = app.view();
    let top = app.targets.grid.as_ref().map_or(0, Grid::top);
    let grid = Grid::new(table, view.slots().len(), view.widest_label(), top, app.cursor);
    if let Some(grid) = &grid {
        card::all(app, &view, grid, palette, buffer);
    }
    bars::status(app, status, buffer);
    let mut buttons = bars::keys(app, grid.as_ref(), keys, palette, buffer);
    if app.sitting.is_finished() {
        buttons.extend(ending::panel(app, table.union(message), palette, buffer));
    } else {
        centred(&app.message, message, Style::new(), buffer);
    }
    Targets { grid, buttons }
}

/// Wraps `text` in the middle of `area`. What does not fit gives way to an ellipsis.
fn centred(text: &str, area: Rect, style: Style, buffer: &mut Buffer) {
    let (columns, rows) = (usize::from(area.width), usize::from(area.height));
    let mut lines = wrap(text, columns);
    if lines.len() > rows && rows > 0 {
        let rest = lines.split_off(rows - 1).join(" ");
        lines.push(cut(&rest, columns));
    }
    let top = area.y + (rows.saturating_sub(lines.len()) / 2) as u16;
    for (y, line) in (top..area.bottom()).zip(lines) {
        let indent = columns.saturating_sub(width(&line)) / 2;
        buffer.set_stringn(area.x + indent as u16, y, line, columns - indent, style);
    }
}

/// Breaks at spaces, and within a long word only between whole characters as people see them.
fn wrap(text: &str, columns: usize) -> Vec<String> {
    let mut lines = vec![String::new()];
    for word in text.split(' ') {
        let whole = width(word) <= columns;
        let pieces: Vec<&str> = if whole { vec![word] } else { word.graphemes(true).collect() };
        for (index, piece) in pieces.into_iter().enumerate() {
            let Some(line) = lines.last_mut() else { continue };
            let space = if index == 0 && !line.is_empty() { " " } else { "" };
            if line.is_empty() || width(line) + space.len() + width(piece) <= columns {
                line.extend([space, piece]);
            } else {
                lines.push(piece.to_owned());
            }
        }
    }
    lines
}

/// `text`, or as much of it as fits with an ellipsis.
fn cut(text: &str, columns: usize) -> String {
    if width(text) <= columns {
        return text.to_owned();
    }
    let mut used = 1;
    let fitting = text.graphemes(true).take_while(|grapheme| {
        used += width(grapheme);
        used <= columns
    });
    fitting.chain(["…"]).collect()
}
