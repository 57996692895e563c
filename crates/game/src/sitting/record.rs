//! A sitting as JSON: its board and its flips, from which all the rest is replayed.

use std::fmt;
use std::marker::PhantomData;
use std::ops::Not;
use std::time::Duration;

use memo_core::text::{grouped, printable};
use memo_core::{Board, Card, Deck, Face, Label};
use serde::de::{IgnoredAny, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use super::{Players, Seat, Sitting};

const FORMAT: &str = "memo-game";
/// Only a face-up game is written as version 2, since only that would be misread as version 1.
const VERSION: u64 = 2;
/// Bounds the memory of an open game. Saving one this long, flip by flip, would write 16 TB.
const MAX_FLIPS: usize = 4_000_000;
/// Far more than may sit down, so that [`Players`] is what refuses too many.
const MAX_PLAYERS: usize = 100;

/// Why some bytes are not a game that can be opened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordError {
    /// It is some other kind of file.
    #[error("it is not a saved game")]
    NotAGame,
    /// It is cut short, or a field is missing or of the wrong type.
    #[error("the saved game is damaged: {}", printable(.0))]
    Damaged(String),
    /// It is well formed, but no game could have gone that way.
    #[error("the saved game is impossible: {0}")]
    Impossible(String),
    /// A later release wrote it.
    #[error("it was saved by a newer memo (format version {0}; this one reads up to {VERSION})")]
    Newer(u64),
    /// It has more flips than a record may hold.
    #[error("the game has more than {} flips, the most that a record holds", grouped(MAX_FLIPS))]
    TooLong,
}

/// What every version begins with.
#[derive(Deserialize)]
struct Header {
    format: Option<String>,
    version: Option<u64>,
}

/// Seeds are strings, since many JSON readers lose the digits of a large number.
#[derive(Serialize, Deserialize)]
struct Record {
    format: String,
    version: u64,
    deck: String,
    seed: Option<String>,
    rules: String,
    #[serde(deserialize_with = "one_past::<MAX_PLAYERS, _, _>")]
    players: Vec<SeatRecord>,
    #[serde(deserialize_with = "one_past::<{ Deck::MAX_CARDS }, _, _>")]
    board: Vec<String>,
    #[serde(deserialize_with = "one_past::<{ Deck::MAX_CARDS }, _, _>")]
    faces: Vec<u32>,
    #[serde(deserialize_with = "one_past::<MAX_FLIPS, _, _>")]
    flips: Vec<i64>,
    hints: u32,
    milliseconds: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    id: Option<String>,
    #[serde(default, skip_serializing_if = "Not::not")]
    unshuffled: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    face_up: bool,
    /// Whether the guess in progress has had its hint counted.
    #[serde(default, skip_serializing_if = "Not::not")]
    hinted: bool,
}

/// Not an untagged enum, for which serde would hold all that a damaged entry contains.
#[derive(Serialize, Deserialize)]
#[serde(expecting = "a player, with a name or else a level and a seed")]
struct SeatRecord {
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<String>,
}

impl Sitting {
    /// The whole game as one line of JSON, which needs neither the deck's file nor the seed.
    pub fn to_json(&self) -> String {
        let player = |seat: &Seat| match seat {
            Seat::Person(name) => SeatRecord { name: Some(name.clone()), level: None, seed: None },
            Seat::Computer { level, seed } => SeatRecord {
                name: None,
                level: Some(level.to_string()),
                seed: Some(seed.to_string()),
            },
        };
        let cards = self.board().cards();
        let record = Record {
            format: FORMAT.to_owned(),
            version: if self.is_face_up { VERSION } else { 1 },
            deck: self.deck_name.clone(),
            seed: self.seed.map(|seed| seed.to_string()),
            rules: self.rules().to_string(),
            players: self.players.seats().iter().map(player).collect(),
            board: cards.iter().map(|card| card.label.to_string()).collect(),
            faces: faces_in_order(cards),
            flips: self.flips.iter().map(|(_, flip)| flip.position().number()).collect(),
            hints: self.hints,
            milliseconds: u64::try_from(self.elapsed.as_millis()).unwrap_or(u64::MAX),
            id: self.id.map(|id| id.to_string()),
            unshuffled: !self.is_shuffled,
            face_up: self.is_face_up,
            hinted: self.hinted_guess == Some(self.flips.len() / 2),
        };
        // Strings and integers always serialise.
        serde_json::to_string(&record).unwrap_or_default() + "\n"
    }

    /// Whether its record can be opened again.
    pub fn fits_a_record(&self) -> bool {
        self.flips.len() <= MAX_FLIPS
    }

    /// Opens what [`to_json`](Self::to_json) wrote, replaying every flip through the referee.
    ///
    /// # Errors
    ///
    /// If it is not a saved game, is damaged, impossible or too long, or a later release wrote it.
    pub fn from_json(json: &[u8]) -> Result<Self, RecordError> {
        let json = json.strip_prefix("\u{feff}".as_bytes()).unwrap_or(json);
        if !json.trim_ascii_start().starts_with(b"{") {
            return Err(RecordError::NotAGame);
        }
        let damaged = |error: serde_json::Error| RecordError::Damaged(shortened(&error));
        let header: Header = serde_json::from_slice(json).map_err(damaged)?;
        match (header.format.as_deref(), header.version) {
            (Some(FORMAT), Some(1..=VERSION)) => {
                let record: Record = serde_json::from_slice(json).map_err(damaged)?;
                if record.flips.len() > MAX_FLIPS {
                    return Err(RecordError::TooLong);
                }
                record.replay().map_err(|cause| RecordError::Impossible(shortened(&cause)))
            }
            (Some(FORMAT), Some(version)) if version > VERSION => Err(RecordError::Newer(version)),
            (Some(FORMAT), _) => Err(RecordError::Damaged("it has no valid `version`".to_owned())),
            _ => Err(RecordError::NotAGame),
        }
    }
}

impl Record {
    fn replay(self) -> Result<Sitting, Box<dyn std::error::Error>> {
        if self.board.len() != self.faces.len() {
            return Err("`board` and `faces` differ in length".into());
        }
        let card = |(label, face): (String, u32)| {
            Label::new(&label).map(|label| Card { face: Face(face), label })
        };
        let cards = self.board.into_iter().zip(self.faces).map(card).collect::<Result<_, _>>()?;
        let board = Board::unshuffled(Deck::new(cards)?);

        let mut seats = Vec::new();
        for player in self.players {
            seats.push(match player {
                SeatRecord { name: Some(name), .. } => Seat::Person(name),
                SeatRecord { level: Some(level), seed: Some(seed), .. } => {
                    Seat::Computer { level: level.parse()?, seed: parse_number(&seed)? }
                }
                _ => return Err("a player has a name, or else a level and a seed".into()),
            });
        }
        let mut sitting =
            Sitting::at(board, &self.deck, self.rules.parse()?, Players::new(seats)?)?;
        sitting.flips.reserve_exact(self.flips.len());
        for (ordinal, number) in (1u64..).zip(self.flips) {
            sitting.replay(number).map_err(|refusal| format!("at flip {ordinal}, {refusal}"))?;
        }
        sitting.seed = self.seed.as_deref().map(parse_number).transpose()?;
        sitting.id = self.id.as_deref().map(parse_number).transpose()?;
        (sitting.is_shuffled, sitting.is_face_up) = (!self.unshuffled, self.face_up);
        sitting.hints = self.hints;
        sitting.hinted_guess = self.hinted.then_some(sitting.flips.len() / 2);
        sitting.elapsed = Duration::from_millis(self.milliseconds);
        Ok(sitting)
    }
}

/// Reads a list, and keeps only enough of it to show that it is longer than `LIMIT`.
fn one_past<'de, const LIMIT: usize, D: Deserializer<'de>, T: Deserialize<'de>>(
    list: D,
) -> Result<Vec<T>, D::Error> {
    struct Start<T>(usize, PhantomData<T>);

    impl<'de, T: Deserialize<'de>> Visitor<'de> for Start<T> {
        type Value = Vec<T>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a list")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Vec<T>, A::Error> {
            let mut items = Vec::new();
            while items.len() < self.0 {
                let Some(item) = list.next_element()? else { return Ok(items) };
                items.push(item);
            }
            while list.next_element::<IgnoredAny>()?.is_some() {}
            Ok(items)
        }
    }

    list.deserialize_seq(Start(LIMIT + 1, PhantomData))
}

/// Numbers the faces as reading does, so that a game is written the same after it is reopened.
pub(super) fn faces_in_order(cards: &[Card]) -> Vec<u32> {
    let mut numbers = vec![None; cards.len()];
    let mut used = 0;
    let mut number = |card: &Card| {
        *numbers[card.face.index()].get_or_insert_with(|| {
            used += 1;
            used - 1
        })
    };
    cards.iter().map(&mut number).collect()
}

fn parse_number(text: &str) -> Result<u64, &'static str> {
    text.parse().map_err(|_| "a seed or an id is not a whole number of 64 bits")
}

/// A message may quote a field, which in a damaged file can be of any length.
fn shortened(message: &impl ToString) -> String {
    const KEPT: usize = 120;
    let message = message.to_string();
    let starts = || message.char_indices().map(|(at, _)| at);
    match (starts().nth(KEPT), starts().nth_back(KEPT - 1)) {
        (Some(head), Some(tail)) if head < tail => {
            format!("{}…{}", &message[..head], &message[tail..])
        }
        _ => message,
    }
}
