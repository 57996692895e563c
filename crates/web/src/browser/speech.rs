//! The device's own voices. Any other would send the words to a server.

use std::sync::Once;

use wasm_bindgen::prelude::*;
use web_sys::{SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};

use super::events::with_app;
use super::window;
use crate::App;

/// How long an empty list of voices is taken to be still loading.
const PATIENCE_MILLISECONDS: i32 = 1500;

/// Keeps `app` told of the voices from when it first needs them. Asking sooner would start the
/// system's speech service for every game.
pub(super) fn watch_voices(app: &mut App) {
    static WATCHING: Once = Once::new();
    if app.needs_voices() {
        WATCHING.call_once(|| {
            let voices = languages();
            if !voices.is_empty() {
                app.set_voices(voices);
            }
            // A browser that cannot speak has no voices, which the timer reports.
            let _ = listen();
        });
    }
}

fn listen() -> Result<(), JsValue> {
    let tell = Closure::<dyn Fn()>::new(|| _ = with_app(|app| app.set_voices(languages())));
    let tell = tell.into_js_value();
    window()?.set_timeout_with_callback_and_timeout_and_arguments_0(
        tell.unchecked_ref(),
        PATIENCE_MILLISECONDS,
    )?;
    synthesis()?.add_event_listener_with_callback("voiceschanged", tell.unchecked_ref())
}

pub(super) fn speak(text: &str, language: &str) -> Result<(), JsValue> {
    // With no voice set, the browser would choose one itself, perhaps on the network.
    let voice = local_voices().into_iter().find(|it| it.lang() == language).ok_or(JsValue::NULL)?;
    let utterance = SpeechSynthesisUtterance::new_with_text(text)?;
    utterance.set_voice(Some(&voice));
    utterance.set_lang(language);
    synthesis().map(|it| it.speak(&utterance))
}

pub(super) fn hush() -> Result<(), JsValue> {
    synthesis().map(|it| it.cancel())
}

fn synthesis() -> Result<SpeechSynthesis, JsValue> {
    let synthesis = window()?.speech_synthesis()?;
    if synthesis.is_truthy() { Ok(synthesis) } else { Err(JsValue::NULL) }
}

/// The user's default voice comes first.
fn local_voices() -> Vec<SpeechSynthesisVoice> {
    let all = synthesis().map(|it| it.get_voices()).unwrap_or_default();
    let all = all.iter().map(JsCast::unchecked_into::<SpeechSynthesisVoice>);
    let (mut voices, others): (Vec<_>, Vec<_>) =
        all.filter(SpeechSynthesisVoice::local_service).partition(|it| it.default());
    voices.extend(others);
    voices
}

fn languages() -> Vec<String> {
    local_voices().iter().map(SpeechSynthesisVoice::lang).collect()
}
