//! Counting lines, which may end in LF, CRLF or CR.

/// The line ends in `text`, of all three kinds.
pub(crate) fn line_breaks(text: &str) -> u32 {
    let mut previous = 0;
    let ends_line = |&byte: &u8| {
        let after_cr = std::mem::replace(&mut previous, byte) == b'\r';
        byte == b'\r' || byte == b'\n' && !after_cr
    };
    text.bytes().filter(ends_line).count() as u32
}
