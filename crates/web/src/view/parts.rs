//! Pieces that several screens share.

use maud::{Markup, html};
use memo_deckio::BuiltIn;

use super::{Handlers, Icon};
use crate::app::App;
use crate::formats::Picture;

pub(super) fn icon_button(icon: Icon, name: &str, click: usize) -> Markup {
    html! { button.round type="button" aria-label=(name) title=(name) data-click=(click) { (icon) } }
}

pub(super) fn button(icon: Icon, name: &str, click: usize) -> Markup {
    html! { button type="button" data-click=(click) { (icon) (name) } }
}

pub(super) fn home_button(on: &Handlers) -> Markup {
    icon_button(Icon::Home, "Home", on.click(App::go_home))
}

/// The top of a screen. Focus goes to its title, so that a screen reader says where it is.
pub(super) fn top(back: Markup, title: &str) -> Markup {
    html! { header.top { (back) h1 tabindex="-1" data-focus { (title) } } }
}

/// A message, with what it quotes in backticks set apart and kept to its own direction.
pub(super) fn quoting(message: &str) -> Markup {
    html! {
        @for (index, part) in message.split('`').enumerate() {
            @if index % 2 == 1 { bdi.quote { (part) } } @else { (part) }
        }
    }
}

/// A deck's name as a heading: `Times tables` for the built-in `times-tables`.
pub(super) fn title(name: &str) -> String {
    match BuiltIn::named(name) {
        Some(deck) => memo_core::text::sentence(deck.name().replace('-', " ")).replace('.', ""),
        None => name.to_owned(),
    }
}

/// What a card shows, sized to fill its parent.
pub(super) fn face(label: &str) -> Markup {
    picture(label).unwrap_or_else(|| html! { span.fit dir="auto" { (tied(label)) } })
}

/// French puts a space before some marks, which must not then start a line.
fn tied(label: &str) -> String {
    let is_before_mark = |space: usize| label[space + 1..].starts_with(['?', '!', ';', '»']);
    let tie = |(index, c)| if c == ' ' && is_before_mark(index) { '\u{A0}' } else { c };
    label.char_indices().map(tie).collect()
}

/// What a card shows, in a list.
pub(super) fn side(label: &str) -> Markup {
    picture(label).map_or_else(|| html! { bdi { (label) } }, |it| html! { span.thumbnail { (it) } })
}

/// The markup has only a key, which `browser` turns into an address, so a tap parses no picture.
fn picture(label: &str) -> Option<Markup> {
    let description = Picture::description(label)?;
    Some(
        html! { img.picture alt=(description) draggable="false" data-picture=(Picture::key_of_label(label)); },
    )
}
