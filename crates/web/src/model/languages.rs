//! The languages that cards can be in, and which voice suits each.

use serde::Deserialize;

/// On each line: a tag, its three-letter code, its own name, and what else a header may call it.
const LANGUAGES: &str = include_str!("languages.txt");

/// A voice on the device.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Voice {
    pub uri: String,
    pub language: String,
    pub is_default: bool,
}

fn lines() -> impl Iterator<Item = Vec<&'static str>> {
    LANGUAGES.lines().map(|line| line.split('|').collect())
}

/// Each tag, with its language's own name for itself, which needs no translation.
pub(crate) fn all() -> impl Iterator<Item = (&'static str, &'static str)> {
    lines().map(|line| (line[0], line[2]))
}

pub(crate) fn name_of(tag: &str) -> String {
    all().find(|own| own.0 == tag).map_or(tag, |own| own.1).chars().take(30).collect()
}

/// The language that a column's header names.
pub(crate) fn named_in(header: &str) -> Option<&'static str> {
    let header = header.trim().to_lowercase();
    // A tag counts only alone, since `de` and `en` are words too. A column called `ID` holds numbers.
    let tagged = lines().find(|line| line[0].eq_ignore_ascii_case(&header) && line[0] != "id");
    let named = |word: &str| {
        lines().find(|line| {
            line[2].to_lowercase() == word || line[3].split_whitespace().any(|own| own == word)
        })
    };
    let mut words = header.split(|c: char| c.is_whitespace() || c.is_ascii_punctuation());
    tagged.or_else(|| words.find_map(named)).map(|line| line[0])
}

/// The best of `voices` for the language `wanted`: of its region if there is one, and never a toy.
pub(crate) fn best_voice<'v>(voices: &'v [Voice], wanted: &str) -> Option<&'v Voice> {
    // Safari calls every voice the default, its joke voices too. Only their addresses tell them.
    let is_toy = |voice: &Voice| voice.uri.contains("speech.synthesis.voice.");
    let (language, region) = parts(wanted);
    let fit = voices.iter().filter(|voice| parts(&voice.language).0 == language && !is_toy(voice));
    fit.min_by_key(|own| {
        (own.uri.contains("eloquence"), parts(&own.language).1 != region, !own.is_default)
    })
}

/// A tag's language and region, however a system spells them. Firefox on Android has `eng-US-f000`.
fn parts(tag: &str) -> (String, String) {
    let tag = tag.to_ascii_lowercase();
    let mut parts = tag.split(['-', '_']);
    let (language, region) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
    let known = lines().find(|line| line[1].split_whitespace().any(|code| code == language));
    match (known.map_or(language, |line| line[0]), region) {
        ("zh", "hk" | "hkg") => ("yue".to_owned(), region.to_owned()),
        (language, _) => (language.to_owned(), region.to_owned()),
    }
}
