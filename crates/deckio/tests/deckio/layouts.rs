//! Which layout a file is taken for.

use memo_deckio::Format;

use crate::support::*;

#[test]
fn a_plain_file_gets_no_note() {
    for file in ["", "A\nB\nA\nB\n", "New York\nSt John's\nNew York\nSt John's", "A\n*\nA\nB"] {
        assert_eq!(notes(&clean(file)), "", "{file:?}");
    }
}

#[test]
fn rows_are_split_at_tabs_commas_semicolons_and_spaces() {
    all_read_as(
        "rows: A/B/C/A/B/C",
        &[
            "A B C A B C",
            "A,B,C,A,B,C,",
            "A; B; C\nA; B; C",
            "A\t\tB\tC\nA\tB\t\tC\t",
            "A B\nC A\nB C",
            "A B C A B\nC",
            "A * B * C A B C",
            "ABCABC",
        ],
    );
    assert_eq!(outline(&clean_named("a.csv", "A;B;C\n;;\nA;B;C")), "rows: A/B/C/A/B/C");
    all_read_as("rows: 10/2.5/2.5/10", &["10 2.5 2.5 10", "10 2.5 * 2.5 10"]);
    all_read_as("rows: ice cream/tea/tea/ice cream", &["ice cream, tea, tea, ice cream"]);
    all_read_as("rows: +/=/#/+/=/#", &["+ = # + = #", "+,=,#\n+,=,#"]);
    all_read_as("rows: 🇨🇦/👨‍👩‍👧/🇨🇦/👨‍👩‍👧", &["🇨🇦👨‍👩‍👧🇨🇦👨‍👩‍👧", "🇨🇦 👨‍👩‍👧 🇨🇦 👨‍👩‍👧"]);
}

#[test]
fn what_only_resembles_rows_is_not_split() {
    all_read_as(
        "cards: ",
        &[
            "cat dog cat dog",
            "ABCAB",
            "ABC\nCBA",
            "1 2\n2 1",
            "2 + 3\n3 + 2",
            "x + y\ny + x",
            "2 × 3 6\n3 × 2 6",
        ],
    );
    all_read_as("cards: 2 + 2/2 + 2", &["2 + 2\n2 + 2"]);
    all_read_as("cards: 3 x 3/3 x 3", &["3 x 3\n3 x 3"]);
    all_read_as("pairs: 2 + 3/5/3 + 2/5", &["2 + 3 = 5\n3 + 2 = 5"]);
    all_read_as("pairs: cat/dog/dog/cat", &["cat,dog\ndog,cat"]);
    all_read_as("pairs: 1/9/9/1", &["1 | 9\n9 | 1", "1\t9\n9\t1", "1 - 9\n9 - 1"]);
    all_read_as("pairs: cat/gato/dog/perro", &["cat,gato,noun,pet,A1\ndog,perro,noun,pet,A1"]);
}

#[test]
fn twin_lines_are_cards() {
    for line in ["cat,gato", "2 + 3 = 5", "10 ♠", "cat,dog,fox"] {
        assert_eq!(labels(&clean(format!("{line}\n{line}\n"))), [line, line]);
    }
    all_read_as("cards: a,b,c/a,b,c/d,e/d,e", &["a,b,c\na,b,c\nd,e\nd,e"]);
}

#[test]
fn mostly_single_characters_are_cards() {
    all_read_as("cards: ,/,/;/;/=/=", &[",\n,\n;\n;\n=\n=\na,b\nc,d"]);
    all_read_as("cards: ", &["X\nY\nZ\nA,B,A,B"]);
}

#[test]
fn a_title_changes_neither_the_layout_nor_the_cards() {
    let titles = [
        "My deck",
        "Deck A",
        "Week 3, animals",
        "Set 1; easy",
        "Spanish - Week 3",
        "English - Spanish",
        "Level: 2",
        "Class 4, room 2, Monday",
        "# Exported: today\n# Source: class",
    ];
    let bodies = [
        "A\nA",
        "A\nB\nA\nB",
        "A ♠\nK ♠\nA ♠\nK ♠",
        "cat,gato\ndog,perro\ncat,gato\ndog,perro",
        "A B A B",
        "A,B,A,B",
        "1 2 3\n3 2 1",
        "A,B\nC,A\nB,C",
        "cat\tdog\tfox\nfox\tcat\tdog",
        "cat;dog;fox\nfox;dog;cat",
    ];
    for (title, body) in titles.iter().flat_map(|title| bodies.map(|body| (title, body))) {
        for gap in ["\n", "\n\n"] {
            let file = format!("{title}{gap}{body}");
            // Two lines of title are half of the smallest deck, which is then anyone's guess.
            if !(title.contains('\n') && body == "A\nA") {
                all_read_as(&outline(&clean(body)), &[&file]);
            }
        }
    }
    all_read_as("rows: 1/2/1/2", &["Week 1,,,\n,,,\n1,2,1,2"]);
    // No line is dropped for what it says, so a title's cell that has a twin is a card.
    all_read_as("rows: 1/1/2/2", &["Week,1\n\n1,2,1,2"]);
}

#[test]
fn a_list_is_dealt_twice() {
    for file in
        ["cat\ndog\nfox", "cat, dog, fox", "cat dog fox", "cat\tdog\tfox\n", "cat;\n*;\ndog;\nfox;"]
    {
        assert_eq!(
            outline(&clean_with(file, &in_format(Format::List))),
            "list: cat/dog/fox/cat/dog/fox"
        );
        assert!(clean(file).alternatives().iter().any(is_list), "{file:?}");
    }
}

#[test]
fn a_word_typed_twice_does_not_hide_a_list() {
    let cleaned = clean("because\nfriend\npeople\nschool\nfriend\nsaid");
    assert!(cleaned.alternatives().iter().any(is_list));
    assert_has(&notes(&cleaned), "most have no twin (--format list deals `because` twice");
}

#[test]
fn a_list_is_not_suggested_for_what_was_meant_as_a_deck() {
    for file in ["", "*", "cat\ncat\ndog", "A\n*\nB\n*", "front,back\ncat,\ncat,"] {
        assert!(!clean(file).alternatives().iter().any(is_list), "{file:?}");
    }
}

#[test]
fn a_given_format_is_obeyed() {
    for (format, file, expected) in [
        (Format::Cards, "A B C\nA B C", "cards: A B C/A B C"),
        (Format::Cards, "front,back\nfront,back", "cards: front,back/front,back"),
        (Format::Rows, "cat dog cat dog", "rows: cat/dog/cat/dog"),
        (Format::Rows, "cat,dog\ndog,cat", "rows: cat/dog/dog/cat"),
        (Format::Rows, "A ♠\nA ♠", "rows: A/♠/A/♠"),
        (Format::Rows, "ABCAB", "rows: A/B/A/B"),
        (Format::Rows, "cat\ncat", "rows: cat/cat"),
        (Format::Pairs, "A,B\nB,A", "pairs: A/B/B/A"),
        (Format::Pairs, "cat,gato\ncat,gato", "pairs: cat/gato/cat/gato"),
        (Format::Pairs, "cat,gato,pet", "pairs: cat/gato"),
    ] {
        assert_eq!(outline(&clean_with(file, &in_format(format))), expected);
    }
}

#[test]
fn a_given_header_is_skipped_in_any_layout() {
    let header = options(|it| it.header = Some(true));
    for (file, expected) in [
        ("A\nA\nA", "cards: A/A"),
        ("Grid\nA B A B", "rows: A/B/A/B"),
        ("x,y\nA,B\nB,A", "pairs: A/B/B/A"),
    ] {
        let cleaned = clean_with(file, &header);
        assert_eq!((outline(&cleaned).as_str(), cleaned.removed()), (expected, &[][..]));
    }
}

#[test]
fn twins_outrank_lines_that_only_look_like_a_table() {
    all_read_as("cards: A B C/,/A B C/,", &["A B C\n,\nA B C\n,"]);
    all_read_as("cards: A B C/A B C", &[",\nA B C\nA B C"]);
    all_read_as("cards: front,back/front,back", &["front,back\na\nfront,back\nfront,back"]);
    assert_eq!(outline(&clean_named("deck.tsv", "Hello,\nHello,\n")), "cards: Hello,/Hello,");
}
