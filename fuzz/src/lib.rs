//! What must hold for every input, shared by the harnesses in `bin`.

use memo_core::text::is_control;
use memo_deckio::{ReadOptions, read};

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
