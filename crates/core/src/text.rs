//! The wording and number formats that every part of memo shares.

use std::borrow::Cow;
use std::ffi::OsStr;
use std::fmt::Display;
use std::path::is_separator;

use unicode_width::UnicodeWidthStr;

/// Whether a terminal would obey `c` instead of showing it: a control code, a line separator,
/// or a mark that reorders the text after it.
#[inline]
pub fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// `text` with each control character spelt out, so that a terminal only shows it.
///
/// ```
/// assert_eq!(memo_core::text::printable("a\x1b[2Jb"), "a\\u{1b}[2Jb");
/// ```
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.chars().any(is_control) {
        return Cow::Borrowed(text);
    }
    let spell = |c: char| if is_control(c) { c.escape_default().collect() } else { c.to_string() };
    Cow::Owned(text.chars().map(spell).collect())
}

/// `word` as one argument that a shell will not interpret, and that is safe to print.
///
/// ```
/// use memo_core::text::shell_word;
/// # #[cfg(unix)]
/// assert_eq!([shell_word("1,3"), shell_word("it's"), shell_word("a\n")], ["1,3", r"'it'\''s'", r"$'a\n'"]);
/// ```
pub fn shell_word(word: impl AsRef<OsStr>) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "_-+./:,@".contains(c) || is_separator(c);
    let escaped = |&byte: &u8| match byte {
        b'\n' => r"\n".to_owned(),
        b'\'' | b'\\' => format!(r"\{}", char::from(byte)),
        b' '..=b'~' => char::from(byte).to_string(),
        _ => format!(r"\{byte:03o}"),
    };
    let word = word.as_ref();
    match word.to_str().filter(|text| !text.chars().any(is_control)) {
        Some(text) if !text.is_empty() && text.chars().all(is_plain) => text.to_owned(),
        // `cmd` knows only double quotes.
        Some(text) if cfg!(windows) => format!("\"{text}\""),
        Some(text) => format!("'{}'", text.replace('\'', r"'\''")),
        None => format!("$'{}'", word.as_encoded_bytes().iter().map(escaped).collect::<String>()),
    }
}

/// The columns that `text` takes in a terminal.
pub fn width(text: &str) -> usize {
    UnicodeWidthStr::width(text)
}

/// `text`, then spaces up to `columns`.
pub fn pad(text: &str, columns: usize) -> String {
    text.to_owned() + &" ".repeat(columns.saturating_sub(width(text)))
}

/// A whole number with its thousands grouped.
///
/// ```
/// assert_eq!(memo_core::text::grouped(1234567), "1,234,567");
/// assert_eq!(memo_core::text::grouped(-450), "-450");
/// ```
pub fn grouped(number: impl Display) -> String {
    let mut text = number.to_string();
    let sign = usize::from(text.starts_with('-'));
    let mut end = text.bytes().skip(sign).take_while(u8::is_ascii_digit).count();
    while end > 3 {
        end -= 3;
        text.insert(sign + end, ',');
    }
    text
}

/// A number and the noun that it counts.
///
/// ```
/// use memo_core::text::count;
/// assert_eq!(count(1, "guess"), "1 guess");
/// assert_eq!(count(1225, "guess"), "1,225 guesses");
/// assert_eq!(count(25, "candy"), "25 candies");
/// assert_eq!(count(0, "card"), "0 cards");
/// ```
pub fn count(number: impl Display, noun: &str) -> String {
    let number = grouped(number);
    if number == "1" {
        format!("1 {noun}")
    } else if noun.ends_with('s') || noun.ends_with("ch") {
        format!("{number} {noun}es")
    } else if let Some(stem) = noun.strip_suffix('y').filter(|s| !s.ends_with(['a', 'e', 'o'])) {
        format!("{number} {stem}ies")
    } else {
        format!("{number} {noun}s")
    }
}

/// `items` as a list in a sentence, with `conjunction` before the last.
///
/// ```
/// assert_eq!(memo_core::text::listed(["A", "B", "C"], "and"), "A, B and C");
/// ```
pub fn listed(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// A message as a sentence: a capital first, and a full stop last.
///
/// ```
/// assert_eq!(memo_core::text::sentence("no such card"), "No such card.");
/// ```
pub fn sentence(message: impl Display) -> String {
    let message = message.to_string();
    let mut chars = message.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).chain(['.']).collect()
}
