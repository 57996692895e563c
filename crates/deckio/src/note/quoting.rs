//! Lists and quotations that stay short, however large the file is.

use std::fmt;

use memo_core::text::{count, grouped, listed, printable};
use unicode_segmentation::UnicodeSegmentation;

use crate::spot::{Spot, on};

pub(crate) fn likewise(others: usize) -> String {
    if others == 0 { String::new() } else { format!("; likewise {}", count(others, "other label")) }
}

/// The end of a message about one place, which names the `others` that are like it.
pub(super) fn likewise_on(others: impl Iterator<Item = Spot>) -> String {
    let mut others = others.peekable();
    if others.peek().is_none() { String::new() } else { format!("; likewise {}", on(others)) }
}

/// The most items that a message lists.
pub(crate) const LISTED: usize = 8;

/// The first few of `total` items, and how many more there are.
pub(crate) fn some_of(items: impl IntoIterator<Item = impl fmt::Display>, total: usize) -> String {
    let mut shown: Vec<String> = items.into_iter().take(LISTED).map(|it| it.to_string()).collect();
    if total > shown.len() {
        shown.push(format!("{} more", grouped(total - shown.len())));
    }
    listed(shown, "and")
}

/// A user's text for a message: in backticks, printable, and cut short if it is long.
pub(crate) fn quote(text: &str) -> String {
    const GRAPHEMES: usize = 30;
    const BYTES: usize = 240;
    let start = &text[..text.floor_char_boundary(BYTES)];
    let start = start.grapheme_indices(true).nth(GRAPHEMES).map_or(start, |(end, _)| &start[..end]);
    let ellipsis = if start.len() < text.len() { "…" } else { "" };
    format!("`{}{ellipsis}`", printable(start))
}
