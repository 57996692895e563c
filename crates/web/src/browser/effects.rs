//! Carries out what the app asks for.

use wasm_bindgen::prelude::*;

use super::{by_id, files, speech, window};
use crate::Effect;

pub(super) fn carry_out(effect: Effect) -> Result<(), JsValue> {
    match effect {
        Effect::SaveRecord { name, json } => files::download(&name, "application/json", &json),
        Effect::SavePage { name, json } => {
            files::download(&name, "text/html", &files::page_with(&json)?)
        }
        Effect::Print => window()?.print(),
        Effect::Speak { text, language } => speech::speak(&text, &language),
        Effect::Hush => speech::hush(),
        Effect::Copy(text) => {
            // Only a secure page has a clipboard. The link is left selected for any other.
            by_id("address")?.unchecked_into::<web_sys::HtmlInputElement>().select();
            let clipboard = window()?.navigator().clipboard();
            if !clipboard.is_undefined() {
                let _ = clipboard.write_text(&text);
            }
            Ok(())
        }
    }
}
