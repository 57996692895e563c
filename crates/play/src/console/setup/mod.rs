//! The dialogue from the welcome to the shuffle.

mod order;

use std::path::Path;

use memo_core::Stock;
use memo_core::text::{count, sentence};
use memo_deckio::{Cleaned, ReadOptions};

pub use self::order::{Order, Setup, SetupError, Source, Venue};
use super::{Console, Notice, Stop, answer};
use crate::SittingError;

/// The most cards in a generated game. From a longer deck, a terminal offers to draw fewer.
const FULL_GAME: usize = 52;
/// The cards in a game whose size nobody chose.
const QUICK_GAME: usize = 16;

/// A deck that has been read, and the cards that will be played from it.
struct Chosen {
    file: Option<Cleaned>,
    stock: Stock,
}

impl Console<'_> {
    /// Holds the dialogue up to the deal. `None` if the player leaves, or the deck is empty.
    ///
    /// # Errors
    ///
    /// If the deck or size that `order` names cannot be dealt, or the dialogue itself fails.
    pub fn arrange(&mut self, order: &Order, venue: Venue) -> Result<Option<Setup>, SetupError> {
        // What the command line names is opened first, so that an error is all that is printed.
        let opened = self.open(order)?;
        let setup = opened.and_then(|chosen| self.converse(order, venue, chosen));
        Ok(self.conclude(setup)?.flatten())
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

    fn converse(
        &mut self,
        order: &Order,
        venue: Venue,
        mut chosen: Option<Chosen>,
    ) -> Result<Option<Setup>, Stop> {
        let in_console = venue != Venue::FullScreen;
        if in_console {
            self.screen.say_in_box("Welcome to Memory!")?;
        }
        if chosen.is_none() {
            chosen = self.menu(&order.reading, venue)?;
        }
        let Some(Chosen { file, stock }) = chosen else { return Ok(Some(Setup::StartScreen)) };
        if let Some(cleaned) = &file {
            if in_console {
                self.give_verdict(cleaned)?;
            } else if let Some(summary) = cleaned.summary() {
                self.notify(Notice::Note(summary))?;
            }
        }
        let stock = self.offer_a_draw(stock)?;
        let stock = match in_console {
            true => self.announce_deal(stock, order)?,
            false => self.unless_empty(stock, order)?,
        };
        let notes = file.map(|cleaned| cleaned.notes().to_vec()).unwrap_or_default();
        Ok(stock.map(|stock| Setup::Cards { stock, notes }))
    }

    fn announce_deal(&mut self, stock: Stock, order: &Order) -> Result<Option<Stock>, Stop> {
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

    /// `None` if the player picks the full screen.
    fn menu(&mut self, reading: &ReadOptions, venue: Venue) -> Result<Option<Chosen>, Stop> {
        self.screen.say("Which deck would you like to play with?")?;
        self.screen
            .say("  (1) a generated rigorous deck, in which each card has exactly one match")?;
        self.screen.say("  (2) a deck from a file")?;
        let has_third = venue == Venue::Either && self.screen.is_interactive();
        if has_third {
            self.screen.say("  (3) choose on the full screen, with arrow keys and the mouse")?;
        }
        let options = if has_third { "1, 2 or 3" } else { "1 or 2" };
        let from_file =
            self.screen.ask(&format!("Your choice ({options}):"), |text| match text {
                "1" | "2" => Ok(Some(text == "2")),
                "3" if has_third => Ok(None),
                _ => Err(format!("That is not one of the options. Type {options}, or q to quit.")),
            })?;
        from_file.map(|from_file| self.ask_for_deck(from_file, reading)).transpose()
    }

    fn ask_for_deck(&mut self, from_file: bool, reading: &ReadOptions) -> Result<Chosen, Stop> {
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

    /// At a terminal, offers the other readings of a file that has few twins. Then passes on the
    /// notes about the file.
    fn settle_reading(
        &mut self,
        path: &Path,
        mut cleaned: Cleaned,
        reading: &ReadOptions,
    ) -> Result<Chosen, Stop> {
        let offers = cleaned.alternatives();
        if !offers.is_empty() && self.screen.is_interactive() && path.is_file() {
            self.screen.say("Most of the lines have no twin. How should the file be read?")?;
            for (number, offer) in (1..).zip(offers) {
                self.screen.say(&format!("  ({number}) {offer}"))?;
            }
            let last = offers.len() + 1;
            self.screen.say(&format!("  ({last}) as it is, with one card on each line"))?;
            let question = format!("Your choice (1 to {last})? [1]");
            let choice = self.screen.ask(&question, |text| answer::choice(text, last))?;
            if let Some(offer) = offers.get(choice - 1) {
                let mut options = reading.clone();
                offer.remedy.apply(&mut options);
                match memo_deckio::load(path, &options) {
                    Ok(again) => cleaned = again.clean(),
                    Err(error) => self.notify(Notice::Warning(error.to_string()))?,
                }
            }
        }
        for note in cleaned.notes() {
            self.notify(Notice::Note(format!("{}: {note}", cleaned.name())))?;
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
