//! The first screen, and the one about the page.

use std::rc::Rc;

use maud::{Markup, html};

use super::icons::Icon;
use super::parts::{View, language, to};
use crate::app::{Dialog, Export, Field, Msg, Page, Route};
use crate::formats::link;
use crate::model::Deck;
use crate::words::say;

const PICTURE_DECKS: [&str; 4] = ["animals", "fruit", "vehicles", "shapes"];
const OTHER_DECKS: [&str; 7] =
    ["letters", "multiplication", "spanish", "capitals", "elements", "playing-cards", "symbols"];

thread_local! {
    /// The screen is drawn again for each letter that is typed, so these are read only once.
    static TILES: [Vec<Rc<Deck>>; 2] =
        [&PICTURE_DECKS[..], &OTHER_DECKS].map(|names| names.iter().filter_map(|name| link::typed(name)).map(Rc::new).collect());
}

pub(super) fn screen(view: &View<'_>) -> Markup {
    let ([pictures, others], library) = (TILES.with(Clone::clone), &view.app.library);
    let mut own: Vec<_> = library.decks().cloned().collect();
    own.sort_by_key(|deck| deck.head.title.to_lowercase());
    let shelf = |id: &str, decks: &[Rc<Deck>]| {
        html! {
            section id=(id) { h2 { (view.get(id)) } ul.decks { @for (index, deck) in decks.iter().enumerate() { (tile(view, index, deck)) } } }
        }
    };
    html! {
        main #home .page {
            header.hero {
                h1 tabindex="-1" data-focus aria-label="memo" dir="ltr" { @for letter in ["m", "e", "m", "o"] { span { (letter) } } }
                p { (view.get("tagline")) }
                @if view.app.course.is_none() { (view.player_button()) }
                @if !view.app.embedded.trim().is_empty() { (view.primary(Icon::Play, "this-game", Msg::Go(Route::Start))) }
            }
            div.home {
                @if !own.is_empty() { (shelf("my-decks", &own)) }
                (shelf("picture-decks", &pictures))
                section #make .panel {
                    h2 { (view.get("make-your-own")) }
                    label.drop {
                        input #file .unseen type="file" multiple;
                        (Icon::Upload) strong { (view.get("choose-files")) } small { (view.get("kinds-of-file")) }
                    }
                    (typed_words(view))
                    small { (view.get("stays-here")) }
                }
                (shelf("more-decks", &others))
            }
            footer.actions {
                (view.button(Icon::Trophy, "best-scores", Msg::Go(Route::Scores)))
                @if !own.is_empty() { (view.button(Icon::Download, "back-up", Msg::Export(Export::Backup))) }
                (view.file_button("restore"))
                button type="button" data-click=(view.on(Msg::Go(Route::About))) { (view.get("about")) }
            }
            div.menu { (view.languages("page-language", Field::PageLanguage, library.setting("language"), "as-the-browser")) }
        }
    }
}

impl View<'_> {
    pub(super) fn player_button(&self) -> Markup {
        let name = Some(self.app.player.name.clone()).filter(|name| !name.is_empty());
        html! {
            button #player type="button" title=(self.get("who-plays")) disabled[self.app.course.is_some()] data-click=(self.on(Msg::Show(Some(Dialog::Players)))) {
                (Icon::Person) bdi { (name.unwrap_or_else(|| self.get("who-plays"))) }
            }
        }
    }
}

pub(super) fn typed_words(view: &View<'_>) -> Markup {
    html! {
        label.field {
            span { (view.get("type-pairs")) }
            textarea #typed rows="5" dir="auto" spellcheck="false" placeholder=(view.get("typed-example"))
                value=(view.app.library.setting("typed")) data-input=(view.field(Field::Typed)) {}
        }
        (view.primary(Icon::Plus, "use-words", Msg::UseTyped))
    }
}

fn tile(view: &View<'_>, index: usize, deck: &Deck) -> Markup {
    let (title, progress) =
        (view.title(deck), view.app.library.progress(&deck.head.family, &view.app.player.id));
    let length = |row: &&_| {
        deck.dealt_sides(row).map(|side| side.text.chars().count().max(6)).into_iter().max()
    };
    let sample = deck.chosen().map(|own| own.1).take(50).min_by_key(length);
    let (stars, pairs) = (
        progress.stars.values().map(|&own| usize::from(own)).sum::<usize>(),
        deck.chosen().count(),
    );
    let (options, menu) =
        (say!(view, "options-for", deck = &title), Msg::Show(Some(Dialog::Deck(deck.id.clone()))));
    html! {
        li.{ "p" (index % 8) } data-key=(deck.id) {
            button.tile type="button" data-click=(view.on(to(if sample.is_some() { Page::Play } else { Page::Edit }, deck))) {
                span.sample aria-hidden="true" {
                    @for (side, own) in sample.iter().flat_map(|row| deck.dealt_sides(row)).enumerate() { span { (view.face(own, language(deck, side))) } }
                }
                bdi { (title) }
                small {
                    @if deck.is_received() { (Icon::Link) " " }
                    @if !deck.has_levels() {
                        @for topic in deck.chosen_topics().iter().take(3) { bdi { (topic) } " · " }
                        (say!(view, "pairs", count = pairs))
                    } @else if stars > 0 {
                        span.won role="img" aria-label=(say!(view, "stars-won", count = stars)) { (Icon::Star) (stars) }
                    }
                }
            }
            button.round type="button" aria-label=(options) title=(options) data-click=(view.on(menu)) { (Icon::More) }
        }
    }
}

pub(super) fn about(view: &View<'_>) -> Markup {
    html! {
        main #about .page.narrow {
            (view.top(Msg::Go(Route::Home), &view.get("about")))
            section.panel {
                p { (say!(view, "about-memo", version = env!("CARGO_PKG_VERSION"))) }
                @for id in ["about-storage", "about-keys", "about-translations"] { p { (view.get(id)) } }
                div.actions { (view.button(Icon::Step, "lesson", Msg::Go(Route::Lesson(None)))) }
            }
            details.panel {
                summary { (view.get("about-libraries")) }
                pre #licence-notices tabindex="0" lang="en" dir="ltr" role="region" aria-label=(view.get("about-libraries")) {}
            }
        }
    }
}
