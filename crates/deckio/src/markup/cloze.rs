//! Anki's cloze notes: `{{c1::Paris::city}} is in France` is a gap and its answer.

use std::collections::BTreeSet;

use memo_core::Label;

pub(crate) fn has_cloze(text: &str) -> bool {
    text.match_indices('{').any(|(start, _)| opening(&text[start..]).is_some())
}

/// The number in `{{c1::`, and what follows.
fn opening(text: &str) -> Option<(u32, &str)> {
    let digits = text.strip_prefix("{{c")?;
    let rest = digits.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((digits[..digits.len() - rest.len()].parse().ok()?, rest.strip_prefix("::")?))
}

/// One pair for each number, as Anki makes one card for each.
pub(crate) fn pairs(note: &str) -> Vec<[String; 2]> {
    // No card could show more of a note than this.
    let note = crate::text::start_of(note, 1 << 13);
    let openings = note.match_indices("{{c").filter_map(|(start, _)| opening(&note[start..]));
    let numbers: BTreeSet<u32> = openings.map(|(number, _)| number).collect();
    numbers.into_iter().map(|number| pair(note, number)).collect()
}

fn pair(note: &str, asked: u32) -> [String; 2] {
    let (mut text, mut answers, mut open, mut rest) = (String::new(), Vec::new(), Vec::new(), note);
    let mut first_gap = None;
    while let Some(c) = rest.chars().next() {
        if let Some((number, after)) = opening(rest) {
            open.push((number, text.len()));
            rest = after;
        } else if let Some(after) = rest.strip_prefix("}}")
            && let Some((number, start)) = open.pop()
        {
            let inside = text.split_off(start);
            let (answer, hint) = inside.split_once("::").unwrap_or((&inside, "…"));
            if number == asked {
                first_gap = first_gap.or(Some(text.chars().count()));
                text += &format!("[{hint}]");
                answers.push(answer.to_owned());
            } else {
                text += answer;
            }
            rest = after;
        } else {
            text.push(c);
            rest = &rest[c.len_utf8()..];
        }
    }
    answers.dedup();
    // A long note is cut at its end, so its start must make room for the gap.
    let excess = first_gap.unwrap_or(0).saturating_sub(Label::MAX_CHARS * 3 / 4);
    if excess > 0 && text.chars().count() > Label::MAX_CHARS {
        text = format!("…{}", text.chars().skip(excess).collect::<String>());
    }
    [text, answers.join(", ")]
}
