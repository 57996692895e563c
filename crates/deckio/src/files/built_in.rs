//! The decks that are part of the program.

use crate::options::ReadOptions;
use crate::read::{Reading, read};
use crate::report::{NoteKind, ReadError};

/// A deck that needs no file.
#[derive(Debug)]
pub struct BuiltIn {
    name: &'static str,
    description: &'static str,
    text: &'static str,
}

// A packaged crate cannot reach the workspace's `decks/`, and a Windows checkout has no symbolic
// links, so the crate has copies. A test keeps them equal.
macro_rules! built_in {
    ($name:literal, $extension:literal, $description:literal) => {{
        let text = include_str!(concat!("../../decks/", $name, $extension));
        BuiltIn { name: $name, description: $description, text }
    }};
}

impl BuiltIn {
    /// Every built-in deck.
    pub const ALL: &[Self] = &[
        built_in!("letters", ".txt", "The capital letters, A to Z"),
        built_in!("symbols", ".txt", "Signs from the keyboard, for any terminal"),
        built_in!("animals", ".txt", "Animal emoji"),
        built_in!("playing-cards", ".txt", "Ace to king, four of each: any two of a rank match"),
        built_in!("capitals", ".csv", "Countries and their capitals"),
        built_in!("elements", ".csv", "Chemical symbols and names, hydrogen to krypton"),
        built_in!("times-tables", ".csv", "Products from 2×2 to 12×12, each answer once"),
        built_in!("spanish", ".csv", "Everyday nouns in English and Spanish"),
        built_in!("fruit", ".txt", "Fruit emoji"),
        built_in!("vehicles", ".txt", "Vehicle emoji"),
        built_in!("shapes", ".txt", "Coloured shapes, as emoji"),
        built_in!("multiplication", ".csv", "1×1 to 12×12, with a topic for each table"),
    ];

    /// The name that [`load`](crate::load) knows it by.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// What is on its cards, in a few words.
    pub fn description(&self) -> &'static str {
        self.description
    }

    /// Reads it, even if a file has its name.
    ///
    /// # Errors
    ///
    /// If `options` name a column or a topic that it lacks.
    pub fn read(&self, options: &ReadOptions) -> Result<Reading, ReadError> {
        let mut reading = read(self.text.as_bytes(), self.name, options)?;
        // How these files are laid out is no news.
        reading.notes.retain(|note| !matches!(note.kind, NoteKind::Layout { .. }));
        Ok(reading)
    }

    /// The deck of this name, in any case.
    pub fn named(name: &str) -> Option<&'static Self> {
        Self::ALL.iter().find(|deck| deck.name.eq_ignore_ascii_case(name))
    }

    /// The deck whose name is a slip of the keys away from `name`, or has it as a part.
    pub(crate) fn nearest(name: &str) -> Option<&'static Self> {
        let name = name.to_lowercase();
        let stem = name.split('.').next().unwrap_or_default();
        let slips = |deck: &&Self| strsim::osa_distance(stem, deck.name);
        let closest = Self::ALL.iter().min_by_key(slips);
        let containing =
            || Self::ALL.iter().find(|deck| stem.len() >= 4 && deck.name.contains(stem));
        closest.filter(|deck| slips(deck) <= deck.name.len().div_ceil(3)).or_else(containing)
    }
}
