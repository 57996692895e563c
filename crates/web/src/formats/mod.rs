//! What the page writes and must always open again: games, links and stored progress.
//!
//! Each has a `version`, and a fixture in `tests/fixtures` that is never edited.

mod game;
mod image_file;
mod link;
mod picture;
mod progress;

use serde::Deserialize;
use serde::de::DeserializeOwned;

pub use self::game::Game;
pub(crate) use self::game::{Cards, Choices};
pub use self::image_file::is_cut_short;
pub use self::picture::Picture;
pub(crate) use self::picture::Pictures;
pub(crate) use self::progress::Progress;

const VERSION: u64 = 1;

/// Why a link, a game file or stored data does not give a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OpenError {
    /// It is cut short or altered.
    #[error("It is damaged or incomplete. Ask for it again, and copy all of it.")]
    Damaged,
    /// It is past a limit.
    #[error("It is larger than any game that memo makes.")]
    TooLarge,
    /// A later release wrote it.
    #[error("It was made by a newer memo. Open it in a newer copy of this page.")]
    Newer,
    /// It is well formed, and asks for a game that cannot be.
    #[error("{0}")]
    Impossible(String),
}

/// Reads `json`, unless it is of a later version.
fn parse<T: DeserializeOwned>(json: &str) -> Result<T, OpenError> {
    #[derive(Deserialize)]
    struct Header {
        version: u64,
    }
    match serde_json::from_str(json) {
        Ok(Header { version: VERSION }) => {
            serde_json::from_str(json).map_err(|_| OpenError::Damaged)
        }
        Ok(Header { version }) if version > VERSION => Err(OpenError::Newer),
        _ => Err(OpenError::Damaged),
    }
}
