use super::is_markdown;
use crate::document::tests::support::{assert_sheets, sheet};
use crate::table::Sheet;
use crate::table::SheetKind::{Grid, Headed, Items, Lines, Outline};

/// All but the outline, which comes last.
fn sheets(text: &str) -> Vec<Sheet> {
    let mut sheets = super::read(text).unwrap().sheets;
    sheets.pop();
    sheets
}

#[test]
fn tables_and_lists_under_headings_are_markdown() {
    for text in [
        "| a | b |\n|---|:-:|\n",
        "a | b\r--- | ---\rc | d",
        "# Food\n- pan: bread\n- leche: milk",
        "Words\n\n## Week 1\n1. pan,bread\n2. leche,milk",
    ] {
        assert!(is_markdown(text), "{text}");
    }
}

#[test]
fn other_text_with_hashes_and_dashes_is_not() {
    for text in [
        "# Food\npan,bread\nleche,milk",
        "# Sums\n- 1,minus one\n- 2,minus two\n1,one\n2,two",
        "#separator:tab\n# deck\n- a\tb\n- c\td",
        "# front,back\n- a,b\n- c,d",
        "- pan\n- leche",
        "+|plus\n-|-\n",
        "#\n-\n#\n-",
        "a|b|c\n---|---",
    ] {
        assert!(!is_markdown(text), "{text}");
    }
}

#[test]
fn tables_start_with_the_headings_in_force() {
    let text = "---\ntitle: x\n---\n# Unit\n## Food\n| es | en |\n|--|--|\n| **pan** | [bread](u) |\n\n\
                ## Home\n| | |\n|--|--|\n| a<br>b | ![alt](img/bed.png) |\n| ![](x.png) `c` | H<sub>2</sub>O |";
    let expected = [
        sheet(Headed, &[(4, "#1 Unit"), (5, "#2 Food"), (6, "es|en"), (8, "pan|bread")]),
        sheet(Grid, &[(4, "#1 Unit"), (10, "#2 Home"), (13, "a b|bed.png"), (14, "c|H₂O")]),
    ];
    for end in ["\n", "\r\n", "\r"] {
        assert_sheets(&sheets(&text.replace('\n', end)), &expected);
    }
}

#[test]
fn items_and_other_lines_are_two_sheets() {
    let text = "# T\nintro\n*more*\n\n- a\n  - [x] b &amp; c\n- tell <sb>\n\n> quote\n\n```\nx\ty\nz\n```\n1. d&#27;e";
    let others = [(1, "#1 T"), (2, "intro"), (3, "more"), (9, "quote"), (12, "x\ty"), (13, "z")];
    let items = [(1, "#1 T"), (5, "a"), (6, "b & c"), (7, "tell <sb>"), (15, "d e")];
    assert_sheets(&sheets(text), &[sheet(Lines, &others), sheet(Items, &items)]);
}

#[test]
fn lines_between_rules_are_not_front_matter() {
    let found = sheets("- a: b\n\n---\n- c: d\n---\n");
    assert_sheets(&found, &[sheet(Items, &[(1, "a: b"), (4, "c: d")])]);
}

#[test]
fn an_item_with_text_below_it_is_a_heading_of_the_outline() {
    let found = super::read("# T\n- a\n  - b\n- c\n- d\n\ne").unwrap().sheets;
    let outline = [(1, "#1 T"), (2, "#7 a"), (3, "b"), (4, "c"), (5, "d"), (7, "e")];
    assert_sheets(&found[found.len() - 1..], &[sheet(Outline, &outline)]);
}

#[test]
fn where_half_have_text_all_are_headings_but_head_no_paragraph() {
    let found = super::read("- a\n- b\n  - c\n# T\n- d\n  - e\n- f\n\ng").unwrap().sheets;
    let outline =
        [(1, "#7 a"), (2, "#7 b"), (3, "c"), (4, "#1 T"), (5, "#7 d"), (6, "e"), (7, "#7 f")];
    assert_sheets(&found[found.len() - 1..], &[sheet(Outline, &outline)]);
}
