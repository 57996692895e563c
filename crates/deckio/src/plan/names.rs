//! What the name of a column says about it.

use std::sync::LazyLock;

use crate::text::label::{folded, tidy};
use crate::text::{is_among, start_of};

/// From the likeliest to hold cards to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    /// A language, or one of a usual pair of names.
    Side,
    /// The second of such a pair, which explains the first.
    Back,
    Name,
    Unknown,
    /// Numbering, notes, tags and the like.
    Aside,
}

#[derive(Clone, Copy, PartialEq)]
enum Word {
    /// The line of `names.txt` that it shares with its translations.
    Known(usize, Role),
    /// What tells `Side A` from `Side B`, or `Word 1` from `Word 2`.
    Ordinal(char),
    Other,
}

static KNOWN: LazyLock<foldhash::HashMap<String, Word>> = LazyLock::new(|| {
    let (mut known, mut role) = (foldhash::HashMap::default(), Role::Name);
    for (index, line) in include_str!("names.txt").lines().enumerate() {
        match line {
            "[side]" | "[language]" => role = Role::Side,
            "[back]" => role = Role::Back,
            "[name]" => role = Role::Name,
            "[aside]" => role = Role::Aside,
            _ if line.starts_with('#') => {}
            _ => known.extend(line.split(' ').map(|name| (folded(name), Word::Known(index, role)))),
        }
    }
    known
});

/// No column's name has more bytes.
const LONGEST: usize = 80;
/// What makes a name plural, or Turkish's "its".
const ENDINGS: [&str; 9] = ["s", "e", "es", "en", "ler", "lar", "leri", "lari", "si"];
const NUMBERING: &str = "# no nr n° nº № num id index 序号 番号";
const LANGUAGE_CODES: &str = "ar cs da de el en eng es fi fr he hi hu it ja jp ko kr nl pl pt ro \
                              ru sv th tr uk vi zh cn cz se dk sk ua gr la";

/// The words of a name: `Capital city`, `Term (English)`, `word_es`, `frontText`, `Column1`.
fn words(name: &str) -> Vec<Word> {
    if name.len() > LONGEST {
        return vec![Word::Other];
    }
    let (mut spaced, mut last) = (String::new(), ' ');
    for c in tidy(name).chars() {
        let starts_word =
            last.is_lowercase() && c.is_uppercase() || last.is_alphabetic() && c.is_ascii_digit();
        spaced.extend(starts_word.then_some(' '));
        spaced.push(c);
        last = c;
    }
    let spaced = folded(&spaced);
    let parts = spaced.split(|c| " _-/:.()（）#*".contains(c)).filter(|part| !part.is_empty());
    let word = |(index, part): (usize, &str)| match part {
        "in" | "en" | "auf" | "of" | "de" if index > 0 => None,
        "po" | "na" | "tieng" | "bahasa" | "new" | "my" | "the" if index == 0 => None,
        "a" | "b" | "c" | "1" | "2" | "3" if index > 0 => part.chars().next().map(Word::Ordinal),
        _ => {
            let stems = ENDINGS.iter().filter_map(|ending| part.strip_suffix(ending));
            let mut stems = [part].into_iter().chain(stems.filter(|stem| stem.len() > 2));
            Some(stems.find_map(|stem| KNOWN.get(stem).copied()).unwrap_or(Word::Other))
        }
    };
    parts.enumerate().filter_map(word).collect()
}

fn is_known(words: &[Word]) -> bool {
    !words.is_empty() && !words.contains(&Word::Other)
}

pub(super) fn is_language_code(name: &str) -> bool {
    // `en`, or `en-GB`.
    let language = name.split(['-', '_']).next().filter(|_| name.len() <= 5).unwrap_or(name);
    is_among(LANGUAGE_CODES, language)
}

pub(super) fn role(name: &str) -> Role {
    let known = |word| if let Word::Known(_, role) = word { Some(role) } else { None };
    let mut roles: Vec<Role> = words(name).into_iter().filter_map(known).collect();
    // Turkish adds endings to a name, and Chinese joins names with no space.
    let lower = folded(start_of(name, LONGEST));
    let mut after_space = true;
    for (start, c) in lower.char_indices() {
        if std::mem::replace(&mut after_space, c == ' ') || c > '\u{3000}' {
            let parts = (start + 6..=start + 15).filter_map(|end| lower.get(start..end));
            roles.extend(parts.filter_map(|part| known(*KNOWN.get(part)?)));
        }
    }
    let last = name.rsplit([' ', '_', '-', '.']).find(|part| !part.is_empty());
    if last.is_none_or(|last| is_among(NUMBERING, last)) || roles.contains(&Role::Aside) {
        Role::Aside
    } else if is_language_code(name) {
        Role::Side
    } else {
        roles.into_iter().min().unwrap_or(Role::Unknown)
    }
}

/// How much `name` looks like a column's: 1 if it is made of usual names, and half if it holds one.
pub(super) fn familiarity(name: &str) -> f64 {
    if is_known(&words(name)) { 1.0 } else { f64::from(role(name) != Role::Unknown) / 2.0 }
}

/// Whether two cells are one name in two languages, as `question,pregunta`: a card to learn.
pub(super) fn are_translations(one: &str, other: &str) -> bool {
    let words_of_one = words(one);
    is_known(&words_of_one) && words_of_one == words(other) && !one.eq_ignore_ascii_case(other)
}

/// Whether `cells` are mostly, or in four places, the usual names of columns.
pub(super) fn are_header(cells: impl Iterator<Item = impl AsRef<str>>) -> bool {
    let cells: Vec<_> = cells.take(16).collect();
    let known: Vec<&str> =
        cells.iter().map(AsRef::as_ref).filter(|name| is_known(&words(name))).collect();
    matches!(known[..], [one, other, ..] if !are_translations(one, other))
        && (2 * known.len() >= cells.len() || known.len() > 3)
}
