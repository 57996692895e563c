//! Which of the lines below a term is its meaning, where entries differ in what else they have.

use super::captions::split_caption;
use crate::label::{ends_sentence, folded, same_name, trim};
use crate::profile::names::{self, Role};
use crate::profile::{Content, differ_in_script};

/// From the likeliest to be the meaning to the least.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    /// A word or a phrase right below the term.
    First,
    /// `Definition: …`.
    Captioned,
    Translated,
    Plain,
    /// A pronunciation, `Example: …`, or the term again.
    Remark,
}

/// Moves the meaning to the second place in `entry`, and drops the remarks below it.
/// `is_translated` is whether most meanings are in another script.
pub(super) fn bring_forward(entry: &mut Vec<String>, is_translated: bool) {
    let [term, lines @ ..] = &entry[..] else { return };
    let is_example = |line: &String| {
        !differ_in_script(term, line)
            && line.len() > 3 * term.len()
            && ends_sentence(line)
            && format!(" {}", folded(line)).contains(&format!(" {}", folded(term)))
    };
    if is_translated && lines.iter().all(is_example) {
        return entry.truncate(1);
    }
    let is_term = |line: &str| {
        let word = line.split('(').next().unwrap_or(line).trim_matches([' ', ':', '.', '"']);
        // Above nothing but an example, it is a meaning that is spelt the same.
        let may_explain =
            |it: &String| it.len() > 3 * line.len() && !folded(it).contains(&folded(term));
        same_name(term, word) && lines.iter().any(may_explain)
    };
    let role = |name: &str| {
        if names::familiarity(name) == 1.0 { names::role(name) } else { Role::Unknown }
    };
    let rank = |line: &str| match split_caption(line).map(|it| (role(it.0), trim(it.1))) {
        Some((Role::Back, meaning)) if !meaning.is_empty() => Rank::Captioned,
        Some((Role::Back | Role::Aside, _)) => Rank::Remark,
        Some((_, text)) if is_term(text) => Rank::Remark,
        _ if is_translated && differ_in_script(term, line) => Rank::Translated,
        _ if Content::of(line) == Content::Phonetics || is_term(line) => Rank::Remark,
        _ if !is_translated && line == lines[0] && is_phrase(line) && !same_name(term, line) => {
            Rank::First
        }
        _ => Rank::Plain,
    };
    let ranks: Vec<Rank> = lines.iter().map(|line| rank(line)).collect();
    let Some((best, index)) = ranks.iter().zip(1..).min().filter(|_| ranks.len() > 1) else {
        return;
    };
    let mut meaning = std::mem::take(&mut entry[index]);
    if let (Rank::Captioned, Some((_, text))) = (best, split_caption(&meaning)) {
        meaning = text.to_owned();
    }
    let mut is_kept = [true].into_iter().chain(ranks.iter().map(|it| *it != Rank::Remark));
    entry.retain(|line| is_kept.next() == Some(true) && !line.is_empty());
    entry.insert(1.min(entry.len()), meaning);
}

fn is_phrase(line: &str) -> bool {
    Content::of(line) == Content::Words
        && !line.ends_with(['.', '。', ')'])
        && !line.contains([':', '：'])
}
