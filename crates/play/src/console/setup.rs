//! The dialogue from the welcome to the shuffle.

use std::io;
use std::path::{Path, PathBuf};

use memo_core::text::{count, sentence};
use memo_core::{DeckError, Stock};
use memo_deckio::{Cleaned, Format, ReadError, ReadOptions};

use super::{Console, Notice, Stop, answer};
use crate::SittingError;

/// The most cards in a generated game. From a longer deck, a terminal offers to draw fewer.
const FULL_GAME: usize = 52;
/// The cards in a game whose size nobody chose.
const QUICK_GAME: usize = 16;

/// What the command line has settled about a new game.
#[derive(Clone, Debug)]
pub struct Order {
    source: Source,
    reading: ReadOptions,
    seed: u64,
    shuffle: bool,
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

/// A deck that has been read, and the cards that will be played from it.
struct Chosen {
    file: Option<Cleaned>,
    stock: Stock,
}

impl Console<'_> {
    /// Holds the whole dialogue up to the deal. `None` if the player leaves, or the deck is empty.
    pub fn set_up(&mut self, order: &Order) -> Result<Option<Stock>, SetupError> {
        // What the command line names is opened first, so that an error is all that is printed.
        let opened = self.open(order)?;
        let dealt = opened.and_then(|chosen| self.introduce(order, chosen));
        Ok(self.conclude(dealt)?.flatten())
    }

    /// Asks only what `order` leaves open, for a game that is played on the full screen.
    pub fn choose_stock(&mut self, order: &Order) -> Result<Option<Stock>, SetupError> {
        let stock = self.open(order)?.and_then(|chosen| {
            let Chosen { file, stock } = chosen.map_or_else(|| self.menu(&order.reading), Ok)?;
            if let Some(summary) = file.and_then(|cleaned| cleaned.summary()) {
                self.notify(Notice::Note(summary))?;
            }
            let stock = self.offer_a_draw(stock)?;
            self.unless_empty(stock, order)
        });
        Ok(self.conclude(stock)?.flatten())
    }

    /// The outer error is trouble with the order; the inner one is the player leaving.
    fn open(&mut self, order: &Order) -> Result<Result<Option<Chosen>, Stop>, SetupError> {
        let (path, size) = match order.source {
            Source::Menu => return Ok(Ok(None)),
            Source::Generated(size) => return Ok(Ok(Some(generated(size.unwrap_or(QUICK_GAME))?))),
            Source::Deck(ref path, size) => (path, size),
        };
        let cleaned = memo_deckio::load(path, &order.reading)?.clean();
        match (self.settle_reading(path, cleaned, &order.reading), size) {
            (Ok(Chosen { file, stock }), Some(size)) => {
                Ok(Ok(Some(Chosen { file, stock: stock.drawing(size).map_err(SetupError::Draw)? })))
            }
            (chosen, _) => Ok(chosen.map(Some)),
        }
    }

    fn introduce(&mut self, order: &Order, chosen: Option<Chosen>) -> Result<Option<Stock>, Stop> {
        self.screen.say_in_box("Welcome to Memory!")?;
        let Chosen { file, stock } = chosen.map_or_else(|| self.menu(&order.reading), Ok)?;
        if let Some(cleaned) = file {
            self.give_verdict(&cleaned)?;
        }
        let stock = self.offer_a_draw(stock)?;
        let seed = order.seed;
        if stock.is_drawn() {
            let dealt = stock.cards(seed).cards().len();
            if let Some(why) = stock.shortfall(dealt) {
                self.notify(Notice::Note(why))?;
            }
            self.screen.say(&format!("Drawing {} (seed {seed}).", count(dealt, "card")))?;
        }
        if order.shuffle {
            self.screen.say(&format!("The deck is being shuffled (seed {seed}) ..."))?;
        } else {
            self.screen.say("The deck is not being shuffled: it is dealt in its own order.")?;
        }
        let paused = self.screen.pause();
        self.unless_empty(stock, order)?.map(|stock| paused.map(|()| stock)).transpose()
    }

    fn unless_empty(&mut self, stock: Stock, order: &Order) -> Result<Option<Stock>, Stop> {
        if stock.size() == 0 {
            self.screen.say(&format!("{} Goodbye!", sentence(SittingError::EmptyDeck)))?;
            return Ok(None);
        }
        Ok(Some(if order.shuffle { stock } else { stock.unshuffled() }))
    }

    fn menu(&mut self, reading: &ReadOptions) -> Result<Chosen, Stop> {
        self.screen.say("Which deck would you like to play with?")?;
        self.screen.say("  (1) a generated rigorous deck\n  (2) a deck from a file")?;
        let from_file = self.screen.ask("Your choice (1 or 2):", |text| match text {
            "1" | "2" => Ok(text == "2"),
            _ => Err("That is not one of the options. Type 1 or 2, or q to quit.".to_owned()),
        })?;
        if !from_file {
            if *reading != ReadOptions::default() {
                let warning = "the reading flags change nothing in a generated deck";
                self.notify(Notice::Warning(warning.to_owned()))?;
            }
            let question = format!("How many cards (an even number from 2 to {FULL_GAME})?");
            return self.screen.ask(&question, |text| {
                generated(answer::size(text, FULL_GAME)?).map_err(sentence)
            });
        }
        let (path, cleaned) = self.screen.ask("Name of the file:", |text| {
            let path = answer::path(text)?;
            let reading = memo_deckio::load(&path, reading).map_err(|error| error.to_string())?;
            Ok((path, reading.clean()))
        })?;
        self.settle_reading(&path, cleaned, reading)
    }

    /// At a terminal, asks about a word list. Then passes on the notes about the file.
    fn settle_reading(
        &mut self,
        path: &Path,
        mut cleaned: Cleaned,
        reading: &ReadOptions,
    ) -> Result<Chosen, Stop> {
        let undecided = reading.format.is_none() && cleaned.looks_like_word_list();
        let mut as_list = reading.clone();
        as_list.format = Some(Format::List);
        if undecided
            && self.screen.is_interactive()
            && path.is_file()
            && let Ok(list) = memo_deckio::load(path, &as_list)
            && self.screen.ask(
                "This looks like a word list. Deal each word twice? [Y/n]",
                answer::yes_or_no,
            )?
        {
            cleaned = list.clean();
        }
        for note in cleaned.notes() {
            self.notify(Notice::Note(note.to_string()))?;
        }
        // The folder is left out, so that one deck has one name in the history.
        let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy();
        Ok(Chosen { stock: cleaned.stock(&name), file: Some(cleaned) })
    }

    fn give_verdict(&mut self, cleaned: &Cleaned) -> Result<(), Stop> {
        self.screen.say("Stars and odd cards are being removed ...")?;
        self.screen.say(&sentence(cleaned.summary().as_deref().unwrap_or("there were none")))?;
        let shape = cleaned.deck().shape();
        let verdict = if shape.is_rigorous() { "and rigorous" } else { "but not rigorous" };
        let cards = shape.cards();
        self.screen.say_in_box(&format!("The deck is playable {verdict}, with {cards} cards."))?;
        self.screen.pause()
    }

    /// At a terminal, asks how much of a long deck to play.
    fn offer_a_draw(&mut self, stock: Stock) -> Result<Stock, Stop> {
        let cards = stock.size();
        if stock.is_drawn() || cards <= FULL_GAME || !self.screen.is_interactive() {
            return Ok(stock);
        }
        let deck = count(cards, "card");
        let question =
            format!("The deck has {deck}. How many cards to draw (or all)? [{QUICK_GAME}]");
        self.screen.ask(&question, |text| match text.to_ascii_lowercase().as_str() {
            "all" => Ok(stock.clone()),
            "" => stock.clone().drawing(QUICK_GAME).map_err(sentence),
            _ => stock.clone().drawing(answer::size(text, cards)?).map_err(sentence),
        })
    }
}

fn generated(size: usize) -> Result<Chosen, SetupError> {
    let stock = (2..=FULL_GAME).contains(&size).then(|| Stock::generated(size).ok()).flatten();
    Ok(Chosen { file: None, stock: stock.ok_or(SetupError::Size(size))? })
}
