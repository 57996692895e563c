//! The app as HTML. `maud` escapes every text, so a label is never markup.

mod board;
mod choices;
mod class;
mod dialogs;
mod editor;
mod ending;
mod home;
mod icons;
mod lesson;
mod notices;
mod pages;
mod parts;
mod play;
mod print;
mod reading;
mod review;
mod rows;
mod scores;
mod share;

use maud::{Markup, html};

use self::{icons::Icon, parts::View};
use crate::app::{App, Export, Msg, Notice, Page, Screen};
use crate::words::say;

/// The page's contents, and the message of each control by its number.
pub fn render(app: &App) -> (String, Vec<Msg>) {
    let view = View::of(app);
    let markup = html! {
        div #screen inert[app.dialog.is_some() || app.reading.is_some()] { (warnings(&view)) (screen(&view)) }
        @if let Some(dialog) = &app.dialog { (dialogs::show(&view, dialog)) }
        div #notices role="alert" {
            @if !app.notices.is_empty() {
                div.problem.good[app.notices.iter().all(Notice::is_good)] {
                    div { @for notice in &app.notices { p { (view.notice(notice)) } } }
                    (view.round(Icon::Close, "dismiss", Msg::Dismiss))
                }
            }
        }
        p #crash .problem role="alert" hidden { (view.get("crashed")) }
        @if let Some((read, all)) = app.reading {
            div #arriving role="status" { (say!(view, "reading-files", read = read, all = all)) progress max=(all) value=(read) {} }
        }
    };
    (markup.into_string(), view.into_controls())
}

fn screen(view: &View<'_>) -> Markup {
    let app = view.app;
    match (&app.screen, &app.session, &app.editor) {
        (Screen::About, ..) => home::about(view),
        (Screen::Scores, ..) => scores::screen(view),
        (Screen::Lesson(watching), ..) => lesson::screen(view, watching),
        (Screen::Deck(Page::Play, _), Some(session), _) => play::screen(view, session),
        (Screen::Deck(Page::Review, _), Some(session), _) => review::screen(view, session),
        (Screen::Deck(Page::HandIn, _), Some(session), _) => class::hand_in(view, session),
        (Screen::Deck(Page::Edit, deck), _, Some(editor)) => editor::screen(view, deck, editor),
        (Screen::Deck(Page::Share, deck), ..) => share::screen(view, deck),
        (Screen::Deck(Page::Print, deck), ..) => print::screen(view, deck),
        (Screen::Deck(Page::Class, deck), ..) => class::screen(view, deck),
        _ => home::screen(view),
    }
}

/// What has not been kept, for as long as that is so.
fn warnings(view: &View<'_>) -> Markup {
    html! {
        @if view.app.is_unstored {
            div #unstored .warning role="status" {
                p { (view.get("not-stored")) }
                @if view.app.library.decks().next().is_some() { (view.button(Icon::Download, "back-up", Msg::Export(Export::Backup))) }
            }
        }
        @if view.app.is_unreported { div #unreported .warning role="status" { p { (view.get("not-reported")) } } }
    }
}
