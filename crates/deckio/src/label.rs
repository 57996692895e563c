//! From the text of a cell to the text of a label.

use std::borrow::Cow;
use std::hash::BuildHasher;

use foldhash::quality::FixedState;
use memo_core::Label;
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};
use unicode_segmentation::UnicodeSegmentation;

/// Composing joins at most four characters into one, so longer text can never be a label.
const HOPELESS: usize = 4 * Label::MAX_CHARS;

/// Text that stays below this character is always in NFC.
const FIRST_COMBINING: char = '\u{300}';

/// Marks that show nothing and mean nothing on a card, but come along with pasted text.
fn is_litter(c: char) -> bool {
    matches!(c, '\u{AD}' | '\u{200B}' | '\u{2060}' | '\u{FEFF}')
        || matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// Whether `c` goes when it is at either end of a label. Joiners and direction marks matter inside.
#[inline]
pub(crate) fn is_blank(c: char) -> bool {
    c.is_whitespace()
        || !c.is_ascii()
            && (is_litter(c) || matches!(c, '\u{61C}' | '\u{180E}' | '\u{200C}'..='\u{200F}'))
}

#[inline]
pub(crate) fn trim(text: &str) -> &str {
    match text.as_bytes() {
        [] | [b'!'..=b'~', .., b'!'..=b'~'] | [b'!'..=b'~'] => text,
        _ => text.trim_ascii().trim_matches(is_blank),
    }
}

/// `text` trimmed, with single spaces, and in NFC. Text that is far too long for a label is cut,
/// to a length that is still too long.
pub(crate) fn tidy(text: &str) -> Cow<'_, str> {
    let text = trim(text);
    if is_tidy(text) {
        return text.into();
    }
    let mut after_space = false;
    let spaced = text.chars().filter(|&c| !is_litter(c)).filter_map(|c| {
        let was_space = std::mem::replace(&mut after_space, c.is_whitespace());
        if after_space { (!was_space).then_some(' ') } else { Some(c) }
    });
    spaced.take(HOPELESS + 1).nfc().collect::<String>().into()
}

fn is_tidy(text: &str) -> bool {
    if text.bytes().all(|byte| byte.is_ascii_graphic()) {
        return true;
    }
    let (mut after_space, mut may_compose) = (false, false);
    let is_plain = |c: char| {
        may_compose |= c >= FIRST_COMBINING;
        let was_space = std::mem::replace(&mut after_space, c == ' ');
        if after_space { !was_space } else { !c.is_whitespace() && !is_litter(c) }
    };
    text.len() <= HOPELESS
        && text.chars().all(is_plain)
        && (!may_compose || is_nfc_quick(text.chars()) == IsNormalized::Yes)
}

/// `text` without the selectors that choose between an emoji's plain and coloured forms.
pub(crate) fn without_selectors(text: &str) -> Cow<'_, str> {
    const SELECTORS: [char; 2] = ['\u{FE0E}', '\u{FE0F}'];
    if text.is_ascii() || !text.contains(SELECTORS) {
        return text.into();
    }
    text.replace(SELECTORS, "").into()
}

/// A number that twins share, so that they can be counted without being kept.
pub(crate) fn fingerprint(text: &str) -> u64 {
    FixedState::default().hash_one(without_selectors(&tidy(text)))
}

/// Whether a reader would call `text` one character.
pub(crate) fn is_one_character(text: &str) -> bool {
    text.len() == 1
        || text.len() <= HOPELESS && !text.is_ascii() && text.graphemes(true).nth(1).is_none()
}
