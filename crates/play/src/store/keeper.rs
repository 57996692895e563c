//! Saves a game as it is played.

use std::fmt;
use std::path::{Path, PathBuf};

use super::autosave::Autosave;
use super::chosen::ChosenFile;
use super::{Store, StoreError, resume_command};
use crate::{RecordError, Scoreboard, Sitting};

/// Why a game was not saved. Each is warned of only once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Failure {
    TooLong,
    File,
    Store,
}

/// Where a game is when its player leaves. It displays in English, with the command to resume it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PartingNote {
    /// It is nowhere.
    NotSaved,
    /// It is in this file.
    SavedIn(PathBuf),
    /// It is the automatic save, and perhaps in a file of its own too.
    Latest(Option<PathBuf>),
    /// The game whose place it took is in this file.
    Another(PathBuf),
}

impl fmt::Display for PartingNote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (latest, resume) =
            ("the game is saved; `memo play --resume` goes on with it", resume_command);
        match self {
            Self::NotSaved => f.write_str("the game is not saved"),
            Self::SavedIn(path) => write!(f, "the game is saved; {} goes on with it", resume(path)),
            Self::Latest(None) => f.write_str(latest),
            Self::Latest(Some(path)) => {
                write!(f, "{latest}; if you start another first, use {}", resume(path))
            }
            Self::Another(path) => {
                write!(f, "another unfinished game is kept; {} goes on with that", resume(path))
            }
        }
    }
}

/// Where a game is saved after each flip. The default saves nowhere.
///
/// No saved game is replaced until a card is turned, and an unfinished one is set aside first.
/// A failure to save costs a warning and never the game.
#[derive(Debug, Default)]
pub struct Keeper {
    file: Option<ChosenFile>,
    autosave: Option<Autosave>,
    counts_in_history: bool,
    /// The flips and hints of the game when it began, or was resumed.
    start: (usize, u32),
    is_in_store: bool,
    beaten: Option<u64>,
    failures: Vec<Failure>,
    warnings: Vec<String>,
}

impl Keeper {
    /// Also saves to `path`.
    ///
    /// # Errors
    ///
    /// If something is there that is not a saved game, or it cannot be written.
    pub fn with_file(self, path: &Path) -> Result<Self, StoreError> {
        Ok(Self { file: Some(ChosenFile::new(path)?), ..self })
    }

    /// Also saves to `path`, from which the game that is about to [`begin`](Self::begin) has just
    /// been opened. The file is not read again.
    ///
    /// # Errors
    ///
    /// If it cannot be written.
    pub fn with_resumed_file(self, path: &Path) -> Result<Self, StoreError> {
        Ok(Self { file: Some(ChosenFile::source(path)?), ..self })
    }

    /// Also saves in the data folder: as the automatic save, and then as the last finished game.
    pub fn with_store(self, store: Store) -> Self {
        Self { autosave: Some(Autosave::new(store)), ..self }
    }

    /// Also adds a finished game to the data folder's history.
    pub fn with_history(self) -> Self {
        Self { counts_in_history: true, ..self }
    }

    /// Takes charge of `sitting`.
    ///
    /// # Errors
    ///
    /// If the chosen file cannot be written. A new one is written now, to find that out before play.
    pub fn begin(&mut self, sitting: &Sitting) -> Result<(), StoreError> {
        self.start_game(sitting);
        self.file.as_mut().map_or(Ok(()), |file| file.begin(sitting, &mut self.warnings))
    }

    /// Moves on to another game. The chosen file keeps the game that it has.
    pub fn next_game(&mut self, sitting: &Sitting) {
        self.file = None;
        self.start_game(sitting);
    }

    fn start_game(&mut self, sitting: &Sitting) {
        self.start = progress(sitting);
        self.beaten = None;
        if let Some(autosave) = &mut self.autosave {
            autosave.next_game();
        }
    }

    /// Saves `sitting` after a flip or a hint. The flip that finishes it also records it.
    pub fn keep(&mut self, sitting: &Sitting) {
        let is_untouched = progress(sitting) == self.start || !sitting.has_begun();
        if is_untouched || (self.file.is_none() && self.autosave.is_none()) {
            return;
        }
        if !sitting.fits_a_record() {
            self.is_in_store = false;
            return self.warn_unsaved(RecordError::TooLong, Failure::TooLong);
        }
        let json = sitting.to_json();
        if let Some(file) = &mut self.file
            && let Err(error) = file.save(sitting, &json, &mut self.warnings)
        {
            self.warn_unsaved(error, Failure::File);
        }
        let in_store = self.keep_in_store(sitting, &json);
        self.is_in_store = self.autosave.is_some() && in_store.is_ok();
        if let Err(error) = in_store {
            self.warn_unsaved(error, Failure::Store);
        }
    }

    fn keep_in_store(&mut self, game: &Sitting, json: &str) -> Result<(), StoreError> {
        let Some(autosave) = &mut self.autosave else { return Ok(()) };
        let store = autosave.store();
        let _lock = store.create_and_lock()?;
        if !game.is_finished() {
            return autosave.save_unfinished(game, json, &mut self.warnings);
        }
        let mut recorded = Ok(());
        if self.counts_in_history {
            let mut scoreboard = store.history().unwrap_or_default().scoreboard;
            if scoreboard.add(game) {
                self.beaten = scoreboard.beaten_by(game);
                recorded = store.append_to_history(json);
            }
        }
        autosave.save_finished(game, json, &mut self.warnings).and(recorded)
    }

    fn warn_unsaved(&mut self, error: impl std::error::Error, failure: Failure) {
        let remedy = match failure {
            Failure::TooLong => "its last save is left as it is",
            Failure::File => "the game goes on",
            Failure::Store => "set MEMO_DATA_DIR to a folder that can be written",
        };
        if !self.failures.contains(&failure) {
            self.failures.push(failure);
            self.warnings.push(format!("not saved: {error}; {remedy}"));
        }
    }

    /// What to tell a player who leaves `sitting`: how to go on with it, and with a game whose
    /// place it took. It looks at the files, since another game may have changed them.
    pub fn parting_notes(&self, sitting: &Sitting) -> Vec<PartingNote> {
        let is_resumable = sitting.has_begun() && !sitting.is_finished();
        let own = if is_resumable { self.how_to_resume(sitting) } else { None };
        let other = self.autosave.as_ref().and_then(Autosave::displaced);
        own.into_iter().chain(other.map(|path| PartingNote::Another(path.into()))).collect()
    }

    fn how_to_resume(&self, game: &Sitting) -> Option<PartingNote> {
        if let Some(file) = &self.file
            && let Some(path) = file.find(game)
        {
            // A script that named the file, and finds its game there, needs no telling.
            let is_news = self.autosave.is_some() || path != file.path();
            return is_news.then_some(PartingNote::SavedIn(path));
        }
        let Some(autosave) = &self.autosave else {
            return self.file.as_ref().map(|_| PartingNote::NotSaved);
        };
        let own = autosave.store().unfinished().find(game);
        Some(match autosave.is_latest(game) {
            true => PartingNote::Latest(own),
            false => own.map_or(PartingNote::NotSaved, PartingNote::SavedIn),
        })
    }

    /// Whether the last flip that this keeper saw was saved in the data folder.
    pub fn is_in_store(&self) -> bool {
        self.is_in_store
    }

    /// A sentence, if the game just finished beat the best of its kind.
    pub fn new_best_text(&self) -> Option<String> {
        self.beaten.map(Scoreboard::new_best_text)
    }

    /// What the player should be told so far. A place that keeps failing warns only once.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }
}

fn progress(game: &Sitting) -> (usize, u32) {
    (game.flips().len(), game.hints())
}
