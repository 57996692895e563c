mod detection;

use super::{Encoding, Guess, Problem, decode};

fn named(name: &str) -> Encoding {
    name.parse().unwrap()
}

fn foreign(bytes: &[u8]) -> &'static str {
    match decode(bytes, None).unwrap_err().problem {
        Problem::Foreign(kind) => kind.what,
        other => panic!("{other}"),
    }
}

#[test]
fn an_encoding_displays_as_a_name_that_parses() {
    for name in
        "utf-8 utf-16be utf-32 utf-32be cp437 cp850 cp852 latin1 sjis maccyrillic".split(' ')
    {
        assert_eq!(named(&named(name).to_string()), named(name));
    }
}

#[test]
fn a_legacy_guess_shows_a_line_and_its_runner_up() {
    let expected = Guess::Legacy {
        encoding: named("windows-1252"),
        line: 2,
        text: "frère,brother".into(),
        runner_up: Some(named("windows-1250")),
    };
    assert_eq!(decode(b"chat,cat\r\nfr\xe8re,brother\r\n", None).unwrap().guess, Some(expected));
}

#[test]
fn damaged_utf8_names_its_line() {
    for text in ["café\nthé\nété", "кот\nпёс\nдом", "猫\n犬\n家"] {
        let bytes = text.as_bytes();
        let error = |bytes: &[u8]| decode(bytes, None).unwrap_err();
        assert_eq!(error(&bytes[..bytes.len() - 1]), Problem::DamagedUtf8.at(3));
        for index in 0..bytes.len() {
            let mut damaged = bytes.to_vec();
            damaged[index] = 0xFF;
            assert_eq!(error(&damaged).problem, Problem::DamagedUtf8, "{text} {index}");
        }
    }
}

#[test]
fn bytes_that_fit_no_encoding_come_with_one_to_try() {
    let problem = decode(b"ab\x81cd\x8d\xb1ef\xf7gh\x90ij", None).unwrap_err().problem;
    assert!(problem.encoding_to_try().is_some(), "{problem}");
}

#[test]
fn archives_and_web_pages_in_utf16_are_foreign() {
    for bytes in
        [&b"\xfd7zXZ\0\0"[..], b"BZh91AY&SY\xc1\x02", b"\x28\xb5\x2f\xfd", b"Rar!\x1a\x07\0"]
    {
        assert_eq!(foreign(bytes), "a compressed file");
    }
    assert_eq!(foreign(&[&[0; 257][..], b"ustar\x0000"].concat()), "a tar archive");
    for mark in ["", "\u{FEFF}"] {
        let page = format!("{mark}<html>\r\n<body>A</body></html>\r\n");
        let bytes: Vec<_> = page.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(foreign(&bytes), "a web page");
    }
}

#[test]
fn text_that_starts_like_an_archive_is_text() {
    let late = "\n".repeat(257) + "ustar\nustar";
    for text in ["BZh\nBZh", "BZh91AY&SY\nBZh91AY&SY", "ustar\nustar", "Rar!\nRar!", &late] {
        assert_eq!(decode(text.as_bytes(), None).unwrap().text, text);
    }
}
