//! Tables that Google Docs saved as text, with one cell a line.

use memo_deckio::Format;

use crate::support::*;
use crate::vocabulary::*;

/// `rows`, whose cells are parted by bars, as such a table.
fn table(rows: &str) -> String {
    rows.replace('\n', "|").replace('|', "\r\n\t").replace('¶', "\r\n") + "\r\n\r\n"
}

#[test]
fn the_cells_show_how_wide_the_table_is() {
    for (header, row) in [
        ("", "{a}|{b}"),
        ("English|Finnish\n", "{a}|{b}"),
        ("No|English|Finnish\n", "{n}|{a}|{b}"),
        ("|English|Finnish\n", "{n}|{a}|{b}"),
        ("Word|Type|Meaning|Example\n", "{a}|noun|{b}|I like the {a} here.¶It is nice."),
    ] {
        let text = format!("Unit 3\r\n\r\n{}Good luck!", table(&(header.to_owned() + &file(row))));
        let notes = assert_gives_all(&text);
        assert_has(&notes, "download the document as docx");
        assert_has(&notes, "; `shirt` and `paita`");
    }
}

#[test]
fn an_empty_cell_keeps_its_place_and_a_row_its_line() {
    let rows = file_by(|n| if n % 4 == 0 { "{a}|{b}|" } else { "{a}|{b}|I like the {a} here." });
    let text = table(&(rows + "owl||An owl flew by us.\n"));
    assert_gives_all(&text);
    assert_eq!(clean(text).removed().iter().map(|it| it.line()).collect::<Vec<_>>(), [91]);
}

#[test]
fn the_line_above_a_table_is_its_topic() {
    let [pets, food] = ["cat|gato\ndog|perro\n", "bread|pan\nmilk|leche\n"]
        .map(|rows| table(&format!("English|Spanish\n{rows}")));
    let text = format!("Pets\r\n{pets}Food\r\n{food}");
    assert_eq!(outline(&clean(&text)), "pairs: cat/gato/dog/perro/bread/pan/milk/leche");
    let only = options(|it| it.only = vec!["Food".to_owned()]);
    assert_eq!(labels(&clean_with(text, &only)), ["bread", "pan", "milk", "leche"]);
}

#[test]
fn an_indented_list_is_no_table_though_an_editor_left_a_tab_below_it() {
    for list in [
        "Words:\n".to_owned() + &file("\t{a} - {b}"),
        file_by(|n| if n == 1 { "{a} - {b}" } else { "\t{a} - {b}" }),
        file("{a}\n\t{b}"),
        file("\t{a}\t{b}"),
        file("{a}\n\t{b}\n\t"),
        file_by(|n| if n % 9 == 0 { "{a}\n\t{b}\n" } else { "{a}\n\t{b}\n\t" }),
        file("{a} - {b}\n\tI like the {a} very much.\n\t"),
    ] {
        assert!(!assert_gives_all(&(list + "\t\n")).contains("docx"));
    }
}

#[test]
fn cells_that_are_whole_pairs_are_read_as_lines() {
    let cleaned = clean(table(&file("{a} - {b}|it is a big {a} - se on iso {b}")));
    assert_eq!(
        labels(&cleaned)[..4],
        ["horse", "hevonen", "it is a big horse", "se on iso hevonen"]
    );
}

#[test]
fn a_layout_or_a_separator_that_is_given_turns_it_off() {
    let text = table(&file("{a}|{b}"));
    let lines = clean_with(&text, &in_format(Format::Alternating));
    assert_eq!(labels(&lines), pairs().flatten().collect::<Vec<_>>());
    let mixed = table(&file("{a}_{b}|{n}"));
    let split = clean_with(mixed, &options(|it| it.separator = Some("_".to_owned())));
    assert_eq!(labels(&split), labels(&lines));
}
