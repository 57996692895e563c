//! Where a dictionary's entry turns from the term to its meaning, with no separator to mark it.

use std::ops::Range;

use unicode_script::Script;

use super::cut::remarks;
use crate::label::script;

/// Whether `text` starts with a part of speech, as a dictionary shortens it.
pub(crate) fn starts_with_part_of_speech(text: &str) -> bool {
    const PARTS: &str =
        "n v vt vi a ad adj adv prep conj pron int inter interj num art aux abbr phr";
    let word = text.trim_start_matches(|c: char| c.is_ascii_lowercase());
    let (part, rest) = text.split_at(text.len() - word.len());
    rest.starts_with('.') && PARTS.split(' ').any(|it| it == part)
}

/// The place where the script changes, or else the edge of the remark that it is in. The remark is
/// the meaning, unless more words follow it: `whip (v 鞭打)`, but `go (went 过去式) 去`.
pub(super) fn script_change(text: &str) -> Option<Range<usize>> {
    /// No remark goes on for more bytes.
    const REACH: usize = 400;
    let cut = before_other_script(text)?;
    let near = &text[..text.floor_char_boundary(cut.end + REACH)];
    let Some(remark) = remarks(near).into_iter().find(|it| it.contains(&cut.start)) else {
        return Some(cut);
    };
    let rest = text[remark.end..].trim_start();
    if rest.starts_with(char::is_alphabetic) {
        return Some(remark.end..text.len() - rest.len());
    }
    let bracket = text.floor_char_boundary(remark.start - 1);
    Some(text[..bracket].trim_end().len()..bracket)
}

/// The place before the first word in another script. What a dictionary puts before a meaning goes
/// with the meaning: `cloud [klaʊd] n. 云`.
fn before_other_script(text: &str) -> Option<Range<usize>> {
    let mut letters = text.char_indices().filter_map(|(index, c)| Some((index, script(c)?)));
    let (start, first) = letters.next()?;
    let (change, second) = letters.find(|&(_, other)| other != first)?;
    // A sentence with a gloss in it goes on in its own script.
    let is_own = |word: &&str| word.chars().all(|c| script(c) == Some(first));
    let runs_on = |text: &str| text.split_whitespace().take(64).filter(is_own).nth(4).is_some();
    if runs_on(&text[..change]) && runs_on(&text[change..]) {
        return None;
    }
    let is_abbreviation = |word: &str| {
        word.len() <= 5 && word.ends_with('.') && !word.starts_with(char::is_uppercase)
    };
    let mut front = text[..change].trim_end_matches(|c: char| !c.is_whitespace());
    let glued = &text[front.len()..change];
    let is_aside =
        glued.contains(']') || glued.split_inclusive('.').next().is_some_and(is_abbreviation);
    // The `DVD` of `DVD player DVD播放器` is carried over into the meaning.
    let is_carried_over = || {
        glued.chars().all(|c| c.is_ascii_uppercase())
            && front.split(|c: char| !c.is_alphanumeric()).any(|word| word == glued)
    };
    if glued.contains(char::is_alphabetic) && !is_aside && !is_carried_over() {
        // Chinese needs no space before it, but `T恤` is one word.
        let is_word = first != Script::Latin || text[start..change].chars().nth(2).is_some();
        let is_cut = second == Script::Han && is_word;
        let cut = text[..change].trim_end_matches(['(', '[', '（', '【', '〔', '<', '“']).len();
        return is_cut.then_some(cut..cut);
    }
    while let Some((before, word)) = front.trim_end().rsplit_once(char::is_whitespace)
        && before.matches('(').count() <= before.matches(')').count()
        && (is_abbreviation(word) || word.starts_with(['[', '/', '&']))
    {
        front = before;
    }
    let mut end = front.trim_end().len();
    // `cloud / klaʊd / 云` is not cut between its slashes.
    if front.matches('/').count() == 1 && text[end..].trim_start().starts_with('/') {
        end += text[end..].find('/').map_or(0, |slash| slash + 1);
    }
    (end > start).then(|| end..text.len() - text[end..].trim_start().len())
}

/// The space after the first brackets or slashes that stand apart, or before a part of speech.
pub(super) fn beside_aside(text: &str) -> Option<Range<usize>> {
    /// No term and its aside have more bytes.
    const REACH: usize = 120;
    let start = &text[..text.floor_char_boundary(REACH)];
    let space = start.match_indices(' ').find_map(|(space, _)| {
        let (front, rest) = (&start[..space], &start[space + 1..]);
        let close = match rest.chars().next().filter(|_| !front.trim().is_empty())? {
            '(' => ") ",
            '[' => "] ",
            '/' if !rest.starts_with("/ ") => "/ ",
            _ => {
                let word = rest.split_once(' ')?.0;
                return (starts_with_part_of_speech(word) && word.ends_with('.')).then_some(space);
            }
        };
        Some(space + 2 + rest.find(close)?)
    })?;
    Some(space..space + 1)
}

/// The bracket that opens the end of `text`, or once that is cut off, the one that closes it.
pub(super) fn final_brackets(text: &str) -> Option<Range<usize>> {
    let (inside, open, close) = [('(', ')'), ('[', ']'), ('（', '）')]
        .into_iter()
        .find_map(|(open, close)| Some((text.trim_end().strip_suffix(close)?, open, close)))?;
    let is_back = inside.matches(open).count() <= inside.matches(close).count();
    let opens = || inside.match_indices(open).map(|it| it.0).filter(|&it| it > 0 && !is_back);
    // In `ami(e) (friend)`, the one after a space.
    let start = opens().find(|&it| inside[..it].ends_with(' ')).or_else(|| opens().next());
    Some(start.map_or(inside.len()..inside.len() + close.len_utf8(), |it| it..it + open.len_utf8()))
}
