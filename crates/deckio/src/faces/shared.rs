//! The labels that join rows of a pair deck into one face.

use memo_core::Label;

use crate::cards::{Entry, Written};
use crate::interner::LabelId;
use crate::note::{Note, NoteKind, likewise, on, quote};

pub(super) fn note(labels: &[Label], entries: &[Entry]) -> Option<Note> {
    let mut pairs = vec![0u32; labels.len()];
    for (_, [front, back]) in rows(entries) {
        pairs[front as usize] += 1;
        pairs[back as usize] += u32::from(back != front);
    }
    let mut shared = (0..labels.len() as LabelId).filter(|&id| pairs[id as usize] > 1);
    let first = shared.next()?;
    let holders = rows(entries).filter(|(_, pair)| pair.contains(&first));
    let mut lines: Vec<u32> = holders.map(|(line, _)| line).collect();
    lines.dedup();
    let message = format!(
        "{} is in more than one pair, on {}, so each game deals only one of them{}",
        quote(labels[first as usize].as_str()),
        on(&lines),
        likewise(shared.count())
    );
    Some(Note::fact(NoteKind::SharedLabel, message))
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
