//! What goes into the opening dialogue, and what comes out.

use std::io;
use std::path::PathBuf;

use memo_core::{DeckError, Stock};
use memo_deckio::{Note, ReadError, ReadOptions};

use super::FULL_GAME;

/// What the command line has settled about a new game.
#[derive(Clone, Debug)]
pub struct Order {
    pub(super) source: Source,
    pub(super) reading: ReadOptions,
    pub(super) seed: u64,
    pub(super) shuffle: bool,
}

impl Order {
    /// A shuffled game. `reading` says how to read a deck's file, and `seed` is shown.
    pub fn new(source: Source, reading: ReadOptions, seed: u64) -> Self {
        Self { source, reading, seed, shuffle: true }
    }

    /// Deals in the deck's own order.
    pub fn unshuffled(self) -> Self {
        Self { shuffle: false, ..self }
    }

    /// The seed to deal with.
    pub fn seed(&self) -> u64 {
        self.seed
    }
}

/// Where a game's cards come from.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Source {
    /// Ask.
    Menu,
    /// The generated deck of this many cards, or of 16.
    Generated(Option<usize>),
    /// A file or a built-in deck, and perhaps how many of its cards to draw.
    Deck(PathBuf, Option<usize>),
}

/// What the opening dialogue came to.
#[derive(Clone, Debug)]
pub enum Setup {
    /// These cards are to be dealt.
    Cards {
        /// The deck, and how much of it is dealt.
        stock: Stock,
        /// What was guessed or noticed about its file.
        notes: Vec<Note>,
    },
    /// The player would rather choose on the full screen.
    StartScreen,
}

/// Where the game will be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Venue {
    /// In the console.
    Console,
    /// In the console, unless the player takes the third choice that the menu has at a terminal.
    Either,
    /// On the full screen, so that only what the [`Order`] leaves open is asked.
    FullScreen,
}

/// Why an [`Order`] cannot be dealt.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// The deck cannot be read.
    #[error(transparent)]
    Read(#[from] ReadError),
    /// The deck cannot give that many cards.
    #[error("{0}; choose another --size")]
    Draw(DeckError),
    /// There is no generated game of that size.
    #[error("a generated game has an even number of cards from 2 to {FULL_GAME}, not {0}")]
    Size(usize),
    /// The dialogue itself failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}
