//! All of a file's text in order, where an outer list item heads whatever is nested below it.

use crate::table::{ITEM_LEVEL, Sheet, SheetKind};

pub(super) struct Entries {
    sheet: Sheet,
    /// The last outer item, until the next line shows whether it heads anything.
    waiting: Option<(u32, String)>,
}

impl Entries {
    pub(super) fn new() -> Self {
        Self { sheet: Sheet::new(SheetKind::Outline), waiting: None }
    }

    pub(super) fn heading(&mut self, line: u32, level: u8, text: &str) {
        self.settle(false);
        self.sheet.heading(line, level, text);
    }

    pub(super) fn item(&mut self, line: u32, text: String) {
        self.settle(false);
        self.waiting = Some((line, text));
    }

    pub(super) fn line(&mut self, line: u32, text: &str, is_nested: bool) {
        self.settle(is_nested);
        self.sheet.cell(line, 0, text);
    }

    pub(super) fn finish(mut self) -> Sheet {
        self.settle(false);
        self.sheet
    }

    fn settle(&mut self, heads_text: bool) {
        match self.waiting.take() {
            Some((line, text)) if heads_text => self.sheet.heading(line, ITEM_LEVEL, &text),
            Some((line, text)) => self.sheet.cell(line, 0, &text),
            None => {}
        }
    }
}
