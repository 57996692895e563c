//! From the text of a cell to the text of a label.

use std::borrow::Cow;

use memo_core::Label;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::canonical_combining_class;
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

/// Composing joins at most four characters into one, so longer text can never be a label.
const HOPELESS: usize = 4 * Label::MAX_CHARS;

/// Marks that show nothing and mean nothing on a card, but come along with pasted text.
fn is_litter(c: char) -> bool {
    matches!(c, '\u{AD}' | '\u{200B}' | '\u{2060}' | '\u{FEFF}')
        || matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// Whether `c` goes when it is at either end of a label. Joiners and direction marks matter inside.
pub(crate) fn is_blank(c: char) -> bool {
    c.is_whitespace()
        || is_litter(c)
        || matches!(c, '\u{61C}' | '\u{180E}' | '\u{200C}'..='\u{200F}')
}

/// A last joiner after a virama stays, as it chooses a letter: `അവന്‍` is "he", `അവന്` "to him".
pub(crate) fn trim(text: &str) -> &str {
    const VIRAMA: u8 = 9;
    if let [] | [b'!'..=b'~', .., b'!'..=b'~'] = text.as_bytes() {
        return text;
    }
    let text = text.trim_ascii().trim_start_matches(is_blank);
    let kept = text.trim_end_matches(is_blank);
    let joins = text[kept.len()..].starts_with('\u{200D}')
        && kept.ends_with(|c| canonical_combining_class(c) == VIRAMA);
    if joins { &text[..kept.len() + '\u{200D}'.len_utf8()] } else { kept }
}

/// The start of `text`, which is too long for a label, up to the end of a word and with `…`.
pub(crate) fn shortened(text: &str) -> String {
    let room = text.char_indices().nth(Label::MAX_CHARS - 1).map_or(text.len(), |(end, _)| end);
    let ends = text.grapheme_indices(true).map(|(start, _)| start).take_while(|&end| end <= room);
    let end = ends.last().filter(|&end| end > 0).unwrap_or(room);
    // Chinese and Thai have no spaces to cut at.
    let word = text[..text.ceil_char_boundary(end + 1)].rfind(' ').filter(|&word| word > end / 2);
    format!("{}…", text[..word.unwrap_or(end)].trim_end_matches([' ', ',', ';', ':']))
}

/// `text` trimmed, with single spaces, and in NFC. Text that is far too long for a label is cut,
/// to a length that is still too long.
pub(crate) fn tidy(text: &str) -> Cow<'_, str> {
    let text = trim(text);
    // Nothing below U+0300 composes.
    let is_plain = |c| matches!(c, ' '..='~' | '\u{AE}'..'\u{300}');
    if text.len() <= HOPELESS && text.chars().all(is_plain) && !text.contains("  ") {
        return text.into();
    }
    let mut after_space = false;
    let spaced = text.chars().filter(|&c| !is_litter(c)).filter_map(|c| {
        let was_space = std::mem::replace(&mut after_space, c.is_whitespace());
        if after_space { (!was_space).then_some(' ') } else { Some(c) }
    });
    spaced.take(HOPELESS + 1).nfc().collect::<String>().into()
}

/// Whether a reader would call `text` one character.
pub(crate) fn is_one_character(text: &str) -> bool {
    (1..=HOPELESS).contains(&text.len()) && text.graphemes(true).nth(1).is_none()
}

/// The script of a letter. Japanese mixes three, which count as one, and phonetics borrow Greek.
pub(crate) fn script(c: char) -> Option<Script> {
    match c.script() {
        Script::Common | Script::Inherited | Script::Unknown => None,
        Script::Greek if matches!(c, 'θ' | 'β' | 'χ') => None,
        Script::Hiragana | Script::Katakana => Some(Script::Han),
        script => Some(script),
    }
}

/// The script of the letters in `text`. Any other outranks Latin, which abbreviations are in.
pub(crate) fn script_of(text: &str) -> Option<Script> {
    let mut scripts = text.chars().filter_map(script);
    scripts.clone().find(|&script| script != Script::Latin).or_else(|| scripts.next())
}

pub(crate) fn is_in_capitals(text: &str) -> bool {
    text.len() > 1 && text.contains(char::is_uppercase) && !text.contains(char::is_lowercase)
}

pub(crate) fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '−' | '－')
}

/// `text` in lower case, without the accents of Latin, Greek and Cyrillic letters.
pub(crate) fn folded(text: &str) -> String {
    let plain = text.nfd().filter(|c| !matches!(c, '\u{300}'..='\u{36F}'));
    plain.flat_map(char::to_lowercase).nfc().collect::<String>().replace('ı', "i").replace('ł', "l")
}

/// Whether a name that a user typed is one in a file.
pub(crate) fn same_name(one: &str, other: &str) -> bool {
    tidy(one).to_lowercase() == tidy(other).to_lowercase()
}
