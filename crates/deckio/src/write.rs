//! A cleaned deck as text that reads back as the same deck.

use std::borrow::Cow;
use std::path::Path;

use memo_core::{Card, Deck};

use crate::syntax::formula::{is_csv, needs_guard};
use crate::syntax::quotes::{enquote, unquote};
use crate::{Cleaned, Format, ReadOptions, read};

impl Cleaned {
    /// Orders the cards by code point. The rows of a pair deck stay whole.
    pub fn sort(&mut self) {
        let mut cards = self.deck.cards().to_vec();
        if self.format() == Format::Pairs {
            let (rows, _) = cards.as_chunks_mut::<2>();
            rows.sort_unstable_by(|[a, b], [c, d]| (&a.label, &b.label).cmp(&(&c.label, &d.label)));
        } else {
            cards.sort_unstable_by(|a, b| a.label.cmp(&b.label));
        }
        // The same cards in another order are still a deck.
        if let Ok(sorted) = Deck::new(cards) {
            self.deck = sorted;
        }
    }

    /// The deck as one card a line or, for a pair deck, as CSV under the header `front,back`.
    /// [`read`] gives the same deck back with no options, if the text is within
    /// [`MAX_BYTES`](crate::MAX_BYTES).
    pub fn to_text(&self) -> String {
        let cards = self.deck.cards();
        if self.format() == Format::Pairs {
            return table(cards, "front,back\n", &[',', '\n'], csv_cell);
        }
        careful_lines(cards, "", |label| {
            if unquote(label) == label { label.into() } else { enquote(label).into() }
        })
    }

    /// Like [`to_text`](Self::to_text), for a file of this name. In a `.csv` file each label is
    /// one cell, and none is a formula.
    pub fn to_text_for(&self, path: &Path) -> String {
        let name = path.to_string_lossy();
        if self.format() != Format::Pairs && is_csv(&name) {
            return careful_lines(self.deck.cards(), &name, csv_cell);
        }
        self.to_text()
    }
}

/// Some locales' spreadsheets split at semicolons, so those are quoted as commas are.
fn csv_cell(label: &str) -> Cow<'_, str> {
    let cell = if needs_guard(label) { format!("'{label}").into() } else { Cow::from(label) };
    if label.contains([',', ';', '"']) { enquote(&cell).into() } else { cell }
}

/// One card a line. Whether a label such as `a,b,c` or `#html:true` is misread depends on the
/// lines around it, so the reader itself is asked before any is quoted.
fn careful_lines(cards: &[Card], name: &str, cell: fn(&str) -> Cow<'_, str>) -> String {
    let text = table(cards, "", &['\n'], cell);
    if !cards.iter().any(|card| is_risky(card.label.as_str())) || reads_back(&text, name, cards) {
        return text;
    }
    drop(text);
    table(cards, "", &['\n'], |label| match cell(label) {
        bare if is_risky(label) && unquote(&bare) == bare => enquote(&bare).into(),
        as_it_is => as_it_is,
    })
}

/// Whether `label` might be taken for anything but one card. Words and numbers never are.
fn is_risky(label: &str) -> bool {
    label.starts_with(['#', '%', '{', '<'])
        || label.bytes().any(|byte| b"\",;=|".contains(&byte))
        || label.contains(' ') && (label.contains(": ") || label.split(' ').any(is_short))
}

/// Whether `word` could be a dash, or a card in a row.
fn is_short(word: &str) -> bool {
    crate::label::is_one_character(crate::label::trim(word)) || !word.contains(char::is_alphabetic)
}

fn reads_back(text: &str, name: &str, cards: &[Card]) -> bool {
    read(text.as_bytes(), name, &ReadOptions::default()).is_ok_and(|reading| {
        let again = reading.clean();
        again.format() == Format::Cards && again.removed().is_empty() && again.deck.cards() == cards
    })
}

/// `header`, then each label as a `cell`, followed by each of `ends` in turn.
fn table(
    cards: &[Card],
    header: &str,
    ends: &[char],
    cell: impl Fn(&str) -> Cow<'_, str>,
) -> String {
    let mut text = header.to_owned();
    for (card, &end) in cards.iter().zip(ends.iter().cycle()) {
        text.push_str(&cell(card.label.as_str()));
        text.push(end);
    }
    text
}
