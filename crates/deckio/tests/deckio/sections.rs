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
    assert_gives_all(&in_sections("\nMore about {a}s\n", "{a}\n{b}"));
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
    assert!(clean(words).looks_like_word_list());
}
