//! The ZIP archive that holds the parts of an Office or OpenDocument file.

use std::collections::HashMap;
use std::io::{Cursor, Read};
use std::thread;

use memchr::memmem;
use zip::ZipArchive;

use super::error::damaged;
use super::xml::{self, Node, Step};
use super::{DocumentError, Result};

/// The most bytes that are unpacked from one file, whatever sizes it declares.
pub(super) const MAX_UNPACKED: u64 = 256 << 20;

#[derive(Clone)]
pub(super) struct Package<'a> {
    archive: ZipArchive<Cursor<&'a [u8]>>,
    /// Each part's place in the archive, by its [`plain`] name.
    parts: HashMap<String, usize>,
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
        Ok(Some(Self { parts: names.zip(0..).collect(), archive, unpacked: 0 }))
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.parts.contains_key(name)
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

    /// Lends a part to `read`, and counts the bytes that it takes.
    pub(super) fn unpack<T>(
        &mut self,
        name: &str,
        read: impl FnOnce(&mut dyn Read) -> Result<T>,
    ) -> Result<T> {
        let index = *self.parts.get(name).ok_or(DocumentError::Damaged)?;
        let room = MAX_UNPACKED.saturating_sub(self.unpacked);
        let part = self.archive.by_index(index).map_err(damaged)?;
        if part.size() > room {
            return Err(DocumentError::UnpacksTooLarge);
        }
        let mut counted = part.take(room + 1);
        let outcome = read(&mut counted);
        self.unpacked += room + 1 - counted.limit();
        if self.unpacked > MAX_UNPACKED { Err(DocumentError::UnpacksTooLarge) } else { outcome }
    }

    /// Does two jobs, at the same time where there are threads.
    pub(super) fn both<A: Send, B>(
        &mut self,
        one: impl Fn(&mut Self) -> Result<A> + Sync,
        other: impl FnOnce(&mut Self) -> Result<B>,
    ) -> Result<(A, B)> {
        if cfg!(target_family = "wasm") {
            return Ok((one(self)?, other(self)?));
        }
        let (mut copy, before) = (self.clone(), self.unpacked);
        let outcomes = thread::scope(|scope| {
            let beside = thread::Builder::new().spawn_scoped(scope, || one(&mut copy));
            let other = other(self)?;
            let one = match beside {
                Ok(thread) => thread.join().or(Err(DocumentError::Damaged))?,
                Err(_) => one(self),
            };
            Ok((one?, other))
        })?;
        self.unpacked += copy.unpacked - before;
        if self.unpacked > MAX_UNPACKED {
            Err(DocumentError::UnpacksTooLarge)
        } else {
            Ok(outcomes)
        }
    }

    pub(super) fn walk(
        &mut self,
        name: &str,
        mut visit: impl FnMut(Node<'_>) -> Result<Step>,
    ) -> Result<()> {
        self.unpack(name, |part| xml::walk(part, &mut visit))
    }

    pub(super) fn walk_if_there(
        &mut self,
        name: &str,
        visit: impl FnMut(Node<'_>) -> Result<Step>,
    ) -> Result<()> {
        if self.has(name) { self.walk(name, visit) } else { Ok(()) }
    }
}

/// A part's name in lower case and with forward slashes, since writers differ in both.
pub(super) fn plain(name: &str) -> String {
    name.replace('\\', "/").trim_start_matches('/').to_ascii_lowercase()
}
