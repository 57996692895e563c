//! How good a side one column would make, and how well two go together.

use unicode_script::Script;

use crate::label::{folded, script};
use crate::plan::TablePlan;
use crate::profile::names::Role;
use crate::profile::{ColumnProfile, Content, differ_in_script, is_kana, is_romanised};

/// How good a side `column` would make: about 1 for full, varied words under no name.
pub(super) fn worth(column: &ColumnProfile, role: Role, plan: &TablePlan<'_>) -> f64 {
    let is_year = |cell: &str| cell.parse().is_ok_and(|year: u32| (1000..2100).contains(&year));
    let mut hanzi = plan.profile.values().filter(|it| it.script == Some(Script::Han)).peekable();
    let is_reading = column.script == Some(Script::Latin)
        && hanzi.peek().is_some()
        && (column.share(is_romanised) > 0.7 || hanzi.any(|words| sounds_out(words, column)));
    let are_keys = || {
        column.filled().any(|cell| cell.contains('_'))
            && column.filled().all(|cell| {
                !cell.contains(|c: char| c == ' ' || c.is_lowercase()) && cell.is_ascii()
            })
    };
    let content = match column.content {
        _ if is_reading => 0.45,
        Some(Content::Words) if column.filled().all(|cell| cell.len() == 1) => 0.35,
        Some(Content::Words) if are_keys() => 0.35,
        Some(Content::Words) | None => 1.0,
        Some(Content::Number)
            if column.share(is_year) == 1.0 && role != Role::Aside && column.cells.len() < 200 =>
        {
            1.0
        }
        Some(Content::Phonetics) => 0.4,
        // A list may have a section of numerals, but a column of ids has no words.
        Some(Content::Number) => 0.35 + column.share(|it| Content::of(it) == Content::Words),
        Some(Content::Code) => 0.35,
        Some(Content::Grammar) => 0.15,
        Some(Content::File) => 0.1,
    };
    let named = match role {
        Role::Side | Role::Back => 1.6,
        Role::Name => 1.15,
        Role::Unknown => 1.0,
        Role::Aside => 0.4,
    };
    let is_sentences = column
        .share(|it| it.ends_with('。') || it.contains(' ') && it.ends_with(['.', '?', '!']))
        > 0.7;
    let length = if is_sentences { 0.8 } else { 1.0 };
    content
        * named
        * length
        * (column.fullness / 0.95).min(1.0).powi(2)
        * (column.variety / 0.7).min(1.0)
}

/// Vietnamese and Cantonese readings have a word for each Chinese character. So do many translations
/// of one or two characters, but few of more.
fn sounds_out(hanzi: &ColumnProfile, column: &ColumnProfile) -> bool {
    let has_one_each = |word: &str, it: &str| word.chars().count() == it.split(' ').count();
    let long = hanzi.pairs_with(column).filter(|[word, _]| word.chars().count() > 2);
    long.filter(|[word, it]| has_one_each(word, it)).count() >= 3
        && share(hanzi, column, has_one_each) > 0.9
}

/// How well two columns go together.
pub(super) fn fit(front: &ColumnProfile, back: &ColumnProfile) -> f64 {
    let first_script = |text: &str| text.chars().find_map(script);
    let differ = |one: &str, other: &str| {
        differ_in_script(one, other)
            || first_script(one).zip(first_script(other)).is_some_and(|(one, other)| one != other)
    };
    (if is_a_form(front, back) { 0.5 } else { 1.0 })
        * if share(front, back, differ) >= 0.75 { 1.35 } else { 1.0 }
}

/// Whether `later` is a plural, a reading or an example of `first`, and so not its other side.
pub(super) fn is_a_form(first: &ColumnProfile, later: &ColumnProfile) -> bool {
    let is_echo = |one: &str, other: &str| {
        let [one, other] = [one, other].map(folded);
        let is_short = one.len().max(other.len()) < 24;
        one.chars().take(3).eq(other.chars().take(3))
            || is_short && strsim::normalized_levenshtein(&one, &other) >= 0.6
            || one.len() > 2 && other.contains(&one)
    };
    // `to buy` and `bought` share no stem, but translations seldom nearly all start alike. German
    // and Dutch put `ge` before a participle.
    let start_alike = |one: &str, other: &str| {
        let [one, other] = [one, other].map(|it| it.rsplit(' ').next().unwrap_or(it));
        let stems = [Some(other), other.strip_prefix("ge")].into_iter().flatten();
        stems.map(|it| it.chars().next()).any(|initial| initial == one.chars().next())
    };
    // Chinese has no kana, and Japanese has some.
    let is_reading = |kana: &ColumnProfile, word: &ColumnProfile| {
        let has_kana = |it: &str| it.chars().any(|c| is_kana(c.encode_utf8(&mut [0; 4])));
        kana.share(is_kana) > 0.8 && word.share(has_kana) > 0.15 && word.length() <= kana.length()
    };
    // Simplified and traditional Chinese differ in some characters, but never in their number.
    let is_respelt = || {
        share(first, later, |a, b| a.chars().count() == b.chars().count()) > 0.9
            && share(first, later, |a, b| a == b) > 0.1
            && [first, later].iter().all(|it| it.script == Some(Script::Han))
    };
    share(first, later, is_echo) > 0.6
        || is_respelt()
        || is_reading(first, later)
        || is_reading(later, first)
        || first.cells.len() >= 8 && share(first, later, start_alike) > 0.85
}

/// Whether a side is one that is chosen only for want of a better.
pub(super) fn is_weak(column: &ColumnProfile, role: impl Fn() -> Role) -> bool {
    let is_random = |cell: &str| cell.starts_with("0.") && cell.len() > 8;
    column.cells.len() >= 8 && column.variety < 0.3
        || match column.content {
            Some(Content::File) => true,
            Some(Content::Number | Content::Code) => {
                role() == Role::Aside || column.share(is_random) > 0.9
            }
            _ => false,
        }
}

/// The share of the rows that fill both columns in which the two cells pass `test`.
fn share(one: &ColumnProfile, other: &ColumnProfile, test: impl Fn(&str, &str) -> bool) -> f64 {
    let rows = one.pairs_with(other);
    rows.clone().filter(|[one, other]| test(one, other)).count() as f64 / rows.count().max(1) as f64
}
