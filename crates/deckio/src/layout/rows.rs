//! Several cards on a line.

use std::borrow::Cow;
use std::{fmt, iter};

use unicode_segmentation::UnicodeSegmentation;

use super::survey::Survey;
use crate::error::Fault;
use crate::label::{is_one_character, trim};
use crate::pile::Pile;
use crate::syntax::quotes::unquote;
use crate::syntax::{Separator, is_dash};

pub(super) struct Rows {
    pub(super) split: Split,
    /// The line of a title, which is one card however it might be split.
    pub(super) title: Option<u32>,
}

impl Rows {
    pub(super) fn add_to(&self, pile: &mut Pile, survey: &Survey<'_>) -> Result<(), Fault> {
        survey.lines(None).try_for_each(|line| {
            if Some(line.number) == self.title {
                let title = self.split.separator().map_or(line.text, |it| it.strip(line.text));
                return pile.add(line.number, &unquote(title));
            }
            self.split.cards(line.text).try_for_each(|card| pile.add(line.number, &card))
        })
    }
}

/// Where one card of a row ends and the next starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Split {
    At(Separator),
    /// At spaces, on the lines that hold only single characters and numbers.
    Spaces,
    /// At every space.
    Words,
    /// After every character.
    Run,
}

impl Split {
    pub(super) fn separator(self) -> Option<Separator> {
        if let Self::At(separator) = self { Some(separator) } else { None }
    }

    pub(super) fn cards<'a>(self, line: &'a str) -> Box<dyn Iterator<Item = Cow<'a, str>> + 'a> {
        let is_filled = |card: &Cow<'_, str>| !card.is_empty();
        match (self, unquote(line)) {
            (Self::At(separator), _) => Box::new(separator.filled(line)),
            (Self::Spaces, _) if is_simple_row(line) => Box::new(words(line).map(Cow::from)),
            (Self::Words, _) => Box::new(words(line).map(unquote).filter(is_filled)),
            (Self::Run, Cow::Borrowed(run)) => {
                Box::new(run.graphemes(true).map(trim).map(Cow::from).filter(is_filled))
            }
            (_, whole) => Box::new(iter::once(whole).filter(is_filled)),
        }
    }
}

impl fmt::Display for Split {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::At(separator) => write!(f, "at {separator}"),
            Self::Spaces | Self::Words => f.write_str("at spaces"),
            Self::Run => f.write_str("after every character"),
        }
    }
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split_whitespace().map(trim).filter(|word| !word.is_empty())
}

/// Whether `line` is two or more single characters or numbers between spaces, and not arithmetic.
pub(super) fn is_simple_row(line: &str) -> bool {
    words(line).nth(1).is_some()
        && !trim(line).contains('\t')
        && words(line).all(|word| is_one_character(word) || is_number(word))
        && !is_sum(line, is_number)
}

/// Whether `line` is terms with signs between them, like `x + y` or `A = 1`.
pub(super) fn is_formula(line: &str) -> bool {
    // Between letters, a star is the back of a card and an x is one more letter.
    let is_doubtful = |word: &str| matches!(word, "*" | "x" | "X");
    !words(line).skip(1).step_by(2).any(is_doubtful)
        && is_sum(line, |word| !is_sign(word) || is_doubtful(word))
}

fn is_sum(line: &str, is_term: impl Fn(&str) -> bool) -> bool {
    let mut words = words(line).filter(|word| !matches!(*word, "(" | ")"));
    let (mut length, mut terms) = (0, 0);
    let alternates = words.all(|word| {
        length += 1;
        if length % 2 == 0 {
            return is_sign(word);
        }
        terms += usize::from(is_term(word));
        is_term(word) || matches!(word, "?" | "_" | "□")
    });
    alternates && length >= 3 && terms >= 2 && (length % 2 == 1 || trim(line).ends_with('='))
}

fn is_sign(word: &str) -> bool {
    word.starts_with(|c| is_dash(c) || "+*xX×·⋅/÷:^=<>≤≥≠≈|→".contains(c)) && is_one_character(word)
}

/// Digits, perhaps with a sign, a decimal mark or a fraction bar.
fn is_number(word: &str) -> bool {
    let digits = word.strip_prefix(['-', '−', '+']).unwrap_or(word);
    digits.split(['.', ',', '/']).all(|part| !part.is_empty() && part.chars().all(char::is_numeric))
}
