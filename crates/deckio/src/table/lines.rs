//! The lines of a file, where a quoted cell may hold line breaks.

use super::quotes::Quoted;
use crate::decode::line_breaks;
use crate::label::trim;

/// Quotes that are further apart are two slips, with a good part of the list between them.
const MOST_BREAKS: u32 = 200;

/// A line that is not blank.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Line<'a> {
    /// Where it starts, counting from 1.
    pub(crate) number: u32,
    pub(crate) text: &'a str,
    pub(crate) after_gap: bool,
}

/// The lines that are not blank. A clone starts again from the same place, so a pass over the
/// file needs no memory.
#[derive(Clone, Debug)]
pub(crate) struct Lines<'a> {
    rest: &'a str,
    number: u32,
}

impl<'a> Lines<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self { rest: text, number: 1 }
    }

    #[inline]
    fn take_line(&mut self) -> &'a str {
        let bytes = self.rest.as_bytes();
        let mut end = 0;
        loop {
            let found = memchr::memchr3(b'\n', b'\r', b'"', &bytes[end..]);
            end = found.map_or(bytes.len(), |offset| end + offset);
            if bytes.get(end) != Some(&b'"') {
                break;
            }
            end = self.pass_quote(end);
        }
        let line = &self.rest[..end];
        let line_end = if bytes[end..].starts_with(b"\r\n") { 2 } else { 1 };
        self.rest = self.rest.get(end + line_end..).unwrap_or_default();
        self.number += 1;
        line
    }

    /// Where to go on from, given a quote at `start`.
    fn pass_quote(&mut self, start: usize) -> usize {
        let Some(Quoted { end, neighbours }) = Quoted::at(self.rest, start) else {
            return start + 1;
        };
        let inside = &self.rest[start + 1..end - 1];
        let breaks = line_breaks(inside);
        if breaks > 0 {
            // Only spreadsheets and Anki break lines inside a cell, and a quote that is alone on
            // its line is a card.
            let is_table = neighbours.iter().flatten().all(|&c| "\t,;|".contains(c));
            let is_bare = |part: Option<&str>| part.is_some_and(|part| trim(part).is_empty());
            let opens_alone = neighbours[0].is_none() && is_bare(inside.split(['\n', '\r']).next());
            // No card holds a tab, so a quote before one does close a cell.
            let closes_first =
                neighbours[1] != Some('\t') && is_bare(inside.rsplit(['\n', '\r']).next());
            if !is_table
                || breaks > MOST_BREAKS
                || opens_alone && (neighbours[1].is_none() || closes_first)
            {
                return start + 1;
            }
        }
        self.number += breaks;
        end
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    #[inline]
    fn next(&mut self) -> Option<Line<'a>> {
        let mut after_gap = false;
        while !self.rest.is_empty() {
            let empty = self.rest.bytes().take_while(|byte| matches!(byte, b'\n' | b'\r')).count();
            if empty > 0 {
                self.number += line_breaks(&self.rest[..empty]);
                (self.rest, after_gap) = (&self.rest[empty..], true);
            }
            let number = self.number;
            let text = self.take_line();
            if !trim(text).is_empty() {
                return Some(Line { number, text, after_gap });
            }
            after_gap = true;
        }
        None
    }
}
