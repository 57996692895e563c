//! Everything that is stored, as small records under keys.
//!
//! A change writes only the records that it touches, such as one row. So a keystroke is cheap, and
//! a tab cannot overwrite what it has not edited. Records from the browser's storage, from another
//! tab and from a backup all come in by [`Library::load`].

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::deck::{Attachment, Deck};
use super::media::Media;
use super::results::{Board, GameResult, HandIn, Player, Progress};

/// A key and its new text, or none if it is to be removed.
pub type Write = (String, Option<String>);

#[derive(Default)]
pub struct Library {
    decks: BTreeMap<String, Rc<Deck>>,
    /// None is ever taken out while the page is open, since an undo may want it again.
    media: BTreeMap<String, Media>,
    boards: BTreeMap<String, Board>,
    results: BTreeMap<String, GameResult>,
    hand_ins: BTreeMap<String, HandIn>,
    settings: BTreeMap<String, String>,
    writes: Vec<Write>,
}

impl Library {
    /// Takes a record that is stored already. One that cannot be read is left where it is.
    pub fn load(&mut self, key: &str, text: Option<&str>) {
        fn set<T: DeserializeOwned>(
            table: &mut BTreeMap<String, T>,
            key: &str,
            text: Option<&str>,
        ) {
            match text.map(serde_json::from_str) {
                Some(value) => table.extend(value.ok().map(|value| (key.to_owned(), value))),
                None => _ = table.remove(key),
            }
        }
        match (key.split_once('/').unwrap_or_default(), text) {
            (("deck", id), None) => _ = self.decks.remove(id),
            (("deck", id), Some(text)) if let Ok(head) = serde_json::from_str(text) => {
                let deck = Rc::make_mut(self.decks.entry(id.to_owned()).or_default());
                (deck.id, deck.head) = (id.to_owned(), head);
            }
            (("row", place), _)
                if let Some((deck, id)) = place.split_once('/')
                    && let (Some(deck), Ok(id)) = (self.decks.get_mut(deck), id.parse()) =>
            {
                let rows = &mut Rc::make_mut(deck).rows;
                match text.map(serde_json::from_str) {
                    Some(row) => rows.extend(row.ok().map(|row| (id, Rc::new(row)))),
                    None => _ = rows.remove(&id),
                }
            }
            (("media", _), Some(text)) => {
                Media::new(text).into_iter().for_each(|own| self.hold(own))
            }
            (("board", id), _) => set(&mut self.boards, id, text),
            (("result", id), _) => set(&mut self.results, id, text),
            (("hand-in", id), _) => set(&mut self.hand_ins, id, text),
            (("setting", id), _) => set(&mut self.settings, id, text),
            _ => {}
        }
    }

    /// What has changed since this was last asked, in order.
    pub fn take_writes(&mut self) -> Vec<Write> {
        std::mem::take(&mut self.writes)
    }

    fn put(&mut self, key: String, value: Option<&impl Serialize>) {
        let text = value.and_then(|value| serde_json::to_string(value).ok());
        self.load(&key, text.as_deref());
        self.writes.push((key, text));
    }

    pub fn decks(&self) -> impl Iterator<Item = &Rc<Deck>> {
        self.decks.values()
    }

    pub fn deck(&self, id: &str) -> Option<Rc<Deck>> {
        self.decks.get(id).cloned()
    }

    /// Stores whatever of `deck` has changed.
    pub fn save(&mut self, deck: &Deck) {
        let old = self.deck(&deck.id);
        if old.as_ref().is_none_or(|old| old.head != deck.head) {
            self.put(format!("deck/{}", deck.id), Some(&deck.head));
        }
        let old = old.unwrap_or_default();
        for (id, row) in deck.rows.iter().filter(|(id, row)| old.rows.get(id) != Some(row)) {
            let had = |file: &Attachment| {
                old.rows.get(id).is_some_and(|row| row.attachments().any(|own| own == file))
            };
            for media in row
                .attachments()
                .filter(|file| !had(file))
                .filter_map(|file| self.media.get(&file.key))
            {
                self.writes
                    .push((format!("media/{}", media.key), Some(media.address().to_owned())));
            }
            self.put(format!("row/{}/{id}", deck.id), Some(&**row));
        }
        for id in old.rows.keys().filter(|id| !deck.rows.contains_key(id)) {
            self.put(format!("row/{}/{id}", deck.id), None::<&()>);
        }
    }

    /// Removes a deck, and whatever no other deck has a use for.
    pub fn delete(&mut self, id: &str) {
        let Some(deck) = self.decks.remove(id) else { return };
        let used: BTreeSet<_> =
            self.decks().flat_map(|own| own.attachments()).map(|file| &file.key).collect();
        let files = deck.attachments().filter(|file| !used.contains(&file.key));
        let mut keys = Vec::from_iter(files.map(|file| format!("media/{}", file.key)));
        keys.extend(deck.rows.keys().map(|row| format!("row/{id}/{row}")));
        keys.extend(under(&self.boards, id).map(|(key, _)| format!("board/{key}")));
        let family = &deck.head.family;
        if deck.head.built_in.is_none() && self.decks().all(|own| own.head.family != *family) {
            keys.extend(under(&self.results, family).map(|(key, _)| format!("result/{key}")));
            keys.extend(under(&self.hand_ins, family).map(|(key, _)| format!("hand-in/{key}")));
        }
        keys.into_iter().chain([format!("deck/{id}")]).for_each(|key| self.put(key, None::<&()>));
    }

    /// Keeps `media` at hand. It is stored once a row that has it is.
    pub fn hold(&mut self, media: Media) {
        self.media.insert(media.key.clone(), media);
    }

    pub fn media(&self, key: &str) -> Option<&Media> {
        self.media.get(key)
    }

    /// The pictures and sounds of `deck`, each once.
    pub fn media_of(&self, deck: &Deck) -> Vec<&Media> {
        let keys: BTreeSet<_> = deck.attachments().map(|file| &file.key).collect();
        keys.into_iter().filter_map(|key| self.media(key)).collect()
    }

    pub fn board(&self, deck: &str, player: &str) -> Option<&Board> {
        self.boards.get(&format!("{deck}/{player}"))
    }

    pub fn set_board(&mut self, deck: &str, player: &str, board: Option<&Board>) {
        if self.board(deck, player) != board {
            self.put(format!("board/{deck}/{player}"), board);
        }
    }

    /// Adds `result`, unless one with this `id` is there already.
    pub fn add_result(&mut self, id: u64, result: &GameResult) {
        let key = format!("{}/{id:x}", result.family);
        if !self.results.contains_key(&key) {
            self.put(format!("result/{key}"), Some(result));
        }
    }

    /// Files what `from` has done with a deck under another player, who has said that it was her.
    pub fn claim(&mut self, family: &str, from: &str, to: &Player) {
        let own = under(&self.results, family).filter(|(_, result)| result.player == from);
        for (key, result) in Vec::from_iter(own.map(|(key, result)| (key.clone(), result.clone())))
        {
            let result = GameResult { player: to.id.clone(), name: to.name.clone(), ..result };
            self.put(format!("result/{key}"), Some(&result));
        }
    }

    /// The results with one deck, or with all, the earliest first.
    pub fn results(&self, family: Option<&str>) -> Vec<&GameResult> {
        let own = self.results.values().filter(|own| family.is_none_or(|id| own.family == id));
        let mut results: Vec<_> = own.collect();
        results.sort_by_key(|result| result.at);
        results
    }

    pub fn progress(&self, family: &str, player: &str) -> Progress {
        let own = self.results(Some(family)).into_iter().filter(|result| result.player == player);
        own.fold(Progress::default(), Progress::add)
    }

    pub fn hand_ins(&self, family: &str) -> impl Iterator<Item = (&String, &HandIn)> {
        under(&self.hand_ins, family)
    }

    /// Keeps `new` unless the same pupil has handed in a later one.
    pub fn add_hand_in(&mut self, family: &str, new: &HandIn) {
        let key = format!("{family}/{:x}/{}", new.device, new.name.to_lowercase());
        if self.hand_ins.get(&key).is_none_or(|old| (old.at, old.games) < (new.at, new.games)) {
            self.put(format!("hand-in/{key}"), Some(new));
        }
    }

    pub fn remove_hand_in(&mut self, key: &str) {
        self.put(format!("hand-in/{key}"), None::<&()>);
    }

    /// It is empty unless it has been set.
    pub fn setting(&self, name: &str) -> &str {
        self.settings.get(name).map_or("", String::as_str)
    }

    pub fn set(&mut self, name: &str, value: &str) {
        if self.setting(name) != value {
            self.put(format!("setting/{name}"), Some(&value));
        }
    }

    /// Adds all that `other` has and this lacks. A deck that differs is added beside its namesake.
    pub fn merge(&mut self, other: &Self) {
        self.media.extend(other.media.clone());
        for deck in other.decks() {
            let is_same = |own: &Rc<Deck>| (&own.head, &own.rows) == (&deck.head, &deck.rows);
            let mut ids =
                (1..).map(
                    |copy| if copy == 1 { deck.id.clone() } else { format!("{}-{copy}", deck.id) },
                );
            if !self.decks().any(is_same)
                && let Some(id) = ids.find(|id| !self.decks.contains_key(id))
            {
                self.save(&Deck { id, ..Deck::clone(deck) });
            }
        }
        self.add_missing("board", &other.boards, |own| &own.boards);
        self.add_missing("result", &other.results, |own| &own.results);
        self.add_missing("hand-in", &other.hand_ins, |own| &own.hand_ins);
    }

    fn add_missing<T: Serialize>(
        &mut self,
        kind: &str,
        others: &BTreeMap<String, T>,
        table: fn(&Self) -> &BTreeMap<String, T>,
    ) {
        for (key, value) in others {
            if !table(self).contains_key(key) {
                self.put(format!("{kind}/{key}"), Some(value));
            }
        }
    }
}

/// The records whose keys start with `first`.
fn under<'t, T>(
    table: &'t BTreeMap<String, T>,
    first: &str,
) -> impl Iterator<Item = (&'t String, &'t T)> + use<'t, T> {
    // `0` is the character after `/`.
    table.range(format!("{first}/")..format!("{first}0"))
}
