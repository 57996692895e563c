//! The XML parts in the ZIP archive of an Office or OpenDocument file, and one pass over a part.

use std::borrow::Cow;
use std::io::{Cursor, Read};

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion, escape::unescape};

use crate::report::{Limit, Problem};

pub(super) type Result<T> = std::result::Result<T, Problem>;

/// A library's error says what is wrong in terms that would not help a teacher.
pub(super) fn damaged<E>(_: E) -> Problem {
    Problem::Damaged
}

pub(super) struct Package<'a> {
    archive: zip::ZipArchive<Cursor<&'a [u8]>>,
    /// In lower case and with forward slashes, since writers differ in both.
    pub(super) names: Vec<String>,
    unpacked: usize,
}

impl<'a> Package<'a> {
    pub(super) fn open(bytes: &'a [u8]) -> Result<Self> {
        let archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        let plain = |name| String::from_utf8_lossy(name).replace('\\', "/").to_ascii_lowercase();
        Ok(Self { names: archive.file_names_raw().map(plain).collect(), archive, unpacked: 0 })
    }

    /// The text of the first part whose name starts so, or nothing if there is none.
    pub(super) fn find(&mut self, start: &str) -> Result<String> {
        let index = self.names.iter().position(|name| name.starts_with(start));
        String::from_utf8(index.map_or(Ok(Vec::new()), |index| self.unpack(index))?)
            .map_err(damaged)
    }

    /// Unpacks a part, within the limit whatever size it declares.
    pub(super) fn unpack(&mut self, index: usize) -> Result<Vec<u8>> {
        let (part, mut bytes) = (self.archive.by_index(index).map_err(damaged)?, Vec::new());
        let declared = usize::try_from(part.size()).unwrap_or(usize::MAX);
        self.unpacked = self.unpacked.saturating_add(declared);
        Limit::UnpackedBytes.check(self.unpacked)?;
        part.take(declared as u64 + 1).read_to_end(&mut bytes).map_err(damaged)?;
        if bytes.len() == declared { Ok(bytes) } else { Err(Problem::Damaged) }
    }
}

/// Names come without their prefixes.
pub(super) enum Node<'a> {
    Open(Tag<'a>),
    Close(String),
    Text(Cow<'a, str>),
}

pub(super) struct Tag<'a>(BytesStart<'a>);

pub(super) struct Xml<'a> {
    pub(super) reader: Reader<&'a [u8]>,
    depth: u8,
}

impl<'a> Xml<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        let mut reader = Reader::from_str(text);
        reader.config_mut().expand_empty_elements = true;
        Self { reader, depth: 0 }
    }

    pub(super) fn next(&mut self) -> Result<Option<Node<'a>>> {
        let (node, step) = match self.reader.read_event().map_err(damaged)? {
            Event::Start(tag) => (Node::Open(Tag(tag)), 1),
            Event::End(tag) => (Node::Close(tag.local_name().as_ref().to_owned()), -1),
            Event::Text(text) => (Node::Text(text.xml10_content()), 0),
            Event::CData(text) => (Node::Text(text.xml10_content()), 0),
            Event::GeneralRef(name) => {
                let entity = format!("&{};", name.xml10_content());
                (Node::Text(unescape(&entity).map_err(damaged)?.into_owned().into()), 0)
            }
            Event::Eof => return if self.depth == 0 { Ok(None) } else { Err(Problem::Damaged) },
            _ => (Node::Text("".into()), 0),
        };
        // No real document is 256 deep, and this bounds every reader's stacks.
        self.depth = self.depth.checked_add_signed(step).ok_or(Problem::Damaged)?;
        Ok(Some(node))
    }

    /// Passes over the rest of the element that `tag` opened.
    pub(super) fn skip(&mut self, tag: &Tag<'_>) -> Result<()> {
        self.depth -= 1;
        self.reader.read_to_end(tag.0.name()).map(drop).map_err(damaged)
    }
}

impl Tag<'_> {
    pub(super) fn name(&self) -> &str {
        self.0.local_name().into_inner()
    }

    /// The value of the last attribute with this name, under any prefix, or else nothing.
    pub(super) fn get(&self, name: &str) -> Cow<'_, str> {
        let mut attributes = self.0.attributes();
        attributes.with_checks(false);
        let all = attributes.map_while(|own| own.ok());
        let last = all.filter(|own| own.key.local_name().as_ref() == name).last();
        last.and_then(|own| own.normalized_value(XmlVersion::Implicit1_0).ok()).unwrap_or_default()
    }
}
