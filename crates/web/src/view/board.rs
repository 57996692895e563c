//! The cards. A hidden one has no face here, since it has none in the scene.

use maud::{Markup, html};
use memo_core::Position;
use memo_core::text::width;
use memo_game::{Action, CardScene, CardState, Scene, Seat};

use super::parts::{MARKS, View, language};
use crate::app::{Msg, Session};
use crate::words::say;

impl View<'_> {
    pub(super) fn seat(&self, seat: &Seat) -> String {
        match seat {
            Seat::Computer { .. } => self.get("computer"),
            _ if *seat == Seat::you() => self.get("you"),
            _ => seat.to_string(),
        }
    }

    /// What the card with this label shows, in a list.
    pub(super) fn label(&self, session: &Session, label: &str) -> Markup {
        html! { @if let Some((side, index)) = session.side(label) { (self.side(side, language(&session.deck, index))) } }
    }

    pub(super) fn label_text(&self, session: &Session, label: &str) -> String {
        session.side(label).map(|own| self.describe(own.0)).unwrap_or_default()
    }
}

pub(super) fn cards(view: &View<'_>, session: &Session, scene: &Scene) -> Markup {
    // Wide cards suit words, and square ones a letter or a picture.
    let is_word = |label: &str| {
        session.side(label).is_some_and(|own| own.0.picture.is_none() && !own.0.is_sound_only())
    };
    let shape = match session
        .presenter
        .largest_label(|label| if is_word(label) { width(label) } else { 0 })
    {
        0..=4 => "0.9",
        5..=9 => "1.3",
        _ => "1.5",
    };
    html! {
        div.board data-key=(session.presenter.sitting().identity()) data-shape=(shape) role="group" aria-label=(view.get("the-cards")) {
            @for (index, own) in scene.cards.iter().enumerate() { (card(view, session, Position::from_index(index), own, scene)) }
        }
    }
}

fn card(
    view: &View<'_>,
    session: &Session,
    position: Position,
    card: &CardScene,
    scene: &Scene,
) -> Markup {
    let taker = if let CardState::Matched(player) = card.state { Some(player) } else { None };
    let rival = taker.filter(|_| scene.players.len() > 1);
    let (class, state) = match (card.state, rival) {
        (_, Some(rival)) => (
            "matched",
            Some(say!(view, "card-taken", name = view.seat(&scene.players[rival].seat))),
        ),
        (CardState::Matched(_), _) => ("matched", Some(view.get("card-matched"))),
        (CardState::Chosen, _) => ("chosen", Some(view.get("card-chosen"))),
        (CardState::Missed, _) => ("missed", Some(view.get("card-missed"))),
        _ => ("waiting", None),
    };
    let side = card.label.as_ref().and_then(|label| session.side(label.as_str()));
    let comma = view.get("list-comma");
    html! {
        button.card.(class).up[side.is_some()].hinted[card.is_hinted].pictured[side.is_some_and(|own| own.0.picture.is_some())].{ "p" (rival.unwrap_or(8)) }
            type="button" aria-disabled=[taker.map(|_| "true")] data-click=(view.on(Msg::Act(Action::Turn(position)))) {
            // It is named by its contents, since a label could not be in two languages.
            span.unseen {
                (say!(view, "card", number = position.number())) (comma)
                @match side {
                    Some((side, index)) => span lang=(language(&session.deck, index).unwrap_or_default()) { (view.describe(side)) },
                    None => (view.get("card-face-down")),
                }
                @for part in state.into_iter().chain(card.is_hinted.then(|| view.get("card-hinted"))) { (comma) (part) }
            }
            span.back aria-hidden="true" { span.number { (position) } }
            span.face aria-hidden="true" {
                span.corner { (position) }
                span.mark { @if let Some(player) = rival { (MARKS[player % MARKS.len()]) } @else if taker.is_some() { "✓" } }
                span.label { @if let Some((side, index)) = side { (view.face(side, language(&session.deck, index))) } }
            }
        }
    }
}
