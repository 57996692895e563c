//! What players have done. Results are only ever added, so two tabs cannot overwrite progress.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::deck::{Choices, Deck, RowId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    /// What her results are filed under.
    pub id: String,
    /// It is empty until she gives one.
    pub name: String,
}

impl Player {
    pub fn named(name: &str) -> Self {
        let words = name.replace(memo_core::text::is_control, " ");
        let name: String =
            Vec::from_iter(words.split_whitespace()).join(" ").chars().take(40).collect();
        Self { id: format!("name:{}", name.to_lowercase()), name }
    }

    /// What teams learn together is no one child's progress.
    pub fn teams() -> Self {
        Self { id: "teams".to_owned(), name: String::new() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameResult {
    /// The deck's.
    pub family: String,
    /// The player's id, and her name as she wrote it.
    pub player: String,
    pub name: String,
    /// In milliseconds since 1970.
    pub at: u64,
    /// The rows that gave no trouble, and those that did.
    pub easy: Vec<RowId>,
    pub hard: Vec<RowId>,
    pub kind: ResultKind,
}

impl GameResult {
    pub fn new(
        deck: &Deck,
        player: &Player,
        at: u64,
        rows: [Vec<RowId>; 2],
        kind: ResultKind,
    ) -> Self {
        let ([easy, hard], Player { id: player, name }) = (rows, player.clone());
        Self { family: deck.head.family.clone(), player, name, at, easy, hard, kind }
    }

    pub fn score(&self) -> Option<&Score> {
        if let ResultKind::Game(score) = &self.kind { Some(score) } else { None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ResultKind {
    Game(Score),
    /// All that she had done elsewhere: on another device, or with an earlier release.
    Carried {
        games: u32,
        seconds: u32,
    },
    /// She asked to start over.
    Restart,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub title: String,
    /// The topics that were dealt, unless all were.
    pub topics: Vec<String>,
    pub cards: usize,
    pub face_up: bool,
    pub guesses: u64,
    pub seconds: u32,
    pub hints: u32,
    pub stars: Option<u8>,
    /// With several players, each one's pairs. The computer has no name.
    pub seats: Vec<(Option<String>, usize)>,
}

impl Score {
    pub fn of(game: &memo_game::Sitting, topics: Vec<String>, stars: Option<u8>) -> Self {
        let name = |seat: &_| {
            if let memo_game::Seat::Person(name) = seat { Some(name.clone()) } else { None }
        };
        let seats = game.players().seats().iter().map(name).zip(game.scores().iter().copied());
        Self {
            title: game.deck_name().to_owned(),
            topics,
            cards: 2 * game.pairs(),
            face_up: game.is_face_up(),
            guesses: game.guesses(),
            seconds: game.elapsed().as_secs().try_into().unwrap_or(u32::MAX),
            hints: game.hints(),
            stars,
            seats: seats.filter(|_| !game.players().is_solo()).collect(),
        }
    }

    /// Only games of one kind can be compared.
    pub fn kind(&self) -> (&[String], usize, bool) {
        (&self.topics, self.cards, self.face_up)
    }

    pub fn can_be_a_best(&self) -> bool {
        self.hints == 0 && self.seats.is_empty()
    }
}

/// What one player's results with one deck add up to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// The rows that she has matched without trouble. Only starting over takes one away.
    pub learned: BTreeSet<RowId>,
    /// Those that gave trouble when they were last dealt, and so come back first.
    pub due: BTreeSet<RowId>,
    /// Those that ever gave trouble.
    pub hard: BTreeSet<RowId>,
    pub games: u32,
    pub seconds: u32,
    /// The most stars that she has won alone and face down, by the number of cards.
    pub stars: std::collections::BTreeMap<usize, u8>,
}

impl Progress {
    pub(super) fn add(mut self, result: &GameResult) -> Self {
        match &result.kind {
            ResultKind::Restart => return Self::default(),
            ResultKind::Carried { games, seconds } => {
                (self.games, self.seconds) = (self.games.max(*games), self.seconds.max(*seconds));
            }
            ResultKind::Game(score) => {
                self.games = self.games.saturating_add(1);
                self.seconds = self.seconds.saturating_add(score.seconds);
                if let Some(stars) = score.stars.filter(|_| !score.face_up) {
                    let most = self.stars.entry(score.cards).or_default();
                    *most = stars.max(*most);
                }
            }
        }
        self.learned.extend(&result.easy);
        self.hard.extend(&result.hard);
        self.due.extend(&result.hard);
        result.easy.iter().for_each(|row| _ = self.due.remove(row));
        self
    }
}

/// The game that one player has in play with one deck.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    /// Stands for the deck's pairs and choices. When those change, the board is dealt anew.
    pub terms: String,
    /// The deck's, or else her own.
    pub choices: Choices,
    /// The seed of the first board, and how many have followed it.
    pub seed: String,
    pub round: u64,
    /// As `memo review` reads it.
    pub record: String,
    /// The index of a card of each pair that a hint gave away.
    pub given_away: Vec<usize>,
}

/// What a pupil has handed in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HandIn {
    /// A hash of the deck's family.
    pub deck: u32,
    /// Tells two pupils of one name apart.
    pub device: u32,
    pub name: String,
    /// In seconds since 1970.
    pub at: u64,
    pub games: u32,
    pub seconds: u32,
    pub learned: u32,
    pub pairs: u32,
    pub hard: Vec<RowId>,
}

impl HandIn {
    pub fn deck_of(family: &str) -> u32 {
        memo_game::digest(family.bytes()) as u32
    }
}
