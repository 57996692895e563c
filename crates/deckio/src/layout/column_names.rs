//! Whether the cells of a row are the usual names of columns.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::LazyLock;

use foldhash::HashMap;

use crate::label::tidy;

/// Each name, with the line of `column_names.txt` that it shares with its translations.
static MEANINGS: LazyLock<HashMap<&str, usize>> = LazyLock::new(|| {
    let lines = include_str!("column_names.txt").lines().filter(|line| !line.starts_with('#'));
    lines.enumerate().flat_map(|(index, line)| line.split(' ').map(move |it| (it, index))).collect()
});

/// Whether `cells`, which are not empty, head a table, or several side by side.
pub(super) fn head<'a>(cells: impl Iterator<Item = Cow<'a, str>>) -> bool {
    const MOST_COLUMNS: usize = 16;
    let cells: Vec<_> = cells.take(MOST_COLUMNS).collect();
    let is_cut = |table: &Range<usize>| table.start > 0 && table.end == MOST_COLUMNS;
    !cells.is_empty() && tables(&cells).all(|table| is_cut(&table) || head_one(&cells[table]))
}

/// The parts of a header. Another table starts wherever the first name comes again.
pub(super) fn tables(names: &[Cow<'_, str>]) -> impl Iterator<Item = Range<usize>> {
    let ends = (1..names.len()).filter(|&index| names[index].eq_ignore_ascii_case(&names[0]));
    ends.chain([names.len()]).scan(0, |start, end| Some(std::mem::replace(start, end)..end))
}

/// Names must differ in meaning, since `question,pregunta` is a card to learn.
fn head_one(cells: &[Cow<'_, str>]) -> bool {
    let mut cells = cells.iter().peekable();
    let is_numbered = cells.next_if(|cell| numbers_rows(cell));
    let mut meanings: Vec<_> = cells.map(|cell| meaning(cell)).collect();
    if let (Some(cell), [_]) = (is_numbered, meanings.as_slice()) {
        meanings.insert(0, meaning(cell));
    }
    let names: Vec<_> = meanings.iter().flatten().collect();
    let are_distinct = (1..names.len()).all(|index| !names[..index].contains(&names[index]));
    let lead = matches!(meanings.as_slice(), [Some(_), Some(_), ..]);
    are_distinct && (lead || names.len() >= 2 && 2 * names.len() >= meanings.len())
}

/// Whether `cell` names a column of row numbers.
pub(super) fn numbers_rows(cell: &str) -> bool {
    let name = tidy(cell).to_lowercase();
    let names = ["#", "no", "nr", "n°", "nº", "№", "num", "id", "index", "row", "s/n", "lfd. nr"];
    names.contains(&name.trim_end_matches('.'))
}

pub(super) fn is_name(cell: &str) -> bool {
    meaning(cell).is_some()
}

/// What a column's name says of it, from the likeliest to hold cards to the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    /// One of a usual pair of names, such as a language.
    Side,
    Name,
    Unknown,
    Numbering,
    /// Notes, tags and the like.
    Aside,
}

pub(super) fn role(cell: &str) -> Role {
    const SIDES: &str = "front back term definition question answer word translation meaning \
                         vocabulary country capital state";
    const ASIDES: &str = "note tag category example hint pronunciation reading";
    if numbers_rows(cell) {
        return Role::Numbering;
    }
    let Some(words) = meaning(cell) else { return Role::Unknown };
    let has = |names: &str| names.split(' ').any(|it| words.contains(&Word::Name(MEANINGS[it])));
    let is_language = |word: &Word| matches!(word, Word::Name(it) if *it >= MEANINGS["english"]);
    if has(ASIDES) {
        Role::Aside
    } else if has(SIDES) || words.iter().any(is_language) {
        Role::Side
    } else {
        Role::Name
    }
}

#[derive(PartialEq)]
enum Word {
    Name(usize),
    /// What tells `Side A` from `Side B`, or `Word 1` from `Word 2`.
    Ordinal(char),
}

/// What `cell` means, if it is made of names: `Capital city`, `Term (English)`, `Column1`.
fn meaning(cell: &str) -> Option<Vec<Word>> {
    const LONGEST: usize = 80;
    if cell.len() > LONGEST {
        return None;
    }
    let cell = tidy(cell).to_lowercase();
    let name = |word: &str| {
        let stems = [Some(word), word.strip_suffix('s')];
        stems.into_iter().flatten().find_map(|stem| MEANINGS.get(stem).copied()).map(Word::Name)
    };
    let mut words = Vec::new();
    for word in cell.split(|c| " _-/:.()（）".contains(c)).filter(|word| !word.is_empty()) {
        let stem = word.strip_suffix(|c: char| c.is_ascii_digit()).unwrap_or(word);
        match word {
            "in" | "en" | "auf" | "of" => {}
            "a" | "b" | "c" | "1" | "2" | "3" if !words.is_empty() => {
                words.extend(word.chars().map(Word::Ordinal));
            }
            _ => {
                words.push(name(stem)?);
                words.extend(word[stem.len()..].chars().map(Word::Ordinal));
            }
        }
    }
    Some(words).filter(|words| !words.is_empty())
}
