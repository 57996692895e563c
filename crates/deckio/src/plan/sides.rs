//! The sides of a pair are the two columns that are full, varied and made of words.

use unicode_script::Script;

use super::header::Header;
use super::names::{self, Role};
use super::profile::{ColumnProfile, Content, Profile};
use crate::text::label::{folded, script_of};

/// Sides usually come first, so each good column takes this much off the later ones.
const LATER: f64 = 0.9;
/// Another two columns are offered if they score this share of the best.
const RIVAL: f64 = 0.45;

/// The best two of the columns with these `numbers`, and the next best if they are close.
pub(super) fn best(
    numbers: &[usize],
    profile: &Profile,
    header: Option<&Header>,
) -> Vec<[usize; 2]> {
    let (mut likelihood, mut term, mut ranked) = (1.0, None, Vec::new());
    for &number in numbers {
        let column = profile.get(&number);
        let worth =
            column.map_or(0.01, |column| worth(column, role(number, column, header), profile));
        ranked.push((number, worth * likelihood));
        // A verb's many forms count as one column, and leave room for its meaning.
        let good = column.filter(|_| worth >= 0.7);
        let is_new = good.is_some_and(|good| term.is_none_or(|term| !is_a_form(term, good)));
        likelihood *= if is_new { LATER } else { 0.995 };
        term = term.or(good);
    }
    ranked.sort_by(|one, other| other.1.total_cmp(&one.1));
    ranked.truncate(8);
    ranked.sort_by_key(|&(number, _)| number);

    let mut pairs = Vec::new();
    for (index, &(front, front_worth)) in ranked.iter().enumerate() {
        for &(back, back_worth) in &ranked[index + 1..] {
            let columns = profile.get(&front).zip(profile.get(&back)).filter(|_| ranked.len() > 2);
            let fit = columns.map_or(1.0, |(front, back)| fit(front, back));
            pairs.push(([front, back], front_worth * back_worth * fit));
        }
    }
    pairs.sort_by(|one, other| other.1.total_cmp(&one.1));
    let close = pairs.iter().take(2).filter(|(_, score)| *score >= RIVAL * pairs[0].1);
    close.map(|&(sides, _)| sides).collect()
}

fn role(number: usize, column: &ColumnProfile, header: Option<&Header>) -> Role {
    let Some(Header { names, .. }) = header.filter(|own| own.names.len() > 1) else {
        return Role::Unknown;
    };
    let mut earlier = names.range(..number).map(|own| names::role(own.1)).peekable();
    match names.get(&number).map(|name| names::role(name)) {
        // A second `Translation` is most often an example's.
        Some(Role::Back) if earlier.any(|role| role == Role::Back) => Role::Name,
        // The corner of a table is often left empty, above its terms.
        None if earlier.peek().is_none() && column.content == Some(Content::Words) => Role::Side,
        role => role.unwrap_or(Role::Aside),
    }
}

/// How good a side `column` would make: 1 for full, varied words under no name.
fn worth(column: &ColumnProfile, role: Role, profile: &Profile) -> f64 {
    let is_year = |cell: &str| cell.parse().is_ok_and(|year: u32| (1000..2100).contains(&year));
    let has_tones = |cell: &str| cell.contains(|c| "āēīōūǖǎěǐǒǔǚǘǜáéíóúàèìòù".contains(c));
    let is_pinyin = profile.values().any(|other| other.script == Some(Script::Han))
        && column.share(has_tones) > 0.7;
    let content = match column.content {
        _ if is_pinyin => 0.35,
        Some(Content::Words) if column.filled().all(|cell| cell.len() == 1) => 0.35,
        Some(Content::Number) if column.share(is_year) == 1.0 && role != Role::Aside => 1.0,
        Some(Content::Words) | None => 1.0,
        Some(Content::Phonetics | Content::Number | Content::Code) => 0.35,
        Some(Content::Grammar | Content::File) => 0.12,
    };
    let name = match role {
        Role::Side | Role::Back => 1.6,
        Role::Name => 1.15,
        Role::Unknown => 1.0,
        Role::Aside => 0.4,
    };
    // Sentences are more often examples than meanings.
    let is_sentence =
        |cell: &str| cell.ends_with('。') || cell.contains(' ') && cell.ends_with(['.', '?', '!']);
    let length = if column.share(is_sentence) > 0.7 { 0.8 } else { 1.0 };
    // A few gaps and repeats cost nothing.
    let extent = (column.fullness / 0.95).min(1.0).powi(2) * (column.variety / 0.7).min(1.0);
    content * name * length * extent
}

/// How well two columns go together. Two scripts are most often two languages.
fn fit(front: &ColumnProfile, back: &ColumnProfile) -> f64 {
    let differ =
        |one: &str, other: &str| script_of(one).zip(script_of(other)).is_some_and(|(a, b)| a != b);
    (if is_a_form(front, back) { 0.5 } else { 1.0 })
        * if front.share_with(back, differ) >= 0.75 { 1.35 } else { 1.0 }
}

/// Whether `later` is a plural, a reading or an example of `first`, and so not its other side.
fn is_a_form(first: &ColumnProfile, later: &ColumnProfile) -> bool {
    let is_echo = |one: &str, other: &str| {
        let [one, other] = [one, other].map(|own| folded(own.trim_start_matches("to ")));
        let are_han = [first.script, later.script] == [Some(Script::Han); 2];
        one.chars().next() == other.chars().next()
            || are_han && one.len() == other.len()
            || one.len() > 2 && other.contains(&one)
            || one.len().max(other.len()) < 24
                && strsim::normalized_levenshtein(&one, &other) >= 0.6
    };
    let is_kana = |cell: &str| cell.chars().all(|c| matches!(c, 'ぁ'..='ヿ') || !c.is_alphabetic());
    let is_reading = |kana: &ColumnProfile, word: &ColumnProfile| {
        kana.share(is_kana) > 0.8 && [kana.script, word.script] == [Some(Script::Han); 2]
    };
    first.share_with(later, is_echo) > 0.6 || is_reading(first, later) || is_reading(later, first)
}
