//! One file that a game saves to, and that another game may write to as well.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::{StoreError, open_game};
use crate::Sitting;

#[derive(Debug)]
pub(super) struct SaveFile {
    path: PathBuf,
    /// The file as this game left it, which spares reading it again before each flip.
    left: Option<Stamp>,
}

/// What changes when a file is replaced.
#[derive(Debug, PartialEq)]
struct Stamp {
    length: u64,
    modified: SystemTime,
    #[cfg(unix)]
    inode: u64,
}

impl Stamp {
    fn of(path: &Path) -> Option<Self> {
        let found = fs::metadata(path).ok()?;
        Some(Self {
            length: found.len(),
            modified: found.modified().ok()?,
            #[cfg(unix)]
            inode: std::os::unix::fs::MetadataExt::ino(&found),
        })
    }
}

impl SaveFile {
    pub(super) fn at(path: PathBuf) -> Self {
        Self { path, left: None }
    }

    pub(super) fn path(&self) -> &Path {
        &self.path
    }

    /// Takes what the file holds now to be this game.
    pub(super) fn adopt(&mut self) {
        self.left = Stamp::of(&self.path);
    }

    pub(super) fn is_as_left(&self) -> bool {
        self.left.is_some() && self.left == Stamp::of(&self.path)
    }

    /// The game that is saved here, if there is one.
    pub(super) fn open(&self) -> Result<Option<Sitting>, StoreError> {
        match fs::metadata(&self.path) {
            Ok(found) if !found.is_file() => Err(StoreError::Occupied(self.path.clone())),
            // An empty file, such as `mktemp` makes, has nothing to lose.
            Ok(found) if found.len() > 0 => open_game(&self.path).map(Some),
            _ => Ok(None),
        }
    }

    /// The game whose flips would be lost if `game` were written here.
    pub(super) fn rival_of(&self, game: &Sitting) -> Result<Option<Sitting>, StoreError> {
        if self.is_as_left() {
            return Ok(None);
        }
        Ok(self.open()?.filter(|saved| saved.has_begun() && !game.continues(saved)))
    }

    /// Whether resuming from here would go on with `game`.
    pub(super) fn holds(&self, game: &Sitting) -> bool {
        self.is_as_left() || matches!(self.open(), Ok(Some(saved)) if saved.continues(game))
    }

    pub(super) fn write(&mut self, json: &str) -> Result<(), StoreError> {
        self.left = None;
        memo_deckio::write_atomically(&self.path, json.as_bytes())
            .map_err(|cause| StoreError::Write { path: self.path.clone(), cause })?;
        self.adopt();
        Ok(())
    }
}
