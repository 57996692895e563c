//! A cleaned deck as text that reads back as the same deck.

use std::borrow::Cow;
use std::path::Path;

use memo_core::{Card, Deck};

use crate::cards::Written;
use crate::formula::{is_csv, spreadsheet_cell};
use crate::table::quotes::{enquote, unquote};
use crate::table::symbols::is_simple_row;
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
        self.to_text_for(Path::new(""))
    }

    /// Like [`to_text`](Self::to_text), for a file of this name. In a `.csv` file each label is
    /// one cell, and none is a formula.
    pub fn to_text_for(&self, path: &Path) -> String {
        let name = path.to_string_lossy();
        match self.format() {
            Format::Pairs => pair_table(self.deck.cards()),
            _ if is_csv(&name) => careful_lines(&self.deck, &name, spreadsheet_cell),
            _ => careful_lines(&self.deck, &name, plain_line),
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

/// One card a line. Whether a label such as `a,b,c` or `#html:true` is misread depends on the
/// lines around it, so the reader itself is asked before any is quoted.
fn careful_lines(deck: &Deck, name: &str, spell: fn(&str) -> Cow<'_, str>) -> String {
    // Outside a pair deck a face has one label, and faces are numbered as they first appear.
    let mut lines = Vec::with_capacity(deck.shape().copies().len());
    for card in deck.cards() {
        if card.face.index() == lines.len() {
            lines.push(spell(card.label.as_str()));
        }
    }
    let are_rows = lines.iter().all(|line| could_be_row(line));
    let is_risky =
        |line: &Cow<'_, str>| unquote(line) == *line && (could_mislead(line) || are_rows);
    let text = one_a_line(deck, &lines);
    if !lines.iter().any(is_risky) || reads_back(&text, name, deck) {
        return text;
    }
    drop(text);
    for line in lines.iter_mut().filter(|line| is_risky(line)) {
        *line = enquote(line).into();
    }
    one_a_line(deck, &lines)
}

fn could_be_row(line: &str) -> bool {
    line.matches([',', ';']).nth(1).is_some() || is_simple_row(line)
}

/// Whether `label`, bare on a line of a file in which every line has a twin, could be read as an
/// instruction, the start of another kind of file, an empty column or a quote.
fn could_mislead(label: &str) -> bool {
    label.get(..4).is_some_and(|start| start.eq_ignore_ascii_case("sep="))
        || label.starts_with(['#', '%', '{', '<', ',', ';'])
        || label.ends_with([',', ';'])
        || label.contains('"')
        || label == "front,back"
}

fn one_a_line(deck: &Deck, lines: &[Cow<'_, str>]) -> String {
    let copies = deck.shape().copies().iter();
    let bytes = lines.iter().zip(copies).map(|(line, &copies)| (line.len() + 1) * copies as usize);
    let mut text = String::with_capacity(bytes.sum());
    // End to end, the lines of a large deck stay in the cache.
    let (mut packed, mut ends) = (String::new(), vec![0]);
    for line in lines {
        packed.extend([line, "\n"]);
        ends.push(packed.len());
    }
    for face in deck.cards().iter().map(|card| card.face.index()) {
        text.push_str(&packed[ends[face]..ends[face + 1]]);
    }
    text
}

fn reads_back(text: &str, name: &str, deck: &Deck) -> bool {
    read(text.as_bytes(), name, &ReadOptions::default()).is_ok_and(|again| {
        let written = again.entries.iter().map(|entry| match entry.written {
            Written::Card(id) => Some(&again.labels[id as usize]),
            Written::Star | Written::Unpaired(_) => None,
        });
        again.plan.format == Format::Cards
            && written.eq(deck.cards().iter().map(|card| Some(&card.label)))
    })
}
