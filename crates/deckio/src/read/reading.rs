//! A deck as it is written, before clean-up.

use memo_core::text::printable;
use memo_core::{Face, Label};

use crate::cards::{Cards, Kind, Pile, faces};
use crate::options::{Case, Format};
use crate::report::{Note, Plan, Unused};

/// The cards of a file, stars and odd ones included. [`Reading::clean`] makes them playable.
#[derive(Clone, Debug)]
pub struct Reading {
    pub(crate) name: String,
    pub(crate) plan: Plan,
    pub(crate) labels: Vec<Label>,
    /// The face of each label.
    pub(crate) faces: Vec<Face>,
    pub(crate) cards: Cards,
    pub(crate) unused: Vec<Unused>,
    pub(crate) notes: Vec<Note>,
}

/// A pair, or a card that lacks its partner, as an editor would list it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Its front and its back. Outside a pair deck, they are two cards of one face.
    pub sides: [Option<Label>; 2],
    /// Its topics, as indices into those of the [`Plan`].
    pub topics: Vec<usize>,
}

impl Reading {
    pub(super) fn new(
        name: &str,
        pile: Pile,
        plan: Plan,
        unused: Vec<Unused>,
        case: Option<Case>,
        mut notes: Vec<Note>,
    ) -> Self {
        let (labels, mut cards) = (pile.labels.into_labels(), pile.cards);
        let faces = faces::assign(&labels, &mut cards, plan.format, case, &mut notes);
        Self { name: printable(name).into_owned(), plan, labels, faces, cards, unused, notes }
    }

    /// Every card but the stars, two by two, in the order of the fronts.
    pub fn entries(&self) -> Vec<Entry> {
        let mut entries: Vec<Entry> = Vec::new();
        // For each face, the entry that waits for its second card.
        let mut waiting: Vec<Option<usize>> = vec![None; self.labels.len()];
        let is_list = self.plan.format == Format::List;
        let written = &self.cards.written;
        let doubled = if is_list {
            written.iter().filter(|card| matches!(card.kind, Kind::Card(_))).count() / 2
        } else {
            0
        };
        for (index, card) in written[..written.len() - doubled].iter().enumerate() {
            let (Kind::Card(id) | Kind::Unpaired { id, .. }) = card.kind else { continue };
            let label = Some(self.labels[id as usize].clone());
            let slot = &mut waiting[self.faces[id as usize].index()];
            let sides = match card.kind {
                Kind::Unpaired { is_back: true, .. } => [None, label],
                Kind::Card(_) if is_list => [label.clone(), label],
                Kind::Card(_) if let Some(first) = slot.take() => {
                    entries[first].sides[1] = label;
                    continue;
                }
                Kind::Card(_) => {
                    *slot = Some(entries.len());
                    [label, None]
                }
                _ => [label, None],
            };
            entries.push(Entry { sides, topics: self.cards.topics.get(index) });
        }
        entries
    }
}
