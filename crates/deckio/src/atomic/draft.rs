//! The hidden file that holds new contents until they are whole.

use std::fs::{self, DirEntry, File, Metadata, OpenOptions};
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use tempfile::{NamedTempFile, TempPath};

use super::in_folder;

const PREFIX: &str = ".memo-";
const RANDOM_LETTERS: usize = 6;
/// Without this, a user's own `.memo-backup` would pass for a draft.
const SUFFIX: &str = ".unfinished";
/// No write that is still running has left its draft untouched for this long.
const STALE_AFTER: Duration = Duration::from_secs(60 * 60);

/// A file in `folder` that holds `bytes`, with the owner and permissions of `old`, or else those of
/// any new file. It is removed unless it is persisted.
pub(super) fn write(folder: &Path, bytes: &[u8], old: Option<&Metadata>) -> io::Result<TempPath> {
    #[cfg(target_os = "linux")]
    if let Some(draft) = write_unnamed(folder, bytes, old)? {
        return Ok(draft);
    }
    let mut options = OpenOptions::new();
    options.write(true).create_new(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, first_mode(old));
    let mut draft = with_new_name(folder, |path| options.open(path)).map_err(in_folder)?;
    fill(draft.as_file_mut(), bytes, old)?;
    Ok(draft.into_temp_path())
}

/// Names the file only once it is whole, so that the system reclaims it if the process dies. `None`
/// means that this file system cannot, or that `/proc` is missing.
#[cfg(target_os = "linux")]
fn write_unnamed(
    folder: &Path,
    bytes: &[u8],
    old: Option<&Metadata>,
) -> io::Result<Option<TempPath>> {
    use std::os::fd::AsRawFd;

    use rustix::fs::{AtFlags, CWD, Mode, OFlags, linkat, open};

    let flags = OFlags::TMPFILE | OFlags::WRONLY | OFlags::CLOEXEC;
    let Ok(file) = open(folder, flags, Mode::from_raw_mode(first_mode(old))) else {
        return Ok(None);
    };
    let mut file = File::from(file);
    fill(&mut file, bytes, old)?;
    let unnamed = format!("/proc/self/fd/{}", file.as_raw_fd());
    let link = |path: &Path| Ok(linkat(CWD, &unnamed, CWD, path, AtFlags::SYMLINK_FOLLOW)?);
    Ok(with_new_name(folder, link).ok().map(NamedTempFile::into_temp_path))
}

/// Removes the drafts that interrupted writes left in `folder`. Failure is no reason not to write.
pub(super) fn sweep(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if is_stale_draft(&entry) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

fn is_stale_draft(entry: &DirEntry) -> bool {
    let name = entry.file_name();
    let random = name.to_str().and_then(|name| name.strip_prefix(PREFIX)?.strip_suffix(SUFFIX));
    let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
    random.is_some_and(|it| it.len() == RANDOM_LETTERS) && age().is_some_and(|it| it > STALE_AFTER)
}

fn with_new_name<F>(
    folder: &Path,
    make: impl FnMut(&Path) -> io::Result<F>,
) -> io::Result<NamedTempFile<F>> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(PREFIX).rand_bytes(RANDOM_LETTERS).suffix(SUFFIX).make_in(folder, make)
}

/// Nobody else may open a replacement before it has the old file's permissions.
#[cfg(unix)]
fn first_mode(old: Option<&Metadata>) -> u32 {
    if old.is_some() { 0o600 } else { 0o666 }
}

fn fill(file: &mut File, bytes: &[u8], old: Option<&Metadata>) -> io::Result<()> {
    if let Some(old) = old {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            // Only root may give a file away, and only a member may choose a group.
            let _ = fchown(&*file, None, Some(old.gid()));
            let _ = fchown(&*file, Some(old.uid()), None);
        }
        // Some file systems, such as FAT, have no permissions to keep.
        let _ = file.set_permissions(old.permissions());
    }
    file.write_all(bytes)?;
    file.sync_all()
}
