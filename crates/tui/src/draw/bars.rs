//! The status bar above the grid, and the keys below it.

use memo_core::text::{grouped, width};
use memo_play::{Sitting, clock};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::{Palette, cut};
use crate::app::App;
use crate::grid::Grid;
use crate::input::Input;

/// A key, what it does, and the input that clicking it gives.
pub(super) type Key = (&'static str, &'static str, Option<Input>);

pub(super) const END_KEYS: [Key; 2] =
    [("r", "play again", Some(Input::Again)), ("q", "quit", Some(Input::Quit))];

pub(super) fn status(app: &App<'_>, area: Rect, buffer: &mut Buffer) {
    let sitting = &app.sitting;
    let bar = Style::new().reversed();
    buffer.set_style(area, bar);
    let columns = usize::from(area.width) - 2;
    let counts = counts(sitting);
    let fitting = |room| counts.iter().find(|text| width(text) <= room).unwrap_or(&counts[2]);
    let titles = titles(sitting);
    // Beside a title that matters, the counts give way first.
    let shares_line = area.height == 1 && !sitting.players().is_solo();
    let counts =
        fitting(columns.saturating_sub(if shares_line { width(&titles[0]) + 2 } else { 0 }));
    let room = if area.height > 1 { columns } else { columns.saturating_sub(width(counts) + 2) };
    let title = titles.iter().find(|title| width(title) <= room);
    let title = title.cloned().unwrap_or_else(|| cut(&titles[2], room));
    buffer.set_stringn(area.x + 1, area.y, title, room, bar.bold());
    let x = area.x + 1 + columns.saturating_sub(width(counts)) as u16;
    buffer.set_stringn(x, area.bottom() - 1, counts, columns, bar);
}

/// The counts, in ever shorter forms.
fn counts(sitting: &Sitting) -> [String; 3] {
    let (guesses, time) = (grouped(sitting.guesses()), clock(sitting.elapsed()));
    let pairs = format!("{}/{}", sitting.scores().iter().sum::<usize>(), sitting.pairs());
    [
        format!("Guesses {guesses}   Pairs {pairs}   Time {time}"),
        format!("Guesses {guesses}  Pairs {pairs}  {time}"),
        format!("#{guesses} {pairs} {time}"),
    ]
}

/// The deck, or else whose turn it is and the scores, in ever shorter forms.
fn titles(sitting: &Sitting) -> [String; 3] {
    if sitting.players().is_solo() {
        let deck = format!("memo · {}", sitting.deck_name());
        let seed = sitting.seed().map(|seed| format!(" · seed {seed}")).unwrap_or_default();
        return [format!("{deck}{seed}"), deck, String::new()];
    }
    let turn = if sitting.is_finished() {
        "Game over".to_owned()
    } else {
        sitting.players().seats()[sitting.turn()].turn_text()
    };
    let scores: Vec<String> = sitting.scores().iter().map(usize::to_string).collect();
    [format!("{turn} · {}", sitting.scores_text()), format!("{turn} · {}", scores.join("–")), turn]
}

pub(super) fn keys(
    app: &App<'_>,
    grid: Option<&Grid>,
    area: Rect,
    palette: Palette,
    buffer: &mut Buffer,
) -> Vec<(Rect, Input)> {
    if app.sitting.is_finished() {
        return Vec::new();
    }
    let (above, below) = grid.map_or((0, 0), Grid::hidden_rows);
    let more = match (above > 0, below > 0) {
        (false, false) => None,
        (true, false) => Some(("▲", "more", None)),
        (false, true) => Some(("▼", "more", None)),
        (true, true) => Some(("▲▼", "more", None)),
    };
    let (hint, quit) = (("?", "hint", Some(Input::Hint)), ("q", "quit", Some(Input::Quit)));
    let choices: [&[Key]; 5] = if app.miss.is_some() {
        let go_on = ("any key", "to go on", None);
        [&[go_on, hint, quit], &[go_on, quit], &[quit], &[quit], &[quit]]
    } else {
        let turn = ("Enter", "turn", None);
        [
            &[("←↓↑→ hjkl", "move", None), ("Enter Space click", "turn", None), hint, quit],
            &[("←↓↑→", "move", None), turn, hint, quit],
            &[turn, hint, quit],
            &[hint, quit],
            &[quit],
        ]
    };
    let rows = choices.map(|keys| more.iter().chain(keys).copied().collect::<Vec<Key>>());
    let fitting = rows.iter().find(|keys| row_width(keys) <= usize::from(area.width));
    fitting.map(|keys| key_row(keys, area, palette, buffer)).unwrap_or_default()
}

fn key_width((key, job, _): &Key) -> usize {
    width(key) + 1 + width(job)
}

fn row_width(keys: &[Key]) -> usize {
    keys.iter().map(key_width).sum::<usize>() + 2 * keys.len().saturating_sub(1)
}

/// Centres `keys` on the first line of `area`, and gives the places of those that can be clicked.
pub(super) fn key_row(
    keys: &[Key],
    area: Rect,
    palette: Palette,
    buffer: &mut Buffer,
) -> Vec<(Rect, Input)> {
    let mut x = area.x + (usize::from(area.width).saturating_sub(row_width(keys)) / 2) as u16;
    let mut buttons = Vec::new();
    for entry @ (key, job, input) in keys {
        let place = Rect::new(x, area.y, key_width(entry) as u16, 1).intersection(area);
        let room = usize::from(place.width);
        buffer.set_stringn(place.x, place.y, format!("{key} {job}"), room, Style::new());
        buffer.set_stringn(place.x, place.y, key, room, palette.accent());
        buttons.extend(input.map(|input| (place, input)));
        x = (place.right() + 2).min(area.right() - 1);
    }
    buttons
}
