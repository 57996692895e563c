//! Reading cards aloud: what is said, by which voice, and when it stops.

use memo_core::Position;
use memo_deckio::Plan;

use super::{App, Editor, Effect, Screen, languages};
use crate::formats::Choices;
use crate::formats::Picture;

#[derive(Default)]
pub(crate) struct Speech {
    pub(crate) is_muted: bool,
    /// The language tags of the voices on the device, once they are known.
    voices: Option<Vec<String>>,
    /// The cards that may still be being read.
    saying: Vec<Position>,
}

impl Speech {
    pub(crate) fn voices(&self) -> &[String] {
        self.voices.as_deref().unwrap_or_default()
    }

    /// Whether it is known that no voice speaks `language`.
    pub(crate) fn lacks(&self, language: &str) -> bool {
        self.voices.as_ref().is_some_and(|it| languages::best_voice(it, language).is_none())
    }
}

impl Choices {
    /// The languages of the front and the back. A side with none is not read aloud.
    pub(crate) fn languages(&self) -> [Option<&str>; 2] {
        [self.front_language.as_deref(), self.back_language.as_deref()]
    }

    pub(crate) fn set_language(&mut self, side: usize, language: Option<&str>) {
        let chosen = if side == 0 { &mut self.front_language } else { &mut self.back_language };
        *chosen = language.map(str::to_owned);
    }

    pub(super) fn is_read_aloud(&self) -> bool {
        self.languages() != [None, None]
    }
}

impl Editor {
    /// Starts to read `side` aloud, in the language of its header or else in English, or stops.
    pub(crate) fn toggle_speech(&mut self, side: usize) {
        let guess = self.plan.as_ref().and_then(|plan| languages::guess(plan, side));
        let was_silent = self.choices.languages()[side].is_none();
        self.choices.set_language(side, was_silent.then_some(guess.unwrap_or("en")));
    }

    /// A side that is read aloud changes its language when `next` gives it another column.
    pub(super) fn follow_header(&mut self, next: &Plan) {
        for side in 0..2 {
            if let Some(plan) = &self.plan
                && self.choices.languages()[side].is_some()
                && let Some(guess) = languages::guess(next, side)
                && languages::guess(plan, side) != Some(guess)
            {
                self.choices.set_language(side, Some(guess));
            }
        }
    }
}

impl App {
    /// Whether the game on the screen is to be read aloud.
    pub fn needs_voices(&self) -> bool {
        match &self.screen {
            Screen::Edit(editor) => editor.choices.is_read_aloud(),
            Screen::Play(playing) => playing.game.choices.is_read_aloud(),
            _ => false,
        }
    }

    /// Takes the language tags of the voices on the device, with the preferred ones first.
    pub fn set_voices(&mut self, voices: Vec<String>) {
        self.speech.voices = Some(voices);
    }

    pub(crate) fn toggle_mute(&mut self) {
        self.speech.is_muted ^= true;
        self.hush();
    }

    /// Asks for a card that has just turned to be read. The text is the scene's, which holds no
    /// hidden face.
    pub(super) fn read_aloud(&mut self) {
        let Screen::Play(playing) = &mut self.screen else { return self.hush() };
        let Some((scene, turned)) = playing.take_news() else { return };
        let label = |card: Position| scene.cards.get(card.index())?.label.as_ref();
        let speak = turned.and_then(label).and_then(|shown| {
            let voice = languages::best_voice(self.speech.voices(), playing.language_of(shown)?)?;
            let text = shown.as_str();
            let text = Picture::description(text).unwrap_or(text).to_owned();
            Some(Effect::Speak { text, language: voice.clone() })
        });
        // A second card waits for the first, but the voice never lags a whole guess behind.
        let is_new_guess = turned.is_some() && matches!(scene.last_flip, Some((_, None)));
        if is_new_guess || self.speech.saying.iter().any(|&card| label(card).is_none()) {
            self.hush();
        }
        if let Some(speak) = speak
            && !self.speech.is_muted
        {
            self.speech.saying.extend(turned);
            self.ask(speak);
        }
    }

    fn hush(&mut self) {
        if !std::mem::take(&mut self.speech.saying).is_empty() {
            self.ask(Effect::Hush);
        }
    }
}
