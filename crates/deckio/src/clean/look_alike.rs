//! Odd cards that only seem to have a twin: `O` and `0`, or a Latin and a Cyrillic `A`.

use std::borrow::Cow;

use memo_core::Label;
use unicode_normalization::UnicodeNormalization;

use crate::faces::groups;
use crate::interner::LabelId;
use crate::note::{Remark, quote};

/// How many odd labels, and how many others, are compared. No deck typed by hand has more.
const COMPARED: usize = 10_000;
const MOST_REMARKS: usize = 3;

pub(super) fn remarks(
    labels: &[Label],
    odd: &[LabelId],
    kept: impl Iterator<Item = LabelId>,
) -> Vec<Remark> {
    if odd.is_empty() {
        return Vec::new();
    }
    let mut odd = odd[..odd.len().min(COMPARED)].to_vec();
    odd.sort_unstable();
    let is_odd = |id: &LabelId| odd.binary_search(id).is_ok();
    let ids = odd.iter().copied().chain(kept.filter(|id| !is_odd(id)).take(COMPARED));
    let remark = |mut group: Vec<LabelId>| {
        group.sort_by_key(|id| !is_odd(id));
        let [one, other] = [0, 1].map(|index| labels[group[index] as usize].as_str());
        let labels = [described(one, other), described(other, one)];
        is_odd(&group[0]).then_some(Remark::LookAlike { labels })
    };
    groups(labels, ids, skeleton).into_iter().filter_map(remark).take(MOST_REMARKS).collect()
}

/// What `text` looks like, by Unicode's table of confusable characters.
fn skeleton(text: &str) -> Cow<'_, str> {
    let plain: String =
        text.nfkc().map(|c| if crate::syntax::is_dash(c) { '-' } else { c }).collect();
    unicode_security::skeleton(&plain).collect::<String>().into()
}

/// `label`, with the code of its first character that `other` does not share.
fn described(label: &str, other: &str) -> String {
    let mut others = other.chars();
    match label.chars().find(|&c| others.next() != Some(c)) {
        Some(c) => format!("{} (U+{:04X})", quote(label), u32::from(c)),
        None => quote(label),
    }
}
