//! The app as HTML. `maud` escapes every text, so a label is never markup.

mod board;
mod choices;
mod editor;
mod ending;
mod handlers;
mod home;
mod icons;
mod lesson;
mod link;
mod pages;
mod parts;
mod pictures;
mod play;
mod print;
mod reading;
mod review;
mod scores;
mod speech;

use maud::{Markup, html};

pub use self::handlers::Handlers;
use self::icons::Icon;
use crate::app::{App, EditorPanel, PlayPanel, Screen};

/// The page's contents, and what its controls do.
pub fn render(app: &App) -> (String, Handlers) {
    let on = Handlers::default();
    let markup = html! { (screen(app, &on)) (problem(app, &on)) (pictures::arriving(app)) };
    (markup.into_string(), on)
}

/// Each screen has its own `id`, so the document is rebuilt when the screen changes, and patched
/// while it stays.
fn screen(app: &App, on: &Handlers) -> Markup {
    match &app.screen {
        Screen::Home => home::screen(app, on),
        Screen::About => home::about(on),
        Screen::Scores => scores::screen(&app.shelf.scores(), parts::home_button(on)),
        Screen::Lesson(watching) => lesson::screen(watching, on),
        Screen::Edit(editor) => match editor.panel {
            EditorPanel::Rows => editor::screen(editor, &app.speech, on),
            EditorPanel::Link => link::screen(app, editor, on),
            EditorPanel::Print => print::screen(&app.printing, editor, on),
        },
        Screen::Play(playing) => {
            let back = || {
                parts::icon_button(
                    Icon::Back,
                    "Back",
                    on.click(|app| app.show_panel(PlayPanel::Board)),
                )
            };
            match playing.panel {
                PlayPanel::Board => play::screen(app, playing, on),
                PlayPanel::Review => review::screen(playing, back(), on),
                PlayPanel::Scores => scores::screen(playing.presenter.scores(), back()),
            }
        }
    }
}

fn problem(app: &App, on: &Handlers) -> Markup {
    html! {
        @if let Some(problem) = &app.problem {
            div #problem .problem role="alert" {
                p { (parts::quoting(problem)) }
                (parts::icon_button(Icon::Close, "Dismiss", on.click(|app| app.problem = None)))
            }
        }
    }
}
