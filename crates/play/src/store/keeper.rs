//! Saves a game as it is played.

use std::fs::{self, OpenOptions};
use std::path::{Path, PathBuf};

use super::{Store, StoreError, open_game, shown, write_record};
use crate::Sitting;

/// Where a game is saved after each flip. The default saves nowhere.
///
/// No saved game is replaced until a card is turned. After that, a failure to save costs a warning
/// and never the game.
#[derive(Debug, Default)]
pub struct Keeper {
    file: Option<PathBuf>,
    store: Option<Store>,
    counts_in_history: bool,
    game: Game,
    /// Whether the file, and the data folder, have had their one warning.
    warned: [bool; 2],
    warnings: Vec<String>,
}

/// What is known of the game being kept.
#[derive(Debug, Default)]
struct Game {
    /// Its flips and hints when it began, or was resumed.
    start: (usize, u32),
    /// The automatic save as this game left it, to tell it from another game's.
    autosaved: Option<String>,
    is_in_store: bool,
    new_best: Option<String>,
}

impl Keeper {
    /// Also saves to `path`, unless something is there that is not a saved game.
    pub fn with_file(mut self, path: &Path) -> Result<Self, StoreError> {
        let writable = match fs::metadata(path) {
            // An empty file, such as `mktemp` makes, has nothing to lose.
            Ok(found) if found.is_file() && (found.len() == 0 || open_game(path).is_ok()) => {
                OpenOptions::new().append(true).open(path).map(drop)
            }
            Ok(_) => return Err(StoreError::Occupied(path.into())),
            Err(_) => fs::metadata(Path::new(".").join(path).with_file_name(".")).map(drop),
        };
        writable.map_err(|cause| StoreError::Unusable { path: path.into(), cause })?;
        self.file = Some(path.into());
        Ok(self)
    }

    /// Also saves in the data folder: as the automatic save, and then as the last finished game.
    pub fn with_store(self, store: Store) -> Self {
        Self { store: Some(store), ..self }
    }

    /// Also adds a finished game to the data folder's history.
    pub fn with_history(self) -> Self {
        Self { counts_in_history: true, ..self }
    }

    /// Takes charge of `sitting`. A file that is new is written now, so that a name which cannot
    /// work is an error before play.
    pub fn begin(&mut self, sitting: &Sitting) -> Result<(), StoreError> {
        self.start_game(sitting);
        let Some(path) = &self.file else { return Ok(()) };
        let json = sitting.to_json();
        match open_game(path) {
            Ok(other) if other.has_begun() && !other.is_finished() && other.to_json() != json => {
                self.warnings.push(format!(
                    "{} holds an unfinished game, which your first card will replace; \
                     to go on with that one, quit and use --resume",
                    shown(path)
                ));
                Ok(())
            }
            Ok(_) => Ok(()),
            Err(_) => write_record(path, &json),
        }
    }

    /// Moves on to another game. The chosen file keeps the game that it has.
    pub fn next_game(&mut self, sitting: &Sitting) {
        self.file = None;
        self.start_game(sitting);
    }

    fn start_game(&mut self, sitting: &Sitting) {
        self.game = Game {
            start: (sitting.flips().len(), sitting.hints()),
            autosaved: self.store.as_ref().map(|_| sitting.to_json()),
            is_in_store: self.game.is_in_store,
            new_best: None,
        };
    }

    /// Saves `sitting` after a flip or a hint. The flip that finishes it also records it.
    pub fn keep(&mut self, sitting: &Sitting) {
        let progress = (sitting.flips().len(), sitting.hints());
        let is_untouched = progress == self.game.start || !sitting.has_begun();
        if is_untouched || (self.file.is_none() && self.store.is_none()) {
            return;
        }
        let json = sitting.to_json();
        let in_file = self.file.as_ref().map_or(Ok(()), |path| write_record(path, &json));
        let in_store = self.store.clone().map(|store| self.keep_in(&store, sitting, json));
        self.game.is_in_store = matches!(in_store, Some(Ok(())));
        let remedies = ["the game goes on", "set MEMO_DATA_DIR to a folder that can be written"];
        for (place, result) in [in_file, in_store.unwrap_or(Ok(()))].into_iter().enumerate() {
            if let Err(error) = result
                && !std::mem::replace(&mut self.warned[place], true)
            {
                self.warnings.push(format!("not saved: {error}; {}", remedies[place]));
            }
        }
    }

    fn keep_in(&mut self, store: &Store, game: &Sitting, json: String) -> Result<(), StoreError> {
        store.create()?;
        let autosave = store.autosave_path();
        if !game.is_finished() {
            if !self.game.is_in_store {
                self.rescue(&autosave)?;
            }
            write_record(&autosave, &json)?;
            self.game.autosaved = Some(json);
            return Ok(());
        }
        let recorded =
            if self.counts_in_history { self.record(store, game, &json) } else { Ok(()) };
        self.rescue(&store.last_game_path())?;
        write_record(&store.last_game_path(), &json)?;
        let ours = self.game.autosaved.take();
        if open_game(&autosave).is_ok_and(|saved| Some(saved.to_json()) == ours) {
            // If it stays, it is only a game one flip short of the one just kept.
            let _ = fs::remove_file(autosave);
        }
        recorded
    }

    /// Moves a damaged or newer record out of the way, so that it is not written over.
    fn rescue(&mut self, path: &Path) -> Result<(), StoreError> {
        let Err(StoreError::Record { cause, .. }) = open_game(path) else { return Ok(()) };
        let names = (1u32..).map(|number| path.with_extension(format!("kept-{number}.json")));
        if let Some(aside) = names.take(1000).find(|name| !name.exists()) {
            fs::rename(path, &aside)
                .map_err(|cause| StoreError::Write { path: path.into(), cause })?;
            self.warnings.push(format!("{}: {cause}; it is now {}", shown(path), shown(&aside)));
        }
        Ok(())
    }

    fn record(&mut self, store: &Store, game: &Sitting, json: &str) -> Result<(), StoreError> {
        let mut scoreboard = store.history().unwrap_or_default().scoreboard;
        if !scoreboard.add(game) {
            return Ok(());
        }
        self.game.new_best = scoreboard.new_best_text(game);
        store.append_to_history(json)
    }

    /// Whether the data folder holds the game in which this keeper last saw a card turned.
    pub fn is_in_store(&self) -> bool {
        self.game.is_in_store
    }

    /// A sentence, if the game just finished beat the best of its kind.
    pub fn new_best_text(&self) -> Option<String> {
        self.game.new_best.clone()
    }

    /// What the player should be told so far. A place that keeps failing warns only once.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }
}
