//! Which separator a typed list has.

use crate::support::*;
use crate::vocabulary::*;

#[test]
fn a_list_may_change_its_separator() {
    let mixed = file_by(|number| if number > 24 { "{a} = {b}" } else { "{a} - {b}" });
    assert_has(&assert_gives_all(&mixed), "split at dashes, or at `=` where a line has none");
}

#[test]
fn two_names_for_one_separator_raise_no_doubt() {
    assert_eq!(assert_gives_all(&file("{a} – {b}")).lines().count(), 1);
}

#[test]
fn a_separator_may_also_be_part_of_a_run() {
    assert_gives_all(&file("{a}|{b}|/ə{n}/|-|http://x?a=1&b=2"));
}

#[test]
fn an_arrow_among_equals_signs_is_one_more() {
    assert_gives_all(&file_by(|number| if number == 5 { "{a} => {b}" } else { "{a} = {b}" }));
}

#[test]
fn a_line_may_hold_several_pairs() {
    let all: Vec<String> = pairs().map(|[front, back]| format!("{front} = {back}")).collect();
    for (count, gap) in [(2, "\t\t"), (2, ","), (3, "; "), (3, "     ")] {
        let lines: Vec<String> = all.chunks(count).map(|line| line.join(gap)).collect();
        assert_has(&assert_gives_all(&lines.join("\n")), "each line is read as several pairs");
    }
}

#[test]
fn two_forms_on_each_side_are_one_pair() {
    let cleaned = clean(file("{a} - {a}s\t{b} - {b}t"));
    assert_eq!(labels(&cleaned)[..2], ["horse - horses", "hevonen - hevonent"]);
}

#[test]
fn hyphens_part_a_long_list_that_has_examples() {
    let list = file_by(|it| if it % 7 < 3 { "{a}-{b}" } else { "{a}- {b}\nan example with {a}" });
    assert_eq!(
        labels(&clean(list.clone() + &list.to_uppercase().replace('-', "S-")))[..2],
        ["horse", "hevonen"]
    );
}

#[test]
fn tags_are_no_separator() {
    assert_eq!(labels(&clean(file("<q>{a}</q><a>{b}</a>"))), [""; 0]);
}

#[test]
fn a_wide_colon_outweighs_a_wide_semicolon() {
    let list = file_by(|it| if it > 1 { "{a}：{b}；{b}t" } else { "{a}；{b}" });
    assert_eq!(labels(&clean(list))[..2], ["bridge", "silta；siltat"]);
}

#[test]
fn two_stray_quotes_far_apart_swallow_nothing() {
    let rows: String = (0..300).map(|number| format!("word {number},sana {number}\n")).collect();
    assert_eq!(labels(&clean(format!("cat,kissa\ndog,\"koira\n{rows}owl,pöllö\"\n"))).len(), 606);
}

#[test]
fn a_colon_before_a_quoted_side_needs_no_space() {
    let file = "kat: cat\nhond: dog\nvis: fish\nlift:\"lift (US: elevator)\"";
    assert_eq!(labels(&clean(file))[6..], ["lift", "lift (US: elevator)"]);
}

#[test]
fn a_long_list_whose_rows_often_repeat_is_still_pairs() {
    let once = file("{a}\t{b}");
    assert_eq!(labels(&clean(once.repeat(2)))[..4], ["horse", "hevonen", "bridge", "silta"]);
    let mixed = file_by(|n| if n % 3 == 0 { "{a} | {b}" } else { "{a} | {b}\n{a} | {b}" });
    assert_eq!(labels(&clean(mixed))[..2], ["horse", "hevonen"]);
    let deck = file("{a} | {b}").repeat(2) + "odd | one";
    assert_eq!(labels(&clean(deck))[..2], ["horse | hevonen", "bridge | silta"]);
}

#[test]
fn a_few_rows_may_have_an_example_after_a_bar() {
    let lines = file_by(|n| if n == 7 { "{a}|n.|{b}|I saw the {a}." } else { "{a}|n.|{b}" });
    assert_has(
        &assert_gives_all(&lines),
        "`I saw the flower.`, on line 7, is past the second side",
    );
}

#[test]
fn a_dash_may_lack_a_space_in_a_row_of_three() {
    assert_gives_all(&file_by(
        |n| if n % 9 == 0 { "{a} - /{a}/- {b}" } else { "{a} - /{a}/ - {b}" },
    ));
}

#[test]
fn a_star_may_be_the_separator() {
    for entry in ["{a}*{b}", "{a} * {b}"] {
        assert_has(&assert_gives_all(&file(entry)), "which may be part of the words");
    }
    assert_eq!(labels(&clean(file("{a}*in {b}")))[..2], ["horse*in", "hevonen"]);
}

#[test]
fn a_few_lines_that_list_words_are_not_pairs() {
    let lists =
        "horse, shirt, cheese, juusto\nbread, cloth, sheep, lammas\nchest, shore, clock, kello\n";
    assert_gives_all(&(file("{a} --> {b}") + lists));
}

#[test]
fn the_items_of_a_short_list_may_change_to_an_equals_sign() {
    let file = "1. asset --> what is owned\n2. debt --> what is owed\n3. wage --> pay\n4. firm --> a company\n\
        5. profit = sales less cost\n6. margin = profit by sales\n7. sales = price times count";
    assert_eq!(labels(&clean(file))[8..10], ["profit", "sales less cost"]);
}

#[test]
fn colons_that_end_captions_are_no_separator() {
    assert_gives_all(&file("Eng: {a}||Fin: {b}"));
}

#[test]
fn brackets_on_different_sides_hide_no_separator() {
    for (separator, front, back) in [
        (" = ", "sad :(", "surullinen :)"),
        (": ", "sad :(", "surullinen :)"),
        (" - ", "owl (a bird", "pöllö lintu)"),
        (": ", "from [0, 1[", "väli ]0, 1]"),
    ] {
        let list = file(&format!("{{a}}{separator}{{b}}")) + front + separator + back;
        assert_eq!(labels(&clean(list))[60..], [front, back]);
    }
}

#[test]
fn wide_punctuation_between_meanings_is_no_separator() {
    for mark in ["；", "，", "、"] {
        let entries = ["{a} / kæt / 猫{n}", "{a} /kæt/ 猫{n}", "{a} 猫{n}"];
        let entries = entries.map(|it| format!("{it}{mark}意思"));
        let cleaned = clean(file_by(|number| &entries[number % 3]) + "owl\nfox\n");
        let backs: Vec<_> = labels(&cleaned).into_iter().skip(1).step_by(2).collect();
        assert_eq!(backs.len(), 30);
        for (back, number) in backs.iter().zip(1..) {
            assert!(back.ends_with(&format!("猫{number}{mark}意思")), "{back}");
        }
        assert_eq!(labels(&clean(file(&format!("{{a}}{mark}猫{{n}}"))))[..2], ["horse", "猫1"]);
    }
}

#[test]
fn a_sign_between_the_sides_outranks_their_own_punctuation() {
    for (entry, first) in [
        ("конь {n} (n)#{a} (n)", ["конь 1 (n)", "horse (n)"]),
        ("{a} (명):말 {n}", ["horse (명)", "말 1"]),
        ("{a}=～を{n}", ["horse", "～を1"]),
        ("{a} ({b}, {b}t)", ["horse", "hevonen, hevonent"]),
        ("der {a}, - - {b}", ["der horse, -", "hevonen"]),
    ] {
        let plain = entry.replace(", - ", " ").replace('～', "");
        let cleaned = clean(file_by(|number| if number % 4 == 0 { &plain } else { entry }));
        assert_eq!(labels(&cleaned)[..2], first);
    }
    let aligned = clean(file("{a}    {b}") + "der Lehrer, -    opettaja\nowl -    pöllö\n");
    assert_eq!(labels(&aligned)[60..], ["der Lehrer, -", "opettaja", "owl", "pöllö"]);
}

#[test]
fn an_example_is_not_cut_at_its_comma() {
    let example = "{a} - {b}\nWith the {a}, {b}.";
    assert_gives_all(&file_by(|number| if number % 4 == 0 { example } else { "{a} - {b}" }));
}

#[test]
fn ordinary_lists_are_not_taken_for_their_rare_neighbours() {
    for (entry, first) in [
        ("{a} (past, perfect),{b}", ["horse (past, perfect)", "hevonen"]),
        ("{a}: {b} → {b}t", ["horse", "hevonen → hevonent"]),
        ("std::{a}: {b}", ["std::horse", "hevonen"]),
        ("{a} /kæt/   {b}", ["horse", "hevonen"]),
        ("Q: {a} | {a}s\nA: {b} | {b}t\n", ["horse | horses", "hevonen | hevonent"]),
        ("$x^{{n}}$,$x^{{n}}$", ["x¹", "x¹"]),
    ] {
        assert_eq!(labels(&clean(file(entry)))[..2], first);
    }
    let morse = clean(file_by(|number| ["{a},.-", "{a},-..", "{a},--"][number % 3]));
    assert!(!notes(&morse).contains("unlike most pairs"));
    let phrases = clean(file("{a} - конь {n}") + "How? Как?\nWhy? Почему?\nWho? Кто?\n");
    assert_eq!(labels(&phrases)[60..62], ["How?", "Как?"]);
}

#[test]
fn a_colon_may_lack_its_space_between_words() {
    for slip in ["{a}:{b}", "{a} :{b}", "{a}：{b}"] {
        assert_gives_all(&file_by(|n| if n == 7 { slip } else { "{a}: {b}" }));
    }
    assert_gives_all(&file_by(|n| if n == 7 { "{a}：{b}" } else { "{a}:{b}" }));
    for whole in ["12:30", "https://example.org"] {
        assert_gives_all(&(file("{a}: {b}") + whole));
    }
}

#[test]
fn one_of_several_colons_may_lack_its_space() {
    assert_gives_all(&file_by(|n| if n == 7 { "{a} :{b} : XIII" } else { "{a} : {b} : XIII" }));
}

#[test]
fn a_full_stop_may_end_the_term_of_a_glossary() {
    let cleaned = clean(file("{a}. It is called {b}, mostly. Learn it."));
    assert_eq!(labels(&cleaned)[..2], ["horse", "It is called hevonen, mostly. Learn it."]);
    assert_has(&notes(&cleaned), "split at `.`, though commas would split as many lines");
    let plain = clean(file("{a}. It is called {b}."));
    assert_has(&notes(&plain), "split at `.`, which may be part of the words");
    assert_eq!(labels(&clean(file("{a}, n. what we call {b}")))[0], "horse");
    for no_entry in ["Mr. {a} goes to {b}", "The {a} is here. It is called {b}."] {
        assert_eq!(labels(&clean(file(no_entry))), [""; 0]);
    }
    for phrases in [
        "Hello. I really like your {a}.\nHei. Tämä on hyvä {b}.\n",
        "Hello. I really like your {a}. (Hei. Hyvä {b}.)",
    ] {
        assert_eq!(labels(&clean(file(phrases)))[0], "Hello. I really like your horse.");
    }
    let cards = clean(file("{a}. It is called {b}\n{a}. It is called {b}"));
    assert_eq!(labels(&cards)[..2], ["horse. It is called hevonen"; 2]);
}

#[test]
fn the_colon_of_a_web_address_parts_nothing() {
    assert_gives_all(&(file("{a}:{b}") + "https://example.org/words"));
    let cleaned = clean(file("{a}:{b}") + "encyclopedia:https://example.org");
    assert_eq!(labels(&cleaned)[60..], ["encyclopedia", "https://example.org"]);
    assert_eq!(labels(&clean(file("{a}:{b}") + "comment://"))[60..], ["comment", "//"]);
    assert_eq!(labels(&clean("sep=:\ncat:gato\nweb://net")), ["cat", "gato", "web", "//net"]);
}
