//! Lines that may have been read wrongly.

use crate::support::*;
use crate::vocabulary::*;

#[test]
fn a_pair_that_may_be_prose_gets_a_doubt() {
    let prose = "These are the words that we will need for the test on Friday morning - learn them";
    let doubt = "with `learn them`, on line 31, which is unlike most pairs";
    assert_has(&notes(&clean(file("{a} - {b}") + prose)), doubt);
}

#[test]
fn a_line_whose_commas_could_each_part_it_is_doubted() {
    let with = |line: &str| clean(format!("cat, gato\ndog, perro\n{line}\nfish, pez\nbird, ave"));
    assert_has(
        &notes(&with("to go, to walk, ir")),
        "`to go, to walk, ir`, on line 3, has too many commas",
    );
    for (line, front) in
        [("\"go, walk\", ir", "go, walk"), ("go [went, gone], ir", "go [went, gone]")]
    {
        let cleaned = with(line);
        assert_eq!(labels(&cleaned)[4..6], [front, "ir"]);
        assert_eq!(cleaned.notes().len(), 1);
    }
}

#[test]
fn a_cell_too_many_gets_a_doubt_wherever_its_row_is() {
    let with_slip = |separator: &str, line: usize| {
        let row = |n: usize| match n {
            _ if n == line => "eye/silmä face/kasvot\n".to_owned(),
            _ => format!("word {n}/sana {n}\n"),
        };
        clean((1..=1500).map(row).collect::<String>().replace('/', separator))
    };
    for separator in ["\t", ",", ";", "|"] {
        for line in [7, 302, 1400] {
            let doubt = format!("`kasvot`, on line {line}, is past the second side");
            assert_has(&notes(&with_slip(separator, line)), &doubt);
        }
        assert_eq!(with_slip(separator, 0).notes().len(), 1);
    }
    let uneven = (1..=99).map(|n| format!("word {n}{}sana {n}\n", "\t".repeat(1 + n % 2)));
    let uneven = uneven.collect::<String>() + "eye\tsilmä face\tkasvot";
    assert_has(&notes(&clean(uneven)), "`kasvot`, on line 100, is past the second side");
}

#[test]
fn a_column_of_occasional_remarks_is_no_slip() {
    let lines = file_by(|n| if n % 7 == 3 { "{a}\t{b}\tsee page {n}" } else { "{a}\t{b}" });
    assert_eq!(assert_gives_all(&lines).lines().count(), 1);
}

#[test]
fn a_remark_or_a_filler_in_place_of_a_meaning_gets_a_doubt() {
    let remark = notes(&clean(file("{a}\t{b}") + "thou\t[formal]"));
    assert_has(&remark, "check `thou` with `[formal]`, on line 31");
    let filler = notes(&clean(file_by(|n| if n % 4 == 0 { "{a}\tpuuttuu" } else { "{a}\t{b}" })));
    assert_has(&filler, "`puuttuu` is a side of 7 pairs, from line 4; if it stands for nothing");
}

#[test]
fn a_sign_in_place_of_a_word_is_doubted() {
    for (row, doubt) in [("owl,?", "`owl` with `?`"), ("...,pöllö", "`...` with `pöllö`")] {
        let cleaned = clean(file("{a},{b}") + row);
        assert_has(&notes(&cleaned), &format!("check {doubt}, on line 31"));
        assert_eq!(labels(&cleaned).len(), 62);
    }
    let two = clean(file("{a},{b}") + "owl,?\nfox,kettu\nhen,—\n");
    assert_has(&notes(&two), "on line 31, which is unlike most pairs; likewise line 33");
    let signs = clean(file("{a},{b}") + "question mark,?\nexclamation mark,!\n");
    assert_eq!(notes(&signs).lines().count(), 1);
}

#[test]
fn a_second_pair_on_a_line_gets_a_doubt() {
    for (entry, last) in [
        ("{a} 猫{n}", "prevent 阻止 preventDefault 阻止默认行为"),
        ("{a} 猫{n}", "prevent 阻止 other 其他"),
        ("{a} - {b}", "fish - kala, brush - harja"),
        ("{a} = {b}", "fish = kala\tbrush = harja"),
        ("{a}: {b}", "fish: kala; brush: harja"),
    ] {
        assert_has(&notes(&clean(file(entry) + last)), "on line 31, seems to hold another pair");
    }
}

#[test]
fn a_list_too_short_to_teach_its_spelling_has_stray_pairs_named_too() {
    let list = "- cat - gato\n- dog - perro\n- milk - leche\n- book - libro\n";
    let with = |text| notes(&clean_named("deck.md", &format!("{list}{text}")));
    assert_has(&with("- horse - caballo, cow - vaca"), "on line 5, seems to hold another pair");
    assert_has(&with("\nLearn these.\nhorse - caballo\nGood luck!"), "left out `horse - caballo`");
    assert_eq!(
        with("\nLearn these.\nFriday - a test on all of them\nGood luck!").lines().count(),
        1
    );
}

#[test]
fn a_remark_or_a_second_meaning_is_no_second_pair() {
    for (entry, last) in [
        ("{a} 猫{n}", "cloud n. 云 adj. 多云的"),
        ("{a} 猫{n}", "stop 阻止 (see also prevent 阻止)"),
        ("{a} - {b}", "bank - pankki, ranta - törmä"),
        ("{a} - {b}", "fish - noun - kala"),
        ("{a} - {b}", "fish - a fish - kala"),
    ] {
        assert!(!notes(&clean(file(entry) + last)).contains("another pair"), "{last}");
    }
}

#[test]
fn a_pair_among_the_prose_beside_a_list_is_named() {
    let with = |line: &str| {
        let prose = format!("\nLearn these.\n{line}\nThere is a test on Friday.\n");
        assert_named_gives_all("deck.md", &(file("- {a}: {b}") + &prose))
    };
    assert_has(&with("brush: harja"), "left out `brush: harja`, on line 33; if it is a pair");
    let among_much = "Bring a pen.\n".repeat(16) + "brush: harja\nshoe: kenkä\nbrother: veli";
    assert_has(
        &with(&among_much),
        "on line 49; if it is a pair, put it in the list; likewise lines 50 and 51",
    );
    assert_eq!(with("Homework: the short ones").lines().count(), 1);
}

#[test]
fn a_line_that_lacks_a_space_or_a_cell_gets_a_doubt() {
    for (usual, front) in [(": ", "key:value pair"), (" - ", "pre- and post-war")] {
        let list = file(&["{a}", "{b}", "XIII"].join(usual));
        let doubted = clean(format!("{list}{front}{usual}pari"));
        assert_has(&notes(&doubted), "on line 31, has too few");
        let quoted = clean(format!("{list}\"{front}\"{usual}pari"));
        assert_eq!(labels(&quoted)[60..], [front, "pari"]);
        assert!(!notes(&quoted).contains("too few"));
    }
}

#[test]
fn a_term_that_holds_another_pair_is_named() {
    for (entry, line) in
        [("{a}: {b}", "cat:kissa, dog: koira"), ("{a} - {b}", "cat -kissa, dog - koira")]
    {
        assert_has(&notes(&clean(file(entry) + line)), "with `koira`, on line 31, which is unlike");
    }
    assert_eq!(notes(&clean(file("{a} - {b}") + "der Tag, -e - päivä")).lines().count(), 1);
}
