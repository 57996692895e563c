//! The controls for reading aloud: a language for each side, and the mute button.

use maud::{Markup, html};
use memo_core::text::listed;

use super::{Handlers, Icon};
use crate::app::languages::{LANGUAGES, name_of};
use crate::app::{App, Editor, Speech};
use crate::formats::Choices;

pub(super) fn fields(editor: &Editor, speech: &Speech, on: &Handlers) -> Markup {
    let languages = editor.choices.languages();
    let has_one_side = editor.is_twins && languages[1].is_none();
    let sides: &[&str] = if has_one_side { &["cards"] } else { &["fronts", "backs"] };
    html! {
        fieldset.aloud {
            legend { "Read aloud" }
            @for (side, name) in sides.iter().enumerate() {
                div {
                    label.check {
                        input type="checkbox" checked[languages[side].is_some()] data-change=(on.edit(move |it, _| it.toggle_speech(side)));
                        "The " (name)
                    }
                    @if let Some(chosen) = languages[side] {
                        select aria-label={ "Language of the " (name) } data-change=(on.edit(move |it, tag| it.choices.set_language(side, Some(&tag)))) {
                            @for tag in offered(chosen, speech) { option value=(tag) selected[tag == chosen] { (name_of(tag)) } }
                        }
                    }
                }
            }
            @if let Some(missing) = missing(&editor.choices, speech) {
                p.note.doubt role="status" { "This device has no voice for " (missing) ". The game still plays, and speaks on a device that has one." }
            }
        }
    }
}

/// The named languages, since the game may be played elsewhere, and any other that has a voice here.
fn offered<'a>(chosen: &'a str, speech: &'a Speech) -> Vec<&'a str> {
    let mut tags: Vec<&str> = LANGUAGES.iter().map(|it| it.0).collect();
    let spoken = speech.voices().iter().filter_map(|it| it.split(['-', '_']).next());
    for tag in spoken.chain([chosen]) {
        if !tags.contains(&tag) {
            tags.push(tag);
        }
    }
    tags
}

/// It shows only in a game that has something to mute.
pub(super) fn mute_button(choices: &Choices, speech: &Speech, on: &Handlers) -> Markup {
    html! {
        @if choices.languages().into_iter().flatten().any(|it| !speech.lacks(it)) {
            button #mute .round type="button" aria-label="Mute" title="Mute" aria-pressed=(speech.is_muted) data-click=(on.click(App::toggle_mute)) {
                (if speech.is_muted { Icon::Muted } else { Icon::Sound })
            }
        }
    }
}

pub(super) fn warning(choices: &Choices, speech: &Speech) -> Markup {
    html! {
        @if let Some(missing) = missing(choices, speech) {
            p.warning role="status" { "This device has no voice for " (missing) "." }
        }
    }
}

/// The names of the chosen languages that have no voice.
fn missing(choices: &Choices, speech: &Speech) -> Option<String> {
    let chosen = choices.languages().into_iter().flatten();
    let mut names: Vec<String> = chosen.filter(|it| speech.lacks(it)).map(name_of).collect();
    names.dedup();
    if names.is_empty() { None } else { Some(listed(names, "or")) }
}
