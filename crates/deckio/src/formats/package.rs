//! The ZIP archive that holds the parts of an Office or OpenDocument file.

use std::io::{Cursor, Read};

use zip::ZipArchive;

use crate::report::{Limit, Problem};

pub(super) struct Package<'a> {
    archive: ZipArchive<Cursor<&'a [u8]>>,
    /// In lower case and with forward slashes, since writers differ in both.
    names: Vec<String>,
    unpacked: usize,
}

impl<'a> Package<'a> {
    pub(super) fn open(bytes: &'a [u8]) -> Result<Self, Problem> {
        let archive = ZipArchive::new(Cursor::new(bytes)).or(Err(Problem::Damaged))?;
        let plain = |name| String::from_utf8_lossy(name).replace('\\', "/").to_ascii_lowercase();
        let names = archive.file_names_raw().map(plain).collect();
        Ok(Self { archive, names, unpacked: 0 })
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        self.names.iter().map(|name| name.trim_start_matches('/'))
    }

    /// The text of the first part whose name passes `test`, or nothing if there is none.
    pub(super) fn find(&mut self, test: impl Fn(&str) -> bool) -> Result<String, Problem> {
        let index = self.names().position(test);
        let bytes = index.map_or(Ok(Vec::new()), |index| self.unpack(index))?;
        String::from_utf8(bytes).or(Err(Problem::Damaged))
    }

    /// Unpacks a part, within the limit whatever size it declares.
    pub(super) fn unpack(&mut self, index: usize) -> Result<Vec<u8>, Problem> {
        let part = self.archive.by_index(index).or(Err(Problem::Damaged))?;
        let declared = usize::try_from(part.size()).unwrap_or(usize::MAX);
        Limit::UnpackedBytes.check(self.unpacked.saturating_add(declared))?;
        let mut bytes = Vec::new();
        part.take(declared as u64 + 1).read_to_end(&mut bytes).or(Err(Problem::Damaged))?;
        self.unpacked += declared;
        if bytes.len() == declared { Ok(bytes) } else { Err(Problem::Damaged) }
    }
}
