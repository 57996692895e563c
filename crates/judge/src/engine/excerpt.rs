//! Other programs' output, cut to size and made safe to show.

use memo_core::text::printable;

const WIDEST: usize = 300;

/// One line of at most `most` characters, with `…` for any more.
pub(super) fn line(text: &str, most: usize) -> String {
    let text = text.replace('\t', "    ");
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", printable(&text[..end])),
        None => printable(&text).into_owned(),
    }
}

/// Each line of `text`, but for blank ones at the end.
pub(super) fn lines(text: &str) -> Vec<String> {
    text.trim_end().lines().map(|text| line(text.trim_end(), WIDEST)).collect()
}

/// The end of a stream that may never end.
#[derive(Default)]
pub(super) struct Tail(Vec<u8>);

impl Tail {
    const BYTES: usize = 4096;
    const LINES: usize = 10;

    pub(super) fn push(&mut self, bytes: &[u8]) {
        let bytes = &bytes[bytes.len().saturating_sub(Self::BYTES)..];
        self.0.drain(..(self.0.len() + bytes.len()).saturating_sub(Self::BYTES));
        self.0.extend_from_slice(bytes);
    }

    /// The last lines, once `tidy` has been over them.
    pub(super) fn lines(&self, tidy: impl Fn(&str) -> String) -> Vec<String> {
        let mut lines = lines(&tidy(&String::from_utf8_lossy(&self.0)));
        lines.split_off(lines.len().saturating_sub(Self::LINES))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_cut_between_characters_and_cannot_drive_a_terminal() {
        assert_eq!(line("é\x1b[2Jéé", 6), "é\\u{1b}[2Jé…");
        assert_eq!(lines("a\tb\r\n\nc\rd\n\n"), ["a    b", "", "c\\rd"]);
    }

    #[test]
    fn a_tail_keeps_only_the_end() {
        let mut tail = Tail::default();
        tail.push(&[b'x'; 100_000]);
        (1..=5000).for_each(|number| tail.push(format!("{number}\n").as_bytes()));
        assert_eq!(tail.0.len(), Tail::BYTES);
        let last: Vec<_> = (4991..=5000).map(|number| number.to_string()).collect();
        assert_eq!(tail.lines(str::to_owned), last);
    }
}
