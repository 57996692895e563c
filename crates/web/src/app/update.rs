//! The one way in which the app changes.

use std::time::Duration;

use memo_game::{Action, Change};

use super::editor::Editor;
use super::message::{Dialog, Edit, Effect, Event, Field, Msg, Notice, Outcome};
use super::route::{Page, Route};
use super::session::Deal;
use super::state::{App, Screen};
use crate::model::{Deck, GameResult, Player, ResultKind, Write};

impl App {
    /// Does what `msg` says, and tells whether the view may have changed.
    pub fn update(&mut self, msg: Msg) -> bool {
        let deck = self.open_deck();
        match msg {
            Msg::Browser(Event::Tick(passed, now)) => return self.tick(passed, now),
            Msg::Browser(event) => self.hear(event),
            Msg::Go(route) => self.go(route),
            Msg::Show(dialog) => (self.dialog, self.entry) = (dialog, String::new()),
            Msg::Dismiss => self.notices.clear(),
            Msg::Input(field, text) => self.input(field, text),
            Msg::Act(action) => self.act(action),
            Msg::Choose(choices) if let Some(Dialog::Choices(own)) = &mut self.dialog => {
                *own = choices
            }
            Msg::Choose(choices) => self.edit(None, |_, deck, _| deck.head.choices = choices),
            Msg::PlayWith(choices) => self.deal(Deal::Chosen(choices)),
            Msg::BePlayer(name) => {
                self.be(Player::named(name.as_ref().unwrap_or(&self.entry)));
                self.deal(Deal::Onward);
            }
            Msg::Claim if let Some(deck) = deck.clone() => {
                let (from, to) = (self.player.id.clone(), Player::named(&self.entry));
                self.library.claim(&deck.head.family, &from, &to);
                self.library.set_board(&deck.id, &from, None);
                self.be(to);
                self.deal(Deal::Onward);
            }
            Msg::StartOver if let Some((deck, session)) = deck.clone().zip(self.session.take()) => {
                let (now, id) = (self.stamp(), self.random.word());
                let restart = GameResult::new(
                    &deck,
                    &session.owner(),
                    now,
                    Default::default(),
                    ResultKind::Restart,
                );
                self.library.add_result(id, &restart);
                self.library.set_board(&deck.id, &self.player.id, None);
                self.deal(if deck.has_levels() {
                    Deal::Onward
                } else {
                    Deal::Chosen(session.choices)
                });
            }
            Msg::Mute => {
                self.library.set("muted", if self.is_muted() { "" } else { "yes" });
                self.effects.push(Effect::Hush);
            }
            Msg::UseTyped => {
                let typed = self.library.setting("typed").to_owned();
                self.use_words(&typed);
            }
            Msg::CopyDeck(id) if let Some(old) = self.deck(&id) => self.copy_deck(&old),
            Msg::DeleteDeck(id) => {
                self.library.delete(&id);
                (self.dialog, self.editor, self.session) = Default::default();
            }
            Msg::Edit(Edit::Undo)
                if let Some(earlier) = self.editor.as_mut().and_then(Editor::undo) =>
            {
                self.keep(earlier, true)
            }
            Msg::Edit(edit) => {
                let (typed, random) = (self.entry.clone(), self.random.word());
                self.edit(None, |editor, deck, app| {
                    app.notices
                        .extend(editor.apply(deck, edit, &typed, random).err().map(Notice::Unread));
                });
            }
            Msg::Record(place) => {
                self.recording = place;
                self.effects.push(Effect::Record(place));
            }
            Msg::Turn(place @ (id, side)) => {
                let picture =
                    deck.and_then(|deck| deck.rows.get(&id)?.sides.get(side)?.picture.clone());
                self.effects.extend(picture.map(|own| Effect::Turn {
                    key: own.key,
                    name: own.name + ".png",
                    place,
                }));
            }
            Msg::Listen(key) => self.effects.extend([Effect::Hush, Effect::Play(key)]),
            Msg::Export(export) => self.effects.extend(self.export(export)),
            Msg::Audience(audience) => self.audience = Some(audience),
            Msg::Printing(printing) => self.printing = printing,
            Msg::AddCodes if let Some(deck) = deck.clone() => {
                let text = std::mem::take(&mut self.entry);
                self.notices.clear();
                self.add_codes(&deck, &text);
                // The text around a damaged code says whose it is.
                if self.notices.iter().any(|own| matches!(own, Notice::DamagedCodes(_))) {
                    self.entry = text;
                }
            }
            Msg::RemoveHandIn(key) => {
                self.library.remove_hand_in(&key);
                self.dialog = None;
            }
            Msg::PractiseHardest if let Some(deck) = deck.clone() => self.practise_hardest(&deck),
            Msg::Step if let Screen::Lesson(watching) = &mut self.screen => watching.step(),
            Msg::Run if let Screen::Lesson(watching) = &mut self.screen => watching.toggle(),
            _ => {}
        }
        self.choose_language();
        true
    }

    fn hear(&mut self, event: Event) {
        match event {
            Event::Address(fragment) => self.open(Route::of(&fragment), false),
            Event::Key(key) if key == "Escape" && self.dialog.is_some() => self.dialog = None,
            Event::Key(key) if self.dialog.is_none() => match key.as_str() {
                "?" => self.act(Action::Hint),
                "p" | "P" => self.act(Action::Pause),
                "Escape" => self.act(Action::Continue),
                _ => {}
            },
            Event::Pasted(text) => match self.open_deck().filter(|_| self.is_on(Page::Class)) {
                Some(deck) => self.add_codes(&deck, &text),
                None if self.is_on(Page::Edit) || matches!(self.screen, Screen::Home) => {
                    self.use_words(&text)
                }
                None => {}
            },
            Event::Reading(read, all) => self.reading = Some((read, all)),
            Event::Files(files, place) => {
                self.notices.clear();
                self.take_files(files, place);
            }
            Event::Recorded(contents, place) => {
                self.recording = self.recording.filter(|&own| own != place);
                self.take_recording(contents, place);
            }
            Event::Changed(writes) => self.follow(&writes),
            Event::Stored(is_stored) => self.is_unstored = !is_stored,
            Event::Reported(is_taken) => self.is_unreported = !is_taken,
            Event::Voices(voices) => self.voices = Some(voices),
            Event::Did(outcome) => {
                self.recording = self.recording.filter(|_| outcome != Outcome::NoMicrophone);
                self.notices = vec![Notice::Did(outcome)];
            }
            Event::Key(_) | Event::Tick(..) => {}
        }
    }

    fn tick(&mut self, passed: u32, now: u64) -> bool {
        let passed = Duration::from_millis(passed.into());
        self.now = self.now.max(now);
        match (&mut self.screen, &mut self.editor) {
            (Screen::Lesson(watching), _) => watching.tick(passed),
            (Screen::Deck(Page::Play, _), _) if self.dialog.is_none() => {
                self.play(|own| own.tick(passed)) > Change::Nothing
            }
            (Screen::Deck(Page::Edit, deck), Some(editor))
                if !editor.is_counted && self.now > editor.typed_at + 600 =>
            {
                editor.count(deck);
                true
            }
            _ => false,
        }
    }

    /// Takes what another tab has stored.
    fn follow(&mut self, writes: &[Write]) {
        let Screen::Deck(page, old) = &self.screen else {
            writes.iter().for_each(|(key, text)| self.library.load(key, text.as_deref()));
            return self.editor = None;
        };
        let (page, old) = (*page, old.clone());
        let board = self.library.board(&old.id, &self.player.id).cloned();
        writes.iter().for_each(|(key, text)| self.library.load(key, text.as_deref()));
        let Some(deck) = self.deck(&old.id) else {
            return self.open(Route::Deck(page, old.id.clone()), true);
        };
        self.editor
            .iter_mut()
            .filter(|own| own.id != deck.id || deck != old)
            .for_each(Editor::forget_earlier);
        // The game in play is left alone when its deck is edited, but follows the same game elsewhere.
        let has_moved = self.library.board(&old.id, &self.player.id).is_some_and(|own| {
            Some(&own.terms) == board.as_ref().map(|own| &own.terms) && Some(own) != board.as_ref()
        });
        self.screen = Screen::Deck(page, deck);
        if has_moved && page == Page::Play {
            self.deal(Deal::AsLeft);
        }
    }

    fn input(&mut self, field: Field, text: String) {
        match (field, &mut self.dialog) {
            (Field::Typed, _) => self.library.set("typed", &text),
            (Field::Entry, _) => self.entry = text,
            (Field::PageLanguage, _) => self.library.set("language", &text),
            (Field::Part, _) => self.printing.part = text.parse().unwrap_or(0),
            (Field::Team(index), Some(Dialog::Choices(choices))) => {
                choices.teams.get_mut(index).into_iter().for_each(|name| name.clone_from(&text));
            }
            (Field::Title, Some(Dialog::Deck(id))) => {
                let Some(deck) = self.library.deck(id) else { return };
                let mut renamed = Deck::clone(&deck);
                renamed.head.title = text;
                self.library.save(&renamed);
            }
            _ => self.edit(Some(field), |editor, deck, app| {
                app.notices.extend(editor.set(deck, field, text).err().map(Notice::Unread));
            }),
        }
    }
}
