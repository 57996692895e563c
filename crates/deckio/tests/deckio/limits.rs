//! The stated limits, at them and just past them.

use memo_core::Deck;
use memo_deckio::{Format, MAX_BYTES, read};

use crate::support::*;

#[test]
fn a_label_has_at_most_200_characters_once_tidied() {
    let longest = "é".repeat(200);
    let decomposed = "e\u{301}".repeat(200) + &" ".repeat(5000);
    assert_eq!(labels(&clean(format!("{longest}\n{decomposed}"))), [&longest, &longest]);
    for long in [longest + "é", "x ".repeat(500) + "word", "\u{301}".repeat(5000)] {
        let message = refusal(format!("A\nA\n{long}"));
        assert_has(&message, "line 3");
        assert_has(&message, "longer than 200 characters");
        assert!(message.len() < 450, "{message}");
    }
}

#[test]
fn a_long_line_or_a_long_unused_column_is_not_a_long_label() {
    for cards in ["AB", "10 2.5 ", "cat,ice cream,"] {
        assert_eq!(labels(&clean(cards.repeat(30_000))).len(), 60_000, "{cards}");
    }
    assert_eq!(
        labels(&clean(format!("front,back,note\ncat,gato,{}", "x".repeat(500)))),
        ["cat", "gato"]
    );
    let words: Vec<String> = (0..100).map(|n| format!("word{n}")).collect();
    assert_has(&refusal(words.join(", ")), "--format list");
}

#[test]
fn a_long_side_is_cut_at_a_word() {
    let cleaned = clean(format!("cat\t{}\ndog\t{}", "small, furry ".repeat(90), "犬".repeat(201)));
    let expected = ["small, furry ".repeat(15).trim_end().to_owned() + "…", "犬".repeat(199) + "…"];
    assert_eq!(labels(&cleaned), ["cat", &expected[0], "dog", &expected[1]]);
    assert_has(&notes(&cleaned), "short on lines 1 and 2");
}

#[test]
fn a_deck_has_at_most_a_million_cards() {
    let full = "A\n".repeat(Deck::MAX_CARDS);
    assert_eq!(clean(&full).deck().cards().len(), Deck::MAX_CARDS);
    assert_has(&refusal(full.clone() + "*"), "line 1000001: more than 1,000,000 cards");
    let list = &full.as_bytes()[..Deck::MAX_CARDS + 2];
    assert_has(&read(list, "deck", &in_format(Format::List)).unwrap_err().to_string(), "1,000,000");
}

#[test]
fn a_file_has_at_most_64_mib() {
    assert_has(&refusal(vec![b'\n'; MAX_BYTES + 1]), "(64 MiB)");
}

#[test]
fn markdown_with_too_much_markup_is_refused_before_it_is_parsed() {
    // Each of these short rows is filled out to 500 cells.
    let rows: String = (0..10_000).map(|number| format!("word {number}\n")).collect();
    let table = format!("{}|\n{}|\n{rows}", "|a".repeat(500), "|-".repeat(500));
    for text in ["*a* ".repeat(2_000_001), table] {
        let error = read(text.as_bytes(), "deck.md", &options(|_| {})).unwrap_err();
        assert_has(&error.to_string(), "marks of Markdown");
    }
}
