//! The pairs of a board, before it is played and after.

use maud::{Markup, html};
use memo_play::{Action, Ending, Pair, Scene};

use super::parts::{home_button, icon_button, side};
use super::{Handlers, Icon};
use crate::app::PlayPanel;

const CONFETTI: usize = 28;

pub(super) fn study(pairs: &[Pair], on: &Handlers) -> Markup {
    html! {
        div #study .cover role="dialog" aria-modal="true" aria-label="The pairs in this game" {
            div.sheet {
                (list(pairs))
                div.actions {
                    button.primary.large type="button" data-focus data-click=(on.click(|app| app.act(Action::Continue))) { (Icon::Play) "Play" }
                }
            }
        }
    }
}

pub(super) fn result(ending: &Ending, scene: &Scene, on: &Handlers) -> Markup {
    let panel = |panel| on.click(move |app| app.show_panel(panel));
    html! {
        div #ending .cover.late role="dialog" aria-modal="true" aria-labelledby="result" aria-describedby="result-lines" {
            div.confetti aria-hidden="true" { @for index in 0..CONFETTI { i.{ "p" (index % 8) } style={ "--n:" (index) ";--x:" (index * 37 % 100) } {} } }
            div.sheet {
                header {
                    @match ending.stars {
                        Some(stars) => div.stars role="img" aria-label={ (stars) " of 3 stars" } {
                            @for star in 1..=3 { span.earned[star <= stars] { (Icon::Star) } }
                        },
                        None => div.stars { span.earned { (Icon::Trophy) } },
                    }
                    h2 #result tabindex="-1" data-focus dir="auto" { (ending.title) }
                    div #result-lines { @for line in &ending.lines { p { (line) } } }
                    @if let Some(it) = scene.progress { progress max=(it.pairs) value=(it.learned) aria-label="Pairs learned" {} }
                }
                (list(&ending.pairs))
                @if ending.pairs.iter().any(|pair| pair.gave_trouble) { p.legend { (Icon::Again) "= gave trouble" } }
                div.actions {
                    button.primary.large type="button" data-click=(on.click(|app| app.act(Action::Again))) { (Icon::Again) "Play again" }
                    div.actions {
                        (icon_button(Icon::Grid, "See the board", on.click(|app| app.act(Action::Continue))))
                        (icon_button(Icon::Chart, "Review", panel(PlayPanel::Review)))
                        (icon_button(Icon::Trophy, "Best scores", panel(PlayPanel::Scores)))
                        (home_button(on))
                    }
                }
            }
        }
    }
}

fn list(pairs: &[Pair]) -> Markup {
    let are_twins = pairs.iter().all(|pair| pair.front == pair.back);
    html! {
        ul.pairs.twins[are_twins] tabindex="0" aria-label="The pairs" {
            @for pair in pairs {
                li.trouble[pair.gave_trouble] {
                    (side(pair.front.as_str()))
                    @if !are_twins { span.equals { "=" } (side(pair.back.as_str())) }
                    @if pair.gave_trouble { span.again role="img" aria-label="gave trouble" title="This one gave trouble" { (Icon::Again) } }
                }
            }
        }
    }
}
