//! Which labels are one face.

use std::cmp::Reverse;

use memo_core::Face;

use super::pile::{Pile, fingerprint};
use crate::options::{Case, Remedy};
use crate::report::{Note, NoteKind, Offer};

/// These choose between an emoji's plain and coloured forms.
const SELECTORS: [char; 2] = ['\u{FE0E}', '\u{FE0F}'];

/// The sets of two or more `labels` that have one `key`, all in order of first appearance.
pub(crate) fn groups(
    pile: &Pile,
    labels: impl Iterator<Item = u32>,
    key: impl Fn(&str) -> String,
) -> Vec<Vec<u32>> {
    let mut hashed: Vec<_> =
        labels.map(|id| (fingerprint(&key(pile.labels[id as usize].as_str())), id)).collect();
    hashed.sort_unstable();
    let alike = hashed.chunk_by(|one, next| one.0 == next.0).filter(|run| run.len() > 1);
    let mut groups: Vec<Vec<u32>> =
        alike.map(|run| run.iter().map(|own| own.1).collect()).collect();
    groups.sort_unstable();
    groups
}

impl Pile {
    /// Gives each card its settled spelling, and returns each label's face.
    pub(crate) fn assign_faces(&mut self, case: Option<Case>, notes: &mut Vec<Note>) -> Vec<Face> {
        let all = 0..self.labels.len() as u32;
        if self.labels.iter().any(|label| label.as_str().contains(SELECTORS)) {
            self.respell(&groups(self, all.clone(), |text| text.replace(SELECTORS, "")), |_| 0);
        }
        let mut leaders: Vec<u32> = all.clone().collect();
        if self.plan.format.gives_pairs() {
            notes.extend((case == Some(Case::Ignore)).then(|| NoteKind::CaseInPairs.into()));
            notes.extend(self.shared_label().map(Note::from));
            // Union-find: the two cards of a row share a face, and so do rows that share a label.
            for (_, pair) in self.pairs() {
                let [front, back] = pair.map(|label| leader(&mut leaders, label));
                leaders[front.max(back) as usize] = front.min(back);
            }
        } else if case != Some(Case::Sensitive) {
            self.join_cases(case == Some(Case::Ignore), notes);
        }
        all.map(|label| Face(leader(&mut leaders, label))).collect()
    }

    /// Spellings that differ only in case become one if `always`, or if that saves a pair.
    fn join_cases(&mut self, always: bool, notes: &mut Vec<Note>) {
        let copies = self.copies();
        let in_use = (0..copies.len() as u32).filter(|&label| copies[label as usize] > 0);
        // Case folding would join `Maße` to `Masse`, and part Turkish `İyi` and `Işık` from theirs.
        let small = |text: &str| text.replace('İ', "i").to_lowercase();
        let alike = groups(self, in_use, |text| format!(" {}", small(text)).replace(" ı", " i"));
        let odd =
            |group: &[u32]| group.iter().filter(|&&own| copies[own as usize] % 2 == 1).count();
        let (joined, kept): (Vec<_>, Vec<_>) =
            alike.into_iter().partition(|group| always || odd(group) > 1);
        for (groups, are_joined, undo) in
            [(&joined, true, Case::Sensitive), (&kept, false, Case::Ignore)]
        {
            if let Some((first, others)) = groups.split_first().filter(|_| !always) {
                let spellings = first.iter().map(|&label| self.text(label)).collect();
                let kind = NoteKind::Case { spellings, are_joined, others: others.len() };
                let offers = vec![Offer { remedy: Remedy::Case(undo), pair: None }];
                notes.push(Note { kind, offers });
            }
        }
        let labels = if joined.is_empty() { return } else { self.labels.clone() };
        self.respell(&joined, |label| (Reverse(copies[label as usize]), &labels[label as usize]));
    }

    /// Gives the cards of each group the spelling with the least `rank`, or else the first.
    fn respell<T: Ord>(&mut self, groups: &[Vec<u32>], rank: impl Fn(u32) -> T) {
        let mut spelling: Vec<u32> = (0..=self.labels.len() as u32).collect();
        for group in groups {
            let chosen = group.iter().copied().min_by_key(|&label| rank(label));
            group.iter().for_each(|&label| spelling[label as usize] = chosen.unwrap_or(label));
        }
        self.cards.iter_mut().for_each(|card| card.label = spelling[card.label as usize]);
    }

    fn shared_label(&self) -> Option<NoteKind> {
        let mut pairs = self.copies();
        self.pairs()
            .for_each(|(_, [front, back])| pairs[front as usize] -= u32::from(front == back));
        let mut shared = (0..pairs.len() as u32).filter(|&label| pairs[label as usize] > 1);
        let first = shared.next()?;
        let places = self.pairs().filter(|own| own.1.contains(&first)).map(|own| self.place(own.0));
        Some(NoteKind::SharedLabel {
            label: self.text(first),
            places: places.collect(),
            others: shared.count(),
        })
    }
}

fn leader(leaders: &mut [u32], mut label: u32) -> u32 {
    while leaders[label as usize] != label {
        leaders[label as usize] = leaders[leaders[label as usize] as usize];
        label = leaders[label as usize];
    }
    label
}
