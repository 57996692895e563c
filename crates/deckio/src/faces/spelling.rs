//! Different spellings of one label.

use std::borrow::Cow;
use std::cmp::Reverse;

use memo_core::Label;

use super::{case, groups};
use crate::Case;
use crate::cards::{Entry, Written};
use crate::interner::LabelId;
use crate::label::without_selectors;
use crate::note::{Note, NoteKind, Remedy, likewise, quote, some_of};

/// An emoji with and without a variation selector is one label, in its first spelling.
pub(super) fn join_emoji_forms(labels: &[Label], entries: &mut [Entry]) {
    let has_selector = |label: &Label| matches!(without_selectors(label.as_str()), Cow::Owned(_));
    if labels.iter().any(has_selector) {
        let groups = groups(labels, 0..labels.len() as LabelId, without_selectors);
        respell(labels, entries, &groups, |group| group[0]);
    }
}

/// Spellings that differ only in case become one if `always`, or if that saves a pair.
pub(super) fn join_cases(
    labels: &[Label],
    entries: &mut [Entry],
    always: bool,
    notes: &mut Vec<Note>,
) {
    let mut copies = vec![0u32; labels.len()];
    for entry in &*entries {
        if let Written::Card(id) = entry.written {
            copies[id as usize] += 1;
        }
    }
    let copies = |id: LabelId| copies[id as usize];
    let in_use = (0..labels.len() as LabelId).filter(|&id| copies(id) > 0);
    let saves_a_pair =
        |group: &[LabelId]| group.iter().filter(|&&id| copies(id) % 2 == 1).count() > 1;
    let alike = groups(labels, in_use, case::folded).into_iter();
    let words = alike.flat_map(|group| case::same_words(labels, &group));
    let (joined, kept): (Vec<_>, Vec<_>) = words.partition(|group| always || saves_a_pair(group));

    respell(labels, entries, &joined, |group| {
        let commonest = group.iter().min_by_key(|&&id| (Reverse(copies(id)), &labels[id as usize]));
        *commonest.unwrap_or(&group[0])
    });
    let note = |groups: &[Vec<LabelId>], verdict: &str, remedy: Case| {
        let (first, others) = groups.split_first()?;
        let spellings = first.iter().map(|&id| quote(labels[id as usize].as_str()));
        let message =
            format!("{} are {verdict}{}", some_of(spellings, first.len()), likewise(others.len()));
        Some(Note::fact(NoteKind::Case, message).offering([Remedy::Case(remedy)]))
    };
    if !always {
        notes.extend(note(&joined, "read as one face", Case::Sensitive));
    }
    notes.extend(note(&kept, "different faces", Case::Ignore));
}

fn respell(
    labels: &[Label],
    entries: &mut [Entry],
    groups: &[Vec<LabelId>],
    choose: impl Fn(&[LabelId]) -> LabelId,
) {
    if groups.is_empty() {
        return;
    }
    let mut spelling: Vec<LabelId> = (0..labels.len() as LabelId).collect();
    for group in groups {
        let chosen = choose(group);
        group.iter().for_each(|&id| spelling[id as usize] = chosen);
    }
    for entry in entries {
        if let Written::Card(id) | Written::Unpaired(id) = &mut entry.written {
            *id = spelling[*id as usize];
        }
    }
}
