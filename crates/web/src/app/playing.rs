//! What a player does at the open deck.

use memo_game::{Action, CardState, Change, Presenter};

use super::message::{Effect, Notice};
use super::route::Page;
use super::session::Deal;
use super::state::App;
use crate::model::Player;

impl App {
    pub(super) fn be(&mut self, player: Player) {
        self.library.set("player", &player.name);
        (self.player, self.dialog) = (player, None);
    }

    /// Deals again at the open deck, or says why it cannot.
    pub(super) fn deal(&mut self, deal: Deal) {
        let Some(deck) = self.open_deck() else { return };
        match self.start_session(&deck, deal) {
            Ok(()) => self.dialog = None,
            Err(why) => self.notices = vec![Notice::Unplayable(why)],
        }
    }

    pub(super) fn act(&mut self, action: Action) {
        let Some(session) = self.session.as_ref().filter(|_| self.is_on(Page::Play)) else {
            return;
        };
        // A tap on a card that is up plays it again.
        if let Action::Turn(card) = action
            && session
                .presenter
                .scene()
                .cards
                .get(card.index())
                .is_some_and(|own| own.state != CardState::Waiting)
            && let Some(voice) = self.voice_of(card)
        {
            return self.effects.extend([Effect::Hush, voice]);
        }
        self.effects.extend((action == Action::Pause).then_some(Effect::Hush));
        let _ = self.play(|presenter| presenter.act(action));
    }

    /// Lets the presenter change, and keeps and sounds whatever did.
    pub(super) fn play(&mut self, change: impl FnOnce(&mut Presenter) -> Change) -> Change {
        let now = self.now.saturating_add(1);
        let Some(session) = &mut self.session else { return Change::Nothing };
        let flips = session.presenter.sitting().flips().len();
        let change = change(&mut session.presenter);
        if change >= Change::Sitting {
            session.round = session.round.wrapping_add((change == Change::Dealt).into());
            session.save(&mut self.library, now);
            let game = session.presenter.sitting();
            let (has_flipped, is_finished) = (game.flips().len() > flips, game.is_finished());
            self.now = now;
            has_flipped.then(|| self.sound_last_flip());
            is_finished.then(|| self.report());
        }
        change
    }
}
