//! Saves a game in the data folder.

use std::fs;
use std::path::{Path, PathBuf};

use super::save_file::SaveFile;
use super::{Store, StoreError, shown};
use crate::Sitting;

/// The most files that cannot be opened which are kept under one name.
const MAX_RESCUED: u32 = 1000;

/// One game's place in the data folder. It has a file of its own in `unfinished/`, which no other
/// game replaces, and a copy as the automatic save, which any other game may.
#[derive(Debug)]
pub(super) struct Autosave {
    store: Store,
    own: Option<SaveFile>,
    latest: SaveFile,
    /// Where the game is that was the automatic save before this one.
    displaced: Option<PathBuf>,
}

impl Autosave {
    pub(super) fn new(store: Store) -> Self {
        Self { latest: SaveFile::at(store.autosave_path()), store, own: None, displaced: None }
    }

    pub(super) fn store(&self) -> &Store {
        &self.store
    }

    pub(super) fn next_game(&mut self) {
        *self = Self { displaced: self.displaced.take(), ..Self::new(self.store.clone()) };
    }

    pub(super) fn save_unfinished(
        &mut self,
        game: &Sitting,
        json: &str,
        warnings: &mut Vec<String>,
    ) -> Result<(), StoreError> {
        let unfinished = self.store.unfinished();
        let own = match self.own.take() {
            Some(own) if own.is_as_left() => own,
            _ => unfinished.place_for(game)?,
        };
        self.own.insert(own).write(json)?;
        let rival = or_rescue(self.latest.rival_of(game), warnings)?;
        if let Some(rival) = rival.filter(|rival| !rival.is_finished()) {
            // It is there already, unless an earlier release saved it.
            self.displaced = Some(unfinished.set_aside(&rival)?);
        }
        self.latest.write(json)
    }

    pub(super) fn save_finished(
        &mut self,
        game: &Sitting,
        json: &str,
        warnings: &mut Vec<String>,
    ) -> Result<(), StoreError> {
        let mut last = SaveFile::at(self.store.last_game_path());
        or_rescue(last.open(), warnings)?;
        last.write(json)?;
        let unfinished = self.store.unfinished();
        unfinished.clear(game);
        if !matches!(self.latest.rival_of(game), Ok(None)) {
            return Ok(());
        }
        let path = self.store.autosave_path();
        match unfinished.newest() {
            Some(other) => SaveFile::at(path).write(&other.to_json())?,
            // If it stays, it is only a game one flip short of the one just kept.
            None => _ = fs::remove_file(path),
        }
        Ok(())
    }

    /// Whether a bare `--resume` would go on with `game`.
    pub(super) fn is_latest(&self, game: &Sitting) -> bool {
        self.latest.holds(game)
    }

    pub(super) fn displaced(&self) -> Option<&Path> {
        self.displaced.as_deref().filter(|path| path.exists())
    }
}

/// Moves a damaged or newer record out of the way, so that it is not written over.
fn or_rescue(
    opened: Result<Option<Sitting>, StoreError>,
    warnings: &mut Vec<String>,
) -> Result<Option<Sitting>, StoreError> {
    let Err(StoreError::Record { path, cause }) = opened else { return opened };
    let name = |number| path.with_extension(format!("kept-{number}.json"));
    let Some(aside) = (1..=MAX_RESCUED).map(name).find(|name| !name.exists()) else {
        return Err(StoreError::Record { path, cause });
    };
    fs::rename(&path, &aside).map_err(|cause| StoreError::Write { path: path.clone(), cause })?;
    warnings.push(format!("{}: {cause}; it is now {}", shown(&path), shown(&aside)));
    Ok(None)
}
