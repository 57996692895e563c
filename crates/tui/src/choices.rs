//! What the caller has settled, and the deal that follows from it.

use std::path::PathBuf;

use memo_core::text::sentence;
use memo_core::{Purpose, Random, Rules, Stock};
use memo_deckio::{Note, ReadOptions};
use memo_play::{Players, Presenter, Seat, Settings, Sitting, SittingError};

/// What the full screen shows first.
#[non_exhaustive]
pub enum Opening {
    /// The start screen.
    StartScreen,
    /// A new game.
    Deal {
        /// The deck, and how much of it is dealt.
        stock: Stock,
        /// The notes on its file. The warnings among them show before the first card.
        notes: Vec<Note>,
    },
    /// A saved game.
    Resume(Box<Sitting>),
}

/// How new games are dealt, until the start screen changes it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Choices {
    /// A file or a built-in deck. With none, the cards are generated.
    pub deck: Option<PathBuf>,
    /// How to read that deck; if there is none, how to read any file.
    pub reading: ReadOptions,
    /// Who plays.
    pub players: Players,
    /// The rules for one player with the cards face down. Any other game is `table`.
    pub rules: Rules,
    /// Whether every card is dealt face up.
    pub face_up: bool,
    /// Whether the cards are shuffled.
    pub shuffle: bool,
    /// The seed of the first deal, unless it is to be drawn.
    pub seed: Option<u64>,
    pub(crate) size: usize,
    pub(crate) study_first: bool,
}

impl Default for Choices {
    /// One person, and 16 generated cards, shuffled and face down.
    fn default() -> Self {
        Self {
            deck: None,
            reading: ReadOptions::default(),
            players: Players::solo(),
            rules: Rules::Table,
            face_up: false,
            shuffle: true,
            seed: None,
            size: 16,
            study_first: false,
        }
    }
}

impl Choices {
    /// The first game from `stock`, and the warnings to show before it.
    pub(crate) fn deal(
        &self,
        stock: Stock,
        notes: &[Note],
        seed: u64,
        entropy: u64,
    ) -> Result<(Presenter, Vec<String>), SittingError> {
        let stock = if self.shuffle { stock } else { stock.unshuffled() };
        let shortfall = stock.shortfall(stock.cards(seed).cards().len());
        let warnings =
            notes.iter().filter(|note| note.is_warning()).map(|note| note.kind.to_string());
        let warnings = warnings.chain(shortfall);
        let warnings = warnings.map(|warning| sentence(warning.trim_end_matches('.'))).collect();
        let mut settings = Settings::new(stock, seed);
        if self.players.is_solo() && !self.face_up {
            settings.rules = self.rules;
        }
        let seeded = |seat: &Seat| match *seat {
            Seat::Computer { level, .. } => Seat::Computer { level, seed },
            _ => seat.clone(),
        };
        let seats = self.players.seats().iter().map(seeded).collect();
        settings.players = Players::new(seats).unwrap_or_else(|_| self.players.clone());
        settings.face_up = self.face_up;
        settings.study_first = self.study_first;
        Ok((Presenter::new(settings, entropy)?, warnings))
    }
}

/// The seeds and the entropy of one game after another.
pub(crate) struct Chance(Random);

impl Chance {
    pub(crate) fn new(entropy: u64) -> Self {
        Self(Random::new(entropy, Purpose::Deal))
    }

    pub(crate) fn entropy(&mut self) -> u64 {
        self.0.word()
    }

    /// Short enough to copy by hand.
    pub(crate) fn seed(&mut self) -> u64 {
        self.0.word() >> 32
    }
}
