//! Files and folders, among which a zip is one more folder.
//!
//! A path may lead into a zip, as `download.zip/ada/memory.c` does. So a solution is named by its
//! path alone, wherever it lies, and a replay needs nothing that an earlier run left behind.

mod archive;
mod upload;

use std::fs::File;
use std::io::{self, Cursor, ErrorKind, Read};
use std::path::{Path, PathBuf};

use self::archive::Member;
pub(crate) use self::upload::{Owner, Upload};

/// The most that is read of any file but a zip.
const FILE_MEGABYTES: u64 = 16;
/// The most that a zip inside another may hold, and that is unpacked for one solution.
pub(crate) const STUDENT_MEGABYTES: u64 = 256;

/// Why a file is not read. It travels inside an [`io::Error`].
#[derive(Debug, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("it is not a file; name the source file")]
    NotAFile,
    #[error("a file of its kind holds at most {0} MB")]
    TooLarge(u64),
    #[error("the zip is damaged or locked ({0}); ask for it again")]
    Damaged(zip::result::ZipError),
    #[error("a zip holds at most {} entries; unpack it yourself", memo_core::text::grouped(.0))]
    TooMany(usize),
    #[error("at most {} MB is unpacked; unpack the zip yourself", memo_core::text::grouped(.0))]
    TooMuch(u64),
    #[error("at most {0} zips may lie one inside another; unpack the outer one yourself")]
    TooNested(usize),
    #[error("a zip is read to a depth of {0} folders; unpack it yourself")]
    TooDeep(usize),
}

impl From<Refusal> for io::Error {
    fn from(refusal: Refusal) -> Self {
        Self::other(refusal)
    }
}

/// A file or a folder, on disk or in a zip.
#[derive(Clone)]
pub(crate) struct Entry {
    pub(crate) path: PathBuf,
    member: Option<Member>,
}

impl Entry {
    /// What is at `path`. If nothing is, reading it says so.
    pub(crate) fn at(path: &Path) -> io::Result<Self> {
        let zip = path.ancestors().skip(1).find(|above| is_zip(above) && above.is_file());
        let Some((zip, Ok(inside))) = zip.map(|zip| (zip, path.strip_prefix(zip))) else {
            return Ok(Self::on_disk(path));
        };
        inside.iter().try_fold(Self::on_disk(zip), |folder, name| {
            let child = folder.children()?.into_iter().find(|child| child.path.ends_with(name));
            child.ok_or_else(|| ErrorKind::NotFound.into())
        })
    }

    pub(crate) fn on_disk(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), member: None }
    }

    pub(crate) fn is_zipped(&self) -> bool {
        self.member.is_some()
    }

    pub(crate) fn is_dir(&self) -> bool {
        self.member.as_ref().map_or_else(|| self.path.is_dir(), Member::is_dir)
    }

    /// Whether it is a folder or a zip.
    pub(crate) fn has_children(&self) -> bool {
        self.is_dir() || is_zip(&self.path)
    }

    /// What is in a folder or a zip, by name.
    pub(crate) fn children(&self) -> io::Result<Vec<Self>> {
        let folder = match &self.member {
            None if self.is_dir() => {
                let paths = self.path.read_dir()?.map(|entry| Ok(entry?.path()));
                let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
                paths.sort();
                return Ok(paths.into_iter().map(Self::on_disk).collect());
            }
            None => Member::root(self.open()?, None)?,
            Some(folder) if folder.is_dir() => folder.clone(),
            Some(zip) => Member::root(Cursor::new(zip.read(STUDENT_MEGABYTES)?), Some(zip))?,
        };
        let entry = |(name, member)| Self { path: self.path.join(name), member: Some(member) };
        Ok(folder.children()?.map(entry).collect())
    }

    pub(crate) fn read(&self) -> io::Result<Vec<u8>> {
        if let Some(member) = &self.member {
            return Ok(member.read(FILE_MEGABYTES)?);
        }
        let (mut bytes, most) = (Vec::new(), FILE_MEGABYTES << 20);
        if self.open()?.take(most + 1).read_to_end(&mut bytes)? as u64 > most {
            return Err(Refusal::TooLarge(FILE_MEGABYTES).into());
        }
        Ok(bytes)
    }

    fn open(&self) -> io::Result<File> {
        // Opening a named pipe could wait for ever.
        if !self.path.metadata()?.is_file() {
            return Err(Refusal::NotAFile.into());
        }
        File::open(&self.path)
    }
}

fn is_zip(path: &Path) -> bool {
    has_extension(path, &["zip"])
}

pub(crate) fn is_archive(path: &Path) -> bool {
    has_extension(path, &["zip", "tar", "gz", "tgz", "bz2", "xz", "7z", "rar"])
}

/// Whether it is what a student may hand in instead of source code, and no program needs.
pub(crate) fn is_document(path: &Path) -> bool {
    has_extension(path, &["pdf", "doc", "docx", "odt", "rtf", "pages", "ipynb", "png", "jpg"])
}

pub(crate) fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    let extension = path.extension().unwrap_or_default();
    extensions.iter().any(|known| extension.eq_ignore_ascii_case(known))
}

/// Whether a dot hides it, or a tool made it.
pub(crate) fn is_hidden(path: &Path) -> bool {
    const MADE: [&str; 6] =
        ["__MACOSX", "__pycache__", "node_modules", "site-packages", "venv", "env"];
    let name = path.file_name().unwrap_or_default();
    name.as_encoded_bytes().starts_with(b".") || MADE.iter().any(|made| name == *made)
}
