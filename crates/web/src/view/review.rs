//! A game replayed, with what each guess cost.

use maud::{Markup, html};
use memo_core::text::sentence;
use memo_play::{Move, Review, Totals};

use super::parts::{button, side, top};
use super::{Handlers, Icon};
use crate::app::{Effect, Playing, Screen, file_name};

pub(super) fn screen(playing: &Playing, back: Markup, on: &Handlers) -> Markup {
    let sitting = playing.presenter.sitting();
    let review = Review::of(sitting);
    let player = |it: &Move| {
        (!sitting.players().is_solo()).then(|| sitting.players().seats()[it.seat].to_string())
    };
    html! {
        main #review .page.narrow {
            (top(back, "Review"))
            section.panel {
                @match &review.totals {
                    Ok(it) => (totals(it, sitting.guesses())),
                    Err(why) => p { "The guesses have no prices, since " (why) "." },
                }
                ol.moves { @for it in &review.moves { (guess(it, player(it))) } }
                div.actions { (download_button(on, button)) }
            }
        }
    }
}

/// Downloads the record that `memo review` and `memo play --resume` open.
pub(super) fn download_button(on: &Handlers, style: fn(Icon, &str, usize) -> Markup) -> Markup {
    let download = on.click(|app| {
        if let Screen::Play(playing) = &app.screen {
            let (name, json) =
                (file_name(&playing.game.name, "json"), playing.presenter.sitting().to_json());
            app.ask(Effect::SaveRecord { name, json });
        }
    });
    style(Icon::Download, "Download for memo review", download)
}

fn totals(&Totals { expected, lost, luck, .. }: &Totals, guesses: u64) -> Markup {
    let (sign, chance) =
        if luck < 0.0 { ("+", "through bad luck") } else { ("−", "through good luck") };
    html! {
        ul.totals {
            li { strong { (format!("{expected:.1}")) } "guesses for perfect play, on average" }
            li { strong { (format!("+{lost:.1}")) } "through your choices" }
            li { strong { (format!("{sign}{:.1}", luck.abs())) } (chance) }
            li { strong { "= " (guesses) } "guesses that you made" }
        }
    }
}

fn guess(guess: &Move, player: Option<String>) -> Markup {
    html! {
        li.found[guess.matched].trouble[!guess.comments.is_empty()] {
            div {
                @if let Some(player) = player { strong { bdi { (player) } } }
                @for (position, label) in &guess.cards { span.turned { small { (position) } (side(label.as_str())) } }
                @if guess.matched { span.outcome role="img" aria-label="a match" { (Icon::Learned) } }
            }
            @if !guess.comments.is_empty() {
                p { (sentence(guess.comments.join("; "))) (format!(" That cost {:.2} of a guess.", guess.lost.max(0.01))) }
            }
        }
    }
}
