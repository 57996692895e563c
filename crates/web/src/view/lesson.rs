//! Best play on the IOI's 50 cards, with the reason for each call.

use maud::{Markup, html};
use memo_core::Position;
use memo_game::{Lesson, LessonCall, LessonCard};

use super::icons::Icon;
use super::parts::{View, text_face};
use crate::app::{Field, Msg, Route, Watching};
use crate::words::say;

pub(super) fn screen(view: &View<'_>, watching: &Watching) -> Markup {
    let (lesson, limit) = (&watching.lesson, Lesson::CALL_LIMIT);
    let (icon, run) = if watching.is_running() {
        (Icon::Pause, "lesson-stop")
    } else {
        (Icon::Play, "lesson-run")
    };
    let seed = Some(view.app.entry.trim())
        .filter(|own| !own.is_empty())
        .map_or(watching.seed.to_string(), str::to_owned);
    html! {
        main #lesson .play {
            div.table {
                header.bar {
                    (view.home())
                    h1 tabindex="-1" data-focus { (view.get("lesson")) }
                    span #calls .counter { (say!(view, "lesson-calls", calls = lesson.calls(), limit = limit)) }
                }
                div.board.dense data-key=(watching.seed) data-shape="0.9" role="list" aria-label=(view.get("the-cards")) {
                    @for (index, own) in lesson.cards().iter().enumerate() { (card(view, Position::from_index(index), own, watching)) }
                }
                p.reason role="status" {
                    @match &watching.last {
                        None => (view.get("lesson-start")),
                        Some(_) if watching.is_over() => (say!(view, "lesson-end", calls = lesson.calls())),
                        Some(call) => (explain(view, call)),
                    }
                }
                footer.actions {
                    button.primary type="button" disabled[watching.is_over()] data-click=(view.on(Msg::Step)) { (Icon::Step) (view.get("lesson-next")) }
                    button type="button" disabled[watching.is_over()] data-click=(view.on(Msg::Run)) { (icon) (view.get(run)) }
                    form.entry.seed data-submit=(view.on(Msg::Go(Route::Lesson(seed.parse().ok())))) {
                        label { (view.get("lesson-seed")) input type="text" inputmode="numeric" pattern="[0-9]{1,19}" required value=(seed) data-input=(view.field(Field::Entry)); }
                        button { (view.get("ok")) }
                        (view.round(Icon::Again, "lesson-another", Msg::Go(Route::Lesson(None))))
                    }
                }
            }
        }
    }
}

fn explain(view: &View<'_>, call: &LessonCall) -> Markup {
    let why = match (call.is_sure, call.up.len()) {
        (true, 1) => "lesson-pair-known",
        (true, _) => "lesson-partner-known",
        (false, 1) => "lesson-no-pair",
        (false, _) => "lesson-no-partner",
    };
    html! {
        strong { bdi dir="ltr" { "faceup(" (call.up[call.up.len() - 1]) ") = " (call.label) } }
        " " (view.get(why)) @if call.is_paid { " " (view.get("a-match")) }
    }
}

fn card(view: &View<'_>, position: Position, card: &LessonCard, watching: &Watching) -> Markup {
    let is_up = watching.last.as_ref().is_some_and(|call| call.up.contains(&position));
    let (label, class, state) = match card {
        LessonCard::Paid(label) => (Some(label), "matched", "card-matched"),
        LessonCard::Seen(label) if is_up => (Some(label), "chosen", "card-chosen"),
        LessonCard::Seen(label) => (Some(label), "remembered", "card-remembered"),
        _ => (None, "waiting", "card-face-down"),
    };
    html! {
        div.card.p8.(class).up[label.is_some()] role="listitem" {
            span.unseen { (say!(view, "card", number = position.number())) " " (view.get(state)) " " @if let Some(label) = label { (label) } }
            span.back aria-hidden="true" { span.number { (position) } }
            span.face aria-hidden="true" { span.corner { (position) } span.label { @if let Some(label) = label { (text_face(label.as_str(), None)) } } }
        }
    }
}
