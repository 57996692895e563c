//! The printed pages: cards, their backs and the answer key. The preview is these, scaled down.

use maud::{Markup, html};

use super::parts::{MARKS, View, language, text_face};
use crate::app::printing::{Backs, CUT_AREA, CardSize, Printing};
use crate::model::{Deck, Side};

/// More characters of a title would not fit above the cards.
const LONGEST_TITLE: usize = 80;
/// How far a cutting line runs past the cards, in millimetres, to set a guillotine by.
const OVERRUN: usize = 3;
/// The key has fewer, taller rows if it has a picture, or a label of more characters than this.
const LONGEST_IN_A_LOW_ROW: usize = 60;

/// Every page for `pairs`, which come after `earlier` others of their deck.
pub(super) fn all(
    view: &View<'_>,
    deck: &Deck,
    pairs: &[[&Side; 2]],
    earlier: usize,
) -> Vec<Markup> {
    let printing = &view.app.printing;
    let mut title: String = view.title(deck).chars().take(LONGEST_TITLE + 1).collect();
    if title.chars().count() > LONGEST_TITLE {
        title.pop();
        title.push('…');
    }
    let mut pages = Vec::new();
    for mark in MARKS.iter().take(printing.sets) {
        let mark = html! { @if printing.sets > 1 { span.set-mark { (mark) } } };
        for pairs in pairs.chunks(printing.size.cards_a_page() / 2) {
            let heading = html! { bdi { (title) } span { (pages.len() + 1) } };
            pages.push(page(&heading, &faces(view, deck, pairs, &mark)));
            if printing.backs != Backs::Blank {
                pages.push(page(&html! {}, &backs(pairs.len(), printing, &mark)));
            }
        }
    }
    if printing.has_key {
        let is_tall = |side: &&Side| {
            side.picture.is_some() || side.text.chars().count() > LONGEST_IN_A_LOW_ROW
        };
        let rows = if pairs.iter().flatten().any(is_tall) { 12 } else { 24 };
        for (index, pairs) in pairs.chunks(rows).enumerate() {
            let heading = html! { bdi { (title) } strong { (view.get("answer-key")) } };
            pages.push(page(&heading, &key(view, deck, pairs, earlier + index * rows, rows)));
        }
    }
    pages
}

fn page(heading: &Markup, contents: &Markup) -> Markup {
    html! { div.paper { div.printed { p.running-head { (heading) } (contents) } } }
}

fn grid_style(size: CardSize) -> String {
    let ([columns, _], [width, height]) = (size.grid(), size.millimetres());
    format!("grid:auto-flow {height}mm/repeat({columns},{width}mm)")
}

/// A sound is printed as its text alternative.
fn faces(view: &View<'_>, deck: &Deck, pairs: &[[&Side; 2]], mark: &Markup) -> Markup {
    let size = view.app.printing.size;
    let face = |side: &Side, language| match side.is_sound_only() {
        true => text_face(side.description(), language),
        false => view.face(side, language),
    };
    html! {
        div.cuts style=(grid_style(size)) {
            (cutting_lines(2 * pairs.len(), size))
            @for (index, side) in pairs.iter().flatten().enumerate() {
                div.cut { div.room { (face(side, language(deck, index % 2))) } (mark) }
            }
        }
    }
}

fn cutting_lines(cards: usize, size: CardSize) -> Markup {
    let ([columns, _], [width, height]) = (size.grid(), size.millimetres());
    let rows = cards.div_ceil(columns);
    let (across, down) = (CUT_AREA[0] + 2 * OVERRUN, rows * height + 2 * OVERRUN);
    let level = (0..=rows).map(|row| format!("M-{OVERRUN} {}h{across}", row * height));
    let upright = (0..=columns).map(|column| format!("M{} -{OVERRUN}v{down}", column * width));
    html! {
        svg.cutting-lines viewBox={ "0 0 " (CUT_AREA[0]) " " (CUT_AREA[1]) } aria-hidden="true" {
            path d=(level.chain(upright).collect::<String>()) {}
        }
    }
}

/// They have a white edge and no cutting lines, so a printer that is slightly out marks no card.
fn backs(pairs: usize, printing: &Printing, mark: &Markup) -> Markup {
    let designs = match printing.backs {
        Backs::BySide => [("lattice", "A"), ("stripes", "B")],
        _ => [("lattice", "?"); 2],
    };
    html! {
        div.cuts.reverse style=(grid_style(printing.size)) aria-hidden="true" {
            @for (pattern, letter) in designs.iter().cycle().take(2 * pairs) {
                div.cut {
                    svg { use href={ "#" (pattern) } {} }
                    span.emblem.(pattern) { (letter) }
                    (mark)
                }
            }
        }
    }
}

/// What fills the backs. They are plain lines, since a browser prints no background unless asked,
/// and turns an SVG pattern into a large, blurred picture on every card.
pub(super) fn patterns() -> Markup {
    /// In pixels, and more than any card's side.
    const SIDE: i32 = 360;
    let diagonals = |gap: usize, run: i32| -> String {
        (-SIDE..2 * SIDE).step_by(gap).map(|x| format!("M{x} 0l{run} {SIDE}")).collect()
    };
    html! {
        svg.patterns aria-hidden="true" {
            path #lattice d={ (diagonals(18, SIDE)) (diagonals(18, -SIDE)) } stroke-width="1" {}
            path #stripes d=(diagonals(12, -SIDE)) stroke-width="3" {}
        }
    }
}

fn key(view: &View<'_>, deck: &Deck, pairs: &[[&Side; 2]], earlier: usize, rows: usize) -> Markup {
    html! {
        // The rows' height is in the `id`, so that labels are fitted again when it changes.
        ol.key id={ "key-" (earlier) "-" (rows) } style={ "grid-auto-rows:" (CUT_AREA[1] / rows) "mm" } {
            @for (index, pair) in pairs.iter().enumerate() {
                li {
                    span { (earlier + index + 1) }
                    @for (index, side) in pair.iter().enumerate() {
                        div { div.room { span.fit data-key=(side.text) { (view.side(side, language(deck, index))) } } }
                    }
                }
            }
        }
    }
}
