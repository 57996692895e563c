//! What the page's scripts can call. Everything crosses as JSON.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;

use crate::{App, Msg, render};

thread_local! {
    /// The app, and the messages of the view that is showing.
    static PAGE: RefCell<Option<(App, Vec<Msg>)>> = const { RefCell::new(None) };
}

#[derive(serde::Serialize)]
struct Output<'a> {
    html: Option<String>,
    language: &'a str,
    direction: String,
    effects: Vec<crate::Effect>,
}

#[wasm_bindgen]
pub fn start(opening: &str) -> Option<String> {
    PAGE.set(Some((App::new(serde_json::from_str(opening).ok()?), Vec::new())));
    update(|_, _| true)
}

/// A control has been used. A field now holds `value`.
#[wasm_bindgen]
pub fn control(number: usize, value: String) -> Option<String> {
    update(|app, controls| match controls.get(number) {
        Some(Msg::Input(field, _)) => app.update(Msg::Input(*field, value)),
        msg => msg.is_some_and(|msg| app.update(msg.clone())),
    })
}

#[wasm_bindgen]
pub fn event(event: &str) -> Option<String> {
    update(|app, _| serde_json::from_str(event).is_ok_and(|own| app.update(Msg::Browser(own))))
}

/// The `data:` address of a picture or a sound.
#[wasm_bindgen]
pub fn media(key: &str) -> Option<String> {
    PAGE.with_borrow(|page| Some(page.as_ref()?.0.library.media(key)?.address().to_owned()))
}

#[wasm_bindgen]
pub fn course_package(page: &str, title: &str) -> Option<Vec<u8>> {
    crate::package(page, title)
}

fn update(change: impl FnOnce(&mut App, &[Msg]) -> bool) -> Option<String> {
    PAGE.with_borrow_mut(|page| {
        let ((app, controls), mut html) = (page.as_mut()?, None);
        if change(app, controls) {
            let view = render(app);
            (html, *controls) = (Some(view.0), view.1);
        }
        let (effects, direction) = (app.take_effects(), app.words.get("direction"));
        serde_json::to_string(&Output { html, language: app.words.tag, direction, effects }).ok()
    })
}
