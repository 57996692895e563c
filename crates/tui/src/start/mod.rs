//! The start screen: a form whose lines choose the next game.

mod decks;
mod field;

use std::path::{Path, PathBuf};

use memo_core::Stock;
use memo_core::text::{is_control, sentence};
use memo_deckio::{Note, ReadOptions};
use memo_play::{Players, Seat, typed_path};
use memo_solver::Level;
use unicode_segmentation::UnicodeSegmentation;

use self::decks::Deck;
pub(crate) use self::field::Field;
use crate::choices::Choices;
use crate::input::{Direction, Input};

/// No path is longer.
const MAX_TYPED_BYTES: usize = 4096;

pub(crate) struct Start {
    pub(crate) focus: Field,
    /// What is being typed into the field in focus.
    pub(crate) typed: Option<String>,
    /// Why the last Enter dealt nothing.
    complaint: Option<String>,
    choices: Choices,
    /// The deck that the screen opened with, and the way to read it.
    given: (Option<PathBuf>, ReadOptions),
    decks: Vec<Option<PathBuf>>,
    /// The chosen topic of the chosen deck, or why it cannot be read.
    deck: Result<Deck, String>,
    topics: Vec<String>,
    names: String,
    opponent: Option<Level>,
}

pub(crate) enum Reply {
    Deal,
    Back,
    Quit,
}

impl Start {
    /// Opens on `choices`, and offers the deck files in `folder`.
    pub(crate) fn new(choices: Choices, folder: &Path) -> Self {
        let (mut names, mut opponent) = (Vec::new(), None);
        for seat in choices.players.seats() {
            match seat {
                Seat::Computer { level, .. } => opponent = Some(*level),
                person => names.push(person.to_string()),
            }
        }
        let mut start = Self {
            focus: Field::Deck,
            typed: None,
            complaint: None,
            given: (choices.deck.clone(), choices.reading.clone()),
            choices,
            decks: decks::decks(folder),
            deck: Ok(Deck::Generated),
            topics: Vec::new(),
            names: names.join(", "),
            opponent,
        };
        start.choose_deck(start.given.0.clone());
        start
    }

    pub(crate) fn handle(&mut self, input: Input) -> Option<Reply> {
        self.complaint = None;
        match if self.focus.takes_text() { input } else { input.as_command() } {
            Input::Quit => return Some(Reply::Quit),
            Input::Escape => return self.typed.take().is_none().then_some(Reply::Back),
            Input::Enter => {
                self.accept_typed();
                return Some(Reply::Deal);
            }
            Input::Char(letter) if self.focus.takes_text() && !is_control(letter) => {
                let typed = self.typed.get_or_insert_default();
                typed.extend((typed.len() < MAX_TYPED_BYTES).then_some(letter));
            }
            Input::Backspace if self.focus.takes_text() => {
                let typed = self.typed.take().unwrap_or_else(|| self.as_typed());
                let last = typed.graphemes(true).next_back().unwrap_or_default();
                self.typed = Some(typed[..typed.len() - last.len()].to_owned());
            }
            Input::Move(direction @ (Direction::Up | Direction::Down)) => {
                let place = Field::ALL.iter().position(|&field| field == self.focus);
                self.focus_on(Field::ALL[next(place, Field::ALL.len(), direction)]);
            }
            Input::Move(direction) => {
                self.typed = None;
                let (options, chosen) = self.options(self.focus);
                self.choose(next(chosen, options.len(), direction));
            }
            Input::Focus(line) => self.focus_on(*Field::ALL.get(line)?),
            Input::Choose(index) => {
                self.typed = None;
                self.choose(index);
            }
            _ => {}
        }
        None
    }

    /// What has been chosen, or why it cannot be dealt.
    pub(crate) fn settled(&self) -> Result<(Choices, Stock, &[Note]), String> {
        let deck = self.deck.as_ref().map_err(String::clone)?;
        let choices = Choices { players: self.players()?, ..self.choices.clone() };
        Ok((choices, deck.stock(self.choices.size)?, deck.notes()))
    }

    pub(crate) fn complain(&mut self, complaint: String) {
        self.complaint = Some(complaint);
    }

    /// What stands in the way of a deal, as far as is known.
    pub(crate) fn trouble(&self) -> Option<&str> {
        let unread = if self.typed.is_none() { self.deck.as_ref().err() } else { None };
        self.complaint.as_ref().or(unread).map(String::as_str)
    }

    fn players(&self) -> Result<Players, String> {
        let names = self.names.split(',').map(str::trim).filter(|name| !name.is_empty());
        let mut seats: Vec<Seat> = names.map(|name| Seat::Person(name.to_owned())).collect();
        if seats.is_empty() {
            seats.push(Seat::you());
        }
        // The deal gives it a seed.
        seats.extend(self.opponent.map(|level| Seat::Computer { level, seed: 0 }));
        Players::new(seats).map_err(sentence)
    }

    /// The value in focus, as it would have been typed.
    fn as_typed(&self) -> String {
        match (self.focus, &self.choices.deck) {
            (Field::Deck, Some(path)) => path.to_string_lossy().into_owned(),
            (field, _) => self.value(field),
        }
    }

    fn focus_on(&mut self, field: Field) {
        self.accept_typed();
        self.focus = field;
    }

    fn accept_typed(&mut self) {
        let Some(typed) = self.typed.take() else { return };
        match (self.focus, typed.trim()) {
            (_, "") => {}
            (Field::Deck, name) if name == decks::name(None) => self.choose_deck(None),
            (Field::Deck, name) => self.choose_deck(Some(typed_path(name))),
            (_, names) => self.names = names.to_owned(),
        }
    }

    fn choose_deck(&mut self, deck: Option<PathBuf>) {
        if !self.decks.contains(&deck) {
            self.decks.insert(1, deck.clone());
        }
        let is_file = deck.as_deref().is_some_and(Path::is_file);
        let is_given = deck == self.given.0 || (self.given.0.is_none() && is_file);
        self.choices.reading = if is_given { self.given.1.clone() } else { ReadOptions::default() };
        self.choices.deck = deck;
        let only = std::mem::take(&mut self.choices.reading.only);
        self.read_topic();
        self.topics = self.deck.as_ref().map(Deck::topics).unwrap_or_default();
        if !only.is_empty() {
            self.choices.reading.only = only;
            self.read_topic();
        }
    }

    fn read_topic(&mut self) {
        self.deck = Deck::read(self.choices.deck.as_deref(), &self.choices.reading);
    }
}

/// The neighbour of `place` among `count` in a ring.
fn next(place: Option<usize>, count: usize, direction: Direction) -> usize {
    match direction {
        Direction::Left | Direction::Up => (place.unwrap_or(0) + count - 1) % count,
        Direction::Right | Direction::Down => place.map_or(0, |place| (place + 1) % count),
    }
}
