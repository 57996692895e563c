//! Runs the stages, from bytes to the cards as they are written.

mod notes;

use std::sync::Arc;

use memo_core::{Face, Label, text::printable};

use crate::cards::{Kind, Pile};
use crate::options::{Case, Format, ReadOptions};
use crate::report::{Note, ReadError};

/// Reads the contents of a file, with no input or output.
///
/// `name` is for messages. If it ends in `.csv`, the apostrophe that
/// [`Cleaned::to_text_for`](crate::Cleaned::to_text_for) puts before a formula is taken off.
///
/// # Errors
///
/// If it holds no deck, is damaged or past a limit, or lacks what `options` name.
pub fn read(bytes: &[u8], name: &str, options: &ReadOptions) -> Result<Reading, ReadError> {
    let document = crate::formats::open(bytes, name, options.encoding);
    let read = document.and_then(|document| notes::read(&document, name, options));
    let (pile, notes) = read.map_err(|error| error.in_file(name))?;
    Ok(Reading::new(name, pile, options.case, notes))
}

/// Takes `rows` as the pairs of a deck, with nothing to infer. A row with an empty side is odd.
///
/// # Errors
///
/// If there are too many, or a side holds a control character.
pub fn read_pairs(name: &str, rows: &[[String; 2]]) -> Result<Reading, ReadError> {
    let mut pile = Pile::new(Format::Pairs, false);
    for (line, [front, back]) in (1..).zip(rows) {
        pile.add_pair((line, front), (line, back)).map_err(|error| error.in_file(name))?;
    }
    Ok(Reading::new(name, pile, None, Vec::new()))
}

/// The cards of a file, stars and odd ones included. [`Reading::clean`] makes them playable.
#[derive(Clone, Debug)]
pub struct Reading {
    pub(crate) name: String,
    pub(crate) pile: Pile,
    /// The face of each label.
    pub(crate) faces: Vec<Face>,
    pub(crate) notes: Vec<Note>,
}

/// A pair, or a card that lacks its partner, as an editor would list it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Its front and its back. Outside a pair deck, they are two cards of one face.
    pub sides: [Option<Label>; 2],
    /// The names of its topics. A sheet or a title that has every row is not one.
    pub topics: Vec<Arc<str>>,
}

impl Reading {
    fn new(name: &str, mut pile: Pile, case: Option<Case>, mut notes: Vec<Note>) -> Self {
        let faces = pile.assign_faces(case, &mut notes);
        Self { name: printable(name).into_owned(), pile, faces, notes }
    }

    /// Every card but the stars, two by two, in the order of the fronts.
    pub fn entries(&self) -> Vec<Entry> {
        let (topics, first) = (&self.pile.plan.topics, self.pile.plan.headings.first());
        let is_topic = |name: &&Arc<str>| {
            topics.iter().any(|own| own.name == **name) || first.is_some_and(|own| *own == ***name)
        };
        // For each face, the entry that waits for its second card.
        let (mut entries, mut waiting) = (Vec::<Entry>::new(), vec![None; self.faces.len()]);
        for card in self.pile.cards.iter().filter(|card| card.kind != Kind::Star) {
            let label = self.pile.labels.get(card.label as usize).cloned();
            let slot: &mut Option<usize> = &mut waiting[self.faces[card.label as usize].index()];
            if let Some(first) = slot.take_if(|_| card.kind == Kind::Card) {
                entries[first].sides[1] = label;
            } else {
                *slot = slot.or((card.kind == Kind::Card).then_some(entries.len()));
                let sides = if card.kind == Kind::LoneBack { [None, label] } else { [label, None] };
                let topics = self.pile.runs[card.run as usize].1.iter().filter(is_topic).cloned();
                entries.push(Entry { sides, topics: topics.collect() });
            }
        }
        entries
    }
}
