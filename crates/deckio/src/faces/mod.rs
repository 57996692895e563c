//! Which labels are one face.

mod groups;
mod shared;
mod spelling;

pub(crate) use groups::groups;
use memo_core::{Face, Label};

use crate::interner::LabelId;
use crate::note::Remark;
use crate::pile::Entry;
use crate::{Case, Format};

/// Gives each card its settled spelling, and returns each label's face. Faces are numbered
/// below the number of labels.
pub(crate) fn assign(
    labels: &[Label],
    entries: &mut [Entry],
    format: Format,
    case: Option<Case>,
    remarks: &mut Vec<Remark>,
) -> Vec<Face> {
    spelling::join_emoji_forms(labels, entries);
    let mut leaders: Vec<LabelId> = (0..labels.len() as LabelId).collect();
    if format == Format::Pairs {
        remarks.extend((case == Some(Case::Ignore)).then_some(Remark::CaseInPairs));
        join_pairs(entries, &mut leaders);
        remarks.extend(shared::remarks(labels, entries));
    } else if case != Some(Case::Sensitive) {
        spelling::join_cases(labels, entries, case == Some(Case::Ignore), remarks);
    }
    (0..labels.len() as LabelId).map(|id| Face(leader(&mut leaders, id))).collect()
}

/// Union-find: the two cards of a row share a face, and so do rows that share a label.
fn join_pairs(entries: &[Entry], leaders: &mut [LabelId]) {
    for (_, [front, back]) in shared::rows(entries) {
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
