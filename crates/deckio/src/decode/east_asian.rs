//! Telling the two-byte encodings apart on a few words, where chardetng has too little to go on.

use std::ops::RangeInclusive;

use encoding_rs::{BIG5, EUC_JP, EUC_KR, GBK, SHIFT_JIS};

use super::Encoding;

/// The encodings in which `sample` holds only punctuation and everyday characters. Each standard
/// keeps those together, so the first byte tells. The narrowest ranges come first.
pub(super) fn everyday_encodings(sample: &[u8]) -> impl Iterator<Item = Encoding> {
    let first_bytes: [(_, &[RangeInclusive<u8>]); 5] = [
        (SHIFT_JIS, &[0x81..=0x83, 0x88..=0x98]),
        (EUC_KR, &[0xA1..=0xA1, 0xB0..=0xC8]),
        (EUC_JP, &[0xA1..=0xA1, 0xA3..=0xA5, 0xB0..=0xCF]),
        (GBK, &[0xA1..=0xA1, 0xA3..=0xA3, 0xA8..=0xA8, 0xB0..=0xD7]),
        (BIG5, &[0xA1..=0xC6]),
    ];
    first_bytes.into_iter().filter_map(move |(encoding, ranges)| {
        let mut bytes = sample.iter();
        while let Some(first) = bytes.find(|byte| !byte.is_ascii()) {
            let is_everyday = ranges.iter().any(|range| range.contains(first));
            // Only GBK's rare characters have a low second byte.
            if !is_everyday || bytes.next().is_some_and(|&it| encoding == GBK && it < 0xA1) {
                return None;
            }
        }
        let encoding = Encoding::web(encoding);
        encoding.decode(sample).is_ok().then_some(encoding)
    })
}

/// Whether words of an alphabet have signs or capitals in their midst, as two-byte text does when
/// it is read a byte at a time.
pub(super) fn is_garbled(text: &str) -> bool {
    let is_odd_sign =
        |c: char| !c.is_ascii() && !c.is_alphabetic() && !"’´–—…«»“”„\u{A0}".contains(c);
    let has_case = |c: char| c.is_lowercase() || c.is_uppercase();
    text.chars().zip(text.chars().skip(1)).any(|(a, b)| {
        !(a.is_ascii() && b.is_ascii())
            && (a.is_lowercase() && b.is_uppercase()
                || has_case(a) && is_odd_sign(b)
                || is_odd_sign(a) && has_case(b))
    })
}
