//! Clean-up: from what was written to a deck that can be played.

mod cleaned;
mod look_alike;
mod summary;

pub use cleaned::{Cleaned, Reason, Removed};
use memo_core::{Card, Deck, Label};

use crate::cards::{Entry, Written};
use crate::interner::LabelId;
use crate::label::is_one_character;
use crate::note::{Note, NoteKind, Remedy};
use crate::{Format, Reading};

const BATCH: usize = 64;

/// Brings labels into the cache all at once. A clone is atomic, and would wait for each in turn.
fn fetch_labels<'e>(entries: impl Iterator<Item = &'e Entry>, labels: &[Label]) {
    let first_byte = |entry: &Entry| match entry.written {
        Written::Card(id) => labels[id as usize].as_str().bytes().next(),
        Written::Star | Written::Unpaired(_) => None,
    };
    std::hint::black_box(entries.filter_map(first_byte).max());
}

impl Reading {
    /// Removes every `*`, and the last card of each face that appears an odd number of times.
    /// The rest keep their order.
    pub fn clean(mut self) -> Cleaned {
        let mut copies = vec![0u32; self.labels.len()];
        for entry in &self.entries {
            if let Written::Card(id) = entry.written {
                copies[self.faces[id as usize].index()] += 1;
            }
        }
        let mut room: Vec<u32> = copies.iter().map(|copies| copies - copies % 2).collect();
        let mut cards = Vec::with_capacity(room.iter().sum::<u32>() as usize);
        let (mut removed, mut odd) = (Vec::new(), Vec::new());
        for (index, &Entry { line, written }) in self.entries.iter().enumerate() {
            if index.is_multiple_of(BATCH) {
                fetch_labels(self.entries[index..].iter().take(BATCH), &self.labels);
            }
            let spot = || self.sheets.spot(index, line);
            let (Written::Card(id) | Written::Unpaired(id)) = written else {
                removed.push(Removed::star(spot()));
                continue;
            };
            let (face, label) = (self.faces[id as usize], self.labels[id as usize].clone());
            if matches!(written, Written::Card(_)) && room[face.index()] > 0 {
                room[face.index()] -= 1;
                cards.push(Card { face, label });
            } else {
                removed.push(Removed::odd(spot(), label));
                odd.push(id);
            }
        }

        let format = if self.plan.format.gives_pairs() { Format::Pairs } else { self.plan.format };
        let ids = 0..self.labels.len() as LabelId;
        let kept = ids.filter(|&id| copies[self.faces[id as usize].index()] > 1);
        let alone = if format == Format::Pairs { &[][..] } else { &odd };
        self.notes.extend(look_alike::notes(&self.labels, &self.faces, alone, kept));
        let no_twins = cards.is_empty() && !odd.is_empty() && odd.len() == self.labels.len();
        let singles = copies.iter().filter(|&&copies| copies == 1).count();
        let most_labels = |are: fn(&str) -> bool| {
            2 * self.labels.iter().filter(|label| are(label.as_str())).count() > self.labels.len()
        };
        // A word that was typed twice by accident does not make a list a deck.
        let few_twins = || {
            format == Format::Cards
                && 4 * singles >= 3 * self.labels.len()
                && 2 * singles > self.entries.len()
                && most_labels(|it| it.contains(char::is_alphabetic) && !is_one_character(it))
        };
        // Two stars are twins too: a file with several was meant as a deck.
        let is_word_list =
            format != Format::Pairs && removed.len() - odd.len() < 2 && (no_twins || few_twins());
        if is_word_list {
            let separator = match self.labels.len() {
                0 | 1 => None,
                _ if most_labels(|it| it.contains('_')) => Some("_"),
                _ if most_labels(|it| it.trim_matches('.').contains('.')) => Some("."),
                _ => most_labels(|it| it.contains(' ')).then_some("space"),
            };
            let twins = if no_twins { "no card has a twin" } else { "few cards have a twin" };
            let message = format!("this seems to be a word list: {twins}");
            let are_lines = self.entries.len() >= 4 && self.entries.len().is_multiple_of(2);
            let remedies = [
                Some(Remedy::Format(Format::List)),
                separator.map(|it| Remedy::Separator(it.to_owned())),
                are_lines.then_some(Remedy::Format(Format::Alternating)),
            ];
            let note = Note::doubt(NoteKind::WordList, message);
            self.notes.push(note.offering(remedies.into_iter().flatten()));
        }

        self.notes.iter_mut().for_each(|note| note.file.clone_from(&self.name));
        (self.entries, self.labels) = Default::default();
        #[expect(clippy::expect_used, reason = "the property tests hold clean-up to this")]
        let deck =
            Deck::new(cards).expect("faces are even, each label has one, and reading limits them");
        let Self { name, plan, notes, .. } = self;
        Cleaned { name, format, plan, deck, removed, notes, is_word_list }
    }
}
