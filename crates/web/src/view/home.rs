//! The first screen, and the one about the page.

use std::sync::LazyLock;

use maud::{Markup, html};
use memo_deckio::{BuiltIn, ReadOptions};

use super::parts::{button, home_button, icon_button, title, top};
use super::{Handlers, Icon};
use crate::app::{App, Editor, Screen, Source};

pub(super) fn screen(app: &App, on: &Handlers) -> Markup {
    html! {
        main #home .page {
            header.hero {
                h1 tabindex="-1" data-focus aria-label="memo" { @for letter in ["m", "e", "m", "o"] { span { (letter) } } }
                p { "Turn the cards. Find the pairs. Learn the words." }
            }
            (going_on(app, on))
            div.home {
                section {
                    h2 { "Play now" }
                    ul.decks { @for (index, deck) in BuiltIn::ALL.iter().enumerate() { (tile(index, deck, on)) } }
                }
                section.panel { (own_words(app, on)) }
            }
            footer.actions {
                (button(Icon::Trophy, "Best scores", on.click(|app| app.show(Screen::Scores))))
                (button(Icon::Step, "Lesson: the IOI task", on.click(App::watch_lesson)))
                button type="button" data-click=(on.click(|app| app.show(Screen::About))) { "About" }
            }
        }
    }
}

fn going_on(app: &App, on: &Handlers) -> Markup {
    let edit_again = |app: &mut App| {
        let parked = app.parked.take();
        parked.into_iter().for_each(|editor| app.edit(Ok(*editor)));
    };
    html! {
        div.actions {
            @if let Some(game) = app.unfinished.clone() {
                @let name = format!("Go on with {}", title(&game.name));
                button.primary type="button" data-click=(on.click(move |app| app.play(game.clone(), false))) { (Icon::Play) (name) }
            }
            @if let Some(editor) = &app.parked {
                (button(Icon::Settings, &format!("Edit {}", title(&editor.name)), on.click(edit_again)))
            }
        }
    }
}

fn tile(index: usize, deck: &'static BuiltIn, on: &Handlers) -> Markup {
    let name = title(deck.name());
    let options = on.click(move |app| app.edit(Editor::of_source(Source::BuiltIn(deck))));
    html! {
        li.{ "p" (index % 8) } {
            button.tile type="button" title=(deck.description()) data-click=(on.click(move |app| app.play_built_in(deck))) {
                span.sample aria-hidden="true" { @for label in &SAMPLES[index] { span { (super::parts::face(label)) } } }
                (name)
            }
            (icon_button(Icon::Settings, &format!("Options for {name}"), options))
        }
    }
}

/// The screen is drawn again for each letter that is typed, so the decks are read only once.
static SAMPLES: LazyLock<Vec<Vec<String>>> =
    LazyLock::new(|| BuiltIn::ALL.iter().map(sample).collect());

/// A pair that is short enough for a tile.
fn sample(deck: &BuiltIn) -> Vec<String> {
    let Ok(reading) = deck.read(&ReadOptions::default()) else { return Vec::new() };
    let cleaned = reading.clean();
    let cards = cleaned.deck().cards();
    let pair = |face| {
        cards.iter().filter(move |it| it.face == face).take(2).map(|it| it.label.to_string())
    };
    let pairs = cleaned.deck().shape().faces().map(|face| pair(face).collect::<Vec<_>>());
    pairs
        .min_by_key(|pair| pair.iter().map(|it| it.chars().count().max(6)).max())
        .unwrap_or_default()
}

fn own_words(app: &App, on: &Handlers) -> Markup {
    html! {
        h2 { "Make your own" }
        label.drop {
            input #file .unseen type="file" multiple data-files;
            (Icon::Upload)
            strong { "Choose files, or drop them here" }
            small { "Excel, Word, CSV, Anki, Markdown, text or pictures" }
        }
        label.field {
            span { "Or type or paste a pair on each line" }
            textarea #typed rows="5" dir="auto" spellcheck="false" placeholder="cat - gato\ndog - perro\nbird - pájaro"
                data-input=(on.value(App::set_typed)) { "\n" (app.typed) }
        }
        button.primary type="button" data-click=(on.click(App::edit_typed)) { "Use these words" }
        small { "Nothing that you put here leaves this device." }
    }
}

pub(super) fn about(on: &Handlers) -> Markup {
    html! {
        main #about .page.narrow {
            (top(home_button(on), "About memo"))
            section.panel {
                p { "memo " (env!("CARGO_PKG_VERSION")) " is the card game Memory in one file. It needs no account and no network, and nothing that you put into it leaves this device." }
                p { "To hand a game to a class, make it and choose “Save game file”. That file is this whole page, with your words inside." }
                p { "With a keyboard, the arrows move between cards, Enter turns one, ? gives a hint and P pauses." }
            }
            section.panel {
                h2 { "The libraries in this page" }
                pre #notices tabindex="0" role="region" aria-label="Licence notices" data-notices {}
            }
        }
    }
}
