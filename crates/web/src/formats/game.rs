//! A game as a teacher hands it on: its cards and what was chosen for it.

use memo_core::Stock;
use memo_core::text::{grouped, sentence};
use memo_deckio::{BuiltIn, ReadOptions, read_pairs};
use memo_play::{Players, Seat, Settings};
use serde::{Deserialize, Serialize};

use super::{OpenError, Picture, Pictures, VERSION, parse};

/// The element of a saved page that holds its game.
const OPENING_TAG: &str = concat!("<script id=\"game\" ", "type=\"application/json\">");

/// A deck with its settings. A game file, a link and the browser's storage all hold this.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Game {
    version: u64,
    pub(crate) name: String,
    pub(crate) cards: Cards,
    #[serde(default)]
    pub(crate) choices: Choices,
    #[serde(default, skip_serializing_if = "Pictures::is_empty")]
    pub(crate) pictures: Pictures,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Cards {
    /// The first letters, as `memo play --size` deals them.
    Generated,
    BuiltIn {
        deck: String,
        topics: Vec<String>,
    },
    /// A word that is dealt twice is both sides of its row.
    Rows(Vec<[String; 2]>),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Choices {
    /// The cards on a board. With none, all of a short deck.
    pub(crate) size: Option<usize>,
    pub(crate) face_up: bool,
    pub(crate) study_first: bool,
    pub(crate) hide_clock: bool,
    /// Their names. With none, one person plays.
    pub(crate) teams: Vec<String>,
    /// Its level, if it plays.
    pub(crate) computer: Option<String>,
    /// What gives everyone the same deal. It is text, since JSON readers lose a long number's digits.
    pub(crate) seed: Option<String>,
    /// The language tag in which each side is read aloud. With none, that side is silent.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) front_language: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) back_language: Option<String>,
}

impl Game {
    pub(crate) const MOST_ROWS: usize = 20_000;
    pub(crate) const MOST_BYTES: usize = 32 << 20;
    /// The most cards on a board.
    pub(crate) const MOST_CARDS: usize = 200;
    pub(crate) const USUAL_CARDS: usize = 16;

    pub(crate) fn new(name: &str, cards: Cards, choices: Choices) -> Self {
        Self { version: VERSION, name: name.to_owned(), cards, choices, pictures: Pictures::new() }
    }

    pub(crate) fn with_pictures(self, pictures: Pictures) -> Self {
        Self { pictures, ..self }
    }

    /// JSON with no `<` in it, so that no label can end the element that holds it.
    pub fn to_json(&self) -> String {
        // Strings, numbers and lists always serialise.
        serde_json::to_string(self).unwrap_or_default().replace('<', "\\u003c")
    }

    /// Opens what [`to_json`](Self::to_json) wrote.
    ///
    /// # Errors
    ///
    /// If it is damaged, too large, or from a later release.
    pub fn from_json(json: &str) -> Result<Self, OpenError> {
        if json.len() > Self::MOST_BYTES {
            return Err(OpenError::TooLarge);
        }
        parse(json)
    }

    /// The game in a saved page, or `None` if `bytes` are some other file.
    pub fn from_page(bytes: &[u8]) -> Option<Result<Self, OpenError>> {
        let (_, rest) = str::from_utf8(bytes).ok()?.split_once(OPENING_TAG)?;
        Some(
            rest.split_once("</script>")
                .ok_or(OpenError::Damaged)
                .and_then(|it| Self::from_json(it.0)),
        )
    }

    /// All of its deck.
    pub(crate) fn stock(&self) -> Result<Stock, OpenError> {
        match &self.cards {
            Cards::Generated => {
                let size = self.choices.size.unwrap_or(Self::USUAL_CARDS).min(Self::MOST_CARDS);
                Stock::generated(size).map_err(impossible)
            }
            Cards::BuiltIn { deck, topics } => {
                let unknown =
                    || impossible(format_args!("there is no built-in deck called “{deck}”"));
                let mut options = ReadOptions::default();
                options.only.clone_from(topics);
                let reading = BuiltIn::named(deck).ok_or_else(unknown)?.read(&options);
                Ok(reading.map_err(|error| impossible(error.message()))?.clean().stock(&self.name))
            }
            Cards::Rows(rows) if rows.len() > Self::MOST_ROWS => {
                let most = grouped(Self::MOST_ROWS);
                Err(impossible(format_args!("a game holds at most {most} pairs; choose a topic")))
            }
            Cards::Rows(_) if !Picture::fit(self.pictures.values()) => {
                Err(impossible(Picture::limit()))
            }
            Cards::Rows(rows) => {
                let reading =
                    read_pairs(&self.name, rows).map_err(|error| impossible(error.message()))?;
                let cleaned = reading.clean();
                // Where every card has an exact twin, any two of four copies may match.
                let has_copies = rows.iter().all(|[front, back]| front == back)
                    && !cleaned.deck().shape().is_rigorous();
                Ok(if has_copies {
                    Stock::new(&self.name, cleaned.into_deck())
                } else {
                    cleaned.stock(&self.name)
                })
            }
        }
    }

    /// What to give the presenter. `name` is that of a person who plays with no team, and
    /// `fresh_seed` is used unless the game has its own.
    ///
    /// # Errors
    ///
    /// If its deck, size, seed or players cannot be.
    pub fn settings(&self, name: &str, fresh_seed: u64) -> Result<Settings, OpenError> {
        let Choices { size, face_up, study_first, teams, computer, seed, .. } = &self.choices;
        let mut stock = self.stock()?;
        let usual = (stock.size() > Self::MOST_CARDS).then_some(Self::USUAL_CARDS);
        if let Some(size) = size.or(usual) {
            if size > Self::MOST_CARDS {
                return Err(impossible(format_args!(
                    "a board holds at most {} cards",
                    Self::MOST_CARDS
                )));
            }
            let size = size.min(stock.size());
            stock = stock.drawing(size).map_err(impossible)?;
        }
        let seed = seed.as_deref().map_or(Ok(fresh_seed), str::parse);
        let seed = seed.map_err(|_| impossible("a seed is a whole number"))?;

        let mut seats: Vec<Seat> =
            teams.iter().map(|it| Seat::Person(it.trim().to_owned())).collect();
        if seats.is_empty() {
            seats.push(person(name));
        }
        if let Some(level) = computer {
            seats.push(Seat::Computer { level: level.parse().map_err(impossible)?, seed });
        }
        let mut settings = Settings::new(stock, seed);
        settings.players = Players::new(seats).map_err(impossible)?;
        (settings.face_up, settings.study_first) = (*face_up, *study_first);
        Ok(settings)
    }
}

/// A person who has typed `name`, which may be nothing, or may not do as a name.
fn person(name: &str) -> Seat {
    let seat = Seat::Person(name.trim().to_owned());
    let is_fit = Players::new(vec![seat.clone(), Seat::Person("Computer".to_owned())]).is_ok();
    if is_fit { seat } else { Seat::you() }
}

fn impossible(why: impl std::fmt::Display) -> OpenError {
    OpenError::Impossible(sentence(why))
}
