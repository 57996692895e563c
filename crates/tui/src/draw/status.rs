//! The status bar.

use memo_core::text::grouped;
use memo_play::{CardState, PlayerScene, Scene, clock};
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{Palette, line_width, put};
use crate::text::width;

/// Narrower than this, several players cannot share a line with the counts.
const ROOMY_WIDTH: u16 = 72;
/// A title cut shorter than this would say nothing.
const SHORTEST_CUT: usize = 6;

/// It depends on nothing that changes in a game, so that the cards stay where they are.
pub(super) fn wants_two_lines(scene: &Scene, columns: u16) -> bool {
    match scene.players.len() {
        0 | 1 => false,
        2 if scene.progress.is_none() => columns < ROOMY_WIDTH,
        _ => columns < 2 * ROOMY_WIDTH,
    }
}

pub(super) fn bar(
    scene: &Scene,
    seed: Option<u64>,
    area: Rect,
    palette: Palette,
    buffer: &mut Buffer,
) {
    buffer.set_style(area, Style::new().reversed());
    let area = area.inner(Margin::new(1, 0));
    let (columns, is_solo) = (usize::from(area.width), scene.players.len() == 1);
    let titles = if is_solo { deck_titles(scene, seed) } else { player_titles(scene, palette) };
    // Beside a title that matters, the counts give way first.
    let taken = if area.height == 1 && !is_solo { line_width(&titles[0]) + 2 } else { 0 };
    let counts = counts(scene);
    let fitting = counts.iter().find(|text| width(text) + taken <= columns);
    let counts = fitting.unwrap_or(&counts[2]);

    let room = if area.height > 1 { columns } else { columns.saturating_sub(width(counts) + 2) };
    let title = titles.iter().find(|title| line_width(title) <= room);
    if let Some(title) = title.or((room >= SHORTEST_CUT).then_some(&titles[2])) {
        put(title, Rect { width: room as u16, ..area }, buffer);
    }
    let x = area.x + columns.saturating_sub(width(counts)) as u16;
    buffer.set_stringn(x, area.bottom() - 1, counts, columns, Style::new());
}

/// The counts, in ever shorter forms.
fn counts(scene: &Scene) -> [String; 3] {
    let (guesses, time) = (grouped(scene.guesses), clock(scene.time));
    let matched = scene.cards.iter().filter(|it| matches!(it.state, CardState::Matched(_))).count();
    let pairs = format!("{}/{}", matched / 2, scene.cards.len() / 2);
    let learned = |gap| {
        let text = scene.progress.map(|it| format!("Learned {}/{}{gap}", it.learned, it.pairs));
        text.unwrap_or_default()
    };
    [
        format!("{}Guesses {guesses}   Pairs {pairs}   Time {time}", learned("   ")),
        format!("{}Guesses {guesses}  Pairs {pairs}  {time}", learned("  ")),
        format!("{}#{guesses} {pairs} {time}", learned("  ")),
    ]
}

fn bold(text: String) -> Span<'static> {
    Span::styled(text, Style::new().bold())
}

/// The deck, in ever shorter forms.
fn deck_titles(scene: &Scene, seed: Option<u64>) -> [Line<'static>; 3] {
    let deck = &scene.deck;
    let seed = seed.map(|seed| format!(" · seed {seed}")).unwrap_or_default();
    [format!("memo · {deck}{seed}"), format!("memo · {deck}"), deck.clone()]
        .map(|it| bold(it).into())
}

/// Whose turn it is, and each player's mark and pairs, in ever shorter forms.
fn player_titles(scene: &Scene, palette: Palette) -> [Line<'static>; 3] {
    let to_move = scene.players.iter().find(|player| player.is_to_move);
    let turn = bold(to_move.map_or("Game over".to_owned(), |player| player.seat.turn_text()));
    let with = |score: fn(&str, &PlayerScene) -> String| {
        let scores = scene.players.iter().enumerate().flat_map(|(index, player)| {
            let (mark, colour) = palette.owner(index, scene.players.len());
            [Span::raw(" "), Span::styled(score(mark, player), colour.not_reversed())]
        });
        [turn.clone()].into_iter().chain(scores).collect()
    };
    [
        with(|mark, player| format!(" {mark} {} {} ", player.seat, player.pairs)),
        with(|mark, player| format!("{mark}{}", player.pairs)),
        turn.clone().into(),
    ]
}
