//! What must hold for every input, shared by the harnesses in `bin`.

use std::collections::HashMap;

use memo_core::text::is_control;
use memo_deckio::{ReadOptions, read};
use memo_web::{App, Opening, Storage, render};

/// A file gives a printable error, or a deck that can be dealt and reads back as it is written.
pub fn check_deck(bytes: &[u8], name: &str, options: &ReadOptions) {
    let cleaned = match read(bytes, name, options) {
        Ok(reading) => reading.clean(),
        Err(error) => return assert_printable(&error.to_string()),
    };
    cleaned.notes().iter().for_each(|note| assert_printable(&note.to_string()));
    assert_eq!(cleaned.stock(name).board(1).cards().is_empty(), cleaned.deck().cards().is_empty());
    let written = cleaned.to_text_for(name.as_ref());
    let again = read(written.as_bytes(), name, &ReadOptions::default()).map(|it| it.clean());
    assert_eq!(again.as_ref().ok().map(|it| it.deck()), Some(cleaned.deck()), "{written:?}");
}

pub fn assert_printable(message: &str) {
    assert!(!message.contains(|c| c != '\n' && is_control(c)), "{message:?}");
}

/// The page shows a screen, and no script, whatever link or game it is opened with.
pub fn check_page(fragment: String, embedded: String) {
    let storage = [(); 2].map(|()| Box::new(InMemory::default()) as _);
    let app = App::new(Opening { address: None, fragment, embedded, storage, entropy: 1 });
    let html = render(&app).0;
    assert!(html.starts_with("<main") && !html.contains("<script"), "{html}");
}

#[derive(Default)]
struct InMemory(HashMap<String, String>);

impl Storage for InMemory {
    fn get(&self, key: &str) -> Option<String> {
        self.0.get(key).cloned()
    }

    fn set(&mut self, key: &str, text: Option<&str>) -> bool {
        self.0.remove(key);
        self.0.extend(text.map(|text| (key.to_owned(), text.to_owned())));
        true
    }
}
