//! What every screen is drawn with.

use std::cell::RefCell;

use maud::{Markup, html};

use super::icons::Icon;
use crate::app::{App, Field, Msg, Page, Route};
use crate::model::{Deck, Side};
use crate::words::{Words, say};

/// What tells players, and printed sets, apart without colour.
pub(super) const MARKS: [&str; 8] = ["●", "▲", "■", "◆", "★", "✚", "▼", "✦"];

/// The app, its words, and the messages of the controls that have been drawn so far.
pub(super) struct View<'a> {
    pub(super) app: &'a App,
    controls: RefCell<Vec<Msg>>,
}

impl std::ops::Deref for View<'_> {
    type Target = Words;

    fn deref(&self) -> &Words {
        &self.app.words
    }
}

impl<'a> View<'a> {
    pub(super) fn of(app: &'a App) -> Self {
        Self { app, controls: RefCell::default() }
    }

    pub(super) fn into_controls(self) -> Vec<Msg> {
        self.controls.into_inner()
    }

    /// The number for a control's `data-click` or `data-change`.
    pub(super) fn on(&self, msg: Msg) -> usize {
        let mut controls = self.controls.borrow_mut();
        controls.push(msg);
        controls.len() - 1
    }

    pub(super) fn field(&self, field: Field) -> usize {
        self.on(Msg::Input(field, String::new()))
    }

    pub(super) fn button(&self, icon: Icon, id: &str, msg: Msg) -> Markup {
        html! { button type="button" data-click=(self.on(msg)) { (icon) (self.get(id)) } }
    }

    pub(super) fn primary(&self, icon: Icon, id: &str, msg: Msg) -> Markup {
        html! { button.primary type="button" data-click=(self.on(msg)) { (icon) (self.get(id)) } }
    }

    pub(super) fn round(&self, icon: Icon, id: &str, msg: Msg) -> Markup {
        let name = self.get(id);
        html! { button.round type="button" aria-label=(name) title=(name) data-click=(self.on(msg)) { (icon) } }
    }

    pub(super) fn toggle(&self, icon: Icon, id: &str, is_on: bool, msg: Msg) -> Markup {
        let name = self.get(id);
        html! { button.round type="button" aria-label=(name) title=(name) aria-pressed=(is_on) data-click=(self.on(msg)) { (icon) } }
    }

    pub(super) fn chip(&self, name: &str, is_chosen: bool, msg: Msg) -> Markup {
        html! { button type="button" aria-pressed=(is_chosen) data-click=(self.on(msg)) { (name) } }
    }

    pub(super) fn check(&self, id: &str, is_checked: bool, msg: Msg) -> Markup {
        html! { label.check { input type="checkbox" checked[is_checked] data-change=(self.on(msg)); (self.get(id)) } }
    }

    pub(super) fn input(&self, id: &str, field: Field, value: &str) -> Markup {
        let is_new = self.app.editor.as_ref().is_some_and(|editor| editor.added == Some(field));
        html! { label.field { span { (self.get(id)) } input type="text" dir="auto" maxlength="200" value=(value) data-focus[is_new] data-input=(self.field(field)); } }
    }

    /// `options` are values and their names.
    pub(super) fn select(
        &self,
        id: &str,
        field: Field,
        chosen: &str,
        options: &mut dyn Iterator<Item = (String, String)>,
    ) -> Markup {
        html! {
            label.field {
                span { (self.get(id)) }
                select value=(chosen) data-change=(self.field(field)) { @for (value, name) in options { option value=(value) { (name) } } }
            }
        }
    }

    /// A menu of the page's languages, in which `unset` names the choice of none.
    pub(super) fn languages(&self, id: &str, field: Field, chosen: &str, unset: &str) -> Markup {
        let all = Words::all().map(|(tag, name)| (tag.to_owned(), name.to_owned()));
        self.select(
            id,
            field,
            chosen,
            &mut [(String::new(), self.get(unset))].into_iter().chain(all),
        )
    }

    pub(super) fn file_button(&self, id: &str) -> Markup {
        html! { label.button { input.unseen type="file" multiple; (Icon::Upload) (self.get(id)) } }
    }

    pub(super) fn home(&self) -> Markup {
        html! { @if !self.app.is_package { (self.round(Icon::Home, "home", Msg::Go(Route::Home))) } }
    }

    /// The top of a screen. Focus goes to its title, so that a screen reader says where it is.
    pub(super) fn top(&self, back: Msg, title: &str) -> Markup {
        html! { header.top { (self.round(Icon::Back, "back", back)) h1 tabindex="-1" data-focus { (title) } } }
    }

    /// What a card shows, sized to fill its parent. `language` is the side's, and never the page's.
    pub(super) fn face(&self, side: &Side, language: Option<&str>) -> Markup {
        match &side.picture {
            _ if side.is_sound_only() => html! { span.by-ear { (Icon::Sound) } },
            Some(picture) => {
                html! { img.picture alt=(side.description()) lang=(language.unwrap_or_default()) draggable="false" data-media=(picture.key); }
            }
            None => text_face(&side.text, language),
        }
    }

    /// What a card shows, in a list. A sound shows as its text alternative.
    pub(super) fn side(&self, side: &Side, language: Option<&str>) -> Markup {
        html! {
            @if side.picture.is_some() && !side.is_sound_only() { span.thumbnail { (self.face(side, language)) } }
            @else { bdi lang=(language.unwrap_or_default()) { (side.description()) } }
        }
    }

    /// What a card is called to someone who cannot see it.
    pub(super) fn describe(&self, side: &Side) -> String {
        match () {
            _ if side.is_sound_only() => say!(self, "a-sound", text = side.description()),
            _ if side.picture.is_some() => say!(self, "a-picture", text = side.description()),
            _ => side.text.clone(),
        }
    }
}

/// Its key is its text, so that other text is fitted anew.
pub(super) fn text_face(text: &str, language: Option<&str>) -> Markup {
    // French puts a space before some marks, which must not then start a line.
    let tied = ["?", "!", ";", "»"].iter().fold(text.to_owned(), |text, mark| {
        text.replace(&format!(" {mark}"), &format!("\u{A0}{mark}"))
    });
    html! { span.fit dir="auto" lang=(language.unwrap_or_default()) data-key=(tied) { (tied) } }
}

pub(super) fn to(page: Page, deck: &Deck) -> Msg {
    Msg::Go(Route::Deck(page, deck.id.clone()))
}

pub(super) fn language(deck: &Deck, side: usize) -> Option<&str> {
    deck.head.languages[if deck.head.is_twins { 0 } else { side }].as_deref()
}
