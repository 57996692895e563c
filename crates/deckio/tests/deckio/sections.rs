//! A list in sections gives the same pairs as one without, whatever its entries look like.

use crate::support::*;
use crate::vocabulary::*;

/// The list in three sections. `{n}` in `title` stands for the number of its first entry.
fn in_sections(title: &str, entry: &str) -> String {
    let titled = format!("{title}{entry}");
    file_by(|number| if number % 10 == 1 { &titled } else { entry })
}

#[test]
fn titles_put_no_entry_out_of_step() {
    for entry in [
        "{a}\n{b}",
        "{a}\n{b}\n",
        "{n}. {a}\n{b}",
        "{a}\n  {b}",
        "{a}\n{b}\n---",
        "{a}\n{b}\nWe talked about the {a} all day.\n",
        "{a}: {b}\nExample: We talked about the {a}.\n",
    ] {
        for title in ["\nLesson {n}\n\n", "\nLesson {n}\n", "\nMore about {a}s\n\n"] {
            assert_gives_all(&format!("My words\n\n{}", in_sections(title, entry)));
        }
    }
}

#[test]
fn a_section_of_two_line_entries_can_be_chosen() {
    let only = options(|it| it.only = vec!["Lesson 21".to_owned()]);
    for entry in ["{a}\n{b}", "{a}\n{b}\n"] {
        let cleaned = clean_with(in_sections("\nLesson {n}\n\n", entry), &only);
        assert_eq!(labels(&cleaned), pairs().skip(20).flatten().collect::<Vec<_>>());
    }
}

#[test]
fn a_heading_right_above_an_entry_hides_no_gap() {
    let file = "## One\nhat\nHut\n\nhand\nHand\n\n## Two\nmilk\nMilch\n\nfish\nFisch\n";
    let cleaned = clean_named("deck.md", file);
    assert_eq!(outline(&cleaned), "pairs: hat/Hut/hand/Hand/milk/Milch/fish/Fisch");
}

#[test]
fn words_in_sections_are_still_a_list() {
    let words = in_sections("\nLesson {n}\n\n", "{a}");
    for words in [
        &words,
        "Week 1\ncat\ndog\n\nWeek 2\nhouse\nwater\n\nWeek 3\nbread\nmilk",
        "Fruit\n  apple\n  pear\nPets\n  cat\n  dog\nTools\n  saw\n  axe",
    ] {
        assert!(clean(words).looks_like_word_list(), "{words}");
    }
    let weeks = file_by(|number| if number <= 10 { "## Week {n}\n\n- {a}\n" } else { "" });
    assert!(clean_named("deck.md", &weeks).looks_like_word_list());
}

#[test]
fn a_stray_gap_or_line_is_no_title() {
    let broken =
        "cat\nкошка\ndog\nсобака\nhouse\nдом\nowl\n\nсова\nwater\nвода\nbread\nхлеб\nmilk\nмолоко";
    assert_eq!(labels(&clean(broken)), broken.split_whitespace().collect::<Vec<_>>());
    let levels = clean(file("{a}\n{b}\n") + "\nLevel 1\nTaso 1\nI am on level 1.\n");
    assert_eq!(labels(&levels)[60..62], ["Level 1", "Taso 1"]);
    assert_gives_all(&file("{a}\nMeaning: {b}\nI like the {a}."));
    assert_gives_all(&file_by(|n| {
        if n == 9 { "Food: part two\nQ: {a}\nA: {b}" } else { "Q: {a}\nA: {b}" }
    }));
}
