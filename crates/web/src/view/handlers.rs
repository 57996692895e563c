//! What each control of a view does. A control names its handler by number, in `data-click`,
//! `data-input` or `data-change`.

use std::cell::RefCell;

use crate::app::{App, Editor, Screen};

type Handler = Box<dyn Fn(&mut App, String)>;

/// The handlers of one view.
#[derive(Default)]
pub struct Handlers(RefCell<Vec<Handler>>);

impl Handlers {
    /// Does what the control with this number does. `value` is what a field now holds.
    pub fn call(&self, number: usize, app: &mut App, value: String) {
        if let Some(handler) = self.0.borrow().get(number) {
            handler(app, value);
        }
    }

    pub(super) fn value(&self, handler: impl Fn(&mut App, String) + 'static) -> usize {
        let mut handlers = self.0.borrow_mut();
        handlers.push(Box::new(handler));
        handlers.len() - 1
    }

    pub(super) fn click(&self, handler: impl Fn(&mut App) + 'static) -> usize {
        self.value(move |app, _| handler(app))
    }

    pub(super) fn edit(&self, handler: impl Fn(&mut Editor, String) + 'static) -> usize {
        self.value(move |app, value| {
            if let Screen::Edit(editor) = &mut app.screen {
                handler(editor, value);
                editor.is_unsaved = true;
            }
        })
    }
}
