//! Lines of single characters, such as `A B A B`, which are rows of cards.

use crate::text::label::{is_dash, is_one_character};

/// Whether `line` is single characters or numbers between spaces, and no sum.
pub(super) fn is_spaced_row(line: &str) -> bool {
    let words: Vec<&str> = line.split_whitespace().take(1000).collect();
    words.len() > 1
        && words.iter().all(|word| is_one_character(word) || is_number(word))
        && !words.windows(3).any(|three| is_sum(three[0], three[1], three[2]))
}

/// Whether `line` is three or more single characters, parted by spaces, commas or semicolons. Such
/// a line written twice is read as a row, and not as two cards.
pub(crate) fn is_row_of_characters(line: &str) -> bool {
    let are_characters = |mut cells: std::str::Split<'_, char>| {
        cells.clone().nth(2).is_some()
            && cells.all(|cell| is_one_character(cell.trim()) && cell.trim() != "\"")
    };
    are_characters(line.split(' ')) && is_spaced_row(line)
        || [',', ';'].into_iter().any(|sign| are_characters(line.split(sign)))
}

fn is_sum(left: &str, sign: &str, right: &str) -> bool {
    let is_term = |word: &str| !word.starts_with(is_sign) || is_number(word);
    let is_product = matches!(sign, "x" | "X" | "*")
        && [left, right].iter().all(|word| word.parse::<u64>().is_ok() || "?_□".contains(word));
    is_product
        || is_one_character(sign) && sign.starts_with(is_sign) && (is_term(left) && is_term(right))
}

fn is_sign(c: char) -> bool {
    is_dash(c) || "+×·⋅/÷:^=<>≤≥≠≈|→".contains(c)
}

/// Digits, perhaps with a sign, a decimal mark or a fraction bar.
fn is_number(word: &str) -> bool {
    let digits = word.strip_prefix(['-', '−', '+']).unwrap_or(word);
    digits.starts_with(char::is_numeric)
        && digits.ends_with(char::is_numeric)
        && digits.chars().all(|c| c.is_numeric() || matches!(c, '.' | ',' | '/'))
}
