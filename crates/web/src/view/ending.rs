//! The pairs of a board, before it is played and after.

use maud::{Markup, html};
use memo_game::{Action, Ending, Pair, Scene, clock};

use super::icons::Icon;
use super::parts::{View, to};
use crate::app::{Msg, Page, Route, Session};
use crate::model::{Choices, Deck};
use crate::words::say;

const CONFETTI: usize = 28;

pub(super) fn study(view: &View<'_>, session: &Session, pairs: &[Pair]) -> Markup {
    html! {
        div #study .cover role="dialog" aria-modal="true" aria-label=(view.get("the-pairs")) {
            div.sheet {
                (list(view, session, "the-pairs", pairs.iter()))
                div.actions { button.primary.large type="button" data-focus data-click=(view.on(Msg::Act(Action::Continue))) { (Icon::Play) (view.get("play")) } }
            }
        }
    }
}

pub(super) fn result(view: &View<'_>, session: &Session, ending: &Ending, scene: &Scene) -> Markup {
    let (deck, (learned, pairs)) = (&session.deck, session.learned());
    let title = match (ending.stars, &ending.winner) {
        (Some(stars), _) => view.get(&format!("praise-{stars}")),
        (None, Some(seat)) if *seat == memo_game::Seat::you() => view.get("you-win"),
        (None, Some(seat)) => say!(view, "winner", name = view.seat(seat)),
        (None, None) => view.get("tie"),
    };
    let hard = || ending.pairs.iter().filter(|pair| pair.gave_trouble && !deck.head.is_twins);
    let next = session
        .level()
        .and_then(|own| own.1)
        .map(|size| Choices { size: Some(size), ..Choices::default() });
    html! {
        div #ending .cover.late role="dialog" aria-modal="true" aria-labelledby="result" aria-describedby="result-lines" {
            div.confetti aria-hidden="true" { @for index in 0..CONFETTI { i.{ "p" (index % 8) } style={ "--n:" (index) ";--x:" (index * 37 % 100) } {} } }
            div.sheet {
                header {
                    @match ending.stars {
                        Some(stars) => div.stars role="img" aria-label=(say!(view, "stars-won", count = stars)) {
                            @for star in 1..=3 { span.earned[star <= stars] { (Icon::Star) } }
                        },
                        None => div.stars { span.earned { (Icon::Trophy) } },
                    }
                    h2 #result tabindex="-1" data-focus { (title) }
                    div #result-lines {
                        @if ending.stars.is_some() {
                            p { (say!(view, "pairs", count = ending.pairs.len())) " · " (say!(view, "guesses", count = scene.guesses)) " · " bdi dir="ltr" { (clock(scene.time)) } }
                        } @else {
                            p.seats { @for own in &scene.players { span { (say!(view, "seat-score", name = view.seat(&own.seat), count = own.pairs)) } " " } }
                        }
                        @if session.best.is_some_and(|best| scene.guesses < best) { p { (view.get("new-best")) } }
                        @if !deck.has_levels() || scene.progress.is_some() {
                            p { (say!(view, "learned", learned = learned, count = pairs)) }
                            progress max=(pairs) value=(learned) aria-hidden="true" {}
                        }
                    }
                }
                @if view.app.is_unreported { p.note.alert { (view.get("not-reported")) } }
                @if hard().next().is_some() { h3 { (view.get("hard-words")) } (list(view, session, "hard-words", hard())) }
                div.actions {
                    @if let Some(next) = next {
                        (view.primary(Icon::Step, "next-level", Msg::PlayWith(next)))
                        (view.button(Icon::Again, "play-again", Msg::Act(Action::Again)))
                    } @else if scene.progress.is_some() && learned < pairs && !deck.has_levels() { (view.primary(Icon::Step, "go-on", Msg::Act(Action::Again))) }
                    @else { (view.primary(Icon::Again, "play-again", Msg::Act(Action::Again))) }
                    (hand_in_button(view, deck))
                }
                div.actions {
                    (view.round(Icon::Grid, "see-board", Msg::Act(Action::Continue)))
                    (view.round(Icon::Eye, "see-pairs", to(Page::Review, deck)))
                    (view.round(Icon::Trophy, "best-scores", Msg::Go(Route::Scores)))
                    (view.home())
                }
            }
        }
    }
}

/// A course site takes the score itself, unless that has failed.
pub(super) fn hand_in_button(view: &View<'_>, deck: &Deck) -> Markup {
    let (app, is_stored) = (view.app, view.app.library.deck(&deck.id).is_some());
    let is_alone = app.session.as_ref().is_some_and(|own| own.choices.teams.is_empty());
    html! { @if is_stored && is_alone && (app.course.is_none() || app.is_unreported) { (view.button(Icon::Share, "hand-in", to(Page::HandIn, deck))) } }
}

pub(super) fn list<'p>(
    view: &View<'_>,
    session: &Session,
    name: &str,
    pairs: impl Iterator<Item = &'p Pair>,
) -> Markup {
    let are_twins = session.deck.head.is_twins;
    html! {
        ul.pairs.twins[are_twins] tabindex="0" aria-label=(view.get(name)) {
            @for pair in pairs {
                li.trouble[pair.gave_trouble] {
                    (view.label(session, pair.front.as_str()))
                    @if !are_twins { span.equals { "=" } (view.label(session, pair.back.as_str())) }
                }
            }
        }
    }
}
