//! The ZIP archive that holds the parts of an Office or OpenDocument file.

use std::io::{BufRead, BufReader, Cursor, Read};

use memchr::memmem;
use zip::ZipArchive;

use super::error::damaged;
use super::xml::{self, Node, Step};
use super::{DocumentError, Result};

/// The most bytes that are unpacked from one file, whatever sizes it declares.
pub(super) const MAX_UNPACKED: u64 = 256 << 20;

pub(super) struct Package<'a> {
    archive: ZipArchive<Cursor<&'a [u8]>>,
    /// Each part's name, in lower case and with forward slashes, since writers differ in both.
    names: Vec<String>,
    unpacked: u64,
}

impl<'a> Package<'a> {
    /// `None` is a broken archive that shows no sign of being a workbook or a document.
    pub(super) fn open(bytes: &'a [u8]) -> Result<Option<Self>> {
        const SIGNS: [&str; 6] = [
            "xl/work",
            "word/document",
            "word/_rels",
            "xl/_rels",
            "opendocument.spreadsheet",
            "opendocument.text",
        ];
        let Ok(archive) = ZipArchive::new(Cursor::new(bytes)) else {
            let has_sign = SIGNS.iter().any(|sign| memmem::find(bytes, sign.as_bytes()).is_some());
            return if has_sign { Err(DocumentError::Damaged) } else { Ok(None) };
        };
        let names = archive.file_names_raw().map(|name| plain(&String::from_utf8_lossy(name)));
        Ok(Some(Self { names: names.collect(), archive, unpacked: 0 }))
    }

    pub(super) fn names(&self) -> &[String] {
        &self.names
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.names.iter().any(|it| it == name)
    }

    /// The part that an Office file names as its document.
    pub(super) fn main_part(&mut self) -> Result<Option<String>> {
        let mut main = None;
        self.walk_if_there("_rels/.rels", |node| {
            if let Node::Open(tag) = node
                && tag.get("Type").is_some_and(|kind| kind.ends_with("/officeDocument"))
            {
                main = tag.get("Target").map(|target| plain(&target));
            }
            Ok(Step::Next)
        })?;
        let usual = ["word/document.xml", "xl/workbook.xml"].into_iter().find(|it| self.has(it));
        Ok(main.or(usual.map(str::to_owned)))
    }

    /// Lends the part at `index` to `read`, and counts the bytes that it takes.
    pub(super) fn unpack<T>(
        &mut self,
        index: usize,
        read: impl FnOnce(&mut dyn BufRead) -> Result<T>,
    ) -> Result<T> {
        let room = MAX_UNPACKED.saturating_sub(self.unpacked);
        let part = self.archive.by_index(index).map_err(damaged)?;
        if part.size() > room {
            return Err(DocumentError::UnpacksTooLarge);
        }
        let mut counted = BufReader::with_capacity(1 << 16, part.take(room + 1));
        let outcome = read(&mut counted);
        self.unpacked += room + 1 - counted.get_ref().limit();
        if self.unpacked > MAX_UNPACKED { Err(DocumentError::UnpacksTooLarge) } else { outcome }
    }

    /// Starts the count again, before a second look at parts that are known to fit.
    pub(super) fn reset_count(&mut self) {
        self.unpacked = 0;
    }

    pub(super) fn walk(
        &mut self,
        name: &str,
        visit: impl FnMut(Node<'_>) -> Result<Step>,
    ) -> Result<()> {
        let index = self.names.iter().position(|it| it == name).ok_or(DocumentError::Damaged)?;
        self.walk_at(index, visit)
    }

    pub(super) fn walk_at(
        &mut self,
        index: usize,
        mut visit: impl FnMut(Node<'_>) -> Result<Step>,
    ) -> Result<()> {
        self.unpack(index, |part| xml::walk(part, &mut visit))
    }

    pub(super) fn walk_if_there(
        &mut self,
        name: &str,
        visit: impl FnMut(Node<'_>) -> Result<Step>,
    ) -> Result<()> {
        if self.has(name) { self.walk(name, visit) } else { Ok(()) }
    }
}

fn plain(name: &str) -> String {
    name.replace('\\', "/").trim_start_matches('/').to_ascii_lowercase()
}
