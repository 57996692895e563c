//! What a cleaned deck looks like as text.

use memo_deckio::{Cleaned, Format};

use crate::support::*;

/// Each of `labels`, twice.
fn deck_of(labels: &[&str]) -> Cleaned {
    let line = |label: &&str| format!("\"{}\"\n", label.replace('"', "\"\""));
    clean_with(labels.iter().map(line).collect::<String>().repeat(2), &in_format(Format::Cards))
}

#[test]
fn a_label_is_bare_unless_it_would_be_misread() {
    let labels = ["Washington, D.C.", "say \"hi\"", "\"", ",", "#", "=A1", "a, b, c", "A ♠"];
    assert_eq!(deck_of(&labels).to_text(), (labels.join("\n") + "\n").repeat(2));
}

#[test]
fn a_label_that_would_be_misread_is_quoted() {
    for label in ["a,b,c", "A B C", "sep=;", "A;;"] {
        assert_eq!(deck_of(&[label]).to_text(), format!("\"{label}\"\n").repeat(2));
    }
    assert_eq!(deck_of(&["\"A\"", "B"]).to_text(), "\"\"\"A\"\"\"\nB\n".repeat(2));
    assert_reads_back(&deck_of(&["\"open", "shut\""]));
}

#[test]
fn a_csv_file_holds_no_formula_and_one_cell_a_label() {
    let cleaned = deck_of(&["=1+1", "-5", "'@x", "=", "it's", "a,=b"]);
    let expected = "'=1+1\n'-5\n''@x\n=\nit's\n\"a,=b\"\n".repeat(2);
    assert_eq!(cleaned.to_text_for("deck.CSV".as_ref()), expected);
    assert_reads_back(&cleaned);
}

#[test]
fn a_pair_deck_is_csv_under_a_header() {
    let cleaned = clean("=2+3\tfive; V\nterm\t\"say \"\"hi\"\"\"");
    assert_eq!(cleaned.to_text(), "front,back\n'=2+3,\"five; V\"\nterm,\"say \"\"hi\"\"\"\n");
    assert_reads_back(&clean("front,back"));
    assert_reads_back(&clean("front,back\nterm,definition\nfront,back"));
}

#[test]
fn no_cell_is_a_formula_whichever_way_a_spreadsheet_splits_the_file() {
    let cleaned = clean("#separator:tab\nx\tb;=1+1;c\n＝1+1\t'＠a\ny\tb;'=1;\"-2");
    let text = cleaned.to_text();
    for cell in text.split([',', ';', '\n']).map(|cell| cell.trim_start_matches('"')) {
        assert!(!cell.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']), "{text}");
    }
    assert_eq!(labels(&cleaned), ["x", "b;=1+1;c", "＝1+1", "'＠a", "y", "b;'=1;\"-2"]);
    assert_reads_back(&cleaned);
}

#[test]
fn written_labels_that_look_like_markup_stay_as_they_are() {
    let written =
        ["1. a", "<b>x</b>", "2. b", "**y**", "3. c", "{{c1::z}}", "4. d", "e[sound:f.mp3]"];
    let rows: String = written.chunks(2).map(|row| row.join(",") + "\n").collect();
    let pairs = clean(format!("front,back\n{rows}"));
    assert_eq!(labels(&pairs), written);
    assert_has(&notes(&pairs), "--markup strip");
    for lines in [&written[..], &["# a", "- b", "| c | d |", "|---|---|"], &["a|b;c;d", ";"]] {
        assert_eq!(labels(&clean((lines.join("\n") + "\n").repeat(2))), lines.repeat(2));
    }
}

#[test]
fn sorting_is_by_code_point_and_keeps_rows_whole() {
    for (file, expected) in [
        ("éaZ$éaZ$", "rows: $/$/Z/Z/a/a/é/é"),
        ("dog,can\ncat,gato\ncat,chat", "pairs: cat/chat/cat/gato/dog/can"),
    ] {
        let mut cleaned = clean(file);
        cleaned.sort();
        assert_eq!(outline(&cleaned), expected);
    }
}

#[test]
fn a_long_deck_that_was_printed_reads_back_under_any_name() {
    for shape in ["N,5", "cat N,кот N", "cat N;N", "Q: N", "# N", "- N", "|N|N|", "→ N", "N. cat"]
    {
        let lines: String = (0..30).map(|it| shape.replace('N', &it.to_string()) + "\n").collect();
        let cleaned = clean_with(lines.repeat(2), &in_format(Format::Cards));
        assert_eq!(cleaned.deck().cards().len(), 60);
        for name in ["deck.txt", "deck.csv", "deck.tsv", "deck.md"] {
            let again = memo_deckio::read(cleaned.to_text().as_bytes(), name, &options(|_| {}));
            assert_eq!(again.unwrap().clean().deck(), cleaned.deck(), "{shape} in {name}");
        }
    }
}
