//! The lines of a Markdown file.

use std::borrow::Cow;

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

fn line_feeds(text: &[u8]) -> u32 {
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
