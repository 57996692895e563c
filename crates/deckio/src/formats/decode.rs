//! From bytes to text whose lines end in LF.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding as Web, UTF_8};

use crate::options::Encoding;
use crate::report::{NoteKind, Problem, Result};

/// The text, and a note if a legacy encoding was guessed.
pub(super) fn decode(
    bytes: &[u8],
    given: Option<Encoding>,
) -> Result<(Cow<'_, str>, Option<NoteKind>)> {
    // The detector is slow, so it sees only this far past the first letter that could tell.
    let end = bytes.len().min(Web::ascii_valid_up_to(bytes) + (1 << 16));
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    let guess = detector.guess(None, Utf8Detection::Allow);
    let (mut text, has_errors) = given.unwrap_or(Encoding::Web(guess)).decode(bytes);
    if text.contains('\r') || text.ends_with('\x1A') {
        // Python on Windows writes CR CR LF, and MS-DOS ends a file with Ctrl-Z.
        let lines = text.trim_end_matches('\x1A').replace("\r\r\n", "\n");
        text = lines.replace("\r\n", "\n").replace('\r', "\n").into();
    }
    let line_of = |at: usize| text[..at].matches('\n').count() as u32 + 1;
    if let Some(at) = text.find('\0') {
        return Err(Problem::Control('\0').at(line_of(at)));
    } else if has_errors {
        return Err(Problem::Undecodable.at(line_of(text.find('\u{FFFD}').unwrap_or(0))));
    }
    let is_guessed = given.is_none() && guess != UTF_8 && Web::for_bom(bytes).is_none();
    let telling = (1..).zip(text.lines()).take_while(|_| is_guessed).find(|own| !own.1.is_ascii());
    let note = |(line, text): (_, &str)| NoteKind::Encoding {
        name: guess.name(),
        line,
        text: text.into(),
    };
    let note = telling.map(note);
    Ok((text, note))
}
