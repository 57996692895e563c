//! When two spellings are one word in two cases.
//!
//! Unicode's case folding is not enough. It parts Turkish `İyi` from `iyi`, and joins `Maße` to
//! `Masse`. So spellings must have the same capitals, and the same small letters wherever both
//! have small ones.

use std::borrow::Cow;

use memo_core::Label;

use crate::cards::interner::LabelId;
use crate::text::label::without_selectors;

/// Each capital of `text`, with the small letter that stands for it there, if one does.
fn letters(text: &str) -> Vec<(char, Option<char>)> {
    let mut letters = Vec::new();
    for c in without_selectors(text).chars() {
        let (c, small) = match c {
            'İ' => ('i', Some('i')),
            'ẞ' => ('ß', Some('ß')),
            'ς' => (c, Some('σ')),
            _ => (c, c.is_lowercase().then_some(c)),
        };
        letters.extend(c.to_uppercase().map(|capital| (capital, small)));
    }
    letters
}

/// What all the spellings of a word share, though different words may share it too.
pub(super) fn folded(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.to_ascii_uppercase().into();
    }
    let plain = without_selectors(text).replace('İ', "i").replace('ẞ', "ß");
    plain.to_uppercase().into()
}

/// The sets of two or more of `alike`, which fold to the same, that are one word.
pub(super) fn same_words(labels: &[Label], alike: &[LabelId]) -> Vec<Vec<LabelId>> {
    /// No language has more words that share their capitals.
    const MOST_WORDS: usize = 8;
    let mut words: Vec<(Vec<Option<char>>, Vec<LabelId>)> = Vec::new();
    for &id in alike {
        let smalls: Vec<_> =
            letters(labels[id as usize].as_str()).into_iter().map(|letter| letter.1).collect();
        let agrees = |known: &[Option<char>]| {
            known
                .iter()
                .zip(&smalls)
                .all(|(one, other)| one.is_none() || other.is_none() || one == other)
        };
        if let Some((known, ids)) = words.iter_mut().find(|word| agrees(&word.0)) {
            known.iter_mut().zip(&smalls).for_each(|(known, small)| *known = known.or(*small));
            ids.push(id);
        } else if words.len() < MOST_WORDS {
            words.push((smalls, vec![id]));
        }
    }
    words.into_iter().map(|(_, ids)| ids).filter(|ids| ids.len() > 1).collect()
}
