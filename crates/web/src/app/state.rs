//! The whole of the page's state.

use std::rc::Rc;

use memo_core::{Purpose, Random};

use super::message::{Audience, Dialog, Effect, Notice, Opening, Place, Pupil};
use super::printing::Printing;
use super::route::{Page, Route};
use super::{editor::Editor, session::Session, watching::Watching};
use crate::formats::{link, old_storage};
use crate::model::{Deck, Library, Player, languages::Voice};
use crate::words::Words;

pub struct App {
    pub library: Library,
    pub(crate) screen: Screen,
    pub(crate) dialog: Option<Dialog>,
    pub(crate) notices: Vec<Notice>,
    /// Whose results the next game adds to. Each tab has its own.
    pub(crate) player: Player,
    /// The text of a field that waits for a button.
    pub(crate) entry: String,
    /// The last game and the last editor, which stay while other screens show.
    pub(crate) session: Option<Session>,
    pub(crate) editor: Option<Editor>,
    pub(crate) audience: Option<Audience>,
    pub(crate) printing: Printing,
    pub(crate) words: Rc<Words>,
    /// The page's own address, where it is hosted and so can be linked to.
    pub(crate) address: Option<String>,
    /// The game that is saved in the page, as JSON.
    pub(crate) embedded: String,
    /// How many files have been read, and of how many, while that goes on.
    pub(crate) reading: Option<(usize, usize)>,
    pub(crate) recording: Option<Place>,
    /// The voices on the device, once they are known.
    pub(crate) voices: Option<Vec<Voice>>,
    pub(crate) is_unstored: bool,
    /// A course package is only the teacher's game, since no other would earn a score.
    pub(crate) is_package: bool,
    /// The pupil at a course site, with the best score that it has had from her.
    pub(crate) course: Option<Pupil>,
    pub(crate) is_unreported: bool,
    pub(super) preferred_languages: Vec<String>,
    pub(super) effects: Vec<Effect>,
    pub(super) random: Random,
    /// In milliseconds since 1970. It never goes back, since it orders results.
    pub(super) now: u64,
}

pub(crate) enum Screen {
    Home,
    About,
    Scores,
    Lesson(Box<Watching>),
    Deck(Page, Rc<Deck>),
}

impl App {
    pub fn new(opening: Opening) -> Self {
        let mut library = Library::default();
        opening.records.iter().flatten().for_each(|(key, text)| library.load(key, Some(text)));
        old_storage::migrate(&opening.old_storage, &mut library);
        let latest = library.results(None).last().map_or(0, |result| result.at);
        let [high, low] = opening.entropy.map(u64::from);
        let mut app = Self {
            player: Player::named(library.setting("player")),
            library,
            screen: Screen::Home,
            dialog: None,
            notices: Vec::new(),
            entry: String::new(),
            session: None,
            editor: None,
            audience: None,
            printing: Printing::default(),
            words: Rc::new(Words::new("en")),
            address: opening.address,
            embedded: opening.embedded,
            reading: None,
            recording: None,
            voices: None,
            is_unstored: opening.records.is_none(),
            is_unreported: opening.is_package && opening.course.is_none(),
            is_package: opening.is_package,
            course: opening.course,
            preferred_languages: opening.languages,
            effects: Vec::new(),
            random: Random::new(high << 32 | low, Purpose::Deal),
            now: opening.now.max(latest),
        };
        if app.library.setting("device").is_empty() {
            app.library.set("device", &(app.random.word() as u32).to_string());
        }
        app.join_course();
        app.open(Route::of(&opening.fragment), opening.is_reload);
        // The site has not said who she is, and a classmate may have had the device.
        app.dialog = app.is_unreported.then_some(Dialog::Players);
        app.choose_language();
        app
    }

    /// What the browser should now do. Whatever has changed is stored first.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        let writes = Some(self.library.take_writes()).filter(|writes| !writes.is_empty());
        writes.map(Effect::Store).into_iter().chain(self.effects.drain(..)).collect()
    }

    /// A stored deck, or a built-in one.
    pub fn deck(&self, id: &str) -> Option<Rc<Deck>> {
        self.library.deck(id).or_else(|| link::typed(id).map(Rc::new))
    }

    /// The deck whose screen is showing.
    pub fn open_deck(&self) -> Option<Rc<Deck>> {
        if let Screen::Deck(_, deck) = &self.screen { Some(deck.clone()) } else { None }
    }

    pub(super) fn is_on(&self, page: Page) -> bool {
        matches!(self.screen, Screen::Deck(own, _) if own == page)
    }

    /// A time that is later than any other that this has given.
    pub(super) fn stamp(&mut self) -> u64 {
        self.now = self.now.saturating_add(1);
        self.now
    }

    /// A seed that is short enough to copy by hand.
    pub(super) fn fresh_seed(&mut self) -> u64 {
        self.random.word() >> 32
    }

    /// The teacher's for her game, or else the menu's, or else the browser's.
    pub(super) fn choose_language(&mut self) {
        let fixed = match &self.screen {
            Screen::Deck(Page::Play | Page::Review | Page::HandIn, deck) => {
                deck.head.interface.as_deref()
            }
            _ => None,
        };
        let wishes = fixed.into_iter().chain([self.library.setting("language")]);
        let tag = Words::choose(wishes.chain(self.preferred_languages.iter().map(String::as_str)));
        if self.words.tag != tag {
            self.words = Rc::new(Words::new(tag));
        }
    }
}
