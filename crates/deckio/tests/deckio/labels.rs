//! From cells to labels and faces.

use memo_deckio::Case;

use crate::support::*;

#[test]
fn invisible_marks_from_pasted_text_go() {
    all_read_as(
        "cards: ice cream/ice cream",
        &[
            "\u{FEFF}ice cream\n\u{FEFF}ice cream\u{200B}",
            "ice\u{A0}cream\n ice \t cream\u{200E}",
            "\u{202A}ice cream\u{202C}\n\u{2068}ice\u{2069} cream",
            "ice\u{2028}cream\nice cre\u{AD}am\u{2029}",
        ],
    );
}

#[test]
fn joiners_inside_a_label_stay() {
    let persian = "می\u{200C}روم";
    assert_eq!(labels(&clean(format!("{persian}\n{persian}"))), [persian, persian]);
}

#[test]
fn quotes_go_only_when_they_enclose_the_label() {
    for label in ["\"", "5\"", "\"a\" or \"b\"", "say \"hi\"", "\"open", "'", "'=A1"] {
        assert_eq!(
            labels(&clean(format!("{label}\r\nA\r\n{label}\r\nA"))),
            [label, "A", label, "A"]
        );
    }
    all_read_as("cards: \"/\"/5\"/5\"", &["\"\n\"\n5\"\n5\"", "\" \n\" \n5\" \n5\" \n"]);
}

#[test]
fn emoji_forms_are_one_face_in_the_first_spelling() {
    all_read_as("cards: ❤/❤", &["❤\n❤\u{FE0F}"]);
    assert!(!clean("love,❤\nheart,❤\u{FE0F}").deck().shape().is_rigorous());
}

#[test]
fn case_is_joined_only_when_that_saves_cards() {
    for (file, expected, flag) in [
        ("a\nA", "cards: A/A", "--case-sensitive"),
        ("a\na\na\nA", "cards: a/a/a/a", "--case-sensitive"),
        ("cat\nCat\nCAT\nCAT", "cards: CAT/CAT/CAT/CAT", "--case-sensitive"),
        ("ΟΔΌΣ\nοδός", "cards: ΟΔΌΣ/ΟΔΌΣ", "--case-sensitive"),
        ("a\na\nA\nA", "cards: a/a/A/A", "--ignore-case"),
        ("a\nA\nA", "cards: A/A", "--ignore-case"),
    ] {
        let cleaned = clean(file);
        assert_eq!(outline(&cleaned), expected);
        assert_has(&notes(&cleaned), flag);
    }
}

#[test]
fn a_word_in_two_cases_is_told_from_two_words() {
    for (one, other) in [("İyi", "iyi"), ("Işık", "ışık"), ("ÉTÉ", "été")] {
        assert_eq!(labels(&clean(format!("{one}\n{other}"))).len(), 2, "{one}");
    }
    let ignoring = options(|it| it.case = Some(Case::Ignore));
    for (one, other) in [("Maße", "Masse"), ("kız", "kiz"), ("Sır", "sir")] {
        assert_eq!(labels(&clean_with(format!("{one}\n{other}"), &ignoring)).len(), 0, "{one}");
    }
}

#[test]
fn case_can_be_forced_either_way() {
    let sensitive = clean_with("a\nA\nb\nb", &options(|it| it.case = Some(Case::Sensitive)));
    let ignoring = clean_with("a\na\nA\nA", &options(|it| it.case = Some(Case::Ignore)));
    assert_eq!((labels(&sensitive), labels(&ignoring)), (vec!["b"; 2], vec!["A"; 4]));
    assert_eq!(notes(&sensitive) + &notes(&ignoring), "");
}

#[test]
fn look_alikes_that_go_as_odd_are_pointed_out() {
    for (one, other) in
        [("O", "0"), ("l", "1"), ("it's", "it’s"), ("dog", "ｄｏｇ"), ("a-b", "a–b")]
    {
        assert_has(&notes(&clean(format!("{one}\nX\nX\n{other}"))), "look alike");
    }
    assert_has(&notes(&clean("A\nA\nА")), "`А` (U+0410) and `A` (U+0041)");
    assert_has(&notes(&clean("A\nA\nА\nА")), "look alike");
    assert_eq!(notes(&clean("O\nO\n0\n0\nX")), "");
}

#[test]
fn long_labels_that_start_alike_are_different_faces() {
    let file: String = (0..40).map(|n| format!("{}a\n{0}b\n", "x".repeat(n)).repeat(2)).collect();
    assert_eq!(clean(file).deck().shape().copies(), [2; 80]);
}

#[test]
fn a_line_that_spells_an_earlier_label_still_loses_its_quotes() {
    let cleaned = clean("\"\"\"owl\"\"\"\n".repeat(100) + &"\"owl\"\n".repeat(100));
    assert_eq!(labels(&cleaned), [["\"owl\""; 100], ["owl"; 100]].concat());
}

#[test]
fn empty_columns_come_off_in_a_table_and_nowhere_else() {
    for file in ["A;\nb, c;\n;\nA;\nb, c;\n;\n;", ",A,\n,\"b, c\",\n,,\n,A,\n,\"b, c\","] {
        assert_eq!(outline(&clean_named("a.csv", file)), "cards: A/b, c/A/b, c", "{file:?}");
    }
    all_read_as("cards: A;/so,/A;/so,", &["A;\nso,\nA;\nso,"]);
}
