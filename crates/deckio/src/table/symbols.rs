//! Whether the spaces in a line part cards, as in `A B A B`, or belong to one, as in `2 + 3`.

use super::{glimpse, is_dash};
use crate::label::{is_one_character, trim};

pub(crate) fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split_whitespace().map(trim).filter(|word| !word.is_empty())
}

/// Whether `line` is two or more single characters or numbers between spaces, and not arithmetic.
pub(crate) fn is_simple_row(line: &str) -> bool {
    let line = glimpse(line);
    words(line).all(|word| is_one_character(word) || is_number(word))
        && words(line).nth(1).is_some()
        && !trim(line).contains('\t')
        && !alternates(line, is_number)
        && !holds_a_sum(line)
}

/// Whether `line` is terms with signs between them, like `x + y` or `A = 1`. One such line may be
/// chance in a grid of symbols.
pub(crate) fn is_formula(line: &str) -> bool {
    let line = glimpse(line);
    !words(line).skip(1).step_by(2).any(may_be_card)
        && alternates(line, |word| !is_sign(word) || may_be_card(word))
}

/// Whether a sign stands between two numbers anywhere in `line`.
fn holds_a_sum(line: &str) -> bool {
    let mut last = ["", ""];
    words(line).any(|word| {
        let [number, sign] = last;
        last = [sign, word];
        is_number(word) && is_number(number) && is_sign(sign) && !may_be_card(sign)
    })
}

/// Whether `line` is term, sign, term and so on, perhaps with a blank to fill in.
fn alternates(line: &str, is_term: impl Fn(&str) -> bool) -> bool {
    let (mut length, mut terms) = (0, 0);
    let fits = words(line).filter(|word| !matches!(*word, "(" | ")")).all(|word| {
        length += 1;
        if length % 2 == 0 {
            return is_sign(word);
        }
        terms += usize::from(is_term(word));
        is_term(word) || matches!(word, "?" | "_" | "□")
    });
    fits && terms >= 2 && (length % 2 == 1 || trim(line).ends_with('='))
}

fn is_sign(word: &str) -> bool {
    word.starts_with(|c| is_dash(c) || "+*xX×·⋅/÷:^=<>≤≥≠≈|→".contains(c)) && is_one_character(word)
}

/// These multiply, but a star is also the back of a card and an x is one more letter.
fn may_be_card(sign: &str) -> bool {
    matches!(sign, "*" | "x" | "X")
}

/// Digits, perhaps with a sign, a decimal mark or a fraction bar.
fn is_number(word: &str) -> bool {
    let digits = word.strip_prefix(['-', '−', '+']).unwrap_or(word);
    digits.starts_with(char::is_numeric)
        && digits.ends_with(char::is_numeric)
        && digits.chars().all(|c| c.is_numeric() || matches!(c, '.' | ',' | '/'))
}
