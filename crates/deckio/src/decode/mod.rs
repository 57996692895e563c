//! From bytes to text that holds no control characters but tabs and line ends.

mod alphabet;
mod east_asian;
mod encoding;
mod error;
mod foreign;
mod legacy;
mod lines;
#[cfg(test)]
mod tests;

use std::borrow::Cow;

pub use encoding::Encoding;
pub(crate) use error::{DecodeError, Problem};
pub(crate) use foreign::Foreign;
pub(crate) use lines::line_breaks;

use crate::MAX_BYTES;
use legacy::Detected;

/// How MS-DOS marked the end of a text file.
const CTRL_Z: char = '\x1a';

#[derive(Debug)]
pub(crate) struct Decoded<'a> {
    pub(crate) text: Cow<'a, str>,
    pub(crate) guess: Option<Guess>,
    /// The first of a few control characters that were dropped, and its line.
    pub(crate) stray: Option<(char, u32)>,
}

/// A choice of encoding that the user should hear of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Guess {
    /// UTF-16 with no byte-order mark.
    Utf16(Encoding),
    /// `text` is a whole line that the guess affects, so that a wrong guess is plain to see.
    Legacy { encoding: Encoding, line: u32, text: String, runner_up: Option<Encoding> },
    /// The byte-order mark's encoding, which was used in place of the given one.
    MarkOutranksOption(Encoding),
}

pub(crate) fn decode(bytes: &[u8], given: Option<Encoding>) -> Result<Decoded<'_>, DecodeError> {
    if let Some(kind) = Foreign::recognise(bytes) {
        return Err(Problem::Foreign(kind).into());
    }
    if bytes.len() > MAX_BYTES {
        return Err(Problem::TooLarge.into());
    }
    let (text, guess) = to_text(bytes, given)?;
    if let Some(kind) = Foreign::recognise_markup(text.as_bytes()) {
        return Err(Problem::Foreign(kind).into());
    }
    let text = without_colours(without_page_breaks(without_ctrl_z(text)));
    let Some((index, control)) = first_control(&text) else {
        return Ok(Decoded { text, guess, stray: None });
    };
    let line = line_of(&text, index);
    let problem = match (control, &guess) {
        // Windows-1252 has five unused bytes, which are common letters in Mac Roman.
        ('\u{80}'..='\u{9F}', Some(Guess::Legacy { runner_up, .. })) => Problem::UnknownEncoding {
            likeliest: runner_up.unwrap_or(Encoding::web(encoding_rs::MACINTOSH)),
        },
        _ if has_only_strays(&text) => {
            let text = text.chars().map(|c| if is_control(c) { meant_by(c) } else { c }).collect();
            return Ok(Decoded { text, guess, stray: Some((control, line)) });
        }
        _ => Problem::Control(control),
    };
    Err(problem.at(line))
}

/// A key that was hit by mistake should not cost a long list. Many are a wrong encoding.
fn has_only_strays(text: &str) -> bool {
    const LINES_TO_ONE: usize = 20;
    let strays = text.matches(is_control).count();
    !text.contains('\0') && LINES_TO_ONE * strays <= line_breaks(text) as usize
}

/// A space, unless `control` is a quote or a dash of Windows-1252 that was once read as Latin-1.
fn meant_by(control: char) -> char {
    let index = (control as usize).checked_sub(0x91);
    index.and_then(|index| "‘’“”•–—".chars().nth(index)).unwrap_or(' ')
}

fn is_control(c: char) -> bool {
    c.is_control() && !matches!(c, '\t' | '\n' | '\r')
}

type Guessed<'a> = (Cow<'a, str>, Option<Guess>);

fn to_text(bytes: &[u8], given: Option<Encoding>) -> Result<Guessed<'_>, DecodeError> {
    if let Some((marked, rest)) = Encoding::of_mark(bytes) {
        let is_overruled = given.is_some_and(|given| !given.agrees_with(marked));
        let guess = is_overruled.then_some(Guess::MarkOutranksOption(marked));
        return Ok((marked.decode(rest)?, guess));
    }
    if let Some(given) = given {
        return Ok((given.decode(bytes)?, None));
    }
    if let Some(utf16) = Encoding::of_unmarked_utf16(bytes) {
        return Ok((utf16.decode(bytes)?, Some(Guess::Utf16(utf16))));
    }
    match simdutf8::basic::from_utf8(bytes) {
        Ok(text) => Ok((text.into(), None)),
        Err(_) if legacy::is_damaged_utf8(bytes) => {
            let start = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
            Err(Problem::DamagedUtf8.at(line_breaks(start) + 1))
        }
        Err(_) => from_legacy(bytes),
    }
}

fn from_legacy(bytes: &[u8]) -> Result<Guessed<'_>, DecodeError> {
    let Detected { encoding, runner_up } = legacy::detect(bytes);
    let mut text = encoding.decode(bytes)?;
    if encoding == Encoding::web(encoding_rs::WINDOWS_1252) {
        text = with_utf8_lines(bytes).map_or(text, Cow::Owned);
    }
    let index = text.find(|c: char| !c.is_ascii()).unwrap_or(0);
    let start = text[..index].rfind(['\n', '\r']).map_or(0, |end| end + 1);
    let shown = text[start..].split(['\n', '\r']).next().unwrap_or_default().to_owned();
    let guess = Guess::Legacy { encoding, line: line_of(&text, index), text: shown, runner_up };
    Ok((text, Some(guess)))
}

/// Two editors may have added to one list. No Western word is valid UTF-8 by chance.
fn with_utf8_lines(bytes: &[u8]) -> Option<String> {
    let lines = || bytes.split_inclusive(|&byte| byte == b'\n');
    let decoded = |line| match str::from_utf8(line) {
        Ok(text) => Cow::Borrowed(text),
        Err(_) => encoding_rs::WINDOWS_1252.decode_without_bom_handling(line).0,
    };
    let is_mixed = lines().any(|line| !line.is_ascii() && str::from_utf8(line).is_ok());
    is_mixed.then(|| lines().map(decoded).collect())
}

fn without_ctrl_z(text: Cow<'_, str>) -> Cow<'_, str> {
    let Some(end) = text.trim_end_matches(['\n', '\r']).strip_suffix(CTRL_Z).map(str::len) else {
        return text;
    };
    match text {
        Cow::Borrowed(text) => text[..end].into(),
        Cow::Owned(mut text) => {
            text.truncate(end);
            text.into()
        }
    }
}

/// Text from a PDF starts each page with a form feed.
fn without_page_breaks(text: Cow<'_, str>) -> Cow<'_, str> {
    if memchr::memchr(b'\x0C', text.as_bytes()).is_none() {
        return text;
    }
    let lines = text.split_inclusive(['\n', '\r']);
    lines.map(|line| line.trim_start_matches('\x0C')).collect::<String>().into()
}

/// What a program printed for a terminal may have codes for colours and bold, such as `ESC[1m`.
fn without_colours(text: Cow<'_, str>) -> Cow<'_, str> {
    if memchr::memchr(b'\x1B', text.as_bytes()).is_none() {
        return text;
    }
    let mut parts = text.split("\x1B[");
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        match part.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';').strip_prefix('m') {
            Some(rest) => plain += rest,
            None => plain.extend(["\x1B[", part]),
        }
    }
    plain.into()
}

fn first_control(text: &str) -> Option<(usize, char)> {
    // The controls from U+0080 to U+009F are the byte C2 and then that number. This test has no
    // branches, so it clears whole blocks at a time.
    let suspect = |(&b, &next): (&u8, &u8)| {
        (b < 0x20) & (b != b'\t') & (b != b'\n') & (b != b'\r')
            | (b == 0x7F)
            | (b == 0xC2) & (next < 0xA0)
    };
    let is_clear = |(block, next): &(&[u8], &[u8])| {
        !block.iter().zip(*next).fold(false, |found, it| found | suspect(it))
    };
    let blocks = text.as_bytes().chunks(256).zip(text.as_bytes().get(1..)?.chunks(256));
    let clear: usize = blocks.take_while(is_clear).map(|(_, next)| next.len()).sum();
    let start = text.floor_char_boundary(clear);
    let mut rest = text[start..].char_indices().map(|(index, c)| (start + index, c));
    rest.find(|&(_, c)| is_control(c))
}

fn line_of(text: &str, index: usize) -> u32 {
    line_breaks(&text[..index]) + 1
}
