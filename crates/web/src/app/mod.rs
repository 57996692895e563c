//! The page's state, and everything that changes it. It does not touch the browser.

mod album;
mod delivery;
mod draft;
mod editor;
mod effect;
pub(crate) mod languages;
mod playing;
pub(crate) mod printing;
mod shelf;
mod speech;
mod topics;
mod watching;

use std::time::Duration;

use memo_core::text::sentence;
use memo_core::{Purpose, Random};
use memo_deckio::BuiltIn;

pub(crate) use self::delivery::naming;
pub use self::delivery::{Delivery, Refusal};
pub(crate) use self::editor::{Editor, EditorPanel, Row, Source};
pub use self::effect::Effect;
pub(crate) use self::playing::{PlayPanel, Playing};
use self::printing::Printing;
pub use self::shelf::Storage;
use self::shelf::{Place, Shelf};
pub(crate) use self::speech::Speech;
pub(crate) use self::topics::topic_name;
pub(crate) use self::watching::Watching;
use crate::formats::{Cards, Choices, Game, OpenError};

/// The whole page.
pub struct App {
    pub(crate) screen: Screen,
    /// What is in the box for typed words.
    pub(crate) typed: String,
    /// Something that went wrong, until it is dismissed.
    pub(crate) problem: Option<String>,
    /// The page's own address, where it is hosted and so can be linked to.
    pub(crate) address: Option<String>,
    /// The last deck that was edited, to go back to.
    pub(crate) parked: Option<Box<Editor>>,
    /// A game that was left before its end.
    pub(crate) unfinished: Option<Game>,
    /// How many pictures have been read, and of how many, while that goes on.
    pub(crate) arriving: Option<(usize, usize)>,
    pub(crate) shelf: Shelf,
    pub(crate) printing: Printing,
    pub(crate) speech: Speech,
    effects: Vec<Effect>,
    random: Random,
}

pub(crate) enum Screen {
    Home,
    Edit(Box<Editor>),
    Play(Box<Playing>),
    Lesson(Box<Watching>),
    Scores,
    About,
}

/// What the page finds when it is opened.
pub struct Opening {
    /// The address without its fragment, unless the page is a local file.
    pub address: Option<String>,
    /// The part of the address after `#`.
    pub fragment: String,
    /// The game that was saved in the page, as JSON, or nothing.
    pub embedded: String,
    /// What lasts, and what lasts only as long as the tab.
    pub storage: [Box<dyn Storage>; 2],
    /// A fresh random number.
    pub entropy: u64,
}

/// A file that was dropped or chosen.
pub struct Upload {
    /// Its name.
    pub name: String,
    /// Its contents, or as much of them as shows that it is too large.
    pub bytes: Vec<u8>,
}

impl App {
    /// Opens where this tab was before a reload, or else the game in the link or the page.
    pub fn new(Opening { address, fragment, embedded, storage, entropy }: Opening) -> Self {
        let shelf = Shelf::new(storage, &format!("{fragment}\n{embedded}"));
        let (problem, parked, unfinished, arriving, printing, speech, effects) = Default::default();
        let (screen, typed, random) =
            (Screen::Home, shelf.typed(), Random::new(entropy, Purpose::Deal));
        let mut app = Self {
            screen,
            typed,
            problem,
            address,
            parked,
            unfinished,
            shelf,
            printing,
            speech,
            arriving,
            effects,
            random,
        };
        match app.shelf.place() {
            Some(Place::Playing(game)) => app.play(game, true),
            Some(Place::Editing(game)) => {
                app.screen = Screen::Edit(Box::new(Editor::of_game(game)))
            }
            Some(Place::Home) => app.go_home(),
            None => {
                app.unfinished = app.shelf.unfinished();
                if !app.open_link(&fragment) && !embedded.trim().is_empty() {
                    app.open("This game file", Game::from_json(&embedded));
                }
            }
        }
        app
    }

    /// Follows a change of the address, and says whether it names a game.
    pub fn open_link(&mut self, fragment: &str) -> bool {
        Game::from_fragment(fragment).map(|game| self.open("This link", game)).is_some()
    }

    /// Notes that the address now has `fragment`, so that a reload comes back to the same place.
    pub fn change_address(&mut self, fragment: &str, embedded: &str) {
        self.shelf.set_origin(&format!("{fragment}\n{embedded}"));
        self.open_link(fragment);
    }

    fn open(&mut self, what: &str, game: Result<Game, OpenError>) {
        match game {
            Ok(game) => self.play(game, false),
            Err(error) => self.problem = Some(error.to_string()),
        }
        self.problem = self.problem.take().map(|why| format!("{what} cannot be opened. {why}"));
    }

    /// Opens the first of some files in the editor.
    pub fn take_files(&mut self, files: Vec<Upload>) {
        let Some(Upload { name, bytes }) = files.into_iter().next() else { return };
        let editor = match Game::from_page(&bytes) {
            Some(game) => game.map(Editor::of_game).map_err(|error| error.to_string()),
            None => Editor::of_source(Source::File { name: name.clone(), bytes }),
        };
        self.edit(editor.map_err(|why| format!("{name} cannot be opened. {why}")));
    }

    /// Lets `time` pass, and says whether the view has changed.
    pub fn tick(&mut self, time: Duration) -> bool {
        match &mut self.screen {
            Screen::Play(playing) => playing.tick(time, &mut self.shelf),
            Screen::Lesson(watching) => watching.tick(time),
            _ => false,
        }
    }

    /// Stores whatever a reload would lose. It is called after every event.
    pub fn keep_place(&mut self) {
        if let Screen::Edit(editor) = &mut self.screen
            && std::mem::take(&mut editor.is_unsaved)
        {
            self.shelf.set_editing(editor.game());
        }
    }

    /// Stores the clock too, as the page is left.
    pub fn leave(&mut self) {
        if let Screen::Play(playing) = &self.screen {
            playing.save(&mut self.shelf);
        }
    }

    /// What the browser should now do.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        self.read_aloud();
        std::mem::take(&mut self.effects)
    }

    pub(crate) fn ask(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    /// A seed that is short enough to copy by hand.
    pub(crate) fn fresh_seed(&mut self) -> u64 {
        self.random.word() >> 32
    }

    pub(crate) fn show(&mut self, screen: Screen) {
        self.leave();
        self.problem = None;
        if let Screen::Edit(editor) = std::mem::replace(&mut self.screen, screen) {
            self.parked = Some(editor);
        }
    }

    pub(crate) fn go_home(&mut self) {
        self.show(Screen::Home);
        self.shelf.set_home();
        self.unfinished = self.shelf.unfinished();
    }

    pub(crate) fn set_typed(&mut self, text: String) {
        self.shelf.set_typed(&text);
        self.typed = text;
    }

    pub(crate) fn edit_typed(&mut self) {
        let source =
            Source::File { name: "My words".to_owned(), bytes: self.typed.clone().into_bytes() };
        let nothing = || "Type or paste some words first, with a pair on each line.".to_owned();
        self.edit(if self.typed.trim().is_empty() {
            Err(nothing())
        } else {
            Editor::of_source(source)
        });
    }

    pub(crate) fn edit(&mut self, editor: Result<Editor, String>) {
        match editor {
            Ok(editor) => self.show(Screen::Edit(Box::new(Editor { is_unsaved: true, ..editor }))),
            Err(why) => self.problem = Some(why),
        }
    }

    /// Edits the game in play. The editor that made it still has its file and its corrections.
    pub(crate) fn edit_playing(&mut self) {
        let Screen::Play(playing) = &self.screen else { return };
        let parked = self.parked.take_if(|editor| editor.game() == playing.game);
        let editor = parked.map_or_else(|| Editor::of_game(playing.game.clone()), |it| *it);
        self.edit(Ok(editor));
    }

    pub(crate) fn play_built_in(&mut self, deck: &BuiltIn) {
        let cards = Cards::BuiltIn { deck: deck.name().to_owned(), topics: Vec::new() };
        let choices = Choices { size: Some(Game::USUAL_CARDS), ..Choices::default() };
        self.play(Game::new(deck.name(), cards, choices), false);
    }

    /// Goes on with `game` if it is unfinished, or `even_if_over`. Otherwise it is dealt anew.
    pub(crate) fn play(&mut self, game: Game, even_if_over: bool) {
        self.leave();
        let (seed, entropy) = (self.fresh_seed(), self.random.word());
        match Playing::open(game, even_if_over, &mut self.shelf, seed, entropy) {
            Ok(playing) => self.show(Screen::Play(Box::new(playing))),
            Err(error) => self.problem = Some(error.to_string()),
        }
    }

    /// Deals `game` anew, whatever was stored of it.
    pub(crate) fn play_afresh(&mut self, game: Game) {
        self.screen = match std::mem::replace(&mut self.screen, Screen::Home) {
            Screen::Play(_) => Screen::Home,
            other => other,
        };
        self.shelf.forget_progress(&game);
        self.play(game, false);
    }

    pub(crate) fn watch_lesson(&mut self) {
        if let Some(watching) = Watching::new(self.fresh_seed()) {
            self.show(Screen::Lesson(Box::new(watching)));
        }
    }

    pub(crate) fn save_game_file(&mut self, game: &Game) {
        match game.settings("", 0).and_then(Playing::check) {
            Ok(()) => self.ask(Effect::SavePage {
                name: file_name(&game.name, "html"),
                json: game.to_json(),
            }),
            Err(error) => self.problem = Some(error.to_string()),
        }
    }
}

/// `name` as the name of a file on any system.
pub(crate) fn file_name(name: &str, extension: &str) -> String {
    let safe = |c: char| if c.is_control() || "/\\:*?\"<>|".contains(c) { '-' } else { c };
    let stem: String = name.chars().take(60).map(safe).collect();
    let stem = stem.trim_matches(['.', ' ']);
    format!("{}.{extension}", if stem.is_empty() { "memo" } else { stem })
}

/// An error of the reader's as a sentence, with its line.
pub(crate) fn read_problem(error: &memo_deckio::ReadError) -> String {
    match error.place() {
        Some(place) => sentence(format_args!("on {place}: {}", error.message())),
        None => sentence(error.message()),
    }
}
