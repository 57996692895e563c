//! The screen on which a deck becomes a game.

use maud::{Markup, html};
use memo_core::text::{count, grouped};

use super::parts::{button, home_button, icon_button, top};
use super::{Handlers, Icon, choices, pictures, reading};
use crate::app::{App, Editor, EditorPanel, Row, Screen};
use crate::formats::Game;

pub(super) fn screen(editor: &Editor, speech: &crate::app::Speech, on: &Handlers) -> Markup {
    let pairs = editor.kept().count();
    html! {
        main #editor .page {
            (top(home_button(on), "Make a game"))
            div.editor {
                section.panel.words {
                    label.field.name {
                        span { "Title" }
                        input type="text" dir="auto" maxlength="80" value=(editor.name) data-input=(on.edit(|it, name| it.name = name));
                    }
                    (reading::controls(editor, on))
                    (pictures::controls(editor, on))
                    h2 aria-live="polite" { (count(pairs, "pair")) }
                    (rows(editor, on))
                }
                section.panel.choices {
                    (choices::fields(editor, pairs, on))
                    (super::speech::fields(editor, speech, on))
                }
            }
            footer.actions.sticky {
                button.primary type="button" data-click=(with_game(on, App::play_afresh)) { (Icon::Play) "Play" }
                (button(Icon::Download, "Save game file", with_game(on, |app, game| app.save_game_file(&game))))
                (button(Icon::Link, "Link", on.edit(|it, _| it.panel = EditorPanel::Link)))
                (super::print::open_button(on))
            }
        }
    }
}

/// A handler that is given the game as it stands.
pub(super) fn with_game(on: &Handlers, handler: fn(&mut App, Game)) -> usize {
    on.click(move |app| {
        if let Screen::Edit(editor) = &app.screen {
            handler(app, editor.game());
        }
    })
}

fn rows(editor: &Editor, on: &Handlers) -> Markup {
    let unlisted = editor.rows.len().saturating_sub(editor.listed);
    let halves = editor.rows.iter().filter(|row| !row.is_left_out && !row.is_whole()).count();
    html! {
        p.note.doubt hidden[halves == 0] {
            (count(halves, "row")) " near the end " @if halves == 1 { "lacks" } @else { "lack" } " a partner, and will not be dealt."
        }
        ol.rows.twins[editor.is_twins].with-pictures[editor.has_pictures()] { @for (index, it) in editor.rows.iter().enumerate().take(editor.listed) { (row(index, it, editor, on)) } }
        div.actions {
            (button(Icon::Plus, "Add a row", on.edit(|it, _| it.add_row())))
            (pictures::add_button())
            @if unlisted > 0 {
                button type="button" data-click=(on.edit(|it, _| it.list_more())) { "Show more (" (grouped(unlisted)) " left)" }
            }
        }
    }
}

fn row(index: usize, row: &Row, editor: &Editor, on: &Handlers) -> Markup {
    let number = index + 1;
    let names: &[&str] = if editor.is_twins { &["Word"] } else { &["Front", "Back"] };
    let toggle = on.edit(move |it, _| it.change_row(index, |row| row.is_left_out ^= true));
    html! {
        li.left-out[row.is_left_out].half[!row.is_whole()] {
            @for (side, name) in names.iter().enumerate() {
                @let picture = row.pictures[side].as_ref();
                div.side.pictured[picture.is_some()].lacking[row.lacks_picture(side)] data-row=(index) data-side=(side) {
                    input type="text" dir="auto" spellcheck="false" maxlength="200"
                        aria-label={ (name) " " (number) @if picture.is_some() { ", description of its picture" } }
                        placeholder=[picture.map(|_| "Describe it")] value=(row.sides[side]) disabled[row.is_left_out]
                        data-input=(on.edit(move |it, text| it.change_row(index, |row| row.sides[side] = text)));
                    (pictures::chooser(row, index, side, on))
                }
            }
            @if row.is_left_out {
                (icon_button(Icon::Again, &format!("Bring back row {number}"), toggle))
            } @else {
                (icon_button(Icon::Close, &format!("Leave out row {number}"), toggle))
            }
        }
    }
}
