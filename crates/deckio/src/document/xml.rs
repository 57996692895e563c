//! One streaming pass over an XML part.

use std::borrow::Cow;
use std::io::BufRead;
use std::str::FromStr;

use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::error::damaged;
use super::{DocumentError, Result};

/// Far deeper than any real document, and a bound on every reader's stacks.
const MAX_DEPTH: usize = 512;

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

pub(super) struct Tag<'a>(&'a BytesStart<'a>);

impl<'a> Tag<'a> {
    pub(super) fn name(&self) -> &'a str {
        self.0.local_name().into_inner()
    }

    /// The length of the tag as it is written.
    pub(super) fn size(&self) -> usize {
        self.0.len()
    }

    /// Each attribute's name and value, up to the first that is malformed.
    pub(super) fn attributes(&self) -> impl Iterator<Item = (&'a str, Cow<'a, str>)> + use<'a> {
        let mut attributes = self.0.attributes();
        attributes.with_checks(false);
        attributes.map_while(|attribute| {
            let attribute = attribute.ok()?;
            let value = attribute.normalized_value(XmlVersion::Implicit1_0).ok()?;
            Some((attribute.key.local_name().into_inner(), value))
        })
    }

    pub(super) fn get(&self, name: &str) -> Option<Cow<'a, str>> {
        self.attributes().find(|(it, _)| *it == name).map(|(_, value)| value)
    }

    pub(super) fn number<N: FromStr>(&self, name: &str) -> Option<N> {
        self.get(name)?.trim().parse().ok()
    }
}

pub(super) fn walk(
    part: &mut dyn BufRead,
    visit: &mut dyn FnMut(Node<'_>) -> Result<Step>,
) -> Result<()> {
    let mut reader = Reader::from_reader(part);
    reader.config_mut().expand_empty_elements = true;
    let mut buffer = Vec::new();
    let mut depth = 0;
    let mut skipped_depth = None;
    loop {
        buffer.clear();
        match reader.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(_) if depth == MAX_DEPTH => return Err(DocumentError::Damaged),
            Event::Start(tag) => {
                if skipped_depth.is_none() && visit(Node::Open(Tag(&tag)))? == Step::Skip {
                    skipped_depth = Some(depth);
                }
                depth += 1;
            }
            Event::End(tag) => {
                depth = depth.saturating_sub(1);
                if skipped_depth.is_none() {
                    visit(Node::Close(tag.local_name().into_inner()))?;
                } else if skipped_depth == Some(depth) {
                    skipped_depth = None;
                }
            }
            Event::Eof if depth == 0 => return Ok(()),
            Event::Eof => return Err(DocumentError::Damaged),
            _ if skipped_depth.is_some() => {}
            Event::Text(text) => _ = visit(Node::Text(&text.xml10_content()))?,
            Event::CData(text) => _ = visit(Node::Text(&text.xml10_content()))?,
            Event::GeneralRef(reference) => {
                let mut bytes = [0; 4];
                let text = match reference.resolve_char_ref().map_err(damaged)? {
                    Some(character) => character.encode_utf8(&mut bytes),
                    None => resolve_xml_entity(&reference).ok_or(DocumentError::Damaged)?,
                };
                visit(Node::Text(text))?;
            }
            _ => {}
        }
    }
}
