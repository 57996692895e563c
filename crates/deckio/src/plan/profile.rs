//! What each column of a table is like, measured on a sample.

use std::collections::BTreeMap;

use unicode_script::Script;

use super::separators::commonest;
use crate::markup::Markup;
use crate::report::Cause;
use crate::table::{Mark, Row};
use crate::text::{has_extension, is_among, label::script_of, start_of};

/// The columns that hold anything, by their numbers.
pub(crate) type Profile = BTreeMap<usize, ColumnProfile>;

pub(crate) struct ColumnProfile {
    /// The start of its cell in each row, which may be empty.
    pub(super) cells: Vec<String>,
    /// The share of rows in which it is filled.
    pub(crate) fullness: f64,
    /// Its different cells, as a share of the filled ones.
    pub(super) variety: f64,
    /// What most of its cells hold, if they agree.
    pub(super) content: Option<Content>,
    /// The script that nearly all its cells are in.
    pub(super) script: Option<Script>,
}

/// Measures the rows of two or more cells, as they are without `markup`.
pub(super) fn measure(rows: &[Row<'_>], markup: Markup) -> Profile {
    let has_columns = rows.iter().any(|row| row.cells.len() > 1);
    let rows: Vec<_> =
        rows.iter().filter(|row| row.cells.len() > 1 || !has_columns).take(200).collect();
    let mut columns = BTreeMap::<usize, Vec<String>>::new();
    for (index, row) in rows.iter().enumerate() {
        let markup = markup.in_row(row.texts());
        for cell in row.cells.iter().take_while(|cell| cell.column <= 256) {
            let text = match cell.mark {
                // To be weighed as the name of its file would be.
                Mark::Unusable(Cause::Picture) => format!("{index}.png").into(),
                _ => markup.remove(start_of(&cell.text, 3200)),
            };
            let column =
                columns.entry(cell.column).or_insert_with(|| vec![String::new(); rows.len()]);
            start_of(&text, 400).trim().clone_into(&mut column[index]);
        }
    }
    columns.into_iter().map(|(number, cells)| (number, ColumnProfile::of(cells))).collect()
}

impl ColumnProfile {
    fn of(cells: Vec<String>) -> Self {
        let filled: Vec<&str> =
            cells.iter().map(String::as_str).filter(|cell| !cell.is_empty()).collect();
        let count = filled.len();
        let content =
            commonest(filled.iter().map(|cell| Content::of(cell))).filter(|own| 2 * own.1 > count);
        let scripts: Vec<_> = filled.iter().map(|cell| script_of(cell)).collect();
        let is_shared =
            |script: &&_| 5 * scripts.iter().filter(|own| own == script).count() >= 4 * count;
        Self {
            fullness: count as f64 / cells.len() as f64,
            variety: foldhash::HashSet::from_iter(filled).len() as f64 / count.max(1) as f64,
            content: content.map(|own| own.0),
            script: scripts.iter().take(8).find(is_shared).copied().flatten(),
            cells,
        }
    }

    pub(crate) fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    /// The share of its filled cells that pass `test`.
    pub(super) fn share(&self, test: impl Fn(&str) -> bool) -> f64 {
        self.filled().filter(|cell| test(cell)).count() as f64 / self.filled().count().max(1) as f64
    }

    /// The share of the rows that fill both it and `other` in which the two cells pass `test`.
    pub(super) fn share_with(&self, other: &Self, test: impl Fn(&str, &str) -> bool) -> f64 {
        let rows = self.cells.iter().zip(&other.cells);
        let rows = rows.filter(|(own, other)| !own.is_empty() && !other.is_empty()).take(50);
        rows.clone().filter(|(own, other)| test(own, other)).count() as f64
            / rows.count().max(1) as f64
    }

    /// Whether it sorts the rows into a few kinds.
    pub(crate) fn is_category(&self) -> bool {
        self.variety <= 0.5 && self.fullness > 0.0
    }
}

/// What one cell holds. Only words make a good side of a pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Content {
    Words,
    Number,
    /// An identifier, a level or a date: `U2.001`, `Unit 3`, `2024-05-01`.
    Code,
    Phonetics,
    /// A part of speech, a gender or an article.
    Grammar,
    /// The name or the address of a file.
    File,
}

const GRAMMAR: &str = "n v vt vi a adj adv prep pron conj num art int interj det aux phr m f nt pl \
    nm nf noun verb adjective adverb pronoun preposition conjunction interjection particle phrase \
    masculine feminine neuter masc fem der die das le la el true false yes no";
const FILES: &str = "png jpg jpeg gif svg webp heic bmp mp3 wav ogg m4a mp4 html";

impl Content {
    pub(super) fn of(text: &str) -> Self {
        let [digits, letters] =
            [char::is_numeric, char::is_alphabetic].map(|is| text.matches(is).count());
        let is_sum = letters == 0 && !text.contains(['-', ':', '_'])
            || text.contains(['+', '=']) && digits < 5;
        let is_numbered =
            |word: &str| word.trim_end_matches(['.', ':']).ends_with(char::is_numeric);
        let is_id = !text.contains(' ') && 3 * digits >= letters
            || is_numbered(text) && text.split(' ').skip(1).step_by(2).all(is_numbered);
        let is_date = letters == 0 && digits >= 4 && text.matches('/').count() == 2;
        // Some alphabets borrow one of the last letters, so it takes two of those.
        let is_phonetic = text.contains(|c| "ˈˌːɪʊʌɑɒɜ".contains(c) || ('ㄅ'..='ㄩ').contains(&c))
            || text.matches(|c| "əɔɛʃʒŋɡɹɾʁɲʎɐɨɯʔ".contains(c)).count() > 1;
        let mut words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        match text.as_bytes() {
            _ if text.contains("://")
                || text.starts_with("data:")
                || has_extension(text, FILES) =>
            {
                Self::File
            }
            _ if digits > 0 && text.chars().all(|c| c.is_numeric() || "-+.,)%".contains(c)) => {
                Self::Number
            }
            _ if is_date || digits > 0 && text.is_ascii() && is_id && !is_sum => Self::Code,
            [b'[', _, .., b']'] | [b'/', _, .., b'/'] => Self::Phonetics,
            _ if is_phonetic && text.len() < 60 => Self::Phonetics,
            _ if letters > 0 && words.all(|word| is_among(GRAMMAR, word)) => Self::Grammar,
            _ => Self::Words,
        }
    }
}
