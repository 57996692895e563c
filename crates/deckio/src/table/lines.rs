//! The lines of a text file.

use crate::text::label::trim;

/// Each line that holds anything: its number, whether an empty one is above it, and its text.
#[derive(Clone)]
pub(crate) struct Lines<'a> {
    /// What has not been read. Its lines end in LF.
    pub(crate) rest: &'a str,
    /// The number of the last line that was.
    pub(crate) number: u32,
}

impl<'a> Lines<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self { rest: text, number: 0 }
    }

    /// Passes over `length` bytes, which end with a line.
    pub(crate) fn pass(&mut self, length: usize) {
        let (passed, rest) = self.rest.split_at(length);
        self.number += passed.bytes().filter(|&byte| byte == b'\n').count() as u32;
        self.rest = rest;
    }

    /// Passes over empty lines, all at once, and says whether there were any.
    #[inline]
    pub(crate) fn pass_gap(&mut self) -> bool {
        if self.rest.as_bytes().first().is_none_or(u8::is_ascii_graphic) {
            return false;
        }
        let blank = &self.rest
            [..self.rest.len() - self.rest.trim_start_matches(crate::text::label::is_blank).len()];
        blank.rfind('\n').map(|end| self.pass(end + 1)).is_some()
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = (u32, bool, &'a str);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let after_gap = self.pass_gap();
        let (line, rest) = match memchr::memchr(b'\n', self.rest.as_bytes()) {
            Some(end) => (&self.rest[..end], &self.rest[end + 1..]),
            None => (self.rest, ""),
        };
        (self.rest, self.number) = (rest, self.number + 1);
        (!rest.is_empty() || !trim(line).is_empty()).then_some((self.number, after_gap, line))
    }
}
