//! Saves a game in the file that the user chose.

use std::fs::{self, OpenOptions};
use std::path::{Path, PathBuf};

use super::lock::Lock;
use super::save_file::SaveFile;
use super::unfinished::Unfinished;
use super::{StoreError, resume_command, shown};
use crate::Sitting;

/// Of two games that share the file, the later to turn its first card has it. The other goes to
/// a folder beside it.
#[derive(Debug)]
pub(super) struct ChosenFile {
    file: SaveFile,
    claim: Claim,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Claim {
    /// The game that is about to begin was read from the file.
    Source,
    /// This game has saved no flip there.
    Waiting,
    Held,
}

impl ChosenFile {
    /// Any file that is missing, empty or a saved game.
    pub(super) fn new(path: &Path) -> Result<Self, StoreError> {
        let file = SaveFile::at(path.into());
        file.open().map_err(|_| StoreError::Occupied(path.into()))?;
        check_writable(path).map(|()| Self { file, claim: Claim::Waiting })
    }

    /// The file from which the game was opened just now.
    pub(super) fn source(path: &Path) -> Result<Self, StoreError> {
        check_writable(path)
            .map(|()| Self { file: SaveFile::at(path.into()), claim: Claim::Source })
    }

    pub(super) fn begin(
        &mut self,
        game: &Sitting,
        warnings: &mut Vec<String>,
    ) -> Result<(), StoreError> {
        if std::mem::replace(&mut self.claim, Claim::Waiting) == Claim::Source {
            self.file.adopt();
            return Ok(());
        }
        self.file = SaveFile::at(self.file.path().into());
        let _lock = Lock::on_folder_of(self.file.path());
        match self.file.open().map_err(|_| self.occupied())? {
            None => self.file.write(&game.to_json())?,
            Some(saved) if saved.has_begun() && !saved.is_finished() && !game.continues(&saved) => {
                warnings.push(format!(
                    "{} holds an unfinished game, which your first card will set aside; \
                     to go on with that one, quit and use --resume",
                    shown(self.file.path())
                ));
            }
            Some(_) => {}
        }
        Ok(())
    }

    pub(super) fn save(
        &mut self,
        game: &Sitting,
        json: &str,
        warnings: &mut Vec<String>,
    ) -> Result<(), StoreError> {
        let _lock = Lock::on_folder_of(self.file.path());
        if let Some(rival) = self.file.rival_of(game).map_err(|_| self.occupied())? {
            let (name, folder) = (shown(self.file.path()), Unfinished::beside(self.file.path()));
            if self.claim == Claim::Held {
                self.file = folder.place_for(game)?;
                let moved = shown(self.file.path());
                warnings.push(format!("another game has taken {name}; this one saves to {moved}"));
            } else if !rival.is_finished() {
                let command = resume_command(&folder.set_aside(&rival)?);
                warnings.push(format!(
                    "the unfinished game in {name} is set aside; {command} goes on with it"
                ));
            }
        }
        self.file.write(json)?;
        self.claim = Claim::Held;
        Ok(())
    }

    pub(super) fn path(&self) -> &Path {
        self.file.path()
    }

    /// Where `game` is now: in the file, or where another game set it aside.
    pub(super) fn find(&self, game: &Sitting) -> Option<PathBuf> {
        if self.file.holds(game) {
            return Some(self.path().into());
        }
        Unfinished::beside(self.path()).find(game)
    }

    fn occupied(&self) -> StoreError {
        StoreError::Occupied(self.path().into())
    }
}

fn check_writable(path: &Path) -> Result<(), StoreError> {
    let writable = if path.exists() {
        OpenOptions::new().append(true).open(path).map(drop)
    } else {
        fs::metadata(Path::new(".").join(path).with_file_name(".")).map(drop)
    };
    writable.map_err(|cause| StoreError::Unusable { path: path.into(), cause })
}
