//! Best play on the IOI's 50 cards, with the reason for each call.

use maud::{Markup, html};
use memo_core::Position;
use memo_play::{Lesson, LessonCard};

use super::parts::{face, home_button, icon_button};
use super::{Handlers, Icon};
use crate::app::{App, Screen, Watching};

pub(super) fn screen(watching: &Watching, on: &Handlers) -> Markup {
    let (lesson, limit) = (&watching.lesson, Lesson::CALL_LIMIT);
    let control = |change: fn(&mut Watching)| {
        on.click(move |app| {
            if let Screen::Lesson(watching) = &mut app.screen {
                change(watching)
            }
        })
    };
    let (icon, run) =
        if watching.is_running() { (Icon::Pause, "Stop") } else { (Icon::Play, "Run") };
    html! {
        main #lesson .play {
            div.table {
                header.bar {
                    (home_button(on))
                    h1 tabindex="-1" data-focus { "The IOI task" }
                    div.counters { span.counter { strong #calls { (lesson.calls()) } " of " (limit) " calls" } }
                }
                progress max=(limit) value=(lesson.calls()) aria-label="Calls made" {}
                div.board.dense id={ "lesson-" (watching.seed) } data-shape="0.9" role="list" aria-label="What the strategy knows" {
                    @for (index, it) in lesson.cards().iter().enumerate() { (card(Position::from_index(index), it, watching)) }
                }
                div.reason role="status" {
                    @match &watching.last {
                        None => p { "Find 25 pairs in at most 100 calls of faceup. The strategy remembers every card that it has seen: those show faintly." },
                        Some(_) if watching.is_over() => p { strong { "25 candies in " (lesson.calls()) " calls." } " No card is turned more than twice, so 100 calls are always enough." },
                        Some(call) => p { strong { (call.text) } " " (call.reason) },
                    }
                }
                footer.actions {
                    button.primary type="button" disabled[watching.is_over()] data-click=(control(Watching::step)) { (Icon::Step) "Next call" }
                    button type="button" disabled[watching.is_over()] data-click=(control(Watching::toggle)) { (icon) (run) }
                    (icon_button(Icon::Again, "Another board", on.click(App::watch_lesson)))
                }
            }
        }
    }
}

fn card(position: Position, card: &LessonCard, watching: &Watching) -> Markup {
    let is_up = watching.last.as_ref().is_some_and(|call| call.up.contains(&position));
    let (label, class, state) = match card {
        LessonCard::Paid(label) => (Some(label), "matched", "paired"),
        LessonCard::Seen(label) if is_up => (Some(label), "chosen", "up"),
        LessonCard::Seen(label) => (Some(label), "remembered", "remembered"),
        _ => (None, "waiting", "not seen"),
    };
    html! {
        div.card.p8.(class).up[label.is_some()] role="listitem" {
            span.unseen { "Card " (position) ", " (state) " " @if let Some(label) = label { (label) } }
            span.back aria-hidden="true" { span.number { (position) } }
            span.face aria-hidden="true" { span.corner { (position) } span.label { @if let Some(label) = label { (face(label.as_str())) } } }
        }
    }
}
