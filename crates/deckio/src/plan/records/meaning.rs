//! Which of the lines below a term is its meaning, where entries differ in what else they have.

use super::captions::split_caption;
use crate::label::{same_name, trim};
use crate::profile::names::{self, Role};
use crate::profile::{Content, differ_in_script};

/// From the likeliest to be the meaning to the least.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    /// `Definition: …`.
    Captioned,
    Translated,
    Plain,
    /// A pronunciation, `Example: …`, or the term again.
    Remark,
}

/// Moves the meaning to the start of `lines`. `is_translated` is whether most are in another script.
pub(super) fn bring_forward(term: &str, lines: &mut [String], is_translated: bool) {
    let rank = |line: &str| match split_caption(line).map(|it| (names::role(it.0), trim(it.1))) {
        Some((Role::Back, meaning)) if !meaning.is_empty() => Rank::Captioned,
        Some((Role::Back | Role::Aside, _)) => Rank::Remark,
        _ if is_translated && differ_in_script(term, line) => Rank::Translated,
        _ if Content::of(line) == Content::Phonetics => Rank::Remark,
        _ if same_name(term, line) && lines.iter().any(|it| it.len() > 4 * line.len()) => {
            Rank::Remark
        }
        _ => Rank::Plain,
    };
    let ranks = lines.iter().map(|line| rank(line)).zip(0..).filter(|_| lines.len() > 1);
    let Some((rank, index)) = ranks.min() else { return };
    lines[..=index].rotate_right(1);
    if let (Rank::Captioned, Some((_, meaning))) = (rank, split_caption(&lines[0])) {
        lines[0] = meaning.to_owned();
    }
}
