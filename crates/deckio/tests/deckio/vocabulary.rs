//! A list that is long enough for its two languages to be told apart, in any layout.

use crate::support::*;

const ENGLISH: &str = "horse bridge shirt weather knife church flower thought window cheese brother \
    night school bread shower wheel friend cloth street sheep throat dream crowd breath clock shore \
    thread wealth frost chest";
const FINNISH: &str = "hevonen silta paita sää veitsi kirkko kukka ajatus ikkuna juusto veli yö \
    koulu leipä suihku pyörä ystävä kangas katu lammas kurkku uni väkijoukko hengitys kello ranta \
    lanka varallisuus pakkanen rinta";

pub(crate) fn pairs() -> impl Iterator<Item = [&'static str; 2]> {
    ENGLISH.split(' ').zip(FINNISH.split(' ')).map(<[&str; 2]>::from)
}

/// A file of the entry that `entry` picks for each number. `{a}` and `{b}` stand for the sides, and
/// `{n}` for the number.
pub(crate) fn file_by<'e>(entry: impl Fn(usize) -> &'e str) -> String {
    let filled = |(number, [front, back]): (usize, [&str; 2])| {
        entry(number).replace("{a}", front).replace("{b}", back).replace("{n}", &number.to_string())
    };
    (1..).zip(pairs()).map(filled).collect::<Vec<_>>().join("\n") + "\n"
}

pub(crate) fn file(entry: &str) -> String {
    file_by(|_| entry)
}

/// Asserts that a file of this name gives all the pairs and no others, and returns the notes.
#[track_caller]
pub(crate) fn assert_named_gives_all(name: &str, file: &str) -> String {
    let cleaned = clean_named(name, file);
    assert_eq!(labels(&cleaned), pairs().flatten().collect::<Vec<_>>(), "{file}");
    notes(&cleaned)
}

#[track_caller]
pub(crate) fn assert_gives_all(file: &str) -> String {
    assert_named_gives_all("deck", file)
}
