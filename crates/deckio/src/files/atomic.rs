//! Replacing a file all at once, or not at all.

use std::fs::{self, Metadata, OpenOptions};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

/// Makes `bytes` the contents of the file at `path`, so that a failure leaves the old file whole.
///
/// A symbolic link is followed, even to a file that does not exist yet. An old file keeps its
/// permissions, and is refused if it is read-only. A device, a FIFO or an open descriptor such as
/// `/dev/stdout` is written to, never replaced.
///
/// # Errors
///
/// If the file or its folder cannot be written. The error does not repeat the path.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = match fs::metadata(path) {
        Ok(metadata) => Some(metadata),
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    if old.as_ref().is_some_and(Metadata::is_dir) {
        return Err(io::Error::new(ErrorKind::IsADirectory, "it is a folder"));
    }
    let is_replaceable = old.as_ref().is_none_or(Metadata::is_file);
    let (Some(target), true) = (follow_links(path)?, is_replaceable) else {
        return OpenOptions::new().append(true).open(path)?.write_all(bytes);
    };
    if let Some(old) = &old {
        // A rename asks only the folder's leave, so ask the file's too.
        if old.permissions().readonly() {
            return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
        }
        OpenOptions::new().write(true).open(&target)?;
    }

    let mut builder = tempfile::Builder::new();
    // A draft is private, which suits a replacement until it has the old file's permissions.
    #[cfg(unix)]
    if old.is_none() {
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    }
    let mut draft = builder.prefix(".memo-").tempfile_in(folder_of(&target)).map_err(in_folder)?;
    if let Some(old) = &old {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            // Only root may give a file away, and only a member may choose a group.
            let _ = fchown(draft.as_file(), None, Some(old.gid()));
            let _ = fchown(draft.as_file(), Some(old.uid()), None);
        }
        // Some file systems, such as FAT, have no permissions to keep.
        let _ = draft.as_file().set_permissions(old.permissions());
    }
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(&target).map(drop).map_err(|failure| failure.error)
}

/// Whether [`write_atomically`] would replace a file that holds something.
pub fn would_replace(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|old| old.is_file() && old.len() > 0)
        && follow_links(path).is_ok_and(|target| target.is_some())
}

/// Where the links from `path` end, or `None` if they lead to one of a process's descriptors.
fn follow_links(path: &Path) -> io::Result<Option<PathBuf>> {
    const MOST_LINKS: usize = 40;
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let folder = fs::canonicalize(folder_of(&path)).map_err(in_folder)?;
        if folder == Path::new("/dev/fd") || folder.starts_with("/proc") && folder.ends_with("fd") {
            return Ok(None);
        }
        if !path.is_symlink() {
            return Ok(Some(path));
        }
        path = folder.join(fs::read_link(&path)?);
    }
    Err(io::Error::other("too many symbolic links"))
}

/// Says that `error` is about the folder, which the user did not name.
fn in_folder(error: io::Error) -> io::Error {
    match error.kind() {
        kind @ ErrorKind::NotFound => io::Error::new(kind, "its folder does not exist"),
        kind @ ErrorKind::PermissionDenied => io::Error::new(kind, "its folder is read-only"),
        _ => error,
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
