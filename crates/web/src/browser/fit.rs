//! Sizes that depend on the window: the columns of a board, and the text on a card.

use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

use super::{number_in, select};

/// A board of more cards may scroll, so that they stay large enough to tap.
const ALWAYS_FIT: u32 = 24;
const SMALLEST_CARD: f64 = 64.0;
const LOW_CARD: f64 = 80.0;
/// In pixels. Below the first, a long word is broken rather than made smaller.
const SMALLEST_WHOLE_WORD: f64 = 10.0;
const SMALLEST_TEXT: f64 = 4.0;

/// Gives each board the grid in which its cards are largest.
pub(super) fn boards() -> Result<(), JsValue> {
    for board in select(".board")? {
        let (cards, shape) =
            (board.child_element_count(), number_in(&board, "data-shape").unwrap_or(1.0));
        let (width, height) = (f64::from(board.offset_width()), f64::from(board.offset_height()));
        let cell = |columns: u32| {
            (width / f64::from(columns), height / f64::from(cards.div_ceil(columns)))
        };
        let worth = |&columns: &u32| {
            let (wide, high) = cell(columns);
            // A full last row looks tidier, and is worth slightly smaller cards.
            (wide / shape).min(high) * if cards.is_multiple_of(columns) { 1.35 } else { 1.0 }
        };
        let mut columns = (1..=cards).max_by(|a, b| worth(a).total_cmp(&worth(b))).unwrap_or(1);
        let (mut wide, mut high) = cell(columns);
        if cards > ALWAYS_FIT
            && (wide / shape).min(high) < SMALLEST_CARD
            && !board.class_list().contains("dense")
        {
            columns = ((width / (SMALLEST_CARD * shape)) as u32).max(1);
            (wide, high) = (cell(columns).0, SMALLEST_CARD);
        }
        // A low card needs all the width that it can get.
        let stretch = if high < LOW_CARD { 1.8 } else { 1.35 };
        (wide, high) = (wide.min(high * shape * stretch), high.min(wide / shape * 1.6));
        let style =
            format!("--columns:{columns};--wide:{}px;--high:{}px", wide.floor(), high.floor());
        if board.get_attribute("style").as_ref() != Some(&style) {
            board.set_attribute("style", &style)?;
            board.set_attribute("data-columns", &columns.to_string())?;
            select(".board .fit[style]")?
                .iter()
                .try_for_each(|label| label.remove_attribute("style"))?;
        }
    }
    Ok(())
}

/// Makes each new label, or `all` of them, as large as its parent holds.
pub(super) fn labels(all: bool) -> Result<(), JsValue> {
    // A printed page is the same size in any window.
    let labels = select(if all { ".fit:not(.paper *)" } else { ".fit:not([style])" })?;
    let too_long = search(labels, SMALLEST_WHOLE_WORD, "normal")?;
    search(too_long, SMALLEST_TEXT, "anywhere").map(drop)
}

/// Bisects all the sizes together, so that the page is laid out once a step. It gives back the
/// labels that did not fit at any size.
fn search(
    labels: Vec<HtmlElement>,
    smallest: f64,
    wrap: &str,
) -> Result<Vec<HtmlElement>, JsValue> {
    const STEPS: usize = 6;
    let room = |label: &HtmlElement| {
        label.parent_element().map_or((0, 0), |it| (it.client_width(), it.client_height()))
    };
    let set = |label: &HtmlElement, size: f64| {
        label.set_attribute("style", &format!("font-size:{size:.1}px;overflow-wrap:{wrap}"))
    };
    let largest = |label: &HtmlElement| {
        // Words stay in proportion to each other; one character may fill its card.
        let is_short = label.text_content().unwrap_or_default().chars().nth(2).is_none();
        (f64::from(room(label).1) * if is_short { 0.72 } else { 0.42 }).max(smallest)
    };
    let mut ranges: Vec<(f64, f64)> =
        labels.iter().map(|label| (smallest, largest(label))).collect();
    let fits = |label: &HtmlElement| {
        label.scroll_width() <= room(label).0 && label.offset_height() <= room(label).1
    };
    for _ in 0..STEPS {
        for (label, (low, high)) in labels.iter().zip(&ranges) {
            set(label, (low * high).sqrt())?;
        }
        for (label, (low, high)) in labels.iter().zip(&mut ranges) {
            let tried = (*low * *high).sqrt();
            *(if fits(label) { low } else { high }) = tried;
        }
    }
    labels.iter().zip(&ranges).try_for_each(|(label, range)| set(label, range.0))?;
    Ok(labels.into_iter().filter(|label| !fits(label)).collect())
}
