//! Cards that only seem to be twins: `O` and `0`, or a Latin and a Cyrillic `A`.

use std::borrow::Cow;

use memo_core::{Face, Label};
use unicode_normalization::UnicodeNormalization;

use crate::cards::LabelId;
use crate::cards::faces::groups;
use crate::report::{Note, NoteKind};
use crate::text::label::{is_dash, script_of};

/// How many odd labels, and how many others, are compared. No deck typed by hand has more.
const COMPARED: usize = 2_000;
const MOST_NOTES: usize = 3;

pub(super) fn notes(
    labels: &[Label],
    faces: &[Face],
    odd: &[LabelId],
    kept: impl Iterator<Item = LabelId>,
) -> Vec<Note> {
    let mut odd = odd[..odd.len().min(COMPARED)].to_vec();
    odd.sort_unstable();
    let is_odd = |id: &LabelId| odd.binary_search(id).is_ok();
    let ids = odd.iter().copied().chain(kept.filter(|id| !is_odd(id)).take(COMPARED));
    // Where both have twins, only letters of two alphabets would puzzle a player.
    let script = |id: LabelId| script_of(labels[id as usize].as_str());
    let matters = |group: &Vec<LabelId>| {
        let (one, other) = (group[0], group[1]);
        let differ = script(one).zip(script(other)).is_some_and(|(a, b)| a != b);
        group.iter().any(is_odd) || differ && faces[one as usize] != faces[other as usize]
    };
    let note = |mut group: Vec<LabelId>| {
        group.sort_by_key(|id| !is_odd(id));
        NoteKind::LookAlike([0, 1].map(|index| labels[group[index] as usize].to_string())).into()
    };
    groups(labels, ids, skeleton).into_iter().filter(matters).map(note).take(MOST_NOTES).collect()
}

/// What `text` looks like, by Unicode's table of confusable characters.
fn skeleton(text: &str) -> Cow<'_, str> {
    let plain: String = text.nfkc().map(|c| if is_dash(c) { '-' } else { c }).collect();
    unicode_security::skeleton(&plain).collect::<String>().into()
}
