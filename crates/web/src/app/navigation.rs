//! From a route to its screen.

use std::rc::Rc;

use super::message::{Effect, Notice};
use super::route::{Page, Route};
use super::session::{Deal, Session};
use super::state::{App, Screen};
use super::{editor::Editor, watching::Watching};
use crate::formats::{OpenError, game, link};
use crate::model::{Deck, Unplayable};

impl App {
    /// Goes to `route`, as a new step of the history.
    pub(super) fn go(&mut self, route: Route) {
        self.effects.push(Effect::Address { fragment: route.fragment(), replaces: false });
        self.open(route, false);
    }

    pub(super) fn replace_address(&mut self, route: &Route) {
        self.effects.push(Effect::Address { fragment: route.fragment(), replaces: true });
    }

    /// Shows the screen of `route`, which is in the address already, or else home with the reason.
    pub(super) fn open(&mut self, route: Route, is_reload: bool) {
        self.effects.push(Effect::Hush);
        self.effects.extend(self.recording.take().map(|_| Effect::Record(None)));
        (self.dialog, self.notices, self.entry) = Default::default();
        self.screen = self.screen_of(route, is_reload).unwrap_or_else(|notice| {
            self.notices.push(notice);
            Screen::Home
        });
        self.list_voices();
    }

    fn screen_of(&mut self, route: Route, is_reload: bool) -> Result<Screen, Notice> {
        let unopened = |error| Notice::Unopened(None, error);
        let (page, deck) = match route {
            Route::Home if self.is_package => return self.screen_of(Route::Start, is_reload),
            Route::Start if !self.embedded.trim().is_empty() => {
                let deck = game::read(&self.embedded, &mut self.library).map_err(unopened)?;
                (Page::Play, self.receive(deck))
            }
            Route::Start | Route::Home => return Ok(Screen::Home),
            Route::About => return Ok(Screen::About),
            Route::Scores => return Ok(Screen::Scores),
            Route::Lesson(seed) => {
                let seed = seed.unwrap_or_else(|| self.fresh_seed());
                self.replace_address(&Route::Lesson(Some(seed)));
                return Ok(
                    Watching::new(seed).map_or(Screen::Home, |own| Screen::Lesson(own.into()))
                );
            }
            Route::Link(packed) => {
                let deck = link::read(&packed, &mut self.library).map_err(unopened)?;
                (Page::Play, self.receive(deck))
            }
            Route::Deck(page, id) => {
                let missing = if id.contains('=') {
                    unopened(OpenError::Unknown)
                } else {
                    Notice::NoSuchDeck
                };
                (page, self.deck(&id).ok_or(missing)?)
            }
        };
        match page {
            Page::Play | Page::Review | Page::HandIn if !self.is_playing(&deck) => {
                let deal =
                    if is_reload || page != Page::Play { Deal::AsLeft } else { Deal::Onward };
                self.start_session(&deck, deal).map_err(Notice::Unplayable)?;
            }
            Page::Edit if self.editor.as_ref().is_none_or(|editor| editor.id != deck.id) => {
                self.editor = Some(Editor::new(&deck));
            }
            _ => {}
        }

        Ok(Screen::Deck(page, deck))
    }

    /// A finished game is shown again only on the way back from one of its own screens.
    fn is_playing(&self, deck: &Deck) -> bool {
        let is_near = matches!(
            self.screen,
            Screen::Deck(Page::Play | Page::Review | Page::HandIn, _) | Screen::Scores
        );
        self.session.as_ref().is_some_and(|own| is_near && *own.deck == *deck)
    }

    /// Lists a deck that has come in a link or a file, unless it is one of the user's own.
    pub(super) fn receive(&mut self, deck: Deck) -> Rc<Deck> {
        let is_it = |own: &&Rc<Deck>| {
            let forms = || [Deck::clone(own), link::chosen_part(own)];
            own.head.family == deck.head.family
                && forms().iter().any(|form| game::received_id(form) == deck.id)
        };
        let own = self.library.decks().find(is_it).cloned();
        own.unwrap_or_else(|| {
            self.library.save(&deck);
            Rc::new(deck)
        })
    }

    pub(super) fn start_session(&mut self, deck: &Rc<Deck>, deal: Deal) -> Result<(), Unplayable> {
        let (chance, now) = ([self.fresh_seed(), self.random.word()], self.stamp());
        let mut session = Session::open(deck, &self.player, &self.library, deal, chance)?;
        session.save(&mut self.library, now);
        self.session = Some(session);
        self.report();
        Ok(())
    }
}
