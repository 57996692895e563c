//! The small sheets that cover a screen.

use std::collections::BTreeMap;

use maud::{Markup, html};

use super::icons::Icon;
use super::parts::{View, to};
use super::{choices, home};
use crate::app::{Dialog, Field, Msg, Page};
use crate::words::say;

pub(super) fn show(view: &View<'_>, dialog: &Dialog) -> Markup {
    let app = view.app;
    let question = |yes: &str, msg| {
        html! {
            div.actions { (view.button(Icon::Close, "cancel", Msg::Show(None))) (view.primary(Icon::Delete, yes, msg)) }
        }
    };
    let (kind, title, body) = match dialog {
        Dialog::Players => ("players", view.get("who-plays"), players(view)),
        Dialog::Paste => ("paste", view.get("paste-rows"), home::typed_words(view)),
        Dialog::StartOver => {
            ("start-over", view.get("start-over-question"), question("start-over", Msg::StartOver))
        }
        Dialog::RemoveHandIn { key, name } => (
            "delete",
            say!(view, "delete-pupil-question", name = name),
            question("delete", Msg::RemoveHandIn(key.clone())),
        ),
        Dialog::Choices(own) => (
            "choices",
            view.get("choose-game"),
            html! {
                (choices::fields(view, own, app.session.as_ref().map_or(0, |session| session.list.most_cards())))
                (view.primary(Icon::Play, "play", Msg::PlayWith(own.clone())))
            },
        ),
        Dialog::Deck(id) | Dialog::Delete(id) => {
            let Some(deck) = app.deck(id) else { return html! {} };
            if let Dialog::Delete(_) = dialog {
                (
                    "delete",
                    say!(view, "delete-question", deck = view.title(&deck)),
                    question("delete", Msg::DeleteDeck(id.clone())),
                )
            } else {
                (
                    "deck",
                    view.title(&deck),
                    html! {
                        @if !deck.has_levels() && !deck.is_received() { (view.input("deck-name", Field::Title, &deck.head.title)) }
                        div.actions {
                            (view.primary(Icon::Play, "play", to(Page::Play, &deck)))
                            @if deck.has_levels() { (view.button(Icon::Edit, "edit-a-copy", Msg::CopyDeck(id.clone()))) }
                            @else {
                                (view.button(Icon::Edit, "edit", to(Page::Edit, &deck)))
                                (view.button(Icon::Share, "share", to(Page::Share, &deck)))
                                (view.button(Icon::People, "class-results", to(Page::Class, &deck)))
                                (view.button(Icon::Turns, "make-a-copy", Msg::CopyDeck(id.clone())))
                                (view.button(Icon::Delete, "delete", Msg::Show(Some(Dialog::Delete(id.clone())))))
                            }
                        }
                    },
                )
            }
        }
    };
    html! {
        div.cover id={ "dialog-" (kind) } role="dialog" aria-modal="true" aria-labelledby="dialog-title" {
            div.sheet.dialog {
                div.top { h2 #dialog-title tabindex="-1" data-focus { (title) } (view.round(Icon::Close, "close", Msg::Show(None))) }
                (body)
            }
        }
    }
}

fn players(view: &View<'_>) -> Markup {
    let (results, player) = (view.app.library.results(None), &view.app.player);
    let known =
        results.iter().map(|own| (&own.player, &own.name)).chain([(&player.id, &player.name)]);
    let known: BTreeMap<_, _> =
        known.filter(|(id, name)| id.starts_with("name:") && !name.is_empty()).collect();
    html! {
        div.chips {
            @for (id, name) in known { (view.chip(name, *id == player.id, Msg::BePlayer(Some(name.clone())))) }
            (view.chip(&view.get("no-name"), player.name.is_empty(), Msg::BePlayer(Some(String::new()))))
        }
        form.entry data-submit=(view.on(Msg::BePlayer(None))) {
            label.field { span { (view.get("new-player")) } input type="text" dir="auto" maxlength="40" required data-focus value=(view.app.entry) data-input=(view.field(Field::Entry)); }
            button.primary { (view.get("ok")) }
        }
    }
}
