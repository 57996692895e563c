//! All of a file's text in order, where an outer list item heads whatever is nested below it.

use crate::table::{ITEM_LEVEL, Sheet, SheetKind};

pub(super) struct Entries {
    sheet: Sheet,
    /// The last line or the last outer items, until the next line shows whether they head anything.
    waiting: Vec<(u32, String)>,
    are_items: bool,
    /// Whether an item of this list has text below it.
    has_nested_text: bool,
    /// The outer items so far, and those of them that have.
    items: usize,
    parents: usize,
    /// Whether the last entry has been closed, so that lines belong to none.
    is_between: bool,
    /// Whether there is a heading or a line since the last answer.
    has_question: bool,
}

impl Entries {
    pub(super) fn new() -> Self {
        Self {
            sheet: Sheet::new(SheetKind::Outline),
            waiting: Vec::new(),
            are_items: false,
            has_nested_text: false,
            items: 0,
            parents: 0,
            is_between: false,
            has_question: false,
        }
    }

    pub(super) fn heading(&mut self, line: u32, level: u8, text: &str) {
        self.end_list();
        (self.is_between, self.has_question) = (false, true);
        self.sheet.heading(line, level, text);
    }

    pub(super) fn item(&mut self, line: u32, text: String) {
        if !self.are_items {
            self.settle();
        }
        self.waiting.push((line, text));
        self.items += 1;
        (self.are_items, self.has_question) = (true, true);
    }

    pub(super) fn line(&mut self, line: u32, text: String, is_nested: bool) {
        // A list's last items must not head the paragraph after it.
        self.has_nested_text = is_nested && (self.has_nested_text || self.are_items);
        if is_nested && self.are_items {
            self.parents += 1;
            self.raise_last();
        }
        self.settle();
        self.has_question = true;
        self.waiting.push((line, text));
    }

    /// Makes the last line head what follows, and says whether anything now does.
    pub(super) fn raise_question(&mut self) -> bool {
        if self.has_question {
            self.raise_last();
        }
        self.has_question
    }

    /// Adds what a `<details>` holds.
    pub(super) fn answer(&mut self, line: u32, text: String) {
        self.line(line, text, true);
        self.has_question = false;
    }

    /// Ends an entry, as `</details>` does.
    pub(super) fn close(&mut self) {
        self.end_list();
        (self.is_between, self.has_question) = (true, false);
    }

    pub(super) fn finish(mut self) -> Sheet {
        self.settle();
        self.sheet
    }

    fn raise_last(&mut self) {
        if let Some((line, text)) = self.waiting.pop() {
            self.settle();
            self.is_between = false;
            self.sheet.heading(line, ITEM_LEVEL, &text);
        }
    }

    fn end_list(&mut self) {
        self.settle();
        self.has_nested_text = false;
    }

    fn settle(&mut self) {
        let are_items = std::mem::take(&mut self.are_items);
        // Where it is usual for an item to have text below it, one that has none is an entry too.
        let are_entries = are_items && self.has_nested_text && 2 * self.parents >= self.items;
        for (line, text) in self.waiting.drain(..) {
            if are_entries {
                self.is_between = false;
                self.sheet.heading(line, ITEM_LEVEL, &text);
            } else if !self.is_between {
                self.sheet.cell(line, 0, &text);
            }
        }
    }
}
