//! The temporary folder in which a solution is built and run.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::{env, fs, io};

use memo_core::Random;
use tempfile::TempDir;

use crate::Error;

/// More than any ordinary solution takes to build.
const ROOM_BYTES: usize = 8 << 20;
const ROOM_FILES: usize = 32;

/// The subfolder for a student's files, if they cannot be used where they are.
pub(super) const RESTORED: &str = "restored";

/// It is removed when dropped.
pub(crate) struct BuildFolder {
    folder: TempDir,
    /// The name of the solution's copy, and that of the original.
    copy: OnceLock<(String, String)>,
    /// The same for a solution in [`RESTORED`].
    restored: Option<(String, String)>,
}

impl BuildFolder {
    pub(super) fn new() -> Result<Self, Error> {
        let parent = env::temp_dir().canonicalize().map_err(Error::Workshop)?;
        let folder = TempDir::with_prefix_in("memo-judge-", parent).map_err(Error::Workshop)?;
        Ok(Self { folder, copy: OnceLock::new(), restored: None })
    }

    pub(crate) fn path(&self) -> &Path {
        self.folder.path()
    }

    pub(crate) fn file(&self, name: impl AsRef<Path>) -> PathBuf {
        self.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> Result<PathBuf, Error> {
        let path = self.file(name);
        fs::write(&path, contents).map_err(Error::Workshop)?;
        Ok(path)
    }

    /// Makes the subfolder `name`, with a link to each of `targets`.
    pub(crate) fn link_all(&self, name: &Path, targets: &[PathBuf]) -> Result<(), Error> {
        let folder = self.file(name);
        fs::create_dir_all(&folder).map_err(Error::Workshop)?;
        let link =
            |target: &PathBuf| link(target, &folder.join(target.file_name().unwrap_or_default()));
        targets.iter().try_for_each(link).map_err(Error::Workshop)
    }

    pub(super) fn note_copy(&self, copy: &str, original: String) {
        self.copy.get_or_init(|| (copy.to_owned(), original));
    }

    pub(super) fn note_restored(&mut self, path: &Path, original: &str) {
        self.restored = Some((path.to_string_lossy().into_owned(), original.to_owned()));
    }

    /// `text` without this folder's name, which differs from run to run, and with the name of
    /// the original in place of its copy's.
    pub(super) fn in_users_terms(&self, text: &str) -> String {
        let path = self.path().to_string_lossy();
        let text = renamed(text.to_owned(), self.restored.as_ref());
        let text = text.replace(&format!("{path}/{RESTORED}/"), "");
        renamed(text.replace(&format!("{path}/"), "").replace(&*path, "."), self.copy.get())
    }

    /// Fails if the folder is nearly full. A compiler may then blame the source, or say nothing.
    pub(super) fn check_room(&self) -> Result<(), Error> {
        // Some file systems would store zeros in no room at all.
        let mut random = Random::new(0, memo_core::Purpose::Deal);
        let noise = (0..ROOM_BYTES / ROOM_FILES / 8).flat_map(|_| random.word().to_le_bytes());
        let noise: Vec<u8> = noise.collect();
        (0..ROOM_FILES).try_for_each(|at| self.write(&format!("room-{at}"), &noise).map(drop))
    }
}

fn renamed(text: String, names: Option<&(String, String)>) -> String {
    let Some((copy, original)) = names else { return text };
    let mut pieces = text.split(copy);
    let mut renamed = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let is_in_name = |c: char| c.is_alphanumeric() || c == '_';
        let is_in_longer_name = renamed.ends_with(is_in_name) || piece.starts_with(is_in_name);
        renamed.extend([if is_in_longer_name { copy } else { original }, piece]);
    }
    renamed
}

pub(super) fn link(target: &Path, link: &Path) -> io::Result<()> {
    cfg_select! {
        unix => std::os::unix::fs::symlink(target, link),
        _ => fs::hard_link(target, link),
    }
}
