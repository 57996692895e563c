//! The start screen: its lines, a word about the one in focus, and that one's options.

use memo_core::text::printable;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::keys::{self, Key};
use super::{Palette, centred, put};
use crate::input::{Direction, Input};
use crate::start::{Field, Start};
use crate::targets::Targets;
use crate::text::{cut, cut_start, pad, width};

/// The most room that the form takes, in the middle of a large window.
const MAX_SIZE: (u16, u16) = (76, 22);
const NAME_WIDTH: usize = 11;

pub(super) fn form(
    start: &Start,
    has_game: bool,
    palette: Palette,
    buffer: &mut Buffer,
) -> Targets {
    let (one, rest) = (Constraint::Length(1), Constraint::Fill(1));
    let [title, body, bottom] = Layout::vertical([one, rest, one]).areas(buffer.area);
    buffer.set_style(title, Style::new().reversed());
    let heading = Span::styled("memo · new game", Style::new().bold());
    put(&heading.into(), title.inner(Margin::new(1, 0)), buffer);

    let body = body.centered(Constraint::Max(MAX_SIZE.0), Constraint::Max(MAX_SIZE.1));
    let air = u16::from(body.height >= 16);
    let lines = (Field::ALL.len() as u16).min(body.height - 2);
    let help_lines = (body.height - lines).min(3);
    let [_, fields, _, help, options] = Layout::vertical(
        [air, lines, air, help_lines].map(Constraint::Length).into_iter().chain([rest]),
    )
    .areas(body);
    let mut buttons = draw_fields(start, fields, palette, buffer);
    match start.trouble() {
        Some(trouble) => centred(trouble, help, palette.missed().bold(), buffer),
        None => centred(&start.help(), help, Style::new(), buffer),
    }
    buttons.extend(draw_options(start, options.inner(Margin::new(0, air)), palette, buffer));

    let keys = vec![
        Key::new("↑↓", "line", None, 1),
        Key::new("←→", "change", None, 2),
        Key::new("Enter", "play", Some(Input::Enter), 4),
        Key::new("Esc", if has_game { "back" } else { "quit" }, Some(Input::Escape), 5),
    ];
    buttons.extend(keys::row(keys, bottom, palette, buffer));
    Targets { buttons, ..Targets::default() }
}

fn draw_fields(
    start: &Start,
    area: Rect,
    palette: Palette,
    buffer: &mut Buffer,
) -> Vec<(Rect, Input)> {
    let area = area.centered_horizontally(Constraint::Max(48));
    let focus = Field::ALL.iter().position(|&field| field == start.focus).unwrap_or(0);
    let hidden = (focus + 1).saturating_sub(area.height.into());
    let room = usize::from(area.width).saturating_sub(NAME_WIDTH + 6);
    let mut buttons = Vec::new();
    for (row, (index, field)) in area.rows().zip(Field::ALL.into_iter().enumerate().skip(hidden)) {
        let (name, value) =
            (pad(field.name(), NAME_WIDTH), cut(&printable(&start.value(field)), room));
        let accent = |text| Span::styled(text, palette.accent());
        let line = match &start.typed {
            _ if field != start.focus => Line::from(format!("  {name}  {value}")),
            Some(typed) => {
                let typed = cut_start(&printable(typed), room + 1);
                Line::from(vec![
                    accent(format!("» {name}  ")),
                    Span::raw(typed),
                    accent("_".into()),
                ])
            }
            None => {
                let arrow = |x: usize| Rect::new(row.x + x as u16, row.y, 2, 1).intersection(row);
                buttons.push((arrow(NAME_WIDTH + 2), Input::Move(Direction::Left)));
                buttons
                    .push((arrow(NAME_WIDTH + 4 + width(&value)), Input::Move(Direction::Right)));
                let value = Span::styled(value, Style::new().bold());
                Line::from(vec![accent(format!("» {name}‹ ")), value, accent(" ›".into())])
            }
        };
        put(&line, row, buffer);
        buttons.push((row, Input::Focus(index)));
    }
    buttons
}

/// Flows the options over `area`, a page at a time, so that the chosen one shows.
fn draw_options(
    start: &Start,
    area: Rect,
    palette: Palette,
    buffer: &mut Buffer,
) -> Vec<(Rect, Input)> {
    let (options, chosen) = start.options(start.focus);
    let (columns, page) = (usize::from(area.width), usize::from(area.height));
    if page == 0 || options.len() < 2 {
        return Vec::new();
    }
    let mut rows: Vec<(usize, Vec<(usize, String)>)> = Vec::new();
    for (index, option) in options.iter().enumerate() {
        let option = cut(&printable(option), columns - 2);
        let text =
            if chosen == Some(index) { format!("[{option}]") } else { format!(" {option} ") };
        match rows.last_mut() {
            Some((used, row)) if *used + 1 + width(&text) <= columns => {
                *used += 1 + width(&text);
                row.push((index, text));
            }
            _ => rows.push((width(&text), vec![(index, text)])),
        }
    }
    let focus = rows.iter().position(|(_, row)| row.iter().any(|it| Some(it.0) == chosen));
    let mut buttons = Vec::new();
    for (line, (used, row)) in area.rows().zip(&rows[focus.unwrap_or(0) / page * page..]) {
        let mut x = line.x + (columns - used) as u16 / 2;
        for (index, text) in row {
            let style = if chosen == Some(*index) { palette.accent() } else { Style::new() };
            buffer.set_string(x, line.y, text, style);
            buttons.push((Rect::new(x, line.y, width(text) as u16, 1), Input::Choose(*index)));
            x += width(text) as u16 + 1;
        }
    }
    buttons
}
