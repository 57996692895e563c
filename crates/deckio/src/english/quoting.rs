//! Lists and quotations that stay short, however large the file is.

use std::fmt;

use memo_core::text::{grouped, listed, printable};
use unicode_segmentation::UnicodeSegmentation;

use crate::report::{Place, Sample};

/// A user's text for a message: in backticks, printable, and cut short if it is long.
pub(crate) fn quote(text: &str) -> String {
    const GRAPHEMES: usize = 30;
    const BYTES: usize = 240;
    let start = &text[..text.floor_char_boundary(BYTES)];
    let start = start.grapheme_indices(true).nth(GRAPHEMES).map_or(start, |(end, _)| &start[..end]);
    let ellipsis = if start.len() < text.len() { "…" } else { "" };
    format!("`{}{ellipsis}`", printable(&start.replace(['\t', '\n'], " ")))
}

/// The items of `sample` in a sentence, and how many more there are.
pub(crate) fn some_of<T>(sample: &Sample<T>, show: impl FnMut(&T) -> String) -> String {
    let more = sample.total - sample.first.len();
    let more = (more > 0).then(|| format!("{} more", grouped(more)));
    listed(sample.first.iter().map(show).chain(more), "and")
}

/// `line 2`, or ``lines 2, 5 of `Food` and 3 of `Home` ``.
pub(crate) fn lines(places: &Sample<Place>) -> String {
    let mut later = places.first.iter().skip(1);
    let numbers = some_of(places, |place| match later.next() {
        Some(next) if next.sheet == place.sheet => place.line.to_string(),
        _ => number(place),
    });
    format!("{} {numbers}", if places.total == 1 { "line" } else { "lines" })
}

fn number(place: &Place) -> String {
    match &place.sheet {
        Some(sheet) => format!("{} of {}", place.line, quote(sheet)),
        None => place.line.to_string(),
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}", number(self))
    }
}
