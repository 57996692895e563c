//! From bytes to lines.

use memo_deckio::{Encoding, ReadOptions, read};

use crate::support::*;

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

fn in_encoding(name: &str) -> ReadOptions {
    options(|it| it.encoding = Some(name.parse().unwrap()))
}

#[test]
fn a_named_encoding_is_used_without_a_note() {
    for (name, bytes, label) in [
        ("windows-1251", &b"\xea\xee\xf2"[..], "кот"),
        ("shift_jis", b"\x94\x4c", "猫"),
        ("latin1", b"\xe9", "é"),
        ("macintosh", b"\x8e", "é"),
        ("cp850", b"T\x81r", "Tür"),
    ] {
        let cleaned = clean_with([bytes, b"\n", bytes].concat(), &in_encoding(name));
        assert_eq!((labels(&cleaned), notes(&cleaned)), (vec![label, label], String::new()));
    }
    assert!("klingon".parse::<Encoding>().is_err());
}

#[test]
fn a_mark_outranks_a_named_encoding() {
    let cleaned = clean_with("\u{FEFF}é\né", &in_encoding("windows-1252"));
    assert_eq!(labels(&cleaned), ["é", "é"]);
    assert_eq!(
        notes(&clean_with(utf16("\u{FEFF}A\nA", u16::to_be_bytes), &in_encoding("utf-16"))),
        ""
    );
}

#[test]
fn bytes_that_break_a_declared_encoding_name_their_line() {
    assert_has(&refusal(b"\xef\xbb\xbfA\r\nB\r\n\xe9"), "line 3: this is not valid");
    assert_has(&refusal(b"\xff\xfeA\0\n\0B"), "line 2: this is not valid");
    assert_eq!(read(b"A\n\xe9", "deck", &in_encoding("utf-8")).unwrap_err().place, Some(2.into()));
}

#[test]
fn line_ends_may_be_mixed_and_blank_lines_count() {
    let cleaned = clean("\r\nA\rB\n\r\n\rA\r\n\"x\r\ny\"\n \nC");
    let lines: Vec<_> = cleaned.removed().iter().map(|it| (it.place().line, it.text())).collect();
    assert_eq!(lines, [(3, "B"), (7, "\"x"), (8, "y\""), (10, "C")]);
}

#[test]
fn a_control_character_names_its_line() {
    for control in ['\0', '\x07', '\x1a', '\x1b', '\x7f', '\u{9b}'] {
        let expected = format!("line 2: holds the control character U+{:04X}", u32::from(control));
        for file in [format!("A\n{control}\nA\n"), format!("A\r\nA{control}\r\nB\r\nB")] {
            assert_has(&refusal(file), &expected);
        }
    }
    assert_has(&refusal("é\n".repeat(1000) + &"\x1b".repeat(51)), "line 1001");
    assert_has(&refusal("é\n".repeat(1000) + "\0"), "line 1001");
    assert_has(&refusal("#html:true\ncat\t&#155;"), "line 2");
}

#[test]
fn a_final_ctrl_z_is_ignored() {
    all_read_as("cards: A/A", &["A\r\nA\r\n\x1a", "A\nA\x1a"]);
}

#[test]
fn text_that_only_starts_like_another_kind_of_file_is_read() {
    for label in ["BMW", "GIF89a", "PK", "%PDF", "<html>", "RIFF", "II*"] {
        assert_eq!(labels(&clean(format!("{label}\n{label}\n"))), [label, label]);
    }
}

#[test]
fn a_legacy_encoding_is_detected_and_shown() {
    for (file, expected, encoding) in [
        (&b"bird,p\xe1jaro\r\nyear,a\xf1o"[..], "bird/pájaro/year/año", "windows-1252"),
        (b"cat,\xea\xee\xf8\xea\xe0\nsnow,\xf1\xed\xe5\xe3", "cat/кошка/snow/снег", "windows-1251"),
    ] {
        let cleaned = clean(file);
        assert_eq!(labels(&cleaned).join("/"), expected);
        assert_has(&notes(&cleaned), &format!("not UTF-8, so read as {encoding}: line 1 is"));
    }
}

#[test]
fn utf16_needs_its_mark_or_its_name() {
    for (name, to_bytes) in
        [("utf-16le", u16::to_le_bytes as fn(_) -> _), ("utf-16be", u16::to_be_bytes)]
    {
        assert_eq!(labels(&clean(utf16("\u{FEFF}кот\r\nкот", to_bytes))), ["кот", "кот"]);
        let unmarked = utf16("A\nA", to_bytes);
        assert_has(&refusal(&unmarked), "name the encoding");
        assert_eq!(labels(&clean_with(unmarked, &in_encoding(name))), ["A", "A"]);
    }
}

#[test]
fn other_kinds_of_file_are_refused_as_what_they_are() {
    for (bytes, what) in [
        (&b"%PDF-1.4\n%\xe2\xe3\xcf\xd3\n"[..], "a PDF"),
        (b"\xef\xbb\xbf{\\rtf1\\ansi A}", "an RTF"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "a picture"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF", "a picture"),
        (b"<svg xmlns=\"x\">\n</svg>\n", "a picture"),
        (b"RIFF\x10\0\0\0WAVEfmt ", "a sound"),
        (b"ID3\x03\0\0\0\0\0\0", "a sound"),
        (b"<!DOCTYPE html>\n<html><body>A</body></html>\n", "a web page"),
        (b"\x1f\x8b\x08\0\0\0", "an archive"),
    ] {
        assert_has(&refusal(bytes), what);
    }
}
