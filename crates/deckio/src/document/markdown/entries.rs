//! All of a file's text in order, where an outer list item heads whatever is nested below it.

use crate::table::{ITEM_LEVEL, Sheet, SheetKind};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Part {
    Heading(u8),
    /// The first line of an item that is in no other.
    Item,
    /// Any other line of a list or a quotation.
    Nested,
    Line,
    /// What a `<details>` holds.
    Answer,
    /// A `</details>`, after which lines belong to no entry.
    Close,
}

#[derive(Default)]
pub(super) struct Entries {
    parts: Vec<(Part, u32, Box<str>)>,
    /// Whether a `<details>` is open. A list in it is all part of its answer.
    is_folded: bool,
}

impl Entries {
    pub(super) fn push(&mut self, part: Part, line: u32, text: &str) {
        match part {
            Part::Answer => self.is_folded = true,
            Part::Close | Part::Heading(_) => self.is_folded = false,
            Part::Item | Part::Nested | Part::Line => {}
        }
        let part = if part == Part::Item && self.is_folded { Part::Nested } else { part };
        self.parts.push((part, line, text.into()));
    }

    /// Makes the last line head what follows, and says whether anything now does.
    pub(super) fn raise_question(&mut self) -> bool {
        match self.parts.last_mut().map(|it| &mut it.0) {
            None | Some(Part::Answer | Part::Close) => false,
            Some(Part::Heading(_)) => true,
            Some(last) => {
                *last = Part::Heading(ITEM_LEVEL);
                true
            }
        }
    }

    pub(super) fn finish(self) -> Sheet {
        let parts = || self.parts.iter().map(|it| it.0);
        let nexts = || parts().skip(1).chain([Part::Close]);
        let parents = parts().zip(nexts()).filter(|it| *it == (Part::Item, Part::Nested)).count();
        // Where it is usual for an item to have text below it, one that has none is an entry too.
        let are_entries = 2 * parents >= parts().filter(|it| *it == Part::Item).count();

        let (mut sheet, mut is_open) = (Sheet::new(SheetKind::Outline), true);
        for ((part, line, text), next) in self.parts.iter().zip(nexts()) {
            match *part {
                Part::Heading(level) => {
                    sheet.heading(*line, level, text);
                    is_open = true;
                }
                Part::Item if are_entries || next == Part::Nested => {
                    sheet.heading(*line, ITEM_LEVEL, text);
                    // The paragraph after a list is not the meaning of its last item.
                    is_open = next == Part::Nested;
                }
                Part::Close => is_open = false,
                _ if is_open => sheet.cell(*line, 0, text),
                _ => {}
            }
        }
        sheet
    }
}
