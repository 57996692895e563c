//! One streaming pass over an XML part.
//!
//! A sheet is millions of tags a few bytes long, on which quick-xml's reader takes over four times
//! as long as this one, and half of the whole job. The tests hold the two to the same answers.

mod tag;
#[cfg(test)]
mod tests;
mod token;

use std::borrow::Cow;
use std::io::Read;

use super::error::damaged;
use super::{DocumentError, Result};
pub(super) use tag::Tag;
use token::Token;

/// Far deeper than any real document, and a bound on every reader's stacks.
const MAX_DEPTH: usize = 512;
const BLOCK: usize = 1 << 16;

/// Names come without their prefixes.
pub(super) enum Node<'a> {
    Open(Tag<'a>),
    Close(&'a str),
    Text(&'a str),
}

/// What to do after a [`Node::Open`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Step {
    Next,
    /// Pass over all of the element, its close included.
    Skip,
}

type Visit<'v> = dyn FnMut(Node<'_>) -> Result<Step> + 'v;

pub(super) fn walk(part: &mut dyn Read, visit: &mut Visit<'_>) -> Result<()> {
    let mut walker = Walker { visit, names: String::new(), starts: Vec::new(), skipped: None };
    let mut buffer = Vec::new();
    loop {
        // An unfinished token is scanned again, so a long one must double what is read.
        let wanted = BLOCK.max(buffer.len()) as u64;
        if part.take(wanted).read_to_end(&mut buffer).map_err(damaged)? == 0 {
            let is_whole = walker.starts.is_empty() && !buffer.contains(&b'<');
            return if is_whole { Ok(()) } else { Err(DocumentError::Damaged) };
        }
        let text = whole_characters(&buffer)?;
        let mut rest = text;
        while let Some((token, after)) = Token::take(rest) {
            walker.step(token)?;
            rest = after;
        }
        buffer.drain(..text.len() - rest.len());
    }
}

struct Walker<'a, 'v> {
    visit: &'a mut Visit<'v>,
    /// The names of the open elements, end to end, and where each starts.
    names: String,
    starts: Vec<usize>,
    /// The depth of the element that is being passed over.
    skipped: Option<usize>,
}

impl Walker<'_, '_> {
    fn step(&mut self, token: Token<'_>) -> Result<()> {
        match token {
            Token::Start(_) if self.starts.len() == MAX_DEPTH => Err(DocumentError::Damaged),
            Token::Start(tag) => {
                self.open(tag)?;
                self.starts.push(self.names.len());
                self.names.push_str(tag.full_name());
                Ok(())
            }
            Token::Empty(tag) => self.open(tag).and_then(|()| self.close(tag)),
            Token::End(tag) => {
                let start = self.starts.pop().ok_or(DocumentError::Damaged)?;
                // Names are too short to repay a call to `memcmp`.
                if self.names[start..].bytes().ne(tag.full_name().bytes()) {
                    return Err(DocumentError::Damaged);
                }
                self.names.truncate(start);
                self.close(tag)
            }
            Token::Text(_) | Token::Literal(_) if self.skipped.is_some() => Ok(()),
            Token::Text(text) => (self.visit)(Node::Text(&unescape(text)?)).map(drop),
            Token::Literal(text) => (self.visit)(Node::Text(&plain_breaks(text))).map(drop),
            Token::Remark => Ok(()),
        }
    }

    fn open(&mut self, tag: Tag<'_>) -> Result<()> {
        if self.skipped.is_none() && (self.visit)(Node::Open(tag))? == Step::Skip {
            self.skipped = Some(self.starts.len());
        }
        Ok(())
    }

    fn close(&mut self, tag: Tag<'_>) -> Result<()> {
        match self.skipped {
            None => _ = (self.visit)(Node::Close(tag.name()))?,
            Some(depth) if depth == self.starts.len() => self.skipped = None,
            Some(_) => {}
        }
        Ok(())
    }
}

/// `bytes` without the character that the end of a block has cut.
fn whole_characters(bytes: &[u8]) -> Result<&str> {
    simdutf8::compat::from_utf8(bytes).or_else(|error| match error.error_len() {
        None => simdutf8::basic::from_utf8(&bytes[..error.valid_up_to()]).map_err(damaged),
        Some(_) => Err(DocumentError::Damaged),
    })
}

/// `text` with a character for each reference such as `&amp;`.
#[inline]
fn unescape(text: &str) -> Result<Cow<'_, str>> {
    if !text.bytes().any(|byte| matches!(byte, b'&' | b'\r')) {
        return Ok(text.into());
    }
    Ok(quick_xml::escape::unescape(&plain_breaks(text)).map_err(damaged)?.into_owned().into())
}

fn plain_breaks(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}
