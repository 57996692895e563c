//! The cards. A hidden one has no face here, since it has none in the scene.

use maud::{Markup, html};
use memo_core::Position;
use memo_core::text::width;
use memo_play::{Action, CardScene, CardState, Scene};

use super::{Handlers, parts};
use crate::app::Playing;
use crate::formats::Picture;

/// What tells the players' pairs apart without colour.
pub(super) const MARKS: [&str; 8] = ["●", "▲", "■", "◆", "★", "✚", "▼", "✦"];

pub(super) fn cards(scene: &Scene, playing: &Playing, on: &Handlers) -> Markup {
    // Wide cards suit words, and square ones a letter or a picture.
    let word = |label: &str| if Picture::description(label).is_some() { 0 } else { width(label) };
    let shape = match playing.presenter.largest_label(word) {
        0..=4 => "0.9",
        5..=9 => "1.3",
        _ => "1.5",
    };
    html! {
        div.board id={ "board-" (playing.deals) } data-shape=(shape) role="group" aria-label="Cards" {
            @for (index, it) in scene.cards.iter().enumerate() { (card(Position::from_index(index), it, scene, on)) }
        }
    }
}

fn card(position: Position, card: &CardScene, scene: &Scene, on: &Handlers) -> Markup {
    let taker = if let CardState::Matched(player) = card.state { Some(player) } else { None };
    let rival = if scene.players.len() > 1 { taker } else { None };
    let (class, state) = match card.state {
        CardState::Chosen => ("chosen", ", chosen".to_owned()),
        CardState::Missed => ("missed", ", no match".to_owned()),
        CardState::Matched(_) => {
            let by = rival.map(|it| format!(" by {}", scene.players[it].seat)).unwrap_or_default();
            ("matched", format!(", matched{by}"))
        }
        _ => ("waiting", String::new()),
    };
    let shown = card.label.as_ref().map_or("face down", |label| label.as_str());
    let shown = Picture::description(shown).map_or(shown.to_owned(), |it| format!("picture: {it}"));
    let hint = if card.is_hinted { ", hint" } else { "" };
    html! {
        button.card.(class).up[card.label.is_some()].hinted[card.is_hinted].{ "p" (rival.unwrap_or(8)) } type="button"
            aria-label={ "Card " (position) ", " (shown) (state) (hint) }
            aria-disabled=[taker.map(|_| "true")]
            data-click=(on.click(move |app| app.act(Action::Turn(position)))) {
            span.back { span.number { (position) } }
            span.face {
                span.corner { (position) }
                span.mark { @if let Some(player) = rival { (MARKS[player % MARKS.len()]) } @else if taker.is_some() { "✓" } }
                span.label { @if let Some(label) = &card.label { (parts::face(label.as_str())) } }
            }
        }
    }
}
