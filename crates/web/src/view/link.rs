//! A game as a link and a QR code.

use std::fmt::Write;

use maud::{Markup, html};
use qrcodegen::{QrCode, QrCodeEcc};

use super::editor::with_game;
use super::parts::{button, icon_button, top};
use super::{Handlers, Icon, choices};
use crate::app::{App, Editor, EditorPanel, Effect, Playing};

/// A denser code cannot be read from the back of a classroom.
const LONGEST_IN_A_CODE: usize = 1500;

pub(super) fn screen(app: &App, editor: &Editor, on: &Handlers) -> Markup {
    let back = icon_button(Icon::Back, "Back", on.edit(|it, _| it.panel = EditorPanel::Rows));
    html! {
        main #link .page.narrow {
            (top(back, "Hand it on"))
            section.panel.link {
                @match address(app, editor) {
                    Ok(link) => {
                        @match code(&link) {
                            Some(code) => (code),
                            None => p.note { "This game is too long for a QR code, but the link works. Fewer words would fit." },
                        }
                        label.field { span { "Link" } input #address type="text" readonly value=(link); }
                        button.primary type="button" data-click=(on.click(move |app| app.ask(Effect::Copy(link.clone())))) { (Icon::Link) "Copy the link" }
                        (choices::same_deal(&editor.choices, on))
                        small { "The words are in the link itself, and are not sent to any server." }
                    }
                    Err(why) => {
                        p.note.doubt { (why) }
                        (button(Icon::Download, "Save game file", with_game(on, |app, game| app.save_game_file(&game))))
                    }
                }
            }
        }
    }
}

/// The link, or why there is none.
fn address(app: &App, editor: &Editor) -> Result<String, String> {
    let game = editor.game();
    game.settings("", 0).and_then(Playing::check).map_err(|error| error.to_string())?;
    if !game.pictures.is_empty() {
        return Err("A link cannot hold pictures. Hand out a game file, which has them inside, \
                    or put that file on a web site."
            .to_owned());
    }
    let page = app.address.as_ref().ok_or(
        "This page is a file on your device, so a link to it would not work for anyone else. \
         Hand out a game file, or put memo.html on a web site and make the link there.",
    )?;
    let fragment = game
        .to_fragment()
        .ok_or("This game is too long for a link. Choose a topic, or hand out a game file.")?;
    Ok(format!("{page}#{fragment}"))
}

fn code(link: &str) -> Option<Markup> {
    if link.len() > LONGEST_IN_A_CODE {
        return None;
    }
    let code = QrCode::encode_text(link, QrCodeEcc::Low).ok()?;
    let mut path = String::new();
    for (x, y) in (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y))) {
        if code.get_module(x, y) {
            write!(path, "M{x} {y}h1v1h-1z").ok()?;
        }
    }
    let side = code.size() + 8;
    Some(
        html! { svg.code viewBox={ "-4 -4 " (side) " " (side) } role="img" aria-label="QR code of the link" { path d=(path) {} } },
    )
}
