//! What is heard when a card turns. It is taken from the scene, which holds no hidden face.

use memo_core::{Outcome, Position};

use super::message::{Chime, Effect};
use super::state::App;
use crate::model::languages::best_voice;

impl App {
    pub(crate) fn is_muted(&self) -> bool {
        !self.library.setting("muted").is_empty()
    }

    /// Asks for the voices once a deck needs them. Sooner would start the speech service for nothing.
    pub(super) fn list_voices(&mut self) {
        let is_read_aloud =
            self.open_deck().is_some_and(|deck| deck.head.read_aloud.contains(&true));
        self.effects.extend((is_read_aloud && self.voices.is_none()).then_some(Effect::ListVoices));
    }

    pub(super) fn sound_last_flip(&mut self) {
        let Some(session) = self.session.as_ref().filter(|_| !self.is_muted()) else { return };
        let Some((card, outcome)) = session.presenter.scene().last_flip else { return };
        let chime = match outcome {
            _ if session.presenter.sitting().is_finished() => Chime::Win,
            Some(Outcome::Match) => Chime::Match,
            _ => Chime::Turn,
        };
        // A second card waits for the first, but the sound never lags a whole guess behind.
        self.effects.extend(outcome.is_none().then_some(Effect::Hush));
        self.effects.push(Effect::Chime(chime));
        self.effects.extend(self.voice_of(card));
    }

    /// The recording of a card that shows, or else its text read aloud.
    pub(super) fn voice_of(&self, card: Position) -> Option<Effect> {
        let session = self.session.as_ref().filter(|_| !self.is_muted())?;
        let label = session.presenter.scene().cards.get(card.index())?.label.clone()?;
        let ((side, index), head) = (session.side(label.as_str())?, &session.deck.head);
        if let Some(sound) = &side.sound {
            return Some(Effect::Play(sound.key.clone()));
        }
        let language = head.languages[index].as_ref().filter(|_| head.read_aloud[index])?;
        let voice = best_voice(self.voices.as_ref()?, language)?.uri.clone();
        Some(side.text.trim())
            .filter(|text| !text.is_empty())
            .map(|text| Effect::Speak { text: text.into(), voice })
    }
}
