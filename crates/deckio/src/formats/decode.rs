//! From bytes to text whose lines end in LF.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding as Web, UTF_8};

use crate::options::Encoding;
use crate::report::{NoteKind, Problem, ReadError};

/// The text, and a note if its encoding was a guess.
pub(super) fn decode(
    bytes: &[u8],
    given: Option<Encoding>,
) -> Result<(Cow<'_, str>, Option<NoteKind>), ReadError> {
    // The detector is slow, and would find UTF-8 wherever that is valid.
    let is_plain = Web::for_bom(bytes).is_some() || Web::utf8_valid_up_to(bytes) == bytes.len();
    let known = given.or(is_plain.then_some(Encoding::web(UTF_8)));
    let (text, encoding, has_errors) = known.unwrap_or_else(|| guess(bytes)).decode(bytes);
    let text = with_plain_line_ends(text);
    let line_with = |wanted: fn(char) -> bool| {
        let before = &text[..text.find(wanted)?];
        let start = before.rfind('\n').map_or(0, |end| end + 1);
        Some((before.matches('\n').count() as u32 + 1, text[start..].lines().next()?))
    };
    if has_errors && let Some((line, _)) = line_with(|c| c == '\u{FFFD}') {
        return Err(ReadError::at(Problem::Undecodable(encoding), line));
    }
    if text.contains('\0')
        && let Some((line, _)) = line_with(|c| c == '\0')
    {
        return Err(ReadError::at(Problem::Control('\0'), line));
    }
    let guessed = known.is_none().then(|| line_with(|c| !c.is_ascii())).flatten();
    let note =
        guessed.map(|(line, text)| NoteKind::Encoding { encoding, line, text: text.to_owned() });
    Ok((text, note))
}

fn guess(bytes: &[u8]) -> Encoding {
    const ENOUGH: usize = 1 << 18;
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let end = Web::ascii_valid_up_to(bytes) + ENOUGH;
    detector.feed(&bytes[..end.min(bytes.len())], end >= bytes.len());
    Encoding::web(detector.guess(None, Utf8Detection::Deny))
}

fn with_plain_line_ends(text: Cow<'_, str>) -> Cow<'_, str> {
    if !text.contains('\r') {
        return text;
    }
    // Python on Windows writes CR CR LF, and MS-DOS ends a file with Ctrl-Z.
    let bytes = text.trim_end_matches('\x1A').as_bytes();
    let ends_early =
        |at: usize| matches!(bytes[at..], [b'\r', b'\n', ..] | [b'\r', b'\r', b'\n', ..]);
    let kept = (0..bytes.len()).filter(|&at| !ends_early(at));
    let plain = kept.map(|at| if bytes[at] == b'\r' { b'\n' } else { bytes[at] });
    String::from_utf8(plain.collect()).unwrap_or_default().into()
}
