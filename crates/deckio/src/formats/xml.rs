//! One pass over an XML part, in the terms that the readers of documents need.

use std::borrow::Cow;
use std::str::FromStr;

use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use crate::report::Problem;

/// Far deeper than any real document, and a bound on every reader's stacks.
const MAX_DEPTH: usize = 256;

/// Names come without their prefixes.
pub(super) enum Node<'a> {
    Open(Tag<'a>),
    Close(String),
    Text(Cow<'a, str>),
}

pub(super) struct Tag<'a>(BytesStart<'a>);

pub(super) struct Xml<'a> {
    reader: Reader<&'a [u8]>,
    depth: usize,
}

impl<'a> Xml<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        let mut reader = Reader::from_str(text);
        reader.config_mut().expand_empty_elements = true;
        Self { reader, depth: 0 }
    }

    /// How many bytes have been read.
    pub(super) fn position(&self) -> usize {
        self.reader.buffer_position() as usize
    }

    pub(super) fn next(&mut self) -> Result<Option<Node<'a>>, Problem> {
        loop {
            return Ok(Some(match self.reader.read_event().or(Err(Problem::Damaged))? {
                Event::Start(tag) if self.depth < MAX_DEPTH => {
                    self.depth += 1;
                    Node::Open(Tag(tag))
                }
                Event::End(tag) => {
                    self.depth = self.depth.saturating_sub(1);
                    Node::Close(tag.local_name().as_ref().to_owned())
                }
                Event::Text(text) => Node::Text(text.xml10_content()),
                Event::CData(text) => Node::Text(text.xml10_content()),
                Event::GeneralRef(name) => {
                    let entity = format!("&{};", name.xml10_content());
                    Node::Text(unescape(&entity).or(Err(Problem::Damaged))?.into_owned().into())
                }
                Event::Eof if self.depth == 0 => return Ok(None),
                Event::Eof | Event::Start(_) => return Err(Problem::Damaged),
                _ => continue,
            }));
        }
    }

    /// Passes over the rest of the element that `tag` opened.
    pub(super) fn skip(&mut self, tag: &Tag<'_>) -> Result<(), Problem> {
        self.depth = self.depth.saturating_sub(1);
        self.reader.read_to_end(tag.0.name()).map(drop).or(Err(Problem::Damaged))
    }
}

impl Tag<'_> {
    pub(super) fn name(&self) -> &str {
        self.0.local_name().into_inner()
    }

    /// The value of each attribute with this name, under any prefix.
    pub(super) fn all<'t>(&'t self, name: &'t str) -> impl Iterator<Item = Cow<'t, str>> {
        let mut attributes = self.0.attributes();
        attributes.with_checks(false);
        let named = attributes
            .map_while(Result::ok)
            .filter(move |own| own.key.local_name().as_ref() == name);
        named.filter_map(|own| own.normalized_value(XmlVersion::Implicit1_0).ok())
    }

    pub(super) fn get<'t>(&'t self, name: &'t str) -> Option<Cow<'t, str>> {
        self.all(name).next()
    }

    /// The value of `val`, where Office keeps most settings.
    pub(super) fn value(&self) -> Cow<'_, str> {
        self.get("val").unwrap_or_default()
    }

    pub(super) fn number<T: FromStr>(&self, name: &str) -> Option<T> {
        self.get(name)?.trim().parse().ok()
    }
}
