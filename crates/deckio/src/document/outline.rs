//! The headings in force at a point in a document.

use super::text::without_controls;
use crate::label::trim;
use crate::table::Sheet;

/// A heading is copied to every table below it, so a longer one is cut.
const MAX_HEADING_BYTES: usize = 1000;

#[derive(Clone, Default)]
pub(super) struct Outline(Vec<Heading>);

#[derive(Clone)]
struct Heading {
    line: u32,
    level: u8,
    text: String,
}

impl Outline {
    pub(super) fn enter(&mut self, line: u32, level: u8, text: &str) {
        let text = trim(text);
        if !text.is_empty() {
            self.0.retain(|heading| heading.level < level);
            let text = without_controls(&text[..text.floor_char_boundary(MAX_HEADING_BYTES)]);
            self.0.push(Heading { line, level, text: text.into_owned() });
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The bytes of text that [`Self::write`] adds.
    pub(super) fn size(&self) -> usize {
        self.0.iter().map(|heading| heading.text.len()).sum()
    }

    pub(super) fn write(&self, sheet: &mut Sheet) {
        for Heading { line, level, text } in &self.0 {
            sheet.heading(*line, *level, text);
        }
    }
}
