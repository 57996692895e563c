//! The lines of a text, the list markers in front of them, and which come more than once.

use std::borrow::Cow;

use crate::report::Limit;
use crate::text::label::{is_blank, tidy, trim};

/// Each line that holds anything.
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
    pub(super) fn pass(&mut self, length: usize) {
        self.number += self.rest[..length].bytes().filter(|&byte| byte == b'\n').count() as u32;
        self.rest = &self.rest[length..];
    }

    /// Passes over empty lines, all at once, and says whether there were any.
    pub(super) fn pass_gap(&mut self) -> bool {
        let blank = self.rest.len() - self.rest.trim_start_matches(is_blank).len();
        blank > 0 && self.rest[..blank].rfind('\n').map(|end| self.pass(end + 1)).is_some()
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        self.pass_gap();
        let end = memchr::memchr(b'\n', self.rest.as_bytes());
        let (line, rest) =
            end.map_or((self.rest, ""), |at| (&self.rest[..at], &self.rest[at + 1..]));
        (self.rest, self.number) = (rest, self.number + 1);
        (!rest.is_empty() || !trim(line).is_empty()).then_some(line)
    }
}

/// The number or the bullet in front of a typed line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Marker {
    Number,
    Bullet(char),
}

impl Marker {
    /// What `line` starts with, its number if it is `1.` or `1)`, and the rest of the line.
    pub(crate) fn of(line: &str) -> Option<(Self, Option<u64>, &str)> {
        let line = line.trim_start();
        let after = line.trim_start_matches(|c: char| c.is_ascii_digit());
        let number = line[..line.len() - after.len()].parse::<u32>().ok().map(u64::from);
        let (marker, rest) = if number.is_some() {
            (Self::Number, after.strip_prefix(['.', ')', '、'])?)
        } else {
            let bullet =
                line.chars().next().filter(|&c| "-–—*+•◦‣⁃·●○▪■□➢➤►✓\u{F0B7}".contains(c))?;
            (Self::Bullet(bullet), line[bullet.len_utf8()..].strip_prefix(char::is_whitespace)?)
        };
        // `1.5` is a number, and not the first of a list.
        let is_whole = !after.starts_with('.') || !rest.starts_with(|c: char| c.is_ascii_digit());
        (is_whole && !rest.trim().is_empty()).then_some((marker, number, rest.trim_start()))
    }
}

/// How often each text comes, among as many as a deck can hold.
pub(crate) struct Twins<'a>(foldhash::HashMap<Cow<'a, str>, usize>);

impl<'a> Twins<'a> {
    pub(crate) fn among(texts: impl Iterator<Item = impl Into<Cow<'a, str>>>) -> Self {
        let mut copies = foldhash::HashMap::default();
        for text in texts.take(Limit::Cards.most()) {
            let text = match text.into() {
                Cow::Borrowed(text) => tidy(text),
                Cow::Owned(text) => tidy(&text).into_owned().into(),
            };
            *copies.entry(text).or_default() += 1;
        }
        Self(copies)
    }

    pub(crate) fn has(&self, text: &str) -> bool {
        self.0.get(&*tidy(text)).is_some_and(|&copies| copies > 1)
    }

    /// How many more have a twin than have none.
    pub(crate) fn lead(&self) -> isize {
        self.0.values().map(|&copies| if copies == 1 { -1 } else { copies as isize }).sum()
    }

    /// Whether each comes an even number of times, as in a deck that memo wrote.
    pub(crate) fn are_even(&self) -> bool {
        self.0.values().all(|copies| copies % 2 == 0)
    }
}
