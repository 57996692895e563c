//! Each edit is stored at once.

use std::rc::Rc;

use super::editor::Editor;
use super::message::{Field, Notice};
use super::route::{Page, Route};
use super::state::{App, Screen};
use crate::model::{Deck, Head};
use crate::words::plain;

impl App {
    /// Opens a copy, which has results of its own, in the editor.
    pub(super) fn copy_deck(&mut self, old: &Deck) {
        let (mut copy, mut title) = (Deck::new("", self.random.word()), self.words.title(old));
        if !old.has_levels() {
            title = plain(&self.words.with("copy-title", &[("deck", title.as_str().into())]));
        }
        (copy.head, copy.rows) =
            (Head { family: copy.id.clone(), title, ..old.head.clone() }, old.rows.clone());
        copy.head.choices.size = old.head.choices.size.or(Some(Deck::USUAL_CARDS));
        self.library.save(&copy);
        self.go(Route::Deck(Page::Edit, copy.id));
    }

    pub(super) fn use_words(&mut self, text: &str) {
        if text.trim().is_empty() {
            return self.notices = vec![Notice::NothingTyped];
        }
        let (title, mut failure) = (self.words.get("my-words"), None);
        self.add_to_deck(&title, |editor, deck, _| {
            failure = editor.import(deck, &title, text.as_bytes()).err()
        });
        match failure {
            Some(error) => self.notices = vec![Notice::Unread(error)],
            None if self.notices.is_empty() && self.library.setting("typed") == text => {
                self.library.set("typed", "")
            }
            None => {}
        }
        self.dialog = None;
    }

    /// Changes the deck in the editor or, on any other screen, a new one with this title.
    pub(super) fn add_to_deck(
        &mut self,
        title: &str,
        add: impl FnOnce(&mut Editor, &mut Deck, &mut Self),
    ) {
        if self.is_on(Page::Edit) {
            return self.edit(None, add);
        }
        let mut deck = Deck::new(title, self.random.word());
        let mut editor = Editor::new(&deck);
        add(&mut editor, &mut deck, self);
        if deck.rows.len().max(deck.head.unused.len()) > Deck::MOST_ROWS {
            self.notices.push(Notice::TooManyRows);
        } else if !deck.rows.is_empty() || !deck.head.unused.is_empty() || editor.source.is_some() {
            // A short list is dealt whole.
            deck.head.choices.size =
                Some(if deck.rows.len() <= 12 { 24 } else { Deck::USUAL_CARDS });
            editor.count(&deck);
            self.library.save(&deck);
            self.editor = Some(editor);
            self.go(Route::Deck(Page::Edit, deck.id));
        }
    }

    /// Makes one edit to the open deck, by typing in `field` if there is one, and stores it.
    pub(super) fn edit(
        &mut self,
        field: Option<Field>,
        change: impl FnOnce(&mut Editor, &mut Deck, &mut Self),
    ) {
        let Some(old) = self.open_deck() else { return };
        let mut editor =
            self.editor.take().filter(|own| own.id == old.id).unwrap_or_else(|| Editor::new(&old));
        let (mut deck, source) = (Deck::clone(&old), editor.source.clone());
        editor.added = None;
        change(&mut editor, &mut deck, self);
        let is_too_long = deck.rows.len().max(deck.head.unused.len()) > Deck::MOST_ROWS;
        let is_changed = deck != *old && !is_too_long;
        if is_too_long {
            self.notices.push(Notice::TooManyRows);
            editor.source = source;
        } else if is_changed {
            editor.remember(old.clone(), source, field);
            editor.typed_at = self.now;
            if (&deck.rows, &deck.head.topics, deck.head.is_twins)
                != (&old.rows, &old.head.topics, old.head.is_twins)
            {
                deck.head.built_in = None;
            }
        }
        self.editor = Some(editor);
        if is_changed {
            self.keep(
                deck,
                !matches!(field, Some(Field::Side(_) | Field::Title | Field::TopicName)),
            );
        }
    }

    /// Stores the open deck. One that was received or built in becomes the user's own, so that
    /// its link or its file still leads to the game that was sent.
    pub(super) fn keep(&mut self, mut deck: Deck, counts_now: bool) {
        let (Screen::Deck(page, old), Some(mut editor)) = (&self.screen, self.editor.take()) else {
            return;
        };
        deck.retire_rows_of(old);
        let (page, old_id) = (*page, deck.id.clone());
        if deck.is_received() || self.library.deck(&old_id).is_none() {
            deck.id = Deck::new("", self.random.word()).id;
            self.replace_address(&Route::Deck(page, deck.id.clone()));
        }
        self.library.save(&deck);
        if deck.id != old_id {
            self.library.delete(&old_id);
        }
        (editor.id, editor.is_counted) = (deck.id.clone(), false);
        editor.topic = editor.topic.min(deck.head.topics.len().saturating_sub(1));
        counts_now.then(|| editor.count(&deck));
        (self.screen, self.editor) = (Screen::Deck(page, Rc::new(deck)), Some(editor));
        self.list_voices();
    }
}
