//! The labels that join rows of a pair deck into one face.

use memo_core::Label;

use crate::cards::{Entry, whole_rows};
use crate::interner::LabelId;
use crate::note::{Note, NoteKind, likewise, quote};
use crate::spot::{SheetStarts, on};

pub(super) fn note(labels: &[Label], entries: &[Entry], sheets: &SheetStarts) -> Option<Note> {
    let mut pairs = vec![0u32; labels.len()];
    for (_, [front, back]) in whole_rows(entries) {
        pairs[front as usize] += 1;
        pairs[back as usize] += u32::from(back != front);
    }
    let mut shared = (0..labels.len() as LabelId).filter(|&id| pairs[id as usize] > 1);
    let first = shared.next()?;
    let holders = whole_rows(entries).filter(|(_, pair)| pair.contains(&first));
    let message = format!(
        "{} is in more than one pair, on {}, so each game deals only one of them{}",
        quote(labels[first as usize].as_str()),
        on(holders.map(|(index, _)| sheets.spot(index, entries[index].line))),
        likewise(shared.count())
    );
    Some(Note::fact(NoteKind::SharedLabel, message))
}
