//! Which labels are one face.

mod case;
mod groups;
mod spelling;

pub(crate) use groups::groups;
use memo_core::{Face, Label};

use super::interner::LabelId;
use super::pile::Cards;
use crate::options::{Case, Format};
use crate::report::{Note, NoteKind};

/// Gives each card its settled spelling, and returns each label's face. Faces are numbered
/// below the number of labels.
pub(crate) fn assign(
    labels: &[Label],
    cards: &mut Cards,
    format: Format,
    case: Option<Case>,
    notes: &mut Vec<Note>,
) -> Vec<Face> {
    spelling::join_emoji_forms(labels, &mut cards.written);
    let mut leaders: Vec<LabelId> = (0..labels.len() as LabelId).collect();
    if format.gives_pairs() {
        notes.extend((case == Some(Case::Ignore)).then(|| NoteKind::CaseInPairs.into()));
        notes.extend(shared_label(labels, cards).map(Note::from));
        // Union-find: the two cards of a row share a face, and so do rows that share a label.
        for (_, [front, back]) in cards.pairs() {
            let (front, back) = (leader(&mut leaders, front), leader(&mut leaders, back));
            leaders[front.max(back) as usize] = front.min(back);
        }
    } else if case != Some(Case::Sensitive) {
        spelling::join_cases(labels, &mut cards.written, case == Some(Case::Ignore), notes);
    }
    (0..labels.len() as LabelId).map(|id| Face(leader(&mut leaders, id))).collect()
}

fn leader(leaders: &mut [LabelId], mut id: LabelId) -> LabelId {
    while leaders[id as usize] != id {
        leaders[id as usize] = leaders[leaders[id as usize] as usize];
        id = leaders[id as usize];
    }
    id
}

fn shared_label(labels: &[Label], cards: &Cards) -> Option<NoteKind> {
    let mut pairs = vec![0u32; labels.len()];
    for (_, [front, back]) in cards.pairs() {
        pairs[front as usize] += 1;
        pairs[back as usize] += u32::from(back != front);
    }
    let mut shared = (0..labels.len() as LabelId).filter(|&id| pairs[id as usize] > 1);
    let first = shared.next()?;
    let holders = cards.pairs().filter(|(_, pair)| pair.contains(&first));
    Some(NoteKind::SharedLabel {
        label: labels[first as usize].to_string(),
        places: holders.map(|(index, _)| cards.place(index)).collect(),
        others: shared.count(),
    })
}
