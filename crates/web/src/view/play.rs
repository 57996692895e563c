//! The playing screen: a drawing of the presenter's scene.

use maud::{Markup, html};
use memo_core::text::count;
use memo_play::{Action, PlayerScene, Scene, Seat, Stage, clock};

use super::board::{self, MARKS};
use super::parts::{home_button, icon_button, title};
use super::{Handlers, Icon, ending, speech};
use crate::app::{App, Playing};

pub(super) fn screen(app: &App, playing: &Playing, on: &Handlers) -> Markup {
    let scene = playing.presenter.scene();
    let act = |action| on.click(move |app| app.act(action));
    let cover = match &scene.stage {
        Stage::Study(pairs) => Some(ending::study(pairs, on)),
        Stage::Paused => Some(paused(on)),
        Stage::Ending(result) => Some(ending::result(result, &scene, on)),
        _ => None,
    };
    let mover = scene.players.iter().position(|it| it.is_to_move && scene.players.len() > 1);
    html! {
        main #play .play {
            div.table.{ "p" (mover.unwrap_or(8)) } inert[cover.is_some()] {
                header.bar {
                    (home_button(on))
                    h1 tabindex="-1" data-focus dir="auto" { (title(&scene.deck)) }
                    (counters(&scene, playing))
                    @if scene.stage == Stage::Finished {
                        (icon_button(Icon::Trophy, "Result", act(Action::Continue)))
                        (icon_button(Icon::Again, "Play again", act(Action::Again)))
                    } @else {
                        (icon_button(Icon::Hint, "Hint", act(Action::Hint)))
                        (icon_button(Icon::Pause, "Pause", act(Action::Pause)))
                    }
                }
                ul.players hidden[scene.players.len() == 1] {
                    @for (index, it) in scene.players.iter().enumerate() { (player(index, it)) }
                }
                (board::cards(&scene, playing, on))
                footer.under {
                    p.message.unseen[scene.can_study] role="status" { (super::pictures::message(&scene.message, &playing.game)) }
                    @if scene.can_study { (before_the_first_card(app, playing, on)) }
                    (speech::mute_button(&playing.game.choices, &app.speech, on))
                }
                (speech::warning(&playing.game.choices, &app.speech))
                @if app.shelf.has_failed() {
                    p.warning { "This browser cannot store the game, so a reload starts it again." }
                }
            }
            @if let Some(cover) = cover { (cover) }
        }
    }
}

fn counters(scene: &Scene, playing: &Playing) -> Markup {
    let counter = |icon: Icon, name: String, text: String| {
        html! { span.counter role="img" aria-label=(name) title=(name) { (icon) (text) } }
    };
    html! {
        div.counters {
            @if let Some(it) = scene.progress {
                (counter(Icon::Learned, format!("{} of {} learned", it.learned, count(it.pairs, "pair")), format!("{}/{}", it.learned, it.pairs)))
            }
            (counter(Icon::Turns, count(scene.guesses, "guess"), scene.guesses.to_string()))
            @if !playing.game.choices.hide_clock {
                (counter(Icon::Clock, format!("Time {}", clock(scene.time)), clock(scene.time)))
            }
        }
    }
}

fn player(index: usize, player: &PlayerScene) -> Markup {
    html! {
        li.{ "p" (index) }.to-move[player.is_to_move] aria-current=[player.is_to_move.then_some("true")] {
            span aria-hidden="true" { (MARKS[index % MARKS.len()]) }
            @if matches!(player.seat, Seat::Computer { .. }) { (Icon::Computer) }
            bdi { (player.seat) }
            strong { (player.pairs) }
        }
    }
}

fn before_the_first_card(app: &App, playing: &Playing, on: &Handlers) -> Markup {
    html! {
        @if playing.game.choices.teams.is_empty() {
            input #name type="text" dir="auto" maxlength="40" placeholder="Name" aria-label="Your name, for best scores"
                autocomplete="off" value=(app.shelf.name()) data-change=(on.value(|app, name| app.set_name(&name)));
        }
        (icon_button(Icon::Eye, "Look at the pairs first", on.click(|app| app.act(Action::Study))))
        (icon_button(Icon::Settings, "Edit this game", on.click(App::edit_playing)))
    }
}

fn paused(on: &Handlers) -> Markup {
    let restart = |app: &mut App| {
        if let crate::app::Screen::Play(playing) = &app.screen {
            app.play_afresh(playing.game.clone());
        }
    };
    html! {
        div #paused .cover role="dialog" aria-modal="true" aria-label="Paused" {
            div.sheet.small {
                button.primary.huge type="button" aria-label="Go on" data-focus data-click=(on.click(|app| app.act(Action::Continue))) { (Icon::Play) }
                div.actions {
                    (home_button(on))
                    (icon_button(Icon::Again, "Start from the beginning", on.click(restart)))
                    (icon_button(Icon::Settings, "Edit this game", on.click(App::edit_playing)))
                    (super::review::download_button(on, icon_button))
                }
            }
        }
    }
}
