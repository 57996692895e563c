//! The screen for printing a deck: its choices, beside the pages themselves.

use std::ops::Range;

use maud::{Markup, html};
use memo_core::text::{count, grouped};

use super::board::MARKS;
use super::parts::{button, icon_button, title, top};
use super::{Handlers, Icon, pages};
use crate::app::printing::{Backs, CardSize, Paper, Printing};
use crate::app::{Editor, EditorPanel, Effect, Screen};
use crate::formats::Cards;

const SIZES: [(CardSize, &str); 3] =
    [(CardSize::Small, "Small"), (CardSize::Medium, "Medium"), (CardSize::Large, "Large")];
const BACKS: [(Backs, &str); 3] =
    [(Backs::Blank, "None"), (Backs::Alike, "All alike"), (Backs::BySide, "A and B")];

/// The editor's way to this screen.
pub(super) fn open_button(on: &Handlers) -> Markup {
    let open = on.click(|app| {
        if let Screen::Edit(editor) = &mut app.screen {
            (editor.panel, app.printing.part) = (EditorPanel::Print, 0);
        }
    });
    button(Icon::Print, "Print", open)
}

pub(super) fn screen(printing: &Printing, editor: &Editor, on: &Handlers) -> Markup {
    let back = icon_button(Icon::Back, "Back", on.edit(|it, _| it.panel = EditorPanel::Rows));
    // The game has the labels as they are dealt, but only the name of a built-in deck.
    let deck = match editor.game().cards {
        Cards::Rows(rows) => rows,
        _ => editor.kept().map(|row| row.sides.clone()).collect(),
    };
    let parts = printing.parts(deck.len());
    let part = parts.get(printing.part).cloned().unwrap_or_default();
    let pairs = deck.get(part.clone()).unwrap_or_default();
    let pages = pages::all(printing, &title(editor.name.trim()), pairs, part.start);
    html! {
        main #print .page {
            (top(back, "Print and cut"))
            div.printing {
                section.panel.choices {
                    h2 aria-live="polite" { (count(2 * pairs.len() * printing.sets, "card")) " on " (count(pages.len(), "page")) }
                    @if parts.len() > 1 { (part_field(&parts, printing.part, on)) }
                    (fields(printing, on))
                }
                // With another `id` the pages are built anew, and so their labels are fitted anew.
                section.preview.(printing.paper.name()) id={ "pages-of-" (printing.size.cards_a_page()) } aria-label="The pages" {
                    @for page in &pages { (page) }
                    @if pages.is_empty() { p.note.doubt { "There are no pairs to print. Go back and add some." } }
                }
            }
            footer.actions.sticky {
                button.primary type="button" disabled[pages.is_empty()] data-click=(on.click(|app| app.ask(Effect::Print))) { (Icon::Print) "Print or save as PDF" }
            }
            (pages::patterns())
            style { "@page { size: " (printing.paper.name()) " portrait; margin: 7mm }" }
        }
    }
}

fn fields(printing: &Printing, on: &Handlers) -> Markup {
    let chip = |name: &str, is_chosen: bool, changed: Printing| {
        let click = on.click(move |app| app.printing = changed);
        html! { button type="button" aria-pressed=(is_chosen) data-click=(click) { (name) } }
    };
    let [width, height] = printing.size.millimetres();
    html! {
        fieldset.chips {
            legend { "Paper" }
            @for paper in [Paper::A4, Paper::Letter] { (chip(paper.name(), printing.paper == paper, Printing { paper, ..*printing })) }
        }
        fieldset.chips {
            legend { "Cards" }
            @for (size, name) in SIZES { (chip(name, printing.size == size, Printing { size, ..*printing })) }
            small { (width) " × " (height) " mm, " (printing.size.cards_a_page()) " on a page." }
        }
        fieldset.chips {
            legend { "Backs" }
            @for (backs, name) in BACKS { (chip(name, printing.backs == backs, Printing { backs, ..*printing })) }
            @if printing.backs != Backs::Blank {
                small {
                    @if printing.backs == Backs::BySide { "Each pair is one A and one B. " }
                    "Print on both sides, and flip on the long edge."
                }
            }
        }
        fieldset.chips.sets {
            legend { "Sets" }
            @for sets in 1..=MARKS.len() { (chip(&sets.to_string(), printing.sets == sets, Printing { sets, part: 0, ..*printing })) }
            @if printing.sets > 1 { small { "Each set has its own mark: " (MARKS[..printing.sets.min(MARKS.len())].join(" ")) } }
        }
        label.check {
            input type="checkbox" checked[printing.has_key] data-change=(on.click(|app| app.printing.has_key ^= true));
            "Add an answer key"
        }
    }
}

fn part_field(parts: &[Range<usize>], chosen: usize, on: &Handlers) -> Markup {
    let change = on.value(|app, part| app.printing.part = part.parse().unwrap_or(0));
    html! {
        label.field {
            span { "This much is printed in " (parts.len()) " parts" }
            select data-change=(change) {
                @for (index, part) in parts.iter().enumerate() {
                    option value=(index) selected[index == chosen] { "Pairs " (grouped(part.start + 1)) " to " (grouped(part.end)) }
                }
            }
        }
    }
}
