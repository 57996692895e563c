//! Word lists in legacy encodings. Each line of `words.txt` has a language, its encodings and words.

use crate::decode::decode;

const ENGLISH: [&str; 5] = ["cat", "dog", "house", "water", "bread"];

/// How many lists of `rows` words there are, and those that are misread.
fn misread(rows: usize, is_western: bool) -> (usize, Vec<String>) {
    let (mut lists, mut misread) = (0, Vec::new());
    for line in include_str!("words.txt").lines() {
        let (head, words) = line.split_once(": ").unwrap();
        let words: Vec<_> = words.split(' ').collect();
        for name in head.split(' ').skip(1).filter(|&it| (it == "windows-1252") == is_western) {
            let encoding = encoding_rs::Encoding::for_label(name.as_bytes()).unwrap();
            for words in words.chunks(rows) {
                let row = |(word, english)| format!("{english};{word}\r\n");
                let text: String = words.iter().zip(ENGLISH.iter().cycle()).map(row).collect();
                let (bytes, _, is_lossy) = encoding.encode(&text);
                assert!(!is_lossy, "{head}");
                lists += usize::from(!text.is_ascii());
                match decode(&bytes, None) {
                    Ok(decoded) if decoded.text == text => {}
                    outcome => {
                        misread.push(format!("{name} {words:?} {:?}", outcome.map(|it| it.guess)))
                    }
                }
            }
        }
    }
    println!("{rows} rows: {} of {lists} right", lists - misread.len());
    (lists, misread)
}

#[test]
fn windows_1252_is_kept_for_western_words_however_few() {
    for rows in [30, 10, 5, 2, 1] {
        assert_eq!(misread(rows, true).1, [""; 0]);
    }
}

#[test]
fn other_encodings_are_told_from_a_short_list() {
    for (rows, most_in_a_hundred) in [(30, 0), (10, 2), (5, 4)] {
        let (lists, misread) = misread(rows, false);
        assert!(100 * misread.len() <= most_in_a_hundred * lists, "{misread:#?}");
    }
}

#[test]
fn signs_and_two_western_languages_stay_in_windows_1252() {
    for text in [
        "€,euro\n£,pound\n¥,yen",
        "5 €\n5 €",
        "½,half\n¼,quarter",
        "2×3,6\n6÷2,3",
        "90°,right angle\nm²,area\nm³,volume",
        "it’s,“c’est”\n«oui» – yes…",
        "frère,hermano\noiseau,pájaro\nmère,mamá",
        "Tür,porte\nBruder,frère\nKäse,fromage\nSommer,été",
        "„Fuß“,foot",
        "bàta,boat\nmìle,mile\nùr,new",
        "niño,criança\npan,pão",
        "Ä\nÖ\nÜ\nä\nö\nü\nß",
        "é\né\nñ\nñ\nø\nø",
        "ÉCOLE,SCHOOL\nÉTÉ,SUMMER",
        "São Tomé\nReykjavík\nBogotá\nTórshavn\nMalmö\nCuraçao",
    ] {
        assert_eq!(decode(&encoding_rs::WINDOWS_1252.encode(text).0, None).unwrap().text, text);
    }
}

#[test]
fn mac_and_dos_text_is_told_where_windows_1252_makes_no_words() {
    let text = |bytes| decode(bytes, None).unwrap().text.into_owned();
    assert_eq!(text(b"caf\x8e,coffee\rfr\x8fre,brother"), "café,coffee\rfrère,brother");
    assert_eq!(text(b"T\x81r,door\nK\x84se,cheese"), "Tür,door\nKäse,cheese");
}
