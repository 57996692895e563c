//! Reads a zip in place, within limits. Nothing here writes, and no name in a zip leads out of it.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::io::{BufReader, Read, Seek};
use std::path::PathBuf;
use std::rc::Rc;

use zip::ZipArchive;
use zip::result::ZipError;

use super::{FILE_MEGABYTES, Refusal, STUDENT_MEGABYTES, is_document, is_hidden};

const ENTRIES: usize = 100_000;
const MEGABYTES: u64 = 1024;
const FOLDER_DEPTH: usize = 32;
/// A download, a student's zip in it, and one more.
const NESTING: usize = 3;

trait Bytes: Read + Seek {}
impl<T: Read + Seek> Bytes for T {}

struct Archive {
    zip: RefCell<ZipArchive<BufReader<Box<dyn Bytes>>>>,
    /// Every name, with its index in the zip if it is a file's.
    names: BTreeMap<PathBuf, Option<usize>>,
    nesting: usize,
}

/// A file or a folder in a zip.
#[derive(Clone)]
pub(super) struct Member {
    archive: Rc<Archive>,
    name: PathBuf,
    index: Option<usize>,
}

impl Member {
    /// The top folder of the zip in `bytes`, which may be those of a member of another.
    pub(super) fn root(
        bytes: impl Read + Seek + 'static,
        outer: Option<&Self>,
    ) -> Result<Self, Refusal> {
        let nesting = outer.map_or(1, |outer| outer.archive.nesting + 1);
        if nesting > NESTING {
            return Err(Refusal::TooNested(NESTING));
        }
        let bytes: Box<dyn Bytes> = Box::new(bytes);
        let zip = ZipArchive::new(BufReader::new(bytes)).map_err(Refusal::Damaged)?;
        if zip.len() > ENTRIES {
            return Err(Refusal::TooMany(ENTRIES));
        }
        let (mut names, mut total) = (BTreeMap::new(), 0);
        for index in 0..zip.len() {
            let entry = zip.by_index_data(index).map_err(Refusal::Damaged)?;
            let whole = entry.mangled_name().map_err(Refusal::Damaged)?;
            // A zip need not list its folders. What is hidden, or too deep, is never looked into.
            let mut name = PathBuf::new();
            for part in whole.iter().take(FOLDER_DEPTH + 1) {
                name.push(part);
                names.insert(name.clone(), None);
                if is_hidden(&name) {
                    break;
                }
            }
            if name == whole && !entry.is_dir() {
                // What is never unpacked, such as one student's film, must not stop the rest.
                if entry.size() <= FILE_MEGABYTES << 20 && !is_document(&name) {
                    total += entry.size();
                }
                names.insert(name, Some(index));
            }
        }
        let most = if outer.is_some() { STUDENT_MEGABYTES } else { MEGABYTES };
        if total > most << 20 {
            return Err(Refusal::TooMuch(most));
        }
        let archive = Rc::new(Archive { zip: RefCell::new(zip), names, nesting });
        Ok(Self { archive, name: PathBuf::new(), index: None })
    }

    pub(super) fn is_dir(&self) -> bool {
        self.index.is_none()
    }

    pub(super) fn children(&self) -> Result<impl Iterator<Item = (&OsStr, Self)>, Refusal> {
        if self.name.iter().count() > FOLDER_DEPTH {
            return Err(Refusal::TooDeep(FOLDER_DEPTH));
        }
        let below = self.archive.names.range(self.name.clone()..);
        let below = below.take_while(|(name, _)| name.starts_with(&self.name));
        Ok(below.filter(|(name, _)| name.parent() == Some(&self.name)).filter_map(
            |(name, &index)| {
                let archive = Rc::clone(&self.archive);
                Some((name.file_name()?, Self { archive, name: name.clone(), index }))
            },
        ))
    }

    pub(super) fn read(&self, megabytes: u64) -> Result<Vec<u8>, Refusal> {
        let mut zip = self.archive.zip.borrow_mut();
        let file = zip.by_index(self.index.ok_or(Refusal::NotAFile)?).map_err(Refusal::Damaged)?;
        let (mut bytes, size) = (Vec::new(), file.size());
        if size > megabytes << 20 {
            return Err(Refusal::TooLarge(megabytes));
        }
        // The limits rest on the size that the zip declares, so it is held to that.
        match file.take(size + 1).read_to_end(&mut bytes) {
            Ok(length) if length as u64 == size => Ok(bytes),
            Ok(_) => Err(Refusal::Damaged(ZipError::InvalidArchive("Wrong size".into()))),
            Err(error) => Err(Refusal::Damaged(error.into())),
        }
    }
}
