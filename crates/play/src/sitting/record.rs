//! A sitting as JSON: its board and its flips, from which all the rest is replayed.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Not;
use std::time::Duration;

use memo_core::text::printable;
use memo_core::{Board, Card, Deck, Face, Label};
use serde::{Deserialize, Serialize};

use super::{Players, Seat, Sitting};

const FORMAT: &str = "memo-game";
/// Only a face-up game is written as version 2, since only that would be misread as version 1.
const VERSION: u64 = 2;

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
    players: Vec<Player>,
    board: Vec<String>,
    faces: Vec<u32>,
    flips: Vec<i64>,
    hints: u32,
    milliseconds: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    id: Option<String>,
    #[serde(default, skip_serializing_if = "Not::not")]
    unshuffled: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    face_up: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "a player has a name, or else a level and a seed")]
enum Player {
    Person { name: String },
    Computer { level: String, seed: String },
}

impl Sitting {
    /// The whole game as one line of JSON, which needs neither the deck's file nor the seed.
    pub fn to_json(&self) -> String {
        let player = |seat: &Seat| match seat {
            Seat::Person(name) => Player::Person { name: name.clone() },
            Seat::Computer { level, seed } => {
                Player::Computer { level: level.to_string(), seed: seed.to_string() }
            }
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
        };
        // Strings and integers always serialise.
        serde_json::to_string(&record).unwrap_or_default() + "\n"
    }

    /// What two records of one game share. Without an id, that is the whole record.
    pub(crate) fn identity(&self) -> u64 {
        self.id.unwrap_or_else(|| {
            let mut hasher = DefaultHasher::new();
            self.to_json().hash(&mut hasher);
            hasher.finish()
        })
    }

    /// Opens what [`to_json`](Self::to_json) wrote, replaying every flip through the referee.
    ///
    /// # Errors
    ///
    /// If it is not a saved game, is damaged or impossible, or a later release wrote it.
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
                Player::Person { name } => Seat::Person(name),
                Player::Computer { level, seed } => {
                    Seat::Computer { level: level.parse()?, seed: parse_seed(&seed)? }
                }
            });
        }
        let mut sitting =
            Sitting::at(board, &self.deck, self.rules.parse()?, Players::new(seats)?)?;
        for (ordinal, number) in (1u64..).zip(self.flips) {
            sitting.replay(number).map_err(|refusal| format!("at flip {ordinal}, {refusal}"))?;
        }
        sitting.seed = self.seed.as_deref().map(parse_seed).transpose()?;
        sitting.id = self.id.as_deref().map(parse_seed).transpose()?;
        (sitting.is_shuffled, sitting.is_face_up) = (!self.unshuffled, self.face_up);
        sitting.hints = self.hints;
        sitting.elapsed = Duration::from_millis(self.milliseconds);
        Ok(sitting)
    }
}

/// Numbers the faces as reading does, so that a game is written the same after it is reopened.
fn faces_in_order(cards: &[Card]) -> Vec<u32> {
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

fn parse_seed(text: &str) -> Result<u64, &'static str> {
    text.parse().map_err(|_| "a seed or an id is not a whole number of 64 bits")
}

/// A message may quote a field, which in a damaged file can be of any length.
fn shortened(message: &impl ToString) -> String {
    const KEPT: usize = 120;
    let chars: Vec<char> = message.to_string().chars().collect();
    if chars.len() <= 2 * KEPT {
        return chars.into_iter().collect();
    }
    chars[..KEPT].iter().chain(&['…']).chain(&chars[chars.len() - KEPT..]).collect()
}
