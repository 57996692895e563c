//! The topics and the rows of a deck, to be edited.

use maud::{Markup, html};

use super::icons::Icon;
use super::parts::{View, language};
use crate::app::{Edit, Editor, Field, Msg, Place};
use crate::model::{Deck, Side};
use crate::words::say;

pub(super) fn topics(view: &View<'_>, deck: &Deck, editor: &Editor) -> Markup {
    let topics = &deck.head.topics;
    let has_topics =
        topics.len() > 1 || topics.iter().any(|topic| !topic.name.is_empty() || topic.is_left_out);
    html! {
        div #topics .panel.bare {
            div.chips role="group" aria-label=(view.get("topics")) {
                @for (index, topic) in topics.iter().enumerate().filter(|_| has_topics) {
                    span.topic.left-out[topic.is_left_out].shown[index == editor.topic] {
                        @let name = if topic.name.trim().is_empty() { view.get("untitled") } else { topic.name.clone() };
                        input type="checkbox" checked[!topic.is_left_out] aria-label=(say!(view, "deal-topic", topic = &name))
                            data-change=(view.on(Msg::Edit(Edit::ToggleTopic(index))));
                        (view.chip(&name, index == editor.topic, Msg::Edit(Edit::ShowTopic(index))))
                    }
                }
                (view.button(Icon::Plus, "add-topic", Msg::Edit(Edit::AddTopic)))
            }
            @if let Some(topic) = topics.get(editor.topic).filter(|_| has_topics) { div data-key=(editor.topic) { (view.input("topic-name", Field::TopicName, &topic.name)) } }
        }
    }
}

pub(super) fn list(view: &View<'_>, deck: &Deck, editor: &Editor) -> Markup {
    let rows: Vec<_> = deck.rows.iter().filter(|own| own.1.topic == editor.topic).collect();
    let last = rows.len().saturating_sub(1) / Editor::ROWS;
    let (part, sides) = (editor.part.min(last), if deck.head.is_twins { 1 } else { 2 });
    let first = part * Editor::ROWS;
    html! {
        ol #rows .rows {
            @for (number, &(&id, row)) in (first + 1..).zip(&rows[first..rows.len().min(first + Editor::ROWS)]) {
                li.left-out[row.is_left_out] data-key=(id) {
                    @for (index, own) in row.sides.iter().enumerate().take(sides) {
                        (side(view, deck, own, (id, index), number, editor.added == Some(Field::Side((id, index)))))
                    }
                    span.row-tools {
                        (view.toggle(Icon::Hide, "leave-out", row.is_left_out, Msg::Edit(Edit::ToggleRow(id))))
                        (view.round(Icon::Delete, "delete-row", Msg::Edit(Edit::DeleteRow(id))))
                    }
                }
            }
        }
        @if last > 0 {
            div #parts .actions {
                (view.round(Icon::Back, "earlier-rows", Msg::Edit(Edit::ShowPart(part.checked_sub(1).unwrap_or(last)))))
                (say!(view, "rows-shown", first = first + 1, last = rows.len().min(first + Editor::ROWS), all = rows.len()))
                (view.round(Icon::Forward, "later-rows", Msg::Edit(Edit::ShowPart((part + 1) % (last + 1)))))
            }
        }
    }
}

fn side(
    view: &View<'_>,
    deck: &Deck,
    side: &Side,
    place: Place,
    number: usize,
    has_focus: bool,
) -> Markup {
    let (is_recording, edit) =
        (view.app.recording == Some(place), |edit: fn(Place) -> Edit| Msg::Edit(edit(place)));
    let (name, language) =
        (say!(view, ["row-front", "row-back"][place.1], number = number), language(deck, place.1));
    html! {
        div.side.lacking[side.is_empty()] data-row=(place.0) data-side=(place.1) {
            input type="text" dir="auto" lang=(language.unwrap_or_default()) aria-label=(name) value=(side.text) placeholder=(side.description())
                data-focus[has_focus] data-input=(view.field(Field::Side(place)));
            label.button.round title=(view.get("choose-media")) {
                input.unseen type="file" accept="image/*,audio/*" aria-label=(view.get("choose-media")); (Icon::Picture)
            }
            (view.toggle(if is_recording { Icon::Stop } else { Icon::Microphone }, "record", is_recording, Msg::Record((!is_recording).then_some(place))))
            @if let Some(picture) = &side.picture {
                div.attached data-key="picture" {
                    span.thumbnail { img.picture alt="" data-media=(picture.key); }
                    (view.round(Icon::Again, "turn-picture", Msg::Turn(place)))
                    (view.round(Icon::Close, "remove-picture", edit(Edit::RemovePicture)))
                }
            }
            @if let Some(sound) = &side.sound {
                div.attached data-key="sound" {
                    (view.round(Icon::Sound, "listen", Msg::Listen(sound.key.clone())))
                    (view.check("by-ear", side.is_sound_only(), edit(Edit::ToggleByEar)))
                    (view.round(Icon::Close, "remove-sound", edit(Edit::RemoveSound)))
                }
            }
        }
    }
}
