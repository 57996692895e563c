//! One way to hand a game on: say where the class is, and get what works there.

use maud::{Markup, html};
use qrcodegen::{QrCode, QrCodeEcc};

use super::icons::Icon;
use super::parts::{View, to};
use crate::app::{Audience, Edit, Export, Msg, Page};
use crate::formats::link;
use crate::model::{Deck, List};

/// A denser code cannot be read from the back of a classroom.
const LONGEST_IN_A_CODE: usize = 1500;
const AUDIENCES: [(Audience, &str); 4] = [
    (Audience::CourseSite, "where-course"),
    (Audience::Messages, "where-messages"),
    (Audience::Room, "where-room"),
    (Audience::Paper, "where-paper"),
];

pub(super) fn screen(view: &View<'_>, deck: &Deck) -> Markup {
    let flaw = List::of(deck).and_then(|list| list.settings(&deck.head.choices, "", 0)).err();
    let steps = |ids: &[&str]| html! { ol.steps { @for id in ids { li { (view.get(id)) } } } };
    let link = address(view, deck);
    html! {
        main #share .page.narrow {
            (view.top(to(Page::Edit, deck), &view.get("share")))
            section.panel {
                fieldset.chips.stacked {
                    legend { h2 { (view.get("where-is-class")) } }
                    @for (audience, id) in AUDIENCES { (view.chip(&view.get(id), view.app.audience == Some(audience), Msg::Audience(audience))) }
                }
                @if let Some(flaw) = flaw { p.note.alert { (view.unplayable(flaw)) } }
            }
            @if let Some(audience) = view.app.audience.filter(|_| flaw.is_none()) {
                section.panel data-key=(audience as u8) {
                    @match (audience, &link) {
                        (Audience::CourseSite, _) => {
                            (steps(&["step-save-package", "step-upload", "step-scores"]))
                            (view.primary(Icon::Download, "save-package", Msg::Export(Export::Package)))
                        }
                        (Audience::Paper, _) => (view.primary(Icon::Print, "print", to(Page::Print, deck))),
                        (_, Ok(link)) => {
                            @match (audience, code(view, link)) {
                                (Audience::Room, Some(code)) => { (code) (steps(&["step-scan", "step-hand-in"])) }
                                (Audience::Room, None) => { p.note { (view.get("too-long-for-code")) } (steps(&["step-send-link", "step-hand-in"])) }
                                _ => (steps(&["step-send-link", "step-hand-in"])),
                            }
                            label.field { span { (view.get("link")) } input #address type="text" dir="ltr" readonly value=(link); }
                            (view.primary(Icon::Link, "copy-link", Msg::Export(Export::Copy(link.clone()))))
                        }
                        (_, Err(why)) => {
                            p.note.alert { (view.get(why)) " " (view.get("no-files-on-ipads")) }
                            (steps(&["step-send-file", "step-hand-in"]))
                            (view.primary(Icon::Download, "save-game-file", Msg::Export(Export::GameFile)))
                        }
                    }
                    @if audience != Audience::Paper {
                        @if !deck.head.choices.teams.is_empty() { p.note.alert { (view.get("teams-give-no-results")) } }
                        (view.check("same-deal", deck.head.choices.seed.is_some(), Msg::Edit(Edit::ToggleSameDeal)))
                        small { (view.get("same-deal-note")) }
                    }
                }
            }
            footer.actions {
                @if flaw.is_some() || link.is_ok() || !matches!(view.app.audience, Some(Audience::Messages | Audience::Room)) {
                    (view.button(Icon::Download, "save-game-file", Msg::Export(Export::GameFile)))
                }
                (view.button(Icon::People, "class-results", to(Page::Class, deck)))
            }
        }
    }
}

/// The link, or the message that says why there is none.
fn address(view: &View<'_>, deck: &Deck) -> Result<String, &'static str> {
    if deck.chosen().any(|own| own.1.attachments().next().is_some()) {
        return Err("no-link-media");
    }
    let page = view.app.address.as_ref().ok_or("no-link-local")?;
    Ok(format!("{page}#{}", link::write(deck).ok_or("no-link-long")?))
}

fn code(view: &View<'_>, link: &str) -> Option<Markup> {
    let code =
        QrCode::encode_text((link.len() <= LONGEST_IN_A_CODE).then_some(link)?, QrCodeEcc::Low)
            .ok()?;
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let path: String = modules
        .filter(|&(x, y)| code.get_module(x, y))
        .map(|(x, y)| format!("M{x} {y}h1v1h-1z"))
        .collect();
    let side = code.size() + 8;
    Some(
        html! { svg.code viewBox={ "-4 -4 " (side) " " (side) } role="img" aria-label=(view.get("qr-code")) { path d=(path) {} } },
    )
}
