//! Links, game files, backups and the codes that pupils hand in.
#![no_main]

use std::io::Write;

use base64::Engine;
use base64::engine::general_purpose::{STANDARD, URL_SAFE_NO_PAD};
use flate2::{Compression, write::ZlibEncoder};
use memo_web::{App, Contents, Event, Incoming, Msg, Opening, Pupil, find_codes, render};

const GAME: &str = include_str!("../../../crates/web/tests/fixtures/game-version-2.json");

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // A checksum would keep every changed byte out, so the bytes are also tried packed.
    let mut packer = ZlibEncoder::new(Vec::new(), Compression::none());
    packer.write_all(bytes).unwrap();
    let (packed, text) =
        (URL_SAFE_NO_PAD.encode(packer.finish().unwrap()), String::from_utf8_lossy(bytes));
    for (_, code) in find_codes(&format!("{text} MEMO1-{packed}")) {
        assert!(
            code.is_err() || code.is_ok_and(|own| !own.name.contains(memo_core::text::is_control))
        );
    }

    let mut opening = Opening::default();
    match bytes.first() {
        Some(b'{') => opening.embedded = text.to_string(),
        Some(first) if first.is_ascii_lowercase() => opening.fragment = text.trim().to_owned(),
        _ => {
            opening.embedded = GAME.to_owned();
            opening.course = Some(Pupil { data: format!("memo1:{packed}"), ..Pupil::default() });
        }
    }
    let mut app = App::new(opening);
    check(&app);
    let file =
        Incoming { name: "a.json".to_owned(), contents: Contents::Bytes(STANDARD.encode(bytes)) };
    app.update(Msg::Browser(Event::Files(vec![file], None)));
    check(&app);
});

/// The page shows a screen, and no script, whatever it is given.
fn check(app: &App) {
    let html = render(app).0;
    assert!(html.contains("<main") && !html.contains("<script"), "{html}");
}
