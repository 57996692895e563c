//! A cleaned deck as text that reads back as the same deck.

use std::borrow::Cow;
use std::path::Path;

use memo_core::{Card, Deck};

use super::cleaned::Cleaned;
use crate::options::Format;
use crate::plan::is_row_of_characters;
use crate::text::cell::{enquote, is_padded, spreadsheet_cell, unquote};
use crate::text::has_extension;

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
        Deck::new(cards).into_iter().for_each(|sorted| self.deck = sorted);
    }

    /// The deck as one card a line or, for a pair deck, as CSV under the header `front,back`.
    /// [`read`](crate::read) gives the same deck back with no options, if the text is within
    /// [`MAX_BYTES`](crate::MAX_BYTES).
    pub fn to_text(&self) -> String {
        self.to_text_for(Path::new(""))
    }

    /// Like [`to_text`](Self::to_text), for a file of this name. In a `.csv` file each label is
    /// one cell, and none is a formula.
    pub fn to_text_for(&self, path: &Path) -> String {
        match (self.format(), has_extension(&path.to_string_lossy(), "csv")) {
            (Format::Pairs, _) => pair_table(self.deck.cards()),
            (_, is_csv) => one_a_line(self.deck.cards(), is_csv),
        }
    }
}

fn pair_table(cards: &[Card]) -> String {
    let mut text = String::from("front,back\n");
    for row in cards.as_chunks::<2>().0 {
        let [front, back] = row.each_ref().map(|card| card.label.as_str());
        // Bare, this pair would be skipped as the header of another section.
        let is_header = front.eq_ignore_ascii_case("front") && back.eq_ignore_ascii_case("back");
        let front = if is_header { enquote(front).into() } else { spreadsheet_cell(front) };
        text.extend([&front, ",", &spreadsheet_cell(back), "\n"]);
    }
    text
}

/// A file in which every line has a twin is read line by line. Only two kinds are not, and their
/// first label is quoted: a row of characters written twice, and one column of a padded CSV file.
fn one_a_line(cards: &[Card], is_csv: bool) -> String {
    let mut text = String::new();
    for card in cards {
        let line: Cow<'_, str> = match card.label.as_str() {
            label if is_csv => spreadsheet_cell(label),
            label if unquote(label) != label => enquote(label).into(),
            label => label.into(),
        };
        let is_misread = || is_padded(&line) || cards.len() == 2 && is_row_of_characters(&line);
        let is_quoted = card.face == cards[0].face && is_misread();
        text.extend([&*if is_quoted { enquote(&line).into() } else { line }, "\n"]);
    }
    text
}
