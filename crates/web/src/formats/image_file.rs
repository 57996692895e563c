//! What the bytes of a picture's file show without being decoded.

const START_OF_JPEG: [u8; 2] = [0xFF, 0xD8];
const END_OF_JPEG: [u8; 2] = [0xFF, 0xD9];
const START_OF_SCAN: u8 = 0xDA;

/// Whether `file` is a JPEG or a PNG that lacks its end. A browser would draw the part that is there.
pub fn is_cut_short(file: &[u8]) -> bool {
    if file.starts_with(b"\x89PNG") {
        return !file.windows(4).rev().any(|it| it == b"IEND");
    }
    // The thumbnail in a photo's metadata has an end of its own, and a video may follow the real one.
    let scan = segments(file).find(|it| it.0 == START_OF_SCAN);
    scan.is_some_and(|(_, rest)| !rest.windows(2).rev().any(|it| it == END_OF_JPEG))
}

/// The pixels along the longer side of a JPEG such as a canvas writes.
pub(super) fn longest_side(jpeg: &[u8]) -> Option<u32> {
    let is_table_or_note = |kind| matches!(kind, 0xC4 | 0xDB | 0xDD | 0xE0..=0xEF | 0xFE);
    match segments(jpeg).find(|it| !is_table_or_note(it.0))? {
        (0xC0..=0xC2, frame) => Some(number(frame, 3)?.max(number(frame, 5)?).into()),
        _ => None,
    }
}

/// The kind of each segment of a JPEG, and all that follows its marker.
fn segments(jpeg: &[u8]) -> impl Iterator<Item = (u8, &[u8])> {
    let mut next = jpeg.strip_prefix(&START_OF_JPEG);
    std::iter::from_fn(move || {
        let [0xFF, kind, rest @ ..] = next? else { return None };
        next = number(rest, 0).and_then(|length| rest.get(usize::from(length)..));
        Some((*kind, rest))
    })
}

fn number(bytes: &[u8], at: usize) -> Option<u16> {
    Some(u16::from_be_bytes(*bytes.get(at..)?.first_chunk()?))
}
