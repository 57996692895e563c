//! The screen for printing a deck: its choices, beside the pages themselves.

use maud::{Markup, html};

use super::icons::Icon;
use super::pages;
use super::parts::{MARKS, View, to};
use crate::app::printing::{Backs, CardSize, Paper, Printing};
use crate::app::{Export, Field, Msg, Page};
use crate::model::Deck;
use crate::words::say;

const SIZES: [(CardSize, &str); 3] = [
    (CardSize::Small, "size-small"),
    (CardSize::Medium, "size-medium"),
    (CardSize::Large, "size-large"),
];
const BACKS: [(Backs, &str); 3] =
    [(Backs::Blank, "backs-none"), (Backs::Alike, "backs-alike"), (Backs::BySide, "backs-by-side")];

pub(super) fn screen(view: &View<'_>, deck: &Deck) -> Markup {
    let (printing, all) =
        (&view.app.printing, Vec::from_iter(deck.chosen().map(|own| deck.dealt_sides(own.1))));
    let parts = printing.parts(all.len());
    let part = parts.get(printing.part).or(parts.first()).cloned().unwrap_or_default();
    let pages = pages::all(view, deck, &all[part.clone()], part.start);
    let names =
        parts.iter().map(|own| say!(view, "pairs-from-to", first = own.start + 1, last = own.end));
    html! {
        main #print .page {
            (view.top(to(Page::Share, deck), &view.get("print")))
            div.printing {
                section.panel.on-screen {
                    h2 aria-live="polite" { (say!(view, "cards", count = 2 * part.len() * printing.sets)) small { (say!(view, "pages", count = pages.len())) } }
                    @if parts.len() > 1 {
                        (view.select("printed-in-parts", Field::Part, &printing.part.to_string(), &mut (0..).map(|own: u32| own.to_string()).zip(names)))
                    }
                    (fields(view, printing))
                }
                // With another key the pages are built anew, and so their labels are fitted anew.
                section.preview.(printing.paper.name()) data-key=(printing.size.cards_a_page()) aria-label=(view.get("the-pages")) {
                    @for page in &pages { (page) }
                    @if pages.is_empty() { p.note.alert { (view.get("no-pairs")) } }
                }
            }
            footer.actions.sticky.on-screen {
                button.primary type="button" disabled[pages.is_empty()] data-click=(view.on(Msg::Export(Export::Print))) { (Icon::Print) (view.get("print-or-pdf")) }
            }
            (pages::patterns())
            style { "@page { size: " (printing.paper.name()) " portrait; margin: 7mm }" }
        }
    }
}

fn fields(view: &View<'_>, printing: &Printing) -> Markup {
    let chip = |name: &str, is_chosen, changed| view.chip(name, is_chosen, Msg::Printing(changed));
    let [width, height] = printing.size.millimetres();
    html! {
        fieldset.chips {
            legend { (view.get("paper")) }
            @for paper in [Paper::A4, Paper::Letter] { (chip(paper.name(), printing.paper == paper, Printing { paper, ..*printing })) }
        }
        fieldset.chips {
            legend { (view.get("the-cards")) }
            @for (size, id) in SIZES { (chip(&view.get(id), printing.size == size, Printing { size, ..*printing })) }
            small { (say!(view, "card-size", width = width, height = height, count = printing.size.cards_a_page())) }
        }
        fieldset.chips {
            legend { (view.get("card-backs")) }
            @for (backs, id) in BACKS { (chip(&view.get(id), printing.backs == backs, Printing { backs, ..*printing })) }
            @if printing.backs != Backs::Blank { small { (view.get("both-sides")) } }
        }
        fieldset.chips.sets {
            legend { (view.get("sets")) }
            @for sets in 1..=MARKS.len() { (chip(&sets.to_string(), printing.sets == sets, Printing { sets, part: 0, ..*printing })) }
            @if printing.sets > 1 { small { (say!(view, "set-marks", marks = MARKS[..printing.sets.min(MARKS.len())].join(" "))) } }
        }
        (view.check("add-key", printing.has_key, Msg::Printing(Printing { has_key: !printing.has_key, ..*printing })))
    }
}
