//! What is heard when a card turns.

use memo_web::{Chime, Edit, Effect, Event, Field, Msg};
use serde_json::json;

use crate::tab::*;

fn with_voices(tab: &mut Tab, voices: &[[&str; 2]]) {
    let voices = voices
        .iter()
        .map(|[uri, language]| json!({ "uri": uri, "language": language, "is_default": true }));
    tab.send(Msg::Browser(Event::Voices(
        serde_json::from_value(json!(Vec::from_iter(voices))).unwrap(),
    )));
}

fn spoken(tab: &Tab) -> Vec<String> {
    let speech = |own: &Effect| {
        if let Effect::Speak { text, voice } = own {
            Some(format!("{voice}: {text}"))
        } else {
            None
        }
    };
    let mut all: Vec<_> = tab.effects.iter().filter_map(speech).collect();
    all.sort();
    all
}

#[test]
fn a_real_voice_reads_the_words_and_never_a_files_name() {
    let mut tab = editing("English,Spanish\nanimal,gato\nanimal,perro\nIMG_7.png,zorro");
    tab.drop(vec![picture("IMG_7.png", 3)]);
    for row in 1..=2 {
        tab.send(Msg::Browser(Event::Files(vec![picture("x.png", row as u8)], Some((row, 0)))));
    }
    tab.send(Msg::Edit(Edit::ToggleAloud(0))).send(Msg::Edit(Edit::ToggleAloud(1)));
    let safari = ["com.apple.speech.synthesis.voice.Bells", "en-US"];
    with_voices(
        &mut tab,
        &[
            safari,
            ["com.apple.eloquence.Flo", "en-US"],
            ["Samantha", "en-US"],
            ["Android", "spa-ESP-f000"],
        ],
    );
    tab.press("Play").win(&[]);
    assert_eq!(
        spoken(&tab),
        [
            "Android: gato",
            "Android: perro",
            "Android: zorro",
            "Samantha: animal",
            "Samantha: animal"
        ]
    );
}

#[test]
fn a_language_with_no_voice_is_named_and_silent() {
    let mut tab = editing(PETS);
    tab.enter(Field::Language(1), "zh").send(Msg::Edit(Edit::ToggleAloud(1)));
    with_voices(&mut tab, &[["Cantonese", "zh-HK"]]);
    assert_eq!(spoken(tab.press("Play").shows("no voice for 中文").win(&[])), [""; 0]);
}

#[test]
fn a_sound_plays_when_its_card_turns_and_again_on_a_tap_until_it_is_muted() {
    let mut tab = editing("cat - gato");
    tab.drop(vec![sound("cat.mp3")]).send(Msg::Edit(Edit::ToggleByEar((1, 0)))).press("Play");
    let (card, key) = (
        tab.board().iter().position(|own| own == "🔊 cat").unwrap(),
        tab.deck().attachments().next().unwrap().key.clone(),
    );
    tab.effects.clear();
    tab.turn(card).turn(card).turn(1 - card).effects.retain(|own| *own != Effect::Hush);
    let play = Effect::Play(key);
    assert_eq!(
        tab.effects,
        [Effect::Chime(Chime::Turn), play.clone(), play, Effect::Chime(Chime::Win)]
    );
    tab.press("Play again").press("Mute").reload().effects.clear();
    assert_eq!(tab.win(&[]).effects, []);
}
