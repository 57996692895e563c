//! A tag's name and attributes.

use std::borrow::Cow;
use std::str::FromStr;

use super::unescape;

#[derive(Clone, Copy)]
pub(in crate::document) struct Tag<'a> {
    full_name: &'a str,
    attributes: &'a str,
}

impl<'a> Tag<'a> {
    /// From what is between its brackets, less any slash.
    #[inline]
    pub(super) fn new(inside: &'a str) -> Self {
        let end = inside.bytes().position(|byte| byte <= b' ').unwrap_or(inside.len());
        let (full_name, attributes) = inside.split_at(end);
        Self { full_name, attributes }
    }

    pub(super) fn full_name(&self) -> &'a str {
        self.full_name
    }

    #[inline]
    pub(in crate::document) fn name(&self) -> &'a str {
        without_prefix(self.full_name)
    }

    /// Each attribute's name and value, up to the first that is malformed.
    pub(in crate::document) fn attributes(
        &self,
    ) -> impl Iterator<Item = (&'a str, Cow<'a, str>)> + use<'a> {
        let mut rest = self.attributes;
        std::iter::from_fn(move || {
            let (name, after) = split_at_byte(rest, b'=')?;
            let quoted = after.trim_ascii_start();
            let quote = quoted.bytes().next().filter(|byte| matches!(byte, b'"' | b'\''))?;
            let value;
            (value, rest) = split_at_byte(&quoted[1..], quote)?;
            Some((without_prefix(name.trim_ascii()), unescape(value).ok()?))
        })
    }

    pub(in crate::document) fn get(&self, name: &str) -> Option<Cow<'a, str>> {
        self.attributes().find(|(it, _)| *it == name).map(|(_, value)| value)
    }

    /// Several attributes, for the price of one look.
    #[inline]
    pub(in crate::document) fn pick<const N: usize>(
        &self,
        names: [&str; N],
    ) -> [Option<Cow<'a, str>>; N] {
        let mut values = [const { None }; N];
        for (name, value) in self.attributes() {
            if let Some(index) = names.iter().position(|it| *it == name) {
                values[index] = Some(value);
            }
        }
        values
    }

    pub(in crate::document) fn number<N: FromStr>(&self, name: &str) -> Option<N> {
        self.get(name)?.trim().parse().ok()
    }
}

#[inline]
fn without_prefix(name: &str) -> &str {
    split_at_byte(name, b':').map_or(name, |(_, local)| local)
}

/// `split_once` for an ASCII byte, with none of the set-up that pays only on long text.
#[inline]
fn split_at_byte(text: &str, byte: u8) -> Option<(&str, &str)> {
    let index = text.bytes().position(|it| it == byte)?;
    Some((&text[..index], &text[index + 1..]))
}
