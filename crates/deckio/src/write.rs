//! A cleaned deck as text that reads back as the same deck.

use std::borrow::Cow;
use std::path::Path;

use memo_core::{Card, Deck};

use crate::clean::Cleaned;
use crate::options::Format;
use crate::plan::is_row_of_characters;
use crate::text::formula::{has_extension, spreadsheet_cell};
use crate::text::quotes::{enquote, is_padded, unquote};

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
    /// [`read`](crate::read) gives the same deck back with no options, if the text is within
    /// [`MAX_BYTES`](crate::MAX_BYTES).
    pub fn to_text(&self) -> String {
        self.to_text_for(Path::new(""))
    }

    /// Like [`to_text`](Self::to_text), for a file of this name. In a `.csv` file each label is
    /// one cell, and none is a formula.
    pub fn to_text_for(&self, path: &Path) -> String {
        match self.format() {
            Format::Pairs => pair_table(self.deck.cards()),
            _ if has_extension(&path.to_string_lossy(), &["csv"]) => {
                one_a_line(&self.deck, spreadsheet_cell)
            }
            _ => one_a_line(&self.deck, plain_line),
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

fn plain_line(label: &str) -> Cow<'_, str> {
    if unquote(label) == label { label.into() } else { enquote(label).into() }
}

/// A file in which every line has a twin is read line by line. Only two kinds are not, and their
/// first line is quoted: a row of characters written twice, and one column of a padded CSV file.
fn one_a_line(deck: &Deck, spell: fn(&str) -> Cow<'_, str>) -> String {
    // Outside a pair deck a face has one label, and faces are numbered as they first appear.
    let mut lines = Vec::with_capacity(deck.shape().copies().len());
    for card in deck.cards() {
        if card.face.index() == lines.len() {
            lines.push(spell(card.label.as_str()));
        }
    }
    let is_one_row = deck.cards().len() == 2 && is_row_of_characters(&lines[0]);
    if is_one_row || lines.first().is_some_and(|line| is_padded(line)) {
        lines[0] = enquote(&lines[0]).into();
    }
    // End to end, the lines of a large deck stay in the cache.
    let (mut packed, mut ends) = (String::new(), vec![0]);
    for line in &lines {
        packed.extend([line, "\n"]);
        ends.push(packed.len());
    }
    deck.cards()
        .iter()
        .map(|card| &packed[ends[card.face.index()]..ends[card.face.index() + 1]])
        .collect()
}
