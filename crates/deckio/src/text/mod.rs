//! Small facts about text: what a label is, and how a cell is quoted and guarded.

pub(crate) mod cell;
pub(crate) mod label;
pub(crate) mod position;

/// Whether `word` is in `list`, whose words have spaces between them, in any case.
pub(crate) fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known.eq_ignore_ascii_case(word))
}

pub(crate) fn has_extension(name: &str, extensions: &str) -> bool {
    name.rsplit_once('.').is_some_and(|(_, own)| is_among(extensions, own))
}

/// As much of `text` as fits in `bytes`.
pub(crate) fn start_of(text: &str, bytes: usize) -> &str {
    &text[..text.floor_char_boundary(bytes)]
}

/// A user's text for a message: in backticks, printable, and cut short if it is long.
pub(crate) fn quote(text: &str) -> String {
    let graphemes = unicode_segmentation::UnicodeSegmentation::graphemes(start_of(text, 240), true);
    let start = graphemes.take(30).collect::<String>().replace(['\t', '\n'], " ");
    let ellipsis = if start.len() < text.len() { "…" } else { "" };
    format!("`{}{ellipsis}`", memo_core::text::printable(&start))
}
