//! The lines of a Markdown file.

use std::borrow::Cow;

/// The parser builds its whole tree first, and any line end or mark may add a node or two.
pub(in crate::document) const MAX_MARKS: usize = 4_000_000;

/// Whether the parser would have too much to keep. It fills each row to the width of its table.
pub(super) fn has_too_many_marks(text: &str) -> bool {
    let (mut marks, mut width) = (0, 0);
    text.split('\n').any(|line| {
        let bars = line.bytes().filter(|&byte| byte == b'|').count();
        width = if line.trim_ascii().is_empty() { 0 } else { width.max(bars) };
        marks += 1 + (width - bars) + line.bytes().filter(u8::is_ascii_punctuation).count();
        marks > MAX_MARKS
    })
}

/// Finds the lines of offsets that never go back far, in linear time.
pub(super) struct LineCounter<'a> {
    text: &'a [u8],
    offset: usize,
    line: u32,
}

impl<'a> LineCounter<'a> {
    /// For `text`, which comes after `above`.
    pub(super) fn new(above: &str, text: &'a str) -> Self {
        Self { text: text.as_bytes(), offset: 0, line: line_feeds(above.as_bytes()) + 1 }
    }

    pub(super) fn at(&mut self, offset: usize) -> u32 {
        if let Some(passed) = self.text.get(self.offset..offset) {
            self.line += line_feeds(passed);
            self.offset = offset;
        }
        self.line
    }
}

pub(super) fn line_feeds(text: &[u8]) -> u32 {
    text.iter().filter(|&&byte| byte == b'\n').count() as u32
}

pub(super) fn with_line_feeds(text: &str) -> Cow<'_, str> {
    if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n").into()
    } else {
        text.into()
    }
}

/// The parser's own option would also swallow what lies between two rules further down.
pub(super) fn front_matter_length(text: &str) -> usize {
    let mut lines = text.split_inclusive('\n');
    let Some(first) = lines.next().filter(|line| matches!(line.trim_end(), "---" | "+++")) else {
        return 0;
    };
    let mut length = first.len();
    for (index, line) in lines.enumerate() {
        length += line.len();
        if line.trim_end() == first.trim_end() || line.trim_end() == "..." {
            return length;
        }
        if index == 0 && !line.contains([':', '=']) {
            break;
        }
    }
    0
}
