//! From bytes to lines.

use memo_deckio::{Encoding, ReadOptions, read};

use crate::support::*;
use crate::vocabulary::file;

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

fn in_encoding(name: &str) -> ReadOptions {
    options(|it| it.encoding = Some(name.parse().unwrap()))
}

#[test]
fn utf16_is_found_in_either_order_with_or_without_a_mark() {
    for word in ["A", "café", "кошка", "一", "上一", "🐶"] {
        for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            for (mark, end) in [("\u{FEFF}", "\n"), ("", "\r\n")] {
                let cleaned = clean(utf16(&format!("{mark}{word}{end}{word}{end}"), to_bytes));
                assert_eq!(labels(&cleaned), [word, word]);
                assert_eq!(notes(&cleaned).contains("--encoding"), mark.is_empty());
            }
        }
    }
    assert_eq!(outline(&clean(utf16("A B A B", u16::to_le_bytes))), "rows: A/B/A/B");
}

#[test]
fn a_named_encoding_is_used_without_a_note() {
    for (name, bytes, label) in [
        ("windows-1251", &b"\xea\xee\xf2"[..], "кот"),
        ("cp932", b"\x94\x4c", "猫"),
        ("Latin-1", b"\xe9", "é"),
        ("mac_roman", b"\x8e", "é"),
        ("cp850", b"T\x81r", "Tür"),
    ] {
        let cleaned = clean_with([bytes, b"\n", bytes].concat(), &in_encoding(name));
        assert_eq!((labels(&cleaned), notes(&cleaned)), (vec![label, label], String::new()));
    }
    assert!("klingon".parse::<Encoding>().is_err());
}

#[test]
fn a_mark_outranks_a_named_encoding_and_says_so() {
    let cleaned = clean_with("\u{FEFF}é\né", &in_encoding("windows-1252"));
    assert_eq!(labels(&cleaned), ["é", "é"]);
    assert_has(&notes(&cleaned), "the chosen encoding was not used");
    assert_eq!(
        notes(&clean_with(utf16("\u{FEFF}A\nA", u16::to_be_bytes), &in_encoding("utf-16"))),
        ""
    );
}

#[test]
fn bytes_that_break_a_declared_encoding_name_their_line() {
    assert_has(&refusal(b"\xef\xbb\xbfA\r\nB\r\n\xe9"), "line 3: this is not valid UTF-8");
    assert_has(&refusal(b"\xff\xfeA\0\n\0B"), "line 2: this is not valid UTF-16LE");
    assert_eq!(read(b"A\n\xe9", "deck", &in_encoding("utf-8")).unwrap_err().place, Some(2.into()));
}

#[test]
fn line_ends_may_be_mixed_and_blank_lines_count() {
    let cleaned = clean("\r\nA\rB\n\r\n\rA\r\n\"x\r\ny\"\n \nC");
    let lines: Vec<_> = cleaned.removed().iter().map(|it| (it.place().line, it.text())).collect();
    assert_eq!(lines, [(3, "B"), (7, "x y"), (10, "C")]);
}

#[test]
fn a_page_break_is_passed_over_only_at_the_start_of_a_line() {
    all_read_as("cards: A/A", &["\x0cA\r\n\x0c\x0cA\r\n\x0c"]);
    assert_has(&refusal("A\n\x0cA\x0cB"), "line 2: holds the control character U+000C");
}

#[test]
fn a_control_character_names_its_line() {
    for control in ['\0', '\x07', '\x0b', '\x1a', '\x1b', '\x7f', '\u{85}', '\u{9b}'] {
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
    all_read_as("cards: A/A", &["A\r\nA\r\n\x1a", "A\nA\x1a", "A\nA\n\x1a\n"]);
    assert_eq!(labels(&clean(b"\xff\xfeA\0\n\0A\0\x1a")), ["A", "A"]);
}

#[test]
fn other_kinds_of_file_are_refused_as_what_they_are() {
    for (bytes, what) in [
        (&b"PK\x03\x04\x14\0word/document.xml"[..], "a Word document"),
        (b"PK\x03\x04\x14\0Index/Document.iwa", "Numbers"),
        (b"PK\x03\x04\x14\0mimetypeapplication/vnd.oasis.opendocument.spreadsheet", "workbook"),
        (b"PK\x03\x04\x14\0collection.anki2", "Anki"),
        (b"PK\x03\x04\x14\0", "ZIP"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "Excel"),
        (b"%PDF-1.7\n", "PDF"),
        (b"\xef\xbb\xbf{\\rtf1\\ansi A}", "RTF"),
        (b"\x89PNG\r\n\x1a\n", "PNG picture"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF", "JPEG picture"),
        (b"GIF89a\x01\0\x01\0", "GIF picture"),
        (b"BM\x36\0\0\0\0\0\0\0", "BMP picture"),
        (b"RIFF\x10\0\0\0WEBPVP8 ", "WebP picture"),
        (b"\0\0\0\x18ftypheic", "picture"),
        (b"<svg xmlns=\"x\">\n</svg>\n", "SVG picture"),
        (b"<!DOCTYPE html>\n<html><body>A</body></html>\n", "web page"),
        (b"<?xml version=\"1.0\"?>\n<Workbook>\n</Workbook>", "XML workbook"),
    ] {
        let message = refusal(bytes);
        assert_has(&message, what);
        assert_has(&message, "CSV");
    }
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
        (&b"caf\x8e,coffee\r\nfr\x8fre,brother"[..], "café/coffee/frère/brother", "macintosh"),
        (b"bird,p\xe1jaro\r\nyear,a\xf1o", "bird/pájaro/year/año", "windows-1252"),
        (b"cat,\xea\xee\xf8\xea\xe0\nsnow,\xf1\xed\xe5\xe3", "cat/кошка/snow/снег", "windows-1251"),
    ] {
        let cleaned = clean(file);
        assert_eq!(labels(&cleaned).join("/"), expected);
        assert_has(&notes(&cleaned), &format!("not UTF-8, so read as {encoding}: line 1 is"));
    }
}
