//! Games on disk: a file of the user's choosing, and the data folder.

mod autosave;
mod chosen;
mod history;
mod keeper;
mod lock;
mod save_file;
mod unfinished;

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use memo_core::text::{printable, shell_word};

pub use self::history::History;
pub use self::keeper::{Keeper, PartingNote};
use self::lock::Lock;
use self::unfinished::Unfinished;
use crate::{RecordError, Sitting};

/// Room for the largest deck that can be read, and millions of flips.
const MAX_RECORD_BYTES: u64 = 256 << 20;

/// The data folder: the unfinished games, the last finished one, and the history.
#[derive(Clone, Debug)]
pub struct Store {
    folder: PathBuf,
    /// Whether memo chose the folder. One that the user named may be shared on purpose.
    is_default: bool,
}

/// Why a game cannot be opened or saved.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StoreError {
    /// The system refused to read a file.
    #[error("cannot read {}: {cause}; check the name and the permissions", shown(.path))]
    Read {
        /// The file.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// The system refused to write a file.
    #[error("cannot write {}: {cause}", shown(.path))]
    Write {
        /// The file.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// A game cannot be saved under the name that was chosen.
    #[error("cannot save to {}: {cause}; give --save a file that can be written", shown(.path))]
    Unusable {
        /// The file.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// A file does not hold a game that this release can open.
    #[error("{}: {cause}. It is left as it is; {}", shown(.path), remedy(.cause))]
    Record {
        /// The file.
        path: PathBuf,
        /// What is wrong with it.
        cause: RecordError,
    },
    /// Saving would destroy a file that is not a saved game.
    #[error(
        "will not save over {}, which is not a saved game that memo can open; choose another name",
        shown(.0)
    )]
    Occupied(PathBuf),
    /// The platform has no place for user data.
    #[error("there is no home folder to keep games in; set MEMO_DATA_DIR")]
    NoFolder,
}

fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy()).into_owned()
}

/// The command that goes on with the game at `path`, fit to be pasted into a shell.
fn resume_command(path: &Path) -> String {
    let is_like_a_flag = path.as_os_str().as_encoded_bytes().starts_with(b"-");
    let path = if is_like_a_flag { &Path::new(".").join(path) } else { path };
    format!("`memo play --resume {}`", shell_word(path))
}

fn remedy(cause: &RecordError) -> &'static str {
    match cause {
        RecordError::NotAGame => "name a file that `memo play --save` wrote",
        RecordError::Newer(_) => "update memo to open it",
        _ => "restore a copy, or start a new game",
    }
}

impl Store {
    /// The folder in `MEMO_DATA_DIR`, or else the platform's. It is made when first written to.
    ///
    /// # Errors
    ///
    /// If neither is known.
    pub fn locate() -> Result<Self, StoreError> {
        if let Some(folder) = std::env::var_os("MEMO_DATA_DIR").filter(|name| !name.is_empty()) {
            return Ok(Self::at(folder.into()));
        }
        let platform = etcetera::base_strategy::choose_native_strategy();
        let folder = platform.map_err(|_| StoreError::NoFolder)?.data_dir().join("memo");
        Ok(Self { folder, is_default: true })
    }

    /// A store in `folder`.
    pub fn at(folder: PathBuf) -> Self {
        Self { folder, is_default: false }
    }

    /// Where the unfinished game is in which a card was last turned.
    pub fn autosave_path(&self) -> PathBuf {
        self.folder.join("autosave.json")
    }

    /// Where the last finished game is kept.
    pub fn last_game_path(&self) -> PathBuf {
        self.folder.join("last-game.json")
    }

    /// Where every finished game is kept, one to a line.
    pub fn history_path(&self) -> PathBuf {
        self.folder.join("history.jsonl")
    }

    /// Whether `path` is one of the unfinished games, which the store itself keeps up to date.
    pub fn is_saving(&self, path: &Path) -> bool {
        let Ok(path) = fs::canonicalize(path) else { return false };
        let is = |ours: PathBuf, path: &Path| fs::canonicalize(ours).is_ok_and(|it| it == path);
        is(self.autosave_path(), &path)
            || path.parent().is_some_and(|it| is(self.unfinished_path(), it))
    }

    fn unfinished_path(&self) -> PathBuf {
        self.folder.join("unfinished")
    }

    fn unfinished(&self) -> Unfinished {
        Unfinished::at(self.unfinished_path())
    }

    fn create_and_lock(&self) -> Result<Lock, StoreError> {
        create_private(&self.folder)
            .map_err(|cause| StoreError::Write { path: self.folder.clone(), cause })?;
        if self.is_default {
            // An earlier release left it open to all. Not every file system can close it.
            let _ = make_private(&self.folder);
        }
        Ok(Lock::on_file(&self.folder.join("lock")))
    }
}

fn create_private(folder: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

#[cfg(unix)]
fn make_private(folder: &Path) -> io::Result<()> {
    fs::set_permissions(folder, std::os::unix::fs::PermissionsExt::from_mode(0o700))
}

/// Elsewhere it is as private as the user's profile, which holds it.
#[cfg(not(unix))]
fn make_private(_: &Path) -> io::Result<()> {
    Ok(())
}

/// Opens the saved game at `path`, and never changes the file.
///
/// # Errors
///
/// If the file cannot be read, or holds no game that this release can open.
pub fn open_game(path: &Path) -> Result<Sitting, StoreError> {
    let json = read_record(path).map_err(|cause| StoreError::Read { path: path.into(), cause })?;
    Sitting::from_json(&json).map_err(|cause| StoreError::Record { path: path.into(), cause })
}

fn read_record(path: &Path) -> io::Result<Vec<u8>> {
    let mut json = Vec::new();
    let mut file = File::open(path)?.take(MAX_RECORD_BYTES + 1);
    // The start is enough to tell that a file is something else, however large it is.
    file.by_ref().take(4096).read_to_end(&mut json)?;
    if json.contains(&b'{') {
        file.read_to_end(&mut json)?;
    }
    if json.len() as u64 > MAX_RECORD_BYTES {
        return Err(io::Error::other("it is larger than any saved game (256 MiB)"));
    }
    Ok(json)
}
