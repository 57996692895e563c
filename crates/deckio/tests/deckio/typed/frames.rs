//! Numbers, bullets, quotes and captions round the cells.

use crate::support::*;
use crate::vocabulary::*;

#[test]
fn what_stands_round_every_cell_comes_off() {
    for entry in [
        "'{a}','{b}'",
        "(\"{a}\", \"{b}\"),",
        "\"{a}\": \"{b}\",",
        "\"{a}\" - \"{b}\"",
        "\"{a};{b}\"",
        "{a}\t['{b}']",
        "{n} {a} - {b}",
        "{n},\"{a} - {b}\"",
        "✅ {a} = {b};",
        "•{a}: {b}",
        "[[{a}]] - {b}",
        "{a} | Meaning: {b}",
        "| {a} | {b} |\n+-----+-----+",
        "{a} [{b}]",
        "{a}（{b}）",
        "{a}$$${b}",
    ] {
        assert_gives_all(&file(entry));
    }
    assert_gives_all(&file_by(|number| if number < 9 { "- {a}: {b}" } else { "{a}: {b}" }));
}

#[test]
fn what_every_label_means_stays() {
    for entry in ["to {a}\t¿{b}?", "-a{n}\t{b}ing", "[x] {a}\t{b} (m)", "{n} o'clock\tkello {n}"] {
        let file = file(entry);
        assert_eq!(labels(&clean(&file)), file.trim_end().split(['\t', '\n']).collect::<Vec<_>>());
    }
}

#[test]
fn a_start_that_every_term_shares_stays() {
    for entry in [
        "-{a}\t{b}",
        "--{a}\t{b}",
        "> {n}x\t{b}",
        "std::{a}\t{b}",
        "E. {a}\t{b}",
        "{a}\tx={b}",
        "={a}()\t{b}",
        "\\n{a}\t{b}",
        "{n} {a}\t{n}000 {b}",
        "{n}. Mai\tMay {n}",
    ] {
        let file = file(entry);
        assert_eq!(labels(&clean(&file)), file.trim_end().split(['\t', '\n']).collect::<Vec<_>>());
    }
}

#[test]
fn a_bare_number_comes_off_with_a_doubt() {
    let file = file("{n} {a},{b}");
    assert_has(&assert_gives_all(&file), "numbers such as that of `1 horse` count on");
    let kept = clean_with(&file, &options(|it| it.strip_markup = Some(false)));
    assert_eq!(labels(&kept)[0], "1 horse");
}

#[test]
fn a_number_may_follow_a_bullet() {
    assert_gives_all(&file("✅ [{n}]. {a} – {b}"));
}

#[test]
fn a_quote_before_every_term_comes_off() {
    assert_gives_all(&file("‘{a}    {b}"));
}

#[test]
fn a_hash_may_stand_before_a_list_s_number() {
    assert_gives_all(&file("#{n} {a}\t{b}"));
}

#[test]
fn a_list_s_number_may_touch_its_word() {
    assert_gives_all(&file("{n}{a}\t{b}"));
    assert_eq!(labels(&clean(file("{n}th\t{b}")))[..2], ["1th", "hevonen"]);
}

#[test]
fn numbers_come_off_a_list_that_has_them_in_one_section() {
    for (numbered, plain) in [("{n}. {a} - {b}", "{a} - {b}"), ("{n}) {a},{b}", "{a},{b}")] {
        let list = file_by(|n| if (11..=15).contains(&n) { numbered } else { plain });
        assert_has(&assert_gives_all(&list), "count on, so they come off");
        let ordinal = clean(list + &plain.replace("{a}", "2. Weltkrieg").replace("{b}", "sota"));
        assert_eq!(labels(&ordinal)[60], "2. Weltkrieg");
    }
    let days = clean(file_by(|n| if n <= 6 { "{n}. {a} - {b} {n}" } else { "{a} - {b}" }));
    assert_eq!(labels(&days)[..2], ["1. horse", "hevonen 1"]);
    let dates = clean(file_by(|n| if n <= 6 { "{n}. Mai - {b}" } else { "{a} - {b}" }));
    assert_eq!(labels(&dates)[..3], ["1. Mai", "hevonen", "2. Mai"]);
}

#[test]
fn numbers_come_off_each_of_two_tables_side_by_side() {
    let rows = file("{n} {a},{b},{n} big {a},iso {b}");
    let cleaned = clean(format!("English,Finnish,English,Finnish\n{rows}"));
    assert_eq!(labels(&cleaned)[..4], ["horse", "hevonen", "big horse", "iso hevonen"]);
}

#[test]
fn a_bullet_from_word_may_mark_only_some_items() {
    assert_gives_all(&file_by(|n| if n > 20 { "\u{F0D8} {a} = {b}" } else { "{a} = {b}" }));
}

#[test]
fn a_mark_in_a_column_of_its_own_moves_no_cell() {
    for mark in ["✓", "+", "-"] {
        let learnt = format!("{mark}\t{{a}}\t{{b}}\tI like the {{a}}.");
        for other in [&learnt, "x\t{a}\t{b}\tI like the {a}.", "\t{a}\t{b}\tI like the {a}."] {
            let rows = file_by(|n| if n % 3 == 0 { other } else { &learnt });
            assert_gives_all(&format!("Learnt\tEnglish\tFinnish\tExample\n{rows}"));
        }
    }
    assert_gives_all(&format!("English\tFinnish\n{}", file("•\t{a}\t{b}")));
}

#[test]
fn a_bullet_may_mark_each_back() {
    for bullet in ["• ", "➤ ", "✅ ", "\u{F0D8}\t"] {
        assert_gives_all(&file(&format!("{{a}}\n{bullet}{{b}}")));
    }
}

#[test]
fn each_numbered_section_loses_its_numbers() {
    let sections = "1. one - yksi\n2. two - kaksi\n3. page 3 - sivu 3\n4. four - neljä\n5. five - viisi\n\
                    1. cat - kissa\n2. dog - koira\n";
    let cleaned = clean(file("{a} - {b}") + sections);
    assert_eq!(
        labels(&cleaned)[60..].join("/"),
        "one/yksi/two/kaksi/page 3/sivu 3/four/neljä/five/viisi/cat/kissa/dog/koira"
    );
    let both = file_by(|n| if n > 22 { "{n}. {a},{n}. {b}" } else { "{a},{b}" });
    assert_gives_all(&both);
    let one_column = options(|it| it.sides = Some("1".parse().unwrap()));
    assert_eq!(labels(&clean_with(both, &one_column)).last(), Some(&"chest"));
}
