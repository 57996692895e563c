//! The only part that touches the browser.

mod effects;
mod events;
mod files;
mod fit;
mod patch;
mod pictures;
mod shrink;
mod speech;
mod storage;

use std::cell::RefCell;

use wasm_bindgen::prelude::*;
use web_sys::{Document, Element, HtmlElement, Window};

use crate::{App, Handlers, Opening, render};

/// The app, and the handlers of the view that is showing.
struct Page {
    app: App,
    handlers: Handlers,
}

thread_local! {
    static PAGE: RefCell<Option<Page>> = const { RefCell::new(None) };
}

/// Opens the app in the page's `#app` element.
///
/// # Errors
///
/// If the document is not the page that `cargo xtask web` makes.
#[wasm_bindgen]
pub fn start() -> Result<(), JsValue> {
    // Nothing in the app should panic, but a library that reads a damaged file might.
    std::panic::set_hook(Box::new(|_| {
        by_id("crash").into_iter().for_each(|it| it.set_hidden(false))
    }));
    let window = window()?;
    let location = window.location();
    let is_hosted = location.protocol()?.starts_with("http");
    let random = || (js_sys::Math::random() * f64::from(u32::MAX)) as u64;
    let app = App::new(Opening {
        address: if is_hosted {
            location.href()?.split('#').next().map(str::to_owned)
        } else {
            None
        },
        fragment: fragment(),
        embedded: text_of("game"),
        storage: storage::both(&window),
        entropy: random() << 32 | random(),
    });
    PAGE.set(Some(Page { app, handlers: Handlers::default() }));
    update(|_| true);
    events::listen(&window)
}

/// Changes the app and, if `change` says that it shows, the document.
fn update(change: impl FnOnce(&mut Page) -> bool) {
    // Patching can move the focus, which fires events. Those find the page borrowed, and are dropped.
    let effects = PAGE.with(|page| {
        let mut page = page.try_borrow_mut().ok()?;
        let page = page.as_mut()?;
        if change(page) {
            page.app.keep_place();
            speech::watch_voices(&mut page.app);
            let html;
            (html, page.handlers) = render(&page.app);
            draw(&pictures::with_addresses(html, &page.app)).ok()?;
        }
        Some(page.app.take_effects())
    });
    for effect in effects.unwrap_or_default() {
        // A browser that refuses one of these says so itself.
        let _ = effects::carry_out(effect);
    }
}

fn draw(html: &str) -> Result<(), JsValue> {
    let root = by_id("app")?;
    patch::to_match(&root, html)?;
    for empty in select("[data-notices]:empty")? {
        empty.set_text_content(Some(&text_of("licences")));
    }
    fit::boards()?;
    fit::labels(false)
}

fn window() -> Result<Window, JsValue> {
    web_sys::window().ok_or(JsValue::NULL)
}

fn document() -> Result<Document, JsValue> {
    window()?.document().ok_or(JsValue::NULL)
}

fn by_id(id: &str) -> Result<HtmlElement, JsValue> {
    Ok(document()?.get_element_by_id(id).ok_or(JsValue::NULL)?.unchecked_into())
}

fn text_of(id: &str) -> String {
    by_id(id).ok().and_then(|element| element.text_content()).unwrap_or_default()
}

fn fragment() -> String {
    let hash = window().and_then(|window| window.location().hash()).unwrap_or_default();
    hash.trim_start_matches('#').to_owned()
}

fn select(selector: &str) -> Result<Vec<HtmlElement>, JsValue> {
    let found = document()?.query_selector_all(selector)?;
    Ok((0..found.length())
        .filter_map(|index| found.get(index))
        .map(JsCast::unchecked_into)
        .collect())
}

fn number_in(element: &Element, attribute: &str) -> Option<f64> {
    element.get_attribute(attribute)?.parse().ok()
}
