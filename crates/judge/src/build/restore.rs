//! Lays out a student's files as the student had them: out of any zip, and under their own names.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::folder::link;
use crate::Error;
use crate::files::{self, Entry, Refusal, STUDENT_MEGABYTES, Upload};
use crate::source::SourceFile;

/// Restores `source` and what lies round it in the new folder `place`, and gives the source's
/// path there. If it can be built where it is, nothing is done.
pub(super) fn restore(source: &SourceFile, place: &Path) -> Result<Option<PathBuf>, Error> {
    let unreadable = |cause| Error::Unreadable { path: source.path.clone(), cause };
    let upload = Upload::of(&source.path);
    let imports_renamed = || {
        let neighbours = Entry::on_disk(&source.folder).children().into_iter().flatten();
        let mut renamed = neighbours.map(|entry| Upload::of(&entry.path));
        renamed.any(|other| other.is_renamed() && other.owner.is_none() && source.imports(&other))
    };
    if source.path.is_file() && !upload.is_renamed() && !imports_renamed() {
        return Ok(None);
    }
    let folder = resolved(&source.folder).map_err(unreadable)?;
    // A download holds everybody, so only as much is restored as an `#include "../…"` may reach.
    let levels = (1..folder.iter().count()).take_while(|&up| source.contains(&"../".repeat(up)));
    let top = folder.ancestors().nth(levels.count()).unwrap_or(&folder);
    let path = folder.join(source.path.file_name().unwrap_or_default());
    let mut restorer = Restorer { source, path: &path, unpacked: 0, restored: None };
    restorer.folder(&Entry::at(top).map_err(unreadable)?, place)?;
    restorer.restored.map(Some).ok_or_else(|| unreadable(ErrorKind::NotFound.into()))
}

/// `folder`, with no link or `..` in the part of it that is on disk.
fn resolved(folder: &Path) -> io::Result<PathBuf> {
    match (folder.is_dir(), folder.parent().zip(folder.file_name())) {
        (false, Some((above, name))) => Ok(resolved(above)?.join(name)),
        _ => folder.canonicalize(),
    }
}

fn is_useless(path: &Path) -> bool {
    // A name from Windows can be longer than any here.
    let is_too_long = path.file_name().is_some_and(|name| name.len() > 255);
    is_too_long || files::is_hidden(path) || files::is_archive(path) || files::is_document(path)
}

struct Restorer<'a> {
    source: &'a SourceFile,
    /// Where the source is, in the same terms as the entries.
    path: &'a Path,
    unpacked: u64,
    restored: Option<PathBuf>,
}

impl Restorer<'_> {
    fn folder(&mut self, folder: &Entry, place: &Path) -> Result<(), Error> {
        fs::create_dir(place).map_err(Error::Workshop)?;
        let children = match folder.children() {
            Ok(children) => children,
            Err(_) if !self.path.starts_with(&folder.path) => return Ok(()),
            Err(cause) => return Err(Error::Unreadable { path: folder.path.clone(), cause }),
        };
        let leads_to_source = |entry: &Entry| self.path.starts_with(&entry.path);
        let mut uploads: Vec<_> =
            children.iter().map(|entry| (entry, Upload::of(&entry.path))).collect();
        let own = uploads.iter().find(|(entry, _)| leads_to_source(entry));
        let owner = own.and_then(|(_, upload)| upload.owner.clone());
        uploads.retain(|(entry, Upload { owner: whose, .. })| {
            let is_others = owner.is_some() && whose.is_some() && *whose != owner;
            leads_to_source(entry) || !(is_others || is_useless(&entry.path))
        });
        // Of two with one name, the later in this order has it.
        uploads.sort_by_key(|(entry, upload)| {
            (leads_to_source(entry), upload.owner == owner, upload.version, !upload.is_renamed())
        });
        let mut named = BTreeMap::new();
        for (entry, upload) in &uploads {
            named.extend(upload.names.iter().map(|name| (name, (*entry, upload))));
        }
        for (name, (entry, upload)) in named {
            if entry.path != self.path || name == upload.original() {
                self.entry(entry, upload, &place.join(name))?;
            }
        }
        Ok(())
    }

    fn entry(&mut self, entry: &Entry, upload: &Upload, place: &Path) -> Result<(), Error> {
        let unreadable = |path: &Path, cause| Error::Unreadable { path: path.to_owned(), cause };
        if entry.path == self.path {
            self.restored = Some(place.to_owned());
        } else if self.path.starts_with(&entry.path) || (entry.is_zipped() && entry.is_dir()) {
            return self.folder(entry, place);
        }
        if !entry.is_zipped() {
            return link(&entry.path, place).map_err(Error::Workshop);
        }
        let bytes = match entry.read() {
            Ok(bytes) => bytes,
            Err(cause) if self.source.imports(upload) => {
                return Err(unreadable(&entry.path, cause));
            }
            // It may be another student's, and must not stop this one.
            Err(_) => return Ok(()),
        };
        self.unpacked += bytes.len() as u64;
        if self.unpacked > STUDENT_MEGABYTES << 20 {
            return Err(unreadable(&self.source.path, Refusal::TooMuch(STUDENT_MEGABYTES).into()));
        }
        fs::write(place, bytes).map_err(Error::Workshop)
    }
}
