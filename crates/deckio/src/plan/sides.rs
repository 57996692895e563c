//! The sides of a pair are the two columns that are full, varied and made of words.

use unicode_script::Script;

use super::content::{Content, has_tones, is_kana};
use super::header::Header;
use super::names::{self, Role};
use super::profile::{ColumnProfile, Profile};
use crate::text::label::{folded, same_name, script_of};

/// Only the best columns are compared two by two.
const MOST_COMPARED: usize = 8;
/// Sides usually come first, so each good column takes this much off the later ones.
const LATER: f64 = 0.9;
/// Another two columns are offered if they score this share of the best.
const RIVAL: f64 = 0.45;

/// The best two of the columns with these `numbers`, and the next best if they are close.
pub(super) fn choose(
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
    ranked.truncate(MOST_COMPARED);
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

/// The sides of the tables that stand beside the first, under the same names.
pub(super) fn repeats(
    [front, back]: [usize; 2],
    header: &Header,
) -> impl Iterator<Item = [usize; 2]> {
    let is_like =
        |one, other| header.name(one).zip(header.name(other)).is_some_and(|(a, b)| same_name(a, b));
    let later = header.names.iter().map(|name| name.0).filter(move |&number| number > back);
    later
        .map(move |number| [number, number + back - front])
        .filter(move |&[one, other]| is_like(one, front) && is_like(other, back))
}

fn role(number: usize, column: &ColumnProfile, header: Option<&Header>) -> Role {
    let Some(header) = header.filter(|header| header.names.len() > 1) else { return Role::Unknown };
    let is_second_back =
        header.names.iter().any(|(other, name)| *other < number && names::role(name) == Role::Back);
    match header.name(number).map(names::role) {
        // A second `Translation` is most often an example's.
        Some(Role::Back) if is_second_back => Role::Name,
        Some(role) => role,
        // The corner of a table is often left empty, above its terms.
        None if number + 1 == header.names[0].0 && column.content == Some(Content::Words) => {
            Role::Side
        }
        None => Role::Aside,
    }
}

/// How good a side `column` would make: 1 for full, varied words under no name.
fn worth(column: &ColumnProfile, role: Role, profile: &Profile) -> f64 {
    let is_year = |cell: &str| cell.parse().is_ok_and(|year: u32| (1000..2100).contains(&year));
    let is_pinyin = profile.values().any(|other| other.script == Some(Script::Han))
        && column.share(has_tones) > 0.7;
    let content = match column.content {
        _ if is_pinyin => 0.4,
        Some(Content::Words) if column.filled().all(|cell| cell.len() == 1) => 0.35,
        Some(Content::Number) if column.share(is_year) == 1.0 && role != Role::Aside => 1.0,
        Some(Content::Words) | None => 1.0,
        Some(Content::Phonetics) => 0.4,
        Some(Content::Number | Content::Code) => 0.35,
        Some(Content::Grammar) => 0.15,
        Some(Content::File) => 0.1,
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
    content
        * name
        * length
        * (column.fullness / 0.95).min(1.0).powi(2)
        * (column.variety / 0.7).min(1.0)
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
        let [one, other] = [one, other].map(folded);
        one.chars().take(3).eq(other.chars().take(3))
            || one.len() > 2 && other.contains(&one)
            || one.len().max(other.len()) < 24
                && strsim::normalized_levenshtein(&one, &other) >= 0.6
    };
    let is_reading = |kana: &ColumnProfile, word: &ColumnProfile| {
        kana.share(is_kana) > 0.8 && word.script == Some(Script::Han)
    };
    first.share_with(later, is_echo) > 0.6 || is_reading(first, later) || is_reading(later, first)
}
