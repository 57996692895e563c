//! All of a file's text in order, where an outer list item heads whatever is nested below it.

use crate::table::{ITEM_LEVEL, Sheet, SheetKind};

pub(super) struct Entries {
    sheet: Sheet,
    /// The last line, until the next shows whether it heads anything.
    waiting: Option<Waiting>,
    /// Whether the last entry has been closed, so that lines belong to none.
    is_between: bool,
}

struct Waiting {
    line: u32,
    text: String,
    is_item: bool,
}

impl Entries {
    pub(super) fn new() -> Self {
        Self { sheet: Sheet::new(SheetKind::Outline), waiting: None, is_between: false }
    }

    pub(super) fn heading(&mut self, line: u32, level: u8, text: &str) {
        self.settle(false);
        self.is_between = false;
        self.sheet.heading(line, level, text);
    }

    pub(super) fn item(&mut self, line: u32, text: String) {
        self.settle(false);
        self.waiting = Some(Waiting { line, text, is_item: true });
    }

    pub(super) fn line(&mut self, line: u32, text: String, is_nested: bool) {
        self.settle(is_nested && self.waiting.as_ref().is_some_and(|it| it.is_item));
        self.waiting = Some(Waiting { line, text, is_item: false });
    }

    /// Makes the last line head what follows.
    pub(super) fn raise_last_line(&mut self) {
        self.settle(true);
    }

    /// Ends an entry, as `</details>` does.
    pub(super) fn close(&mut self) {
        self.settle(false);
        self.is_between = true;
    }

    pub(super) fn finish(mut self) -> Sheet {
        self.settle(false);
        self.sheet
    }

    fn settle(&mut self, heads_text: bool) {
        match self.waiting.take() {
            Some(it) if heads_text => self.heading(it.line, ITEM_LEVEL, &it.text),
            Some(it) if !self.is_between => self.sheet.cell(it.line, 0, &it.text),
            _ => {}
        }
    }
}
