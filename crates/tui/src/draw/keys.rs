//! The bottom line: the keys that do something now.

use memo_play::{CardState, Stage};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{Palette, put};
use crate::game::Game;
use crate::input::{Direction, Input};
use crate::text::width;

pub(super) struct Key {
    name: String,
    job: &'static str,
    /// What a click on it does.
    input: Option<Input>,
    /// In a narrow window, the lowest goes first.
    worth: u8,
}

impl Key {
    pub(super) fn new(name: &str, job: &'static str, input: Option<Input>, worth: u8) -> Self {
        Self { name: name.to_owned(), job, input, worth }
    }

    fn letter(letter: char, job: &'static str, worth: u8) -> Self {
        Self { name: letter.to_string(), job, input: Some(Input::Char(letter)), worth }
    }

    fn width(&self) -> usize {
        width(&self.name) + 1 + width(self.job)
    }
}

/// `hidden` is how much is scrolled out of sight, above and below.
pub(super) fn of_game(game: &Game, hidden: (usize, usize), has_start_screen: bool) -> Vec<Key> {
    let page = |name, direction| Key::new(name, "more", Some(Input::Page(direction)), 8);
    let enter = |job| Key::new("Enter", job, Some(Input::Enter), 7);
    let again = || Key::letter('r', "play again", 7);
    let mut keys = Vec::new();
    keys.extend((hidden.0 > 0).then(|| page("↑", Direction::Up)));
    keys.extend((hidden.1 > 0).then(|| page("↓", Direction::Down)));
    match game.scene.stage {
        Stage::Playing if !game.typed.is_empty() => {
            let name = format!("Card {}_", game.typed);
            return vec![
                Key::new(&name, "", None, 9),
                enter("turn"),
                Key::new("Esc", "cancel", None, 1),
            ];
        }
        Stage::Playing => {
            if game.scene.cards.iter().any(|card| card.state == CardState::Missed) {
                keys.push(Key::new("any key", "to go on", None, 7));
            } else {
                keys.push(Key::new(&format!("←↓↑→ 1-{}", game.scene.cards.len()), "pick", None, 5));
                keys.push(Key::new("Enter", "turn", None, 7));
            }
            keys.push(match game.scene.can_study {
                true => Key::letter('s', "see pairs", 3),
                false => Key::letter('p', "pause", 3),
            });
            keys.extend(has_start_screen.then(|| Key::letter('n', "new game", 4)));
            keys.push(Key::letter('?', "hint", 6));
        }
        Stage::Ending(_) => keys.extend([again(), Key::letter('b', "board", 3)]),
        Stage::Finished => keys.extend([again(), Key::letter('b', "result", 5)]),
        Stage::Paused => keys.push(enter("go on")),
        _ => keys.push(enter("play")),
    }
    if has_start_screen && game.scene.stage != Stage::Playing {
        keys.push(Key::letter('n', "new game", 4));
    }
    keys.push(Key::letter('q', "quit", 9));
    keys
}

/// Centres as many `keys` as fit in `area`, and gives the places of those that can be clicked.
pub(super) fn row(
    mut keys: Vec<Key>,
    area: Rect,
    palette: Palette,
    buffer: &mut Buffer,
) -> Vec<(Rect, Input)> {
    let total =
        |keys: &[Key]| keys.iter().map(|key| key.width() + 2).sum::<usize>().saturating_sub(2);
    while total(&keys) > usize::from(area.width)
        && let Some(least) = (0..keys.len()).min_by_key(|&index| keys[index].worth)
    {
        keys.remove(least);
    }
    let mut x = area.x + (area.width - total(&keys) as u16) / 2;
    let mut buttons = Vec::new();
    for key in keys {
        let place = Rect::new(x, area.y, key.width() as u16, 1);
        let spans =
            vec![Span::styled(key.name, palette.accent()), Span::raw(" "), Span::raw(key.job)];
        put(&Line::from(spans), place, buffer);
        buttons.extend(key.input.map(|input| (place, input)));
        x = place.right().saturating_add(2);
    }
    buttons
}
