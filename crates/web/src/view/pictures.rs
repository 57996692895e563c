//! What the editor and the table say about pictures.

use maud::{Markup, html};

use super::parts::{icon_button, quoting};
use super::{Handlers, Icon};
use crate::app::{App, Editor, Refusal, Row, naming};
use crate::formats::{Game, Picture};

pub(super) fn arriving(app: &App) -> Markup {
    html! {
        @if let Some((read, all)) = app.arriving {
            div #arriving .arriving role="status" {
                "Reading the pictures…"
                progress max=(all) value=(read) aria-label="Pictures read" {}
            }
        }
    }
}

/// What was left out or is missing, and what each picture is dealt with.
pub(super) fn controls(editor: &Editor, on: &Handlers) -> Markup {
    let (refusals, missing) =
        (Refusal::sentences(&editor.album.refused), editor.missing_pictures());
    let chip = |name: &str, is_twins: bool| {
        let click = on.edit(move |it, _| it.set_twins(is_twins));
        html! { button type="button" aria-pressed=(editor.is_twins == is_twins) data-click=(click) { (name) } }
    };
    html! {
        div.picture-notes {
            @if !refusals.is_empty() {
                div #refused .note.doubt role="alert" {
                    div { @for sentence in &refusals { p { (quoting(sentence)) } } }
                    (icon_button(Icon::Close, "Dismiss", on.edit(|it, _| it.album.refused.clear())))
                }
            }
            @if !missing.is_empty() {
                div #missing .note.doubt {
                    p {
                        @if missing.len() == 1 { "A picture is missing: " } @else { "These pictures are missing: " }
                        (quoting(&naming(&missing))) "."
                        @if editor.has_pictures() { " A row is not dealt without its picture." }
                    }
                    (add_button())
                }
            }
            @if editor.can_choose_partners() {
                fieldset.chips { legend { "Each picture is dealt" } (chip("Twice", true)) (chip("With a word", false)) }
            }
            @if editor.has_pictures() {
                small {
                    "The words by a picture describe it to anyone who cannot see it. A picture may have "
                    (Picture::MOST_MEGABYTES) " MB and " (Picture::MOST_MEGAPIXELS) " megapixels, and " (Picture::limit()) "."
                }
            }
        }
    }
}

pub(super) fn add_button() -> Markup {
    html! {
        label.add-pictures { input.unseen type="file" accept="image/*" multiple data-files; (Icon::Picture) "Add pictures" }
    }
}

/// Gives one side of a row a picture, or changes or removes the one that it has.
pub(super) fn chooser(row: &Row, index: usize, side: usize, on: &Handlers) -> Markup {
    let place = format!("side {} of row {}", side + 1, index + 1);
    html! {
        label.chooser title="Choose a picture" {
            input.unseen type="file" accept="image/*" aria-label={ "Picture for " (place) } disabled[row.is_left_out] data-files;
            @match &row.pictures[side] {
                Some(picture) => { img.picture alt=(row.sides[side]) draggable="false" data-picture=(picture.key()); }
                None => (Icon::Picture),
            }
        }
        @if row.pictures[side].is_some() && !row.is_left_out {
            @let remove = on.edit(move |it, _| it.change_row(index, |row| row.pictures[side] = None));
            (icon_button(Icon::Close, &format!("Remove the picture from {place}"), remove))
        }
    }
}

/// A description under the board would give away the word that its picture goes with, so only a
/// screen reader gets it.
pub(super) fn message(text: &str, game: &Game) -> Markup {
    let quoted = game.pictures.keys().filter_map(|label| {
        let quoted = format!(" ({label})");
        Some((text.find(&quoted)?, quoted.len(), Picture::description(label)?))
    });
    html! {
        @match quoted.min() {
            Some((start, length, description)) => {
                (text[..start]) span.unseen { " (picture: " (description) ")" }
                (message(&text[start + length..], game))
            }
            None => (text),
        }
    }
}
