//! The rule of clean-up, and the cards that only seem to be twins under it.

use memo_core::{Card, Deck, Face};
use unicode_normalization::UnicodeNormalization;

use super::cleaned::{Cleaned, Removed};
use crate::cards::{Kind, Pile, groups};
use crate::read::Reading;
use crate::report::{Note, NoteKind};
use crate::text::label::{is_dash, script_of};

impl Reading {
    /// Removes every `*`, and the last card of each face that appears an odd number of times.
    /// The rest keep their order.
    pub fn clean(self) -> Cleaned {
        let Self { name, pile, faces, mut notes } = self;
        let mut room = vec![0u32; faces.len()];
        pile.whole().for_each(|card| room[faces[card.label as usize].index()] += 1);
        room.iter_mut().for_each(|copies| *copies -= *copies % 2);
        let (mut cards, mut removed, mut odd) = (Vec::new(), Vec::new(), Vec::new());
        for card in &pile.cards {
            let label = pile.labels.get(card.label as usize).filter(|_| card.kind != Kind::Star);
            match (label.cloned(), faces.get(card.label as usize)) {
                (Some(label), Some(&face)) if card.kind == Kind::Card && room[face.index()] > 0 => {
                    room[face.index()] -= 1;
                    cards.push(Card { face, label });
                }
                (label, _) => {
                    let is_compared = card.kind == Kind::Card && odd.len() < COMPARED;
                    odd.extend(is_compared.then_some(card.label));
                    removed.push(Removed { place: pile.place(card), label });
                }
            }
        }
        notes.extend(look_alikes(&pile, &faces, &odd).take(3));
        let Pile { plan, unused, .. } = { pile };
        #[expect(clippy::expect_used, reason = "the property tests hold clean-up to this")]
        let deck = Deck::new(cards).expect("faces are even, and reading limits them");
        Cleaned { name, plan, deck, removed, unused, notes }
    }
}

/// How many odd labels, and how many others, are compared. No deck typed by hand has more.
const COMPARED: usize = 2_000;

/// `O` and `0`, or a Latin and a Cyrillic `A`, by Unicode's table of confusable characters.
fn look_alikes<'a>(
    pile: &'a Pile,
    faces: &'a [Face],
    odd: &'a [u32],
) -> impl Iterator<Item = Note> + 'a {
    let others = pile.whole().map(|card| card.label).take(2 * COMPARED);
    let labels = std::collections::BTreeSet::from_iter(odd.iter().copied().chain(others));
    let skeleton = |text: &str| {
        let plain: String = text.nfkc().map(|c| if is_dash(c) { '-' } else { c }).collect();
        unicode_security::skeleton(&plain).collect()
    };
    groups(pile, labels.into_iter(), skeleton).into_iter().filter_map(move |mut group| {
        group.sort_by_key(|label| !odd.contains(label));
        let texts = [group[0], group[1]].map(|label| pile.text(label));
        // Where both have twins, only letters of two alphabets would puzzle a player.
        let differ = script_of(&texts[0]).zip(script_of(&texts[1])).is_some_and(|(a, b)| a != b);
        let matters = odd.contains(&group[0])
            || differ && faces[group[0] as usize] != faces[group[1] as usize];
        matters.then(|| NoteKind::LookAlike(texts).into())
    })
}
