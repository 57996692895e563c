//! Entries that take several lines each.

use crate::support::*;
use crate::vocabulary::*;

#[test]
fn lines_may_take_turns_in_one_script() {
    for entry in ["{a}\n{b}", "{a}\n\n{b}\n", "{a}:\n    {b}", "{a}\n{b}\n-----", "Q. {a}\nA. {b}"]
    {
        assert_has(&assert_gives_all(&file(entry)), "each line is paired with the next");
    }
    assert_gives_all(&format!("Words for week 3\n\n{}", file("{a}\n{b}")));
}

#[test]
fn a_list_in_one_language_is_not_paired() {
    let side = |side: usize| pairs().map(|it| format!("{}\n", it[side])).collect::<String>();
    let numbered: String = (1..=300).map(|number| format!("word{number}\n")).collect();
    for list in [side(0), side(1), side(0) + &side(1), numbered] {
        assert_has(&notes(&clean(&list)), "this seems to be a word list");
    }
}

#[test]
fn an_entry_may_have_more_lines_than_its_sides() {
    for entry in [
        "{a}\n{b}\nI saw the {a} today.",
        "{a}\n{b}\nI saw the {a} today.\n",
        "{n}\n{a}\n{b}",
        "{a} - {b}\n  I saw the {a} today.",
        "{a}: {b}\nExample: I saw the {a} today.\n",
    ] {
        assert_gives_all(&file(entry));
    }
}

#[test]
fn captions_name_the_sides() {
    for entry in [
        "Word: {a}\nExample: I saw the {a}.\nMeaning: {b}\n",
        "{n}. {a}\nMeaning: {b}\nExample: I saw the {a}.",
        "Q{n}: {a}\nA{n}: {b}",
        "Question: {a}\nAnswer:\n{b}\n",
    ] {
        assert_gives_all(&file(entry));
    }
}

#[test]
fn markdown_may_give_each_term_a_heading_or_an_outer_item() {
    for entry in [
        "### {a}\n\n- **Meaning**: {b}\n- **Example**: I saw the {a}.\n",
        "## {n}. {a}\n{b}\n> I saw the {a}.\n",
        "- {a} #card\n  - {b}",
        "### {a} - {b}\n* like - {b}, {a}\n* unlike - {a}, {b}\n",
        "{n}. **{a}** - {b}\n   > like - {b}\n   > Unlike - {a}\n",
        "- `{a}` {b}",
    ] {
        assert_named_gives_all("words.md", &format!("# Words\n\n{}", file(entry)));
    }
}
