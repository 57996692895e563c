//! Different spellings of one label.

use std::borrow::Cow;
use std::cmp::Reverse;

use caseless::Caseless;
use memo_core::Label;
use unicode_normalization::UnicodeNormalization;

use super::groups;
use crate::interner::LabelId;
use crate::label::without_selectors;
use crate::note::{Remark, quote};
use crate::pile::{Entry, Written};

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
    remarks: &mut Vec<Remark>,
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
    let (joined, kept): (Vec<_>, Vec<_>) =
        groups(labels, in_use, folded).into_iter().partition(|group| always || saves_a_pair(group));

    respell(labels, entries, &joined, |group| {
        let commonest = group.iter().min_by_key(|&&id| (Reverse(copies(id)), &labels[id as usize]));
        *commonest.unwrap_or(&group[0])
    });
    let quoted =
        |group: &[LabelId]| group.iter().map(|&id| quote(labels[id as usize].as_str())).collect();
    if let ([first, others @ ..], false) = (joined.as_slice(), always) {
        remarks.push(Remark::CaseMerged { spellings: quoted(first), others: others.len() });
    }
    if let [first, others @ ..] = kept.as_slice() {
        remarks.push(Remark::CaseKept { spellings: quoted(first), others: others.len() });
    }
}

/// Unicode's canonical caseless form.
fn folded(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.to_ascii_lowercase().into();
    }
    without_selectors(text).nfd().default_case_fold().nfd().collect::<String>().into()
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
