//! The TeX formulas in a cell, as a card can show them: `$H_2O$` is `H₂O`.

mod formula;
mod symbols;

/// No card could show a formula of more bytes.
const REACH: usize = 600;

/// These come off even where the formula stays.
const ANKI_TAGS: [[&str; 2]; 3] = [["[$]", "[/$]"], ["[$$]", "[/$$]"], ["[latex]", "[/latex]"]];
/// MathJax's brackets and Markdown's dollars, which prices, shell code and patterns have too.
const DELIMITERS: [[&str; 2]; 4] = [[r"\(", r"\)"], [r"\[", r"\]"], ["$$", "$$"], ["$", "$"]];

/// `cell` with each formula as plain text. One that plain text cannot show stays as it is.
pub(super) fn to_text(cell: &str) -> String {
    let whole = enclosed(cell).filter(|&(_, length)| length == cell.len());
    if let Some(fraction) = whole.and_then(|(source, _)| formula::bare_fraction(source)) {
        return fraction;
    }
    let (mut text, mut rest) = (String::new(), cell);
    while let Some(start) = rest.find(['$', '\\', '[']) {
        text += &rest[..start];
        rest = &rest[start..];
        // An escaped dollar opens nothing.
        let skipped = if rest.starts_with(r"\$") { 2 } else { 1 };
        let (source, length) = enclosed(rest).unzip();
        let (whole, after) = rest.split_at(length.unwrap_or(skipped));
        text += source.and_then(formula::to_text).as_deref().unwrap_or(whole);
        rest = after;
    }
    ANKI_TAGS.iter().fold(text + rest, |text, [open, close]| {
        let is_tagged = text.contains(open) && text.contains(close);
        if is_tagged { text.replace(open, "").replace(close, "") } else { text }
    })
}

/// The formula that `text` starts with, and its length with its delimiters.
fn enclosed(text: &str) -> Option<(&str, usize)> {
    let mut delimiters = ANKI_TAGS.into_iter().chain(DELIMITERS);
    let [open, close] = delimiters.find(|[open, _]| text.starts_with(open))?;
    let inside = &text[open.len()..text.floor_char_boundary(REACH)];
    let source = &inside[..inside.find(close)?];
    let length = open.len() + source.len() + close.len();
    // Pandoc's rule for dollars, which keeps most prices out.
    let is_closed = open != "$"
        || source.trim() == source && !text[length..].starts_with(|c: char| c.is_ascii_digit());
    let is_apart = open == "$" && !text[length..].starts_with(char::is_alphanumeric);
    (is_closed && (is_like_tex(source) || is_apart && is_algebra(source)))
        .then_some((source, length))
}

/// Whether `source` is one letter, or has a script or a named command.
fn is_like_tex(source: &str) -> bool {
    matches!(source.as_bytes(), [letter] if letter.is_ascii_alphabetic())
        || source.contains(['^', '_'])
        || source.split('\\').skip(1).any(|it| it.starts_with(char::is_alphabetic))
}

/// Whether `source` is like `4a` or `y = mx + b`, and not what stands between two prices.
fn is_algebra(source: &str) -> bool {
    let is_amount = source.starts_with(char::is_numeric) && source.ends_with(char::is_uppercase);
    let is_quotient_or_difference =
        source.contains(['-', '/']) && source.contains(char::is_lowercase);
    let is_product =
        source.len() <= 3 && source.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit());
    source.starts_with(|c: char| c.is_ascii_alphanumeric() || c == '(' || c == '-')
        && source.ends_with(|c: char| c.is_ascii_alphanumeric() || c == ')')
        && source.chars().all(|c| c.is_ascii_alphanumeric() || " +-=<>/*().,'".contains(c))
        && source.split(|c: char| !c.is_alphabetic()).all(|word| word.len() <= 3)
        && (is_product
            || (source.contains(['+', '=', '<', '>']) || is_quotient_or_difference) && !is_amount)
}
