//! The editor: a deck's rows, beside what is chosen for its games.

use maud::{Markup, html};

use super::icons::Icon;
use super::parts::{View, to};
use super::{choices, reading, rows};
use crate::app::{Dialog, Edit, Editor, Field, Msg, Page, Route};
use crate::model::{Choices, Deck, languages};
use crate::words::say;

pub(super) fn screen(view: &View<'_>, deck: &Deck, editor: &Editor) -> Markup {
    let (head, (pairs, most)) = (&deck.head, editor.counts);
    let cards = head.choices.size.unwrap_or(most).min(most);
    let chosen = |changed: Choices| Msg::Choose(changed);
    html! {
        main #editor .page {
            (view.top(Msg::Go(Route::Home), &view.get("edit-deck")))
            div.editor {
                section.panel {
                    div.name { (view.input("deck-name", Field::Title, &head.title)) }
                    (reading::source(view, editor))
                    (reading::unused(view, deck))
                    h2 #counts aria-live="polite" { (say!(view, "pairs", count = pairs)) small { (say!(view, "cards-a-game", count = cards)) } }
                    @if let Some(text) = &editor.shared { p #shared .note { (say!(view, "note-shared", text = text)) } }
                    (rows::topics(view, deck, editor))
                    (rows::list(view, deck, editor))
                    div #row-actions .actions {
                        (view.button(Icon::Plus, "add-row", Msg::Edit(Edit::AddRow)))
                        (view.button(Icon::Paste, "paste-rows", Msg::Show(Some(Dialog::Paste))))
                        (view.file_button("add-files"))
                        (view.button(Icon::Swap, "swap-sides", Msg::Edit(Edit::Swap)))
                    }
                    (view.check("deal-twice", head.is_twins, Msg::Edit(Edit::ToggleTwins)))
                }
                section.panel {
                    h2 { (view.get("the-game")) }
                    (choices::fields(view, &head.choices, most))
                    div #options .panel.bare {
                        (view.check("show-clock", !head.choices.hide_clock, chosen(Choices { hide_clock: !head.choices.hide_clock, ..head.choices.clone() })))
                        (view.check("study-first", head.choices.study_first, chosen(Choices { study_first: !head.choices.study_first, ..head.choices.clone() })))
                        (side_language(view, deck, 0, ["front-language", "read-fronts"]))
                        @if !head.is_twins { (side_language(view, deck, 1, ["back-language", "read-backs"])) }
                        (view.missing_voices(deck))
                        (view.languages("game-language", Field::Interface, head.interface.as_deref().unwrap_or_default(), "as-the-player"))
                    }
                }
            }
            footer.actions.sticky {
                button type="button" disabled[!editor.can_undo()] data-click=(view.on(Msg::Edit(Edit::Undo))) { (Icon::Undo) (view.get("undo")) }
                (view.button(Icon::Share, "share", to(Page::Share, deck)))
                (view.button(Icon::People, "class-results", to(Page::Class, deck)))
                (view.primary(Icon::Play, "play", to(Page::Play, deck)))
            }
        }
    }
}

fn side_language(view: &View<'_>, deck: &Deck, side: usize, [name, aloud]: [&str; 2]) -> Markup {
    let chosen = deck.head.languages[side].as_deref().unwrap_or_default();
    let other =
        Some(chosen).filter(|tag| !tag.is_empty() && languages::all().all(|own| own.0 != *tag));
    let all = languages::all().map(|(tag, name)| (tag.to_owned(), name.to_owned()));
    let all = all.chain(other.map(|tag| (tag.to_owned(), tag.to_owned())));
    html! {
        div data-key=(name) {
            (view.select(name, Field::Language(side), chosen, &mut [(String::new(), view.get("no-language"))].into_iter().chain(all)))
            (view.check(aloud, deck.head.read_aloud[side], Msg::Edit(Edit::ToggleAloud(side))))
        }
    }
}
