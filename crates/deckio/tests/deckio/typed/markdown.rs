//! Lists that are typed as Markdown.

use crate::support::*;
use crate::vocabulary::*;

#[test]
fn a_document_s_introduction_is_left_out() {
    let file = format!("# Words\n\nNote: learn these.\n\n## Week 1\n{}", file("**{a}**: {b}\n"));
    let notes = assert_named_gives_all("words.md", &file);
    assert_has(&notes, "left out the text about the list, on line 3");
}

#[test]
fn signs_and_their_names_are_not_markdown() {
    let cleaned = clean("- = hyphen\n# = hash\n+ = plus\n& = and");
    assert_eq!(labels(&cleaned), ["-", "hyphen", "#", "hash", "+", "plus", "&", "and"]);
}

#[test]
fn a_markdown_table_may_start_with_a_pair() {
    let table = file("| {a} | {b} |").replacen('\n', "\n|---|---|\n", 1);
    assert_has(&assert_gives_all(&table), "`horse, hevonen`, on line 1, may be a header");
    assert_gives_all(&format!("| sana | what it says |\n|---|---|\n{}", file("| {a} | {b} |")));
}

#[test]
fn folded_markdown_has_its_front_in_the_summary() {
    for entry in [
        "<details><summary>{a}</summary>{b}</details>\n",
        "<details>\n<summary><b>{a}</b></summary>\n\n{b}\n\n</details>\n",
    ] {
        assert_named_gives_all("deck.md", &format!("# Cards\n\n{}", file(entry)));
    }
}

#[test]
fn preformatted_html_in_markdown_is_text() {
    assert_named_gives_all("deck.md", &format!("# Words\n{}", file("* <pre>{a} - {b}</pre>")));
}

#[test]
fn a_bold_term_may_end_in_a_colon_or_not() {
    let items = file_by(|n| if n < 14 { "- **{a}:** {b}" } else { "- **{a}** {b}" });
    let notes = assert_named_gives_all("deck.md", &items);
    assert_eq!(notes.lines().count(), 1, "{notes}");
}

#[test]
fn a_folded_answer_has_its_question_above_it() {
    for entry in [
        "Question {n}.\n{a}\n\n<details><summary><b>Answer</b></summary>\n{b}\n</details>\n",
        "### Question {n}.\n{a}\n\n<details><summary>Answer</summary>\n<p>\n\n{b}\n\n</p>\n</details>\n",
        "## {a}\n<details>\n<summary>Show answer</summary>\n\n{b}\n\n</details>\n",
    ] {
        assert_named_gives_all("deck.md", &file(entry));
    }
}

#[test]
fn numbered_senses_belong_to_the_heading_above() {
    let file = file(
        "#### {a}\n1. n. 马{n}\n   * the {a} is here 马在这里\n2. v. 骑{n}\n   * we {a} 我们骑\n",
    );
    let cleaned = clean_named("deck.md", &file);
    assert_eq!(labels(&cleaned)[..2], ["horse", "n. 马1"]);
}

#[test]
fn lines_below_a_tag_in_markdown_are_text() {
    for entry in ["{a} - {b}", "{a} - {b}<br>"] {
        assert_named_gives_all("deck.md", &format!("# Words\n<div>\n{}</div>", file(entry)));
    }
}

#[test]
fn a_short_markdown_table_in_two_scripts_may_start_with_a_pair() {
    let table = "| cat | 猫 |\n|---|---|\n| dog | 狗 |\n| fish | 鱼 |";
    assert_eq!(outline(&clean(table)), "pairs: cat/猫/dog/狗/fish/鱼");
    assert_eq!(outline(&clean(table.replace("cat | 猫", "word | 意思"))), "pairs: dog/狗/fish/鱼");
}

#[test]
fn a_sentence_that_lacks_its_full_stop_goes_on_after_a_gap() {
    let file = file("{a} – it means {b}.\n").replace("means silta.", "means\n\nsilta or so.");
    assert_eq!(labels(&clean(file))[2..4], ["bridge", "it means silta or so."]);
}

#[test]
fn a_markdown_editor_may_escape_a_list_s_numbers() {
    assert_named_gives_all("deck.md", &file("\\{n}. {a} - {b}\n"));
}

#[test]
fn a_part_of_speech_in_a_code_span_stays_apart() {
    let file = file("- {a}`n.` = {b}");
    let cleaned = clean_named("deck.md", &file);
    assert_eq!(labels(&cleaned)[..2], ["horse n.", "hevonen"]);
}

#[test]
fn a_wiki_s_link_reads_as_its_text() {
    assert_named_gives_all("deck.md", &file("- [[{a}]]: [[Finnish#Words|{b}]]"));
    let code = file("- {a}: {b}") + "- list: [[1, 2], [3]]\n- test: [[ a || b ]]\n";
    let code = code + "- item: x[[i]]\n- page: [[2024 notes]]\n";
    let code = clean_named("deck.md", &code);
    let backs: Vec<_> = labels(&code).into_iter().skip(61).step_by(2).collect();
    assert_eq!(backs, ["[[1, 2], [3]]", "[[ a || b ]]", "x[[i]]", "2024 notes"]);
}

#[test]
fn markdown_leaves_a_formula_s_stars_and_escapes() {
    let list = file("- {a}: {b}") + "- product: $a*b^2*c$\n- set: $\\{x_1\\}$\n";
    assert_eq!(labels(&clean_named("deck.md", &list))[60..], ["product", "a*b²*c", "set", "{x₁}"]);
}

#[test]
fn an_item_is_a_header_only_by_the_usual_names() {
    let items = file("- {a}: {b}");
    let cleaned = clean_named("deck.md", &format!("- front end: HTML, CSS\n{items}"));
    assert_eq!(labels(&cleaned)[..3], ["front end", "HTML, CSS", "horse"]);
    assert_named_gives_all("deck.md", &format!("- English: Finnish\n{items}"));
}
