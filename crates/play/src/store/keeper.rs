//! Saves a game as it is played.

use std::fs;
use std::path::{Path, PathBuf};

use memo_core::text::count;

use super::{Store, StoreError, open_game, write_record};
use crate::Sitting;

/// Where a game is saved after each flip. The default saves nowhere.
///
/// Once play has begun, a failure to save costs a warning and never the game.
#[derive(Debug, Default)]
pub struct Keeper {
    file: Option<PathBuf>,
    store: Option<Store>,
    counts_in_history: bool,
    /// The automatic save as this game left it, to tell it from another game's.
    autosaved: Option<String>,
    beaten_best: Option<u64>,
    warned: [bool; 2],
    warnings: Vec<String>,
}

impl Keeper {
    /// Also saves to `path`, unless something is there that is not a saved game.
    pub fn with_file(mut self, path: &Path) -> Result<Self, StoreError> {
        // An empty file, such as `mktemp` makes, has nothing to lose.
        let is_free =
            |found: fs::Metadata| found.is_file() && (found.len() == 0 || open_game(path).is_ok());
        if !fs::metadata(path).map_or(true, is_free) {
            return Err(StoreError::Occupied(path.into()));
        }
        if let Some(folder) = path.parent().filter(|folder| !folder.as_os_str().is_empty()) {
            fs::metadata(folder).map_err(|cause| StoreError::Write { path: path.into(), cause })?;
        }
        self.file = Some(path.into());
        Ok(self)
    }

    /// Also saves in the data folder. With `counts_in_history`, a finished game joins the history.
    pub fn with_store(self, store: Store, counts_in_history: bool) -> Self {
        Self { store: Some(store), counts_in_history, ..self }
    }

    /// Writes the chosen file before play, so that a name which cannot work is an error now.
    pub fn begin(&mut self, sitting: &Sitting) -> Result<(), StoreError> {
        self.autosaved = self.store.as_ref().map(|_| sitting.to_json());
        match &self.file {
            Some(path) if !sitting.is_finished() => write_record(path, &sitting.to_json()),
            _ => Ok(()),
        }
    }

    /// Saves `sitting` after a flip or a hint. The flip that finishes it also records it.
    pub fn keep(&mut self, sitting: &Sitting) {
        if self.file.is_none() && self.store.is_none() {
            return;
        }
        let json = sitting.to_json();
        let in_file = self.file.as_ref().map_or(Ok(()), |path| write_record(path, &json));
        let in_store = self.store.clone().map_or(Ok(()), |to| self.keep_in(&to, sitting, json));
        let remedies = ["the game goes on", "set MEMO_DATA_DIR to a folder that can be written"];
        for (place, result) in [in_file, in_store].into_iter().enumerate() {
            if let Err(error) = result
                && !std::mem::replace(&mut self.warned[place], true)
            {
                self.warnings.push(format!("not saved: {error}; {}", remedies[place]));
            }
        }
    }

    fn keep_in(&mut self, store: &Store, game: &Sitting, json: String) -> Result<(), StoreError> {
        // Until a card is turned, the previous game is the one worth resuming.
        if !game.has_begun() {
            return Ok(());
        }
        store.create()?;
        let autosave = store.autosave_path();
        if !game.is_finished() {
            write_record(&autosave, &json)?;
            self.autosaved = Some(json);
            return Ok(());
        }
        let recorded =
            if self.counts_in_history { self.record(store, game, &json) } else { Ok(()) };
        write_record(&store.last_game_path(), &json)?;
        if open_game(&autosave).ok().map(|saved| saved.to_json()) == self.autosaved.take() {
            // If it stays, it is only a game one flip short of the one just kept.
            let _ = fs::remove_file(autosave);
        }
        recorded
    }

    fn record(&mut self, store: &Store, game: &Sitting, json: &str) -> Result<(), StoreError> {
        if game.players().is_solo() && game.hints() == 0 {
            let groups = store.history().unwrap_or_default().groups;
            let best = groups.iter().find_map(|group| group.best_for(game));
            self.beaten_best = best.filter(|&best| game.guesses() < best);
        }
        store.append_to_history(json)
    }

    /// Moves on to another game. The chosen file keeps the game that it has.
    pub fn next_game(&mut self) {
        (self.file, self.autosaved, self.beaten_best) = (None, None, None);
    }

    /// A sentence, if the game just finished beat the best of its kind.
    pub fn new_best_text(&self) -> Option<String> {
        self.beaten_best.map(|old| format!("A new best! Your last was {}.", count(old, "guess")))
    }

    /// What has gone wrong so far: one warning at most for the file, and one for the data folder.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }
}
