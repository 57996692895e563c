//! The playing screen: a drawing of the presenter's scene.

use maud::{Markup, html};
use memo_core::Outcome;
use memo_game::{Action, Hint, Message, Scene, Seat, Stage, Why, clock};

use super::icons::Icon;
use super::parts::{MARKS, View, to};
use super::{board, ending};
use crate::app::{Dialog, Export, Msg, Page, Session};
use crate::model::languages::{best_voice, name_of};
use crate::words::say;

pub(super) fn screen(view: &View<'_>, session: &Session) -> Markup {
    let (scene, app) = (session.presenter.scene(), view.app);
    let cover = match &scene.stage {
        Stage::Study(pairs) => Some(ending::study(view, session, pairs)),
        Stage::Paused => Some(paused(view, session)),
        Stage::Ending(result) => Some(ending::result(view, session, result, &scene)),
        _ => None,
    };
    let mover = scene.players.iter().position(|own| own.is_to_move && scene.players.len() > 1);
    let act = |icon, id, action| view.round(icon, id, Msg::Act(action));
    html! {
        main #play .play {
            div.table.{ "p" (mover.unwrap_or(8)) } inert[cover.is_some()] {
                header.bar {
                    (view.home())
                    h1 tabindex="-1" data-focus { bdi { (view.title(&session.deck)) } }
                    (counters(view, session, &scene))
                    @if scene.stage == Stage::Finished { (act(Icon::Trophy, "result", Action::Continue)) (act(Icon::Again, "play-again", Action::Again)) }
                    @else { (act(Icon::Hint, "hint", Action::Hint)) (act(Icon::Pause, "pause", Action::Pause)) }
                }
                ul.players hidden[scene.players.len() == 1] {
                    @for (index, own) in scene.players.iter().enumerate() {
                        li.{ "p" (index) }.to-move[own.is_to_move] aria-current=[own.is_to_move.then_some("true")] {
                            span aria-hidden="true" { (MARKS[index % MARKS.len()]) }
                            @if matches!(own.seat, Seat::Computer { .. }) { (Icon::Computer) }
                            bdi { (view.seat(&own.seat)) } strong { (own.pairs) }
                        }
                    }
                }
                (board::cards(view, session, &scene))
                footer.under {
                    p.message role="status" { (message(view, session, &scene)) }
                    div.tools {
                        @if session.choices.teams.is_empty() { (view.player_button()) }
                        @if !app.is_package { (view.round(Icon::Settings, "choose-game", Msg::Show(Some(Dialog::Choices(session.choices.clone()))))) }
                        @if scene.can_study { (act(Icon::Eye, "see-pairs", Action::Study)) }
                        (view.toggle(if app.is_muted() { Icon::Muted } else { Icon::Sound }, "mute", app.is_muted(), Msg::Mute))
                    }
                }
                (view.missing_voices(&session.deck))
            }
            @if let Some(cover) = cover { (cover) }
        }
    }
}

impl View<'_> {
    pub(super) fn missing_voices(&self, deck: &crate::model::Deck) -> Markup {
        let spoken = deck
            .head
            .languages
            .iter()
            .zip(deck.head.read_aloud)
            .filter_map(|(tag, is_read)| tag.as_ref().filter(|_| is_read));
        let lacks = |tag: &&String| {
            self.app.voices.as_ref().is_some_and(|voices| best_voice(voices, tag).is_none())
        };
        let names =
            std::collections::BTreeSet::from_iter(spoken.filter(lacks).map(|tag| name_of(tag)));
        html! { @if !names.is_empty() { small.no-voice role="status" { (say!(self, "no-voice", languages = self.list(names))) } } }
    }
}

fn counters(view: &View<'_>, session: &Session, scene: &Scene) -> Markup {
    let counter = |icon: Icon, name: String, text: String| {
        html! { span.counter role="img" aria-label=(name) title=(name) { (icon) bdi dir="ltr" { (text) } } }
    };
    let ((learned, pairs), time) = (session.learned(), clock(scene.time));
    html! {
        div.counters {
            @if let Some((level, _)) = session.level() { (counter(Icon::Step, say!(view, "level", number = level), level.to_string())) }
            @else if scene.progress.is_some() {
                (counter(Icon::Learned, say!(view, "learned", learned = learned, count = pairs), format!("{learned}/{pairs}")))
            }
            (counter(Icon::Turns, say!(view, "guesses", count = scene.guesses), scene.guesses.to_string()))
            @if !session.choices.hide_clock { (counter(Icon::Clock, say!(view, "time", time = &time), time)) }
        }
    }
}

fn message(view: &View<'_>, session: &Session, scene: &Scene) -> Markup {
    let (shown, full) = match &scene.message {
        Message::Begin { is_face_up: true } => (view.get("begin-face-up"), None),
        Message::Begin { .. } => (view.get("begin"), None),
        Message::Resumed => (view.get("resumed"), None),
        Message::Hint(hint) => (advice(view, hint), None),
        Message::Turned { seat, first, second, .. } => {
            let card = |at: &memo_core::Position, label: &memo_core::Label| {
                say!(
                    view,
                    "turned-card",
                    number = at.number(),
                    text = view.label_text(session, label.as_str())
                )
            };
            let cards =
                [Some(card(&first.0, &first.1)), second.as_ref().map(|own| card(&own.0, &own.1))];
            let outcome = second
                .as_ref()
                .map(|own| view.get(if own.2 == Outcome::Miss { "no-match" } else { "a-match" }));
            let cards = view.list(cards.into_iter().flatten());
            (
                outcome.unwrap_or_default(),
                Some(say!(view, "turned", name = view.seat(seat), cards = cards)),
            )
        }
        _ => (String::new(), None),
    };
    // The cards are there to be seen, and a text alternative would give a picture or a sound away.
    html! { @if let Some(full) = full { span.unseen { (full) " " } } (shown) }
}

fn advice(view: &View<'_>, hint: &Hint) -> String {
    let cards = view
        .list([Some(hint.position), hint.then].into_iter().flatten().map(|card| card.to_string()));
    match hint.why {
        Why::Together(both) => {
            say!(view, "hint-together", cards = view.list(both.map(|card| card.to_string())))
        }
        Why::SureMatch => say!(view, "hint-seen", cards = cards),
        Why::NoPair | Why::NoPartner => say!(view, "hint-new", cards = cards),
        Why::KeepMatch | Why::BestBet | Why::HoldBack => say!(view, "hint-best", cards = cards),
    }
}

fn paused(view: &View<'_>, session: &Session) -> Markup {
    let deck = &session.deck;
    html! {
        div #paused .cover role="dialog" aria-modal="true" aria-label=(view.get("paused")) {
            div.sheet.small {
                button.primary.huge type="button" aria-label=(view.get("go-on")) data-focus data-click=(view.on(Msg::Act(Action::Continue))) { (Icon::Play) }
                div.actions {
                    (view.home())
                    @if !view.app.is_package {
                        (view.round(Icon::Again, "start-over", Msg::Show(Some(Dialog::StartOver))))
                        @if view.app.library.deck(&deck.id).is_some() { (view.round(Icon::Edit, "edit", to(Page::Edit, deck))) }
                    }
                    (view.round(Icon::Download, "download-record", Msg::Export(Export::Record)))
                }
                @if session.progress.games > 0 { (ending::hand_in_button(view, deck)) }
            }
        }
    }
}
