//! What the page keeps in the browser. With no storage it all still works, until a reload.

use std::collections::HashMap;

use memo_play::{Scoreboard, Sitting};

use super::draft::Draft;
use crate::formats::{Game, Progress};

/// The games that are kept to go on with.
const MOST_GAMES: usize = 8;
/// The finished games that are kept, as bytes of their records.
const HISTORY_BYTES: usize = 1 << 20;

const RECENT: &str = "memo.recent";
const HISTORY: &str = "memo.history";
const TYPED: &str = "memo.typed";
const NAME: &str = "memo.name";
/// This lasts only as long as the tab.
const PLACE: &str = "memo.place";

/// Text by its key, as a browser's `localStorage` holds it.
pub trait Storage {
    /// The text, if there is any.
    fn get(&self, key: &str) -> Option<String>;
    /// Stores the text or, given none, removes it. It says whether that worked.
    fn set(&mut self, key: &str, text: Option<&str>) -> bool;
}

/// What a tab was showing.
pub(super) enum Place {
    Home,
    Editing(Game),
    Playing(Game),
}

pub(crate) struct Shelf {
    lasting: Box<dyn Storage>,
    tab: Box<dyn Storage>,
    draft: Draft,
    /// What `lasting` refused.
    unstored: HashMap<String, String>,
    /// Stands for the link or the game file that this tab was opened with.
    origin: String,
}

impl Shelf {
    pub(super) fn new([lasting, tab]: [Box<dyn Storage>; 2], origin: &str) -> Self {
        let (draft, unstored) = Default::default();
        Self { lasting, tab, draft, unstored, origin: fingerprint(origin) }
    }

    /// Whether something could not be stored, and so would not survive a reload.
    pub(crate) fn has_failed(&self) -> bool {
        !self.unstored.is_empty()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.unstored.get(key).cloned().or_else(|| self.lasting.get(key))
    }

    fn set(&mut self, key: &str, text: Option<&str>) {
        let mut is_stored = self.lasting.set(key, text);
        while !is_stored && self.drop_old_pictures() {
            is_stored = self.lasting.set(key, text);
        }
        match text {
            Some(text) if !is_stored => self.unstored.insert(key.to_owned(), text.to_owned()),
            _ => self.unstored.remove(key),
        };
    }

    /// Makes room, if an earlier game has pictures. Its progress stays, so its file goes on from there.
    fn drop_old_pictures(&mut self) -> bool {
        let mut keys = self.recent().into_iter().skip(1).rev().map(|it| format!("memo.game.{it}"));
        let has_pictures =
            |key: &String| self.lasting.get(key).is_some_and(|it| it.contains("\"pictures\":{"));
        keys.find(has_pictures).is_some_and(|key| self.lasting.set(&key, None))
    }

    pub(super) fn typed(&self) -> String {
        self.get(TYPED).unwrap_or_default()
    }

    pub(super) fn set_typed(&mut self, text: &str) {
        self.set(TYPED, Some(text));
    }

    /// The name of whoever plays alone in this browser.
    pub(crate) fn name(&self) -> String {
        self.get(NAME).unwrap_or_default()
    }

    pub(super) fn set_name(&mut self, name: &str) {
        self.set(NAME, Some(name));
    }

    pub(super) fn set_origin(&mut self, origin: &str) {
        self.origin = fingerprint(origin);
    }

    /// Where this tab was, if it has been reloaded with the same link or game file.
    pub(super) fn place(&self) -> Option<Place> {
        let place = self.tab.get(PLACE)?;
        Some(match place.strip_prefix(&self.origin)?.trim() {
            "home" => Place::Home,
            "draft" => Place::Editing(Draft::load(&*self.tab)?),
            key => Place::Playing(self.game(key)?),
        })
    }

    fn set_place(&mut self, place: &str) {
        self.tab.set(PLACE, Some(&format!("{} {place}", self.origin)));
    }

    pub(super) fn set_home(&mut self) {
        self.set_place("home");
    }

    pub(super) fn set_editing(&mut self, game: Game) {
        let is_stored = self.draft.store(game, &mut *self.tab);
        self.set_place(if is_stored { "draft" } else { "home" });
    }

    /// The keys of the stored games, the latest first.
    fn recent(&self) -> Vec<String> {
        self.get(RECENT).unwrap_or_default().split_whitespace().map(str::to_owned).collect()
    }

    fn game(&self, key: &str) -> Option<Game> {
        Game::from_json(&self.get(&format!("memo.game.{key}"))?).ok()
    }

    /// Stores `game` as the one that this tab plays, and gives its key.
    pub(super) fn set_playing(&mut self, game: &Game) -> String {
        let (json, mut recent) = (game.to_json(), self.recent());
        let key = fingerprint(&json);
        recent.retain(|it| *it != key);
        recent.insert(0, key.clone());
        for old in recent.split_off(MOST_GAMES.min(recent.len())) {
            self.set(&format!("memo.game.{old}"), None);
            self.set(&format!("memo.progress.{old}"), None);
        }
        self.set(RECENT, Some(&recent.join(" ")));
        self.set(&format!("memo.game.{key}"), Some(&json));
        self.set_place(&key);
        key
    }

    pub(super) fn progress(&self, key: &str) -> Option<Progress> {
        Progress::from_json(&self.get(&format!("memo.progress.{key}"))?).ok()
    }

    pub(super) fn set_progress(&mut self, key: &str, json: &str) {
        self.set(&format!("memo.progress.{key}"), Some(json));
    }

    pub(super) fn forget_progress(&mut self, game: &Game) {
        self.set(&format!("memo.progress.{}", fingerprint(&game.to_json())), None);
    }

    /// The latest game that was begun and not finished.
    pub(super) fn unfinished(&self) -> Option<Game> {
        let is_unfinished = |key: &&String| {
            let sitting = self.progress(key).and_then(|it| it.sitting().ok());
            sitting.is_some_and(|(it, _)| it.has_begun() && !it.is_finished())
        };
        self.game(self.recent().iter().find(is_unfinished)?)
    }

    pub(crate) fn scores(&self) -> Scoreboard {
        let mut scores = Scoreboard::default();
        for record in self.get(HISTORY).unwrap_or_default().lines() {
            Sitting::from_json(record.as_bytes()).iter().for_each(|game| _ = scores.add(game));
        }
        scores
    }

    pub(super) fn add_to_history(&mut self, game: &Sitting) {
        let history = self.get(HISTORY).unwrap_or_default() + &game.to_json();
        let mut kept = history.as_str();
        while kept.len() > HISTORY_BYTES
            && let Some((_, later)) = kept.split_once('\n')
        {
            kept = later;
        }
        self.set(HISTORY, Some(kept));
    }
}

/// FNV-1a, since a stored key must be the same in every release.
fn fingerprint(text: &str) -> String {
    let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3);
    format!("{:016x}", text.bytes().fold(0xCBF2_9CE4_8422_2325, step))
}
