//! Titles, comments and examples among the pairs.

use crate::support::*;
use crate::vocabulary::*;

#[test]
fn a_title_that_holds_the_separator_is_no_pair() {
    for (title, entry) in [
        ("Unit {n} - Food", "{a} - {b}"),
        ("Lesson {n},Food", "{a},{b}"),
        ("## Food: more", "{a}: {b}"),
        ("// food; more", "{a};{b}"),
        ("[Food = more]", "{a} = {b}"),
        ("Topic: Food", "{a}: {b}"),
        ("2024-03-{n}", "{a}-{b}"),
    ] {
        let titled = format!("{title}\n{entry}");
        assert_gives_all(&file_by(|number| if number % 10 == 1 { &titled } else { entry }));
    }
    let cleaned = clean(file("{a} - {b}") + "Unit 3 - jakso 3\n");
    assert_eq!(labels(&cleaned)[60..], ["Unit 3", "jakso 3"]);
}

#[test]
fn a_title_is_a_topic() {
    let file = format!("Lesson 1: All\n{}Lesson 2: Pets\ncat: kissa\n", file("{a}: {b}"));
    let cleaned = clean_with(file, &options(|it| it.only = vec!["lesson 2".into()]));
    assert_eq!(labels(&cleaned), ["cat", "kissa"]);
}

#[test]
fn a_placeholder_is_no_side() {
    assert_gives_all(&(file("{a},{b}") + "cat,NA\ndog,NA\nfox,NA\n"));
    let cleaned = clean(file("{a},{b}") + "cat,nan\ndog,nan\nfox,nan\nNaN,epäluku\n");
    assert_eq!(labels(&cleaned)[60..], ["NaN", "epäluku"]);
    assert_eq!(
        cleaned.removed().iter().map(|it| it.text()).collect::<Vec<_>>(),
        ["cat", "dog", "fox"]
    );
}

#[test]
fn a_term_is_no_title_or_caption_for_looking_like_one() {
    let cleaned = clean(file("{a} = {b}") + "Chapter 11 = konkurssi\n");
    assert_eq!(labels(&cleaned)[60..], ["Chapter 11", "konkurssi"]);
    let meanings = "get = saada\nget = hakea\nget = tulla\nget = tajuta\nget = hankkia\n";
    assert_eq!(labels(&clean(format!("{meanings}go = mennä\nsee = nähdä"))).len(), 14);
}

#[test]
fn what_a_list_says_about_itself_is_left_out() {
    let list = file("{a}: {b}");
    let credited = format!("Title: Week one\nAuthor: Class 4\n\n{list}Total: 30 words\n");
    assert_has(
        &assert_gives_all(&credited),
        "left out the text about the list, on lines 1, 2 and 34",
    );
    let words = clean(format!("title: otsikko\nauthor: kirjailija\n{list}total: summa\n"));
    assert_eq!(labels(&words).len(), 66);
}

#[test]
fn a_count_above_alternating_lines_keeps_them_in_step() {
    assert_gives_all(&format!("30\n{}", file("{a}\n{b}")));
}

#[test]
fn a_title_that_splits_is_known_by_its_colon() {
    assert_gives_all(&file_by(|it| if it == 9 { "Food - fruit:\n{a} - {b}" } else { "{a} - {b}" }));
}

#[test]
fn arrows_below_whole_pairs_are_examples() {
    let notes = assert_gives_all(&file_by(|it| match it % 4 {
        0 => "{a}: {b}\n→ One {a}.\n→ [plural]: Two {a}s.\n",
        _ => "{a}: {b}\n→ The {a}.",
    }));
    assert_has(&notes, "left out the lines with an arrow, from line 2");
    assert_gives_all(&file("{a}\n→ {b}"));
}

#[test]
fn two_slashes_may_mark_comments() {
    let lines = file_by(|n| if n == 20 { "//old,vanha\n{a},{b}" } else { "{a},{b}" });
    let notes = assert_gives_all(&format!("//todo\n//add verbs, too\n{lines}"));
    assert_has(&notes, "on lines 1, 2 and 22");
}

#[test]
fn an_apology_or_a_row_of_errors_is_no_pair() {
    let lacking = ["x", "y", "z"].map(|it| format!("{it}{it},No definition found.\n")).concat();
    assert_gives_all(&(file("{a},{b}") + &lacking + "#VALUE!,#VALUE!\nsuffix,#NAME?\n"));
    all_read_as("pairs: least/MIN/a lost cell/#REF!", &["least,MIN\na lost cell,#REF!"]);
    all_read_as("pairs: #REF!/a lost cell/#N/A/no match", &["#REF!,a lost cell\n#N/A,no match"]);
}

#[test]
fn two_language_codes_are_a_header() {
    assert_gives_all(&format!("en, fi\n{}", file("{a}, {b}")));
}

#[test]
fn titles_between_bullets_have_no_separator_of_their_own() {
    let entry = |n| if n % 8 == 2 { "\nThings (Asiat)\n\n• {a}: {b}" } else { "• {a}: {b}" };
    assert_gives_all(&file_by(entry));
}

#[test]
fn a_title_inside_a_rule_is_no_pair() {
    assert_gives_all(&(file("{a}: {b}") + "------(in all: 30 words)------"));
}
