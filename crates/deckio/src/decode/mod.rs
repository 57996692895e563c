//! From bytes to text that holds no control characters but tabs and line ends.

mod encoding;
mod foreign;

use std::borrow::Cow;

pub use encoding::Encoding;
pub(crate) use foreign::Foreign;

use crate::MAX_BYTES;
use crate::error::{Cause, Fault};
use crate::note::{Remark, quote};
use crate::syntax::line_breaks;

/// How MS-DOS marked the end of a text file.
const CTRL_Z: char = '\x1a';

pub(crate) fn decode<'a>(
    bytes: &'a [u8],
    given: Option<Encoding>,
    remarks: &mut Vec<Remark>,
) -> Result<Cow<'a, str>, Fault> {
    if let Some(kind) = Foreign::recognise(bytes) {
        return Err(Cause::Foreign(kind).into());
    }
    if bytes.len() > MAX_BYTES {
        return Err(Cause::TooLarge.into());
    }
    let text = without_ctrl_z(to_text(bytes, given, remarks)?);
    match first_control(&text) {
        // Windows-1252 has five unused bytes, which are common letters in Mac Roman.
        Some((index, '\u{80}'..='\u{9F}'))
            if matches!(remarks.last(), Some(Remark::Windows1252 { .. })) =>
        {
            Err(Cause::NotWindows1252.at(line_of(&text, index)))
        }
        Some((index, control)) => Err(Cause::Control(control).at(line_of(&text, index))),
        None => Ok(text),
    }
}

fn to_text<'a>(
    bytes: &'a [u8],
    given: Option<Encoding>,
    remarks: &mut Vec<Remark>,
) -> Result<Cow<'a, str>, Fault> {
    if let Some((marked, rest)) = Encoding::of_mark(bytes) {
        if given.is_some_and(|given| !given.agrees_with(marked)) {
            remarks.push(Remark::MarkOutranksFlag { name: marked.name() });
        }
        return marked.decode(rest);
    }
    if let Some(given) = given {
        return given.decode(bytes);
    }
    if let Some(utf16) = Encoding::of_unmarked_utf16(bytes) {
        remarks.push(Remark::Utf16 { name: utf16.name() });
        return utf16.decode(bytes);
    }
    if let Ok(text) = str::from_utf8(bytes) {
        return Ok(text.into());
    }
    let text = Encoding::windows_1252().decode(bytes)?;
    // Show a line that the guess affects, so that a wrong guess is plain to see.
    let index = text.find(|c: char| !c.is_ascii()).unwrap_or(0);
    let start = text[..index].rfind(['\n', '\r']).map_or(0, |end| end + 1);
    let line = text[start..].split(['\n', '\r']).next().unwrap_or_default();
    remarks.push(Remark::Windows1252 { line: line_of(&text, index), text: quote(line.trim()) });
    Ok(text)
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

fn first_control(text: &str) -> Option<(usize, char)> {
    // The controls from U+0080 to U+009F start with the byte C2. This test has no branches, so it
    // clears whole blocks at a time.
    let suspect =
        |b: u8| (b < 0x20) & (b != b'\t') & (b != b'\n') & (b != b'\r') | (b == 0x7F) | (b == 0xC2);
    let is_clear = |block: &&[u8]| !block.iter().fold(false, |found, &b| found | suspect(b));
    let clear: usize = text.as_bytes().chunks(256).take_while(is_clear).map(<[u8]>::len).sum();
    let start = text.floor_char_boundary(clear);
    let mut rest = text[start..].char_indices().map(|(index, c)| (start + index, c));
    rest.find(|&(_, c)| c.is_control() && !matches!(c, '\t' | '\n' | '\r'))
}

fn line_of(text: &str, index: usize) -> u32 {
    line_breaks(&text[..index]) + 1
}
