//! Taps, keys, files and time, passed on to the app.

use std::time::Duration;

use memo_play::Action;
use wasm_bindgen::prelude::*;
use web_sys::{DragEvent, Element, Event, HtmlElement, HtmlInputElement, KeyboardEvent, Window};

use super::{by_id, document, files, fit, fragment, number_in, select, text_of, update};

const TICK_MILLISECONDS: i32 = 50;

pub(super) fn listen(window: &Window) -> Result<(), JsValue> {
    let on = |name: &str, listener: fn(Event) -> Option<()>| {
        let closure = Closure::<dyn Fn(Event)>::new(move |event| _ = listener(event));
        window.add_event_listener_with_callback(name, closure.into_js_value().unchecked_ref())
    };
    on("click", |event| handle(&event, "data-click"))?;
    on("input", |event| handle(&event, "data-input"))?;
    on("change", |event| handle(&event, "data-change").or_else(|| chosen_files(&event)))?;
    on("keydown", |event| key(event.unchecked_ref()))?;
    on("dragover", |event| dragged(&event, true).map(drop))?;
    on("dragleave", |event| dragged(&event, false).map(drop))?;
    on("drop", |event| dragged(&event, false).map(|list| files::take(&list, place(&event))))?;
    on("resize", |_| fit::boards().and_then(|()| fit::labels(true)).ok())?;
    on("hashchange", |_| with_app(|app| app.change_address(&fragment(), &text_of("game"))))?;
    on("pagehide", |_| with_app(crate::App::leave))?;

    let clock = window.performance().ok_or(JsValue::NULL)?;
    let mut last = clock.now();
    let tick = Closure::<dyn FnMut()>::new(move || {
        let passed = clock.now() - std::mem::replace(&mut last, clock.now());
        // Nobody can follow a game in a hidden tab, or while the device sleeps.
        if passed < 2000.0 && document().is_ok_and(|it| !it.hidden()) {
            update(|page| page.app.tick(Duration::from_secs_f64(passed.max(0.0) / 1000.0)));
        }
    });
    let tick = tick.into_js_value();
    window
        .set_interval_with_callback_and_timeout_and_arguments_0(
            tick.unchecked_ref(),
            TICK_MILLISECONDS,
        )
        .map(drop)
}

pub(super) fn with_app(change: impl FnOnce(&mut crate::App)) -> Option<()> {
    update(|page| {
        change(&mut page.app);
        true
    });
    Some(())
}

fn target(event: &Event) -> Option<Element> {
    event.target()?.dyn_into().ok()
}

/// Calls the handler that the nearest element with `attribute` names.
fn handle(event: &Event, attribute: &str) -> Option<()> {
    let control = target(event)?.closest(&format!("[{attribute}]")).ok()??;
    // The second half of a double click must not turn a miss back, or press what has just appeared.
    let clicks = js_sys::Reflect::get(event, &"detail".into()).ok()?.as_f64().unwrap_or(0.0);
    if clicks > 1.0 && control.class_list().contains("missed") {
        return None;
    }
    let number = number_in(&control, attribute)? as usize;
    let value =
        js_sys::Reflect::get(&control, &"value".into()).ok()?.as_string().unwrap_or_default();
    update(|page| {
        page.handlers.call(number, &mut page.app, value);
        true
    });
    Some(())
}

fn chosen_files(event: &Event) -> Option<()> {
    let input: HtmlInputElement =
        target(event).filter(|it| it.has_attribute("data-files"))?.unchecked_into();
    files::take(&input.files()?, place(event));
    // The same file may be chosen again once it is mended.
    input.set_value("");
    Some(())
}

/// The row and the side in the editor at which `event` happened.
fn place(event: &Event) -> Option<(usize, usize)> {
    let side = target(event)?.closest("[data-side]").ok()??;
    Some((number_in(&side, "data-row")? as usize, number_in(&side, "data-side")? as usize))
}

/// Claims a drag of files, which the browser would otherwise open in place of the page.
fn dragged(event: &Event, is_over: bool) -> Option<web_sys::FileList> {
    let data = event.unchecked_ref::<DragEvent>().data_transfer()?;
    if !data.types().includes(&"Files".into(), 0) {
        return None;
    }
    event.prevent_default();
    by_id("app").ok()?.class_list().toggle_with_force("dragging", is_over).ok()?;
    data.files()
}

fn key(event: &KeyboardEvent) -> Option<()> {
    let focused = target(event)?;
    if event.ctrl_key()
        || event.meta_key()
        || event.alt_key()
        || focused.matches("input, textarea, select").ok()?
    {
        return None;
    }
    let action = match event.key().as_str() {
        "?" => Action::Hint,
        "p" | "P" => Action::Pause,
        "Escape" => Action::Continue,
        arrow => return move_focus(&focused, arrow).map(|()| event.prevent_default()),
    };
    with_app(|app| app.act(action))
}

fn move_focus(focused: &Element, arrow: &str) -> Option<()> {
    let cards = select(".table:not([inert]) button.card").ok()?;
    let columns = number_in(&cards.first()?.parent_element()?, "data-columns")? as isize;
    let step = match arrow {
        "ArrowLeft" => -1,
        "ArrowRight" => 1,
        "ArrowUp" => -columns,
        "ArrowDown" => columns,
        _ => return None,
    };
    let here = cards.iter().position(|card| card.unchecked_ref::<Element>() == focused);
    let next: &HtmlElement = cards.get(here.map_or(Some(0), |it| it.checked_add_signed(step))?)?;
    next.focus().ok()
}
