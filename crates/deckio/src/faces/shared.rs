//! The labels that join rows of a pair deck into one face.

use memo_core::Label;

use crate::interner::LabelId;
use crate::note::{Remark, quote};
use crate::pile::{Entry, Written};

/// Each of the first few gets a remark, and the last remark counts the rest.
const SHOWN: usize = 3;

pub(super) fn remarks(labels: &[Label], entries: &[Entry]) -> Vec<Remark> {
    let mut pairs = vec![0u32; labels.len()];
    for (_, [front, back]) in rows(entries) {
        pairs[front as usize] += 1;
        pairs[back as usize] += u32::from(back != front);
    }
    let shared = || (0..labels.len() as LabelId).filter(|&id| pairs[id as usize] > 1);
    let others = shared().count().saturating_sub(SHOWN);
    let remark = |(index, id): (usize, LabelId)| {
        let mut lines: Vec<u32> =
            rows(entries).filter(|(_, pair)| pair.contains(&id)).map(|(line, _)| line).collect();
        lines.dedup();
        let others = if index + 1 == SHOWN { others } else { 0 };
        Remark::SharedLabel { label: quote(labels[id as usize].as_str()), lines, others }
    };
    shared().take(SHOWN).enumerate().map(remark).collect()
}

/// Each whole row's line and labels.
pub(super) fn rows(entries: &[Entry]) -> impl Iterator<Item = (u32, [LabelId; 2])> {
    let mut cards = entries.iter().filter_map(|entry| match entry.written {
        Written::Card(id) => Some((entry.line, id)),
        Written::Star | Written::Unpaired(_) => None,
    });
    std::iter::from_fn(move || {
        let ((line, front), (_, back)) = (cards.next()?, cards.next()?);
        Some((line, [front, back]))
    })
}
