//! Cuts XML into tags and text.

use super::Tag;

pub(super) enum Token<'a> {
    Start(Tag<'a>),
    End(Tag<'a>),
    /// An element that closes itself.
    Empty(Tag<'a>),
    Text(&'a str),
    /// A CDATA section, in which `&` is itself.
    Literal(&'a str),
    /// A comment, a declaration or an instruction.
    Remark,
}

impl<'a> Token<'a> {
    /// The first token and what follows it, or `None` if `xml` ends before the token does.
    #[inline]
    pub(super) fn take(xml: &'a str) -> Option<(Self, &'a str)> {
        let remark = |(_, rest)| (Self::Remark, rest);
        match xml.as_bytes() {
            [b'<', b'/', ..] => tag(&xml[2..]).map(|(it, rest)| (Self::End(Tag::new(it)), rest)),
            [b'<', b'?', ..] => xml.split_once("?>").map(remark),
            [b'<', b'!', b'-', b'-', ..] => xml[4..].split_once("-->").map(remark),
            [b'<', b'!', ..] => match xml.strip_prefix("<![CDATA[") {
                Some(data) => data.split_once("]]>").map(|(it, rest)| (Self::Literal(it), rest)),
                None => tag(xml).map(remark),
            },
            [b'<', ..] => tag(&xml[1..]).map(|(inside, rest)| match inside.strip_suffix('/') {
                Some(inside) => (Self::Empty(Tag::new(inside)), rest),
                None => (Self::Start(Tag::new(inside)), rest),
            }),
            bytes => {
                let (text, rest) = xml.split_at(bytes.iter().position(|&byte| byte == b'<')?);
                Some((Self::Text(text), rest))
            }
        }
    }
}

/// What comes before and after the first `>` that is not in quotes.
#[inline]
fn tag(xml: &str) -> Option<(&str, &str)> {
    let mut bytes = xml.bytes();
    loop {
        match bytes.find(|byte| matches!(byte, b'>' | b'"' | b'\''))? {
            b'>' => {
                let after = xml.len() - bytes.len();
                return Some((&xml[..after - 1], &xml[after..]));
            }
            quote => _ = bytes.find(|&byte| byte == quote)?,
        }
    }
}
