//! Which labels are one face.

mod case;
mod groups;
mod shared;
mod spelling;

pub(crate) use groups::groups;
use memo_core::{Face, Label};

use crate::cards::{Entry, whole_rows};
use crate::interner::LabelId;
use crate::note::{Note, NoteKind};
use crate::spot::SheetStarts;
use crate::{Case, Format};

/// Gives each card its settled spelling, and returns each label's face. Faces are numbered
/// below the number of labels.
pub(crate) fn assign(
    labels: &[Label],
    entries: &mut [Entry],
    sheets: &SheetStarts,
    format: Format,
    case: Option<Case>,
    notes: &mut Vec<Note>,
) -> Vec<Face> {
    spelling::join_emoji_forms(labels, entries);
    let mut leaders: Vec<LabelId> = (0..labels.len() as LabelId).collect();
    if format.gives_pairs() {
        if case == Some(Case::Ignore) {
            let message = "capitals cannot be ignored in a pair deck, where `A,a` is a pair";
            notes.push(Note::fact(NoteKind::Case, message));
        }
        join_pairs(entries, &mut leaders);
        notes.extend(shared::note(labels, entries, sheets));
    } else if case != Some(Case::Sensitive) {
        spelling::join_cases(labels, entries, case == Some(Case::Ignore), notes);
    }
    (0..labels.len() as LabelId).map(|id| Face(leader(&mut leaders, id))).collect()
}

/// Union-find: the two cards of a row share a face, and so do rows that share a label.
fn join_pairs(entries: &[Entry], leaders: &mut [LabelId]) {
    for (_, [front, back]) in whole_rows(entries) {
        let (front, back) = (leader(leaders, front), leader(leaders, back));
        leaders[front.max(back) as usize] = front.min(back);
    }
}

fn leader(leaders: &mut [LabelId], mut id: LabelId) -> LabelId {
    while leaders[id as usize] != id {
        leaders[id as usize] = leaders[leaders[id as usize] as usize];
        id = leaders[id as usize];
    }
    id
}
