//! Different spellings of one label.

use std::borrow::Cow;
use std::cmp::Reverse;

use memo_core::Label;

use super::case;
use super::groups::groups;
use crate::cards::interner::LabelId;
use crate::cards::pile::{Kind, Written};
use crate::options::{Case, Remedy};
use crate::report::{Note, NoteKind};
use crate::text::label::without_selectors;

/// An emoji with and without a variation selector is one label, in its first spelling.
pub(super) fn join_emoji_forms(labels: &[Label], cards: &mut [Written]) {
    let has_selector = |label: &Label| matches!(without_selectors(label.as_str()), Cow::Owned(_));
    if labels.iter().any(has_selector) {
        let groups = groups(labels, 0..labels.len() as LabelId, without_selectors);
        respell(labels, cards, &groups, |group| group[0]);
    }
}

/// Spellings that differ only in case become one if `always`, or if that saves a pair.
pub(super) fn join_cases(
    labels: &[Label],
    cards: &mut [Written],
    always: bool,
    notes: &mut Vec<Note>,
) {
    let mut copies = vec![0u32; labels.len()];
    for card in &*cards {
        if let Kind::Card(id) = card.kind {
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

    respell(labels, cards, &joined, |group| {
        let commonest = group.iter().min_by_key(|&&id| (Reverse(copies(id)), &labels[id as usize]));
        *commonest.unwrap_or(&group[0])
    });
    let note = |groups: &[Vec<LabelId>], are_joined: bool| {
        let (first, others) = groups.split_first()?;
        let spellings = first.iter().map(|&id| labels[id as usize].to_string()).collect();
        let remedy = Remedy::Case(if are_joined { Case::Sensitive } else { Case::Ignore });
        let kind = NoteKind::Case { spellings, are_joined, others: others.len() };
        Some(Note { kind, offers: vec![remedy.into()] })
    };
    notes.extend(note(&joined, true).filter(|_| !always));
    notes.extend(note(&kept, false));
}

fn respell(
    labels: &[Label],
    cards: &mut [Written],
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
    for card in cards {
        if let Kind::Card(id) | Kind::Unpaired { id, .. } = &mut card.kind {
            *id = spelling[*id as usize];
        }
    }
}
