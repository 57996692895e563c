//! Draws the start screen, or a scene: a status bar, the grid or a panel, a message and the keys.

mod card;
mod keys;
mod palette;
mod panel;
mod start;
mod status;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

pub(crate) use self::palette::Palette;
use self::panel::Panel;
use crate::app::App;
use crate::game::Game;
use crate::grid::Grid;
use crate::targets::Targets;
use crate::text::{cut, width, wrap};

/// Below this the bars would leave no room for a card.
const MIN_WIDTH: u16 = 20;
const MIN_HEIGHT: u16 = 6;
/// From this height, the message has two lines, and the players may have one to themselves.
const ROOMY_HEIGHT: u16 = 10;

/// Draws the whole screen, and tells `app` what can be clicked on it.
pub(crate) fn screen(app: &mut App<'_>, palette: Palette, buffer: &mut Buffer) {
    let area = buffer.area;
    let top = app.targets.grid.as_ref().map_or(0, |grid| grid.hidden_rows().0);
    let has_start_screen = app.has_start_screen();
    app.targets = match (&app.start, &mut app.game) {
        _ if area.width < MIN_WIDTH || area.height < MIN_HEIGHT => {
            let way_out = if app.start.is_some() { "Esc" } else { "q" };
            let text = format!("Window too small. Enlarge it, or press {way_out}.");
            centred(&text, area, Style::new(), buffer);
            Targets::default()
        }
        (Some(start), game) => start::form(start, game.is_some(), palette, buffer),
        (None, Some(game)) => scene(game, top, has_start_screen, palette, buffer),
        (None, None) => Targets::default(),
    };
}

fn scene(
    game: &mut Game,
    top: usize,
    has_start_screen: bool,
    palette: Palette,
    buffer: &mut Buffer,
) -> Targets {
    let area = buffer.area;
    let is_roomy = area.height >= ROOMY_HEIGHT;
    let status_lines = 1 + u16::from(is_roomy && status::wants_two_lines(&game.scene, area.width));
    let [status, table, message, keys] = Layout::vertical([
        Constraint::Length(status_lines),
        Constraint::Fill(1),
        Constraint::Length(1 + u16::from(is_roomy)),
        Constraint::Length(1),
    ])
    .areas(area);
    status::bar(&game.scene, game.presenter.sitting().seed(), status, palette, buffer);

    let mut targets = Targets::default();
    let hidden = if let Some(panel) = Panel::of(game, area.width, palette) {
        let (page, below) = panel.draw(&mut game.scroll, table.union(message), buffer);
        targets.page = Some(page);
        (game.scroll, below)
    } else {
        targets.grid = Grid::new(table, game.scene.cards.len(), &game.needs, top, game.cursor);
        if let Some(grid) = &targets.grid {
            card::all(&game.scene, game.cursor, grid, palette, buffer);
        }
        centred(&game.scene.message.to_string(), message, Style::new(), buffer);
        targets.grid.as_ref().map_or((0, 0), Grid::hidden_rows)
    };
    targets.buttons =
        keys::row(keys::of_game(game, hidden, has_start_screen), keys, palette, buffer);
    targets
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

fn line_width(line: &Line<'_>) -> usize {
    line.iter().map(|span| width(&span.content)).sum()
}

/// Draws `line` on the first row of `area`. Ratatui's own way measures each span whole.
fn put(line: &Line<'_>, area: Rect, buffer: &mut Buffer) {
    let mut x = area.x;
    for span in line {
        let room = usize::from(area.right() - x);
        (x, _) = buffer.set_stringn(x, area.y, cut(&span.content, room), room, span.style);
    }
}
