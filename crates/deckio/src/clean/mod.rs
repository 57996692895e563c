//! Clean-up: from what was written to a deck that can be played.

mod cleaned;
mod look_alike;
mod summary;

pub use cleaned::{Cleaned, Reason, Removed};
use memo_core::{Card, Deck};

use crate::cards::{Kind, LabelId};
use crate::options::Format;
use crate::read::Reading;

impl Reading {
    /// Removes every `*`, and the last card of each face that appears an odd number of times.
    /// The rest keep their order.
    pub fn clean(self) -> Cleaned {
        let Self { name, plan, labels, faces, cards: written, unused, mut notes } = self;
        let mut copies = vec![0u32; labels.len()];
        for card in &written.written {
            if let Kind::Card(id) = card.kind {
                copies[faces[id as usize].index()] += 1;
            }
        }
        let mut room: Vec<u32> = copies.iter().map(|copies| copies - copies % 2).collect();
        let mut cards = Vec::with_capacity(room.iter().sum::<u32>() as usize);
        let (mut removed, mut odd) = (Vec::new(), Vec::new());
        for (index, card) in written.written.iter().enumerate() {
            let (Kind::Card(id) | Kind::Unpaired { id, .. }) = card.kind else {
                removed.push(Removed { place: written.place(index), label: None });
                continue;
            };
            let (face, label) = (faces[id as usize], labels[id as usize].clone());
            if matches!(card.kind, Kind::Card(_)) && room[face.index()] > 0 {
                room[face.index()] -= 1;
                cards.push(Card { face, label });
            } else {
                removed.push(Removed { place: written.place(index), label: Some(label) });
                odd.push(id);
            }
        }

        let format = if plan.format.gives_pairs() { Format::Pairs } else { plan.format };
        let kept =
            (0..labels.len() as LabelId).filter(|&id| copies[faces[id as usize].index()] > 1);
        let alone = if format == Format::Pairs { &[][..] } else { &odd };
        notes.extend(look_alike::notes(&labels, &faces, alone, kept));
        drop((written, labels));
        #[expect(clippy::expect_used, reason = "the property tests hold clean-up to this")]
        let deck =
            Deck::new(cards).expect("faces are even, each label has one, and reading limits them");
        Cleaned { name, format, plan, deck, removed, unused, notes }
    }
}
