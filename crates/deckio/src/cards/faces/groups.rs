//! Finding the labels that are alike in some way.

use std::borrow::Cow;
use std::hash::BuildHasher;

use foldhash::quality::RandomState;
use memo_core::Label;

use crate::cards::interner::LabelId;

/// The sets of two or more of `ids` whose labels have one `key`, all in order of first appearance.
pub(crate) fn groups(
    labels: &[Label],
    ids: impl Iterator<Item = LabelId>,
    key: impl Fn(&str) -> Cow<'_, str>,
) -> Vec<Vec<LabelId>> {
    // Sorting hashes spares a second copy of every label; only those that collide are compared.
    let key_of = |id: LabelId| key(labels[id as usize].as_str());
    let hasher = RandomState::default();
    let mut hashed: Vec<(u64, LabelId)> = ids.map(|id| (hasher.hash_one(key_of(id)), id)).collect();
    hashed.sort_unstable();
    let mut groups = Vec::new();
    for run in hashed.chunk_by(|a, b| a.0 == b.0).filter(|run| run.len() > 1) {
        let mut keyed: Vec<_> = run.iter().map(|&(_, id)| (key_of(id), id)).collect();
        keyed.sort_unstable();
        let alike = keyed.chunk_by(|a, b| a.0 == b.0).filter(|alike| alike.len() > 1);
        groups.extend(alike.map(|alike| alike.iter().map(|&(_, id)| id).collect::<Vec<_>>()));
    }
    groups.sort_unstable();
    groups
}
