//! The game in the editor, as its tab stores it after each change.
//!
//! Its pictures are stored apart, so that a key press does not write megabytes.

use super::Storage;
use crate::formats::{Game, Picture};

const GAME: &str = "memo.draft";
/// These two have a line for each picture, in the same order.
const LABELS: &str = "memo.draft.labels";
const PICTURES: &str = "memo.draft.pictures";

#[derive(Default)]
pub(super) struct Draft {
    /// The keys of the pictures that are known to be stored.
    stored: Option<Vec<u64>>,
}

impl Draft {
    pub(super) fn load(tab: &dyn Storage) -> Option<Game> {
        let mut game = Game::from_json(&tab.get(GAME)?).ok()?;
        let [labels, addresses] = [LABELS, PICTURES].map(|key| tab.get(key).unwrap_or_default());
        for (label, address) in labels.lines().zip(addresses.lines()) {
            game.pictures.insert(label.to_owned(), address.to_owned().try_into().ok()?);
        }
        Some(game)
    }

    /// Says whether all of `game` was stored.
    pub(super) fn store(&mut self, mut game: Game, tab: &mut dyn Storage) -> bool {
        let pictures = std::mem::take(&mut game.pictures);
        let keys: Vec<u64> = pictures.values().map(Picture::key).collect();
        if self.stored.as_ref() != Some(&keys) {
            let addresses: Vec<&str> = pictures.values().map(Picture::address).collect();
            self.stored = tab.set(PICTURES, Some(&addresses.join("\n"))).then_some(keys);
        }
        let labels: Vec<&str> = pictures.keys().map(String::as_str).collect();
        self.stored.is_some()
            && tab.set(LABELS, Some(&labels.join("\n")))
            && tab.set(GAME, Some(&game.to_json()))
    }
}
