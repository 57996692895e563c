//! Workbooks and word processors' files. `../documents/make.py` had real programs write the fixtures.

use memo_deckio::{Cause, Cleaned, Format, ReadOptions, read};

use crate::support::*;

const FIXTURES: [&[u8]; 6] = [
    include_bytes!("../documents/workbook.xlsx"),
    include_bytes!("../documents/workbook.ods"),
    include_bytes!("../documents/workbook.xls"),
    include_bytes!("../documents/openpyxl.xlsx"),
    include_bytes!("../documents/document.docx"),
    include_bytes!("../documents/document.odt"),
];

fn docx(body: &str) -> Vec<u8> {
    archive(&[("word/document.xml", &format!("<document><body>{body}</body></document>"))])
}

fn run(text: &str) -> String {
    format!("<r><t>{}</t></r>", html_escape::encode_text(text))
}

pub(crate) fn docx_of_lines(lines: &[String]) -> Vec<u8> {
    docx(&lines.iter().map(|line| format!("<p>{}</p>", run(line))).collect::<String>())
}

/// A Word table whose first front is this XML.
fn table(front: &str) -> Cleaned {
    let row = |a: &str, b| format!("<tr><tc><p>{a}</p></tc><tc><p>{}</p></tc></tr>", run(b));
    let file = docx(&format!("<tbl>{}{}</tbl>", row(front, "it"), row(&run("z"), "end")));
    clean_with(file, &options(|options| options.header = Some(false)))
}

fn only(topic: &str, format: Format) -> ReadOptions {
    options(|options| (options.only, options.format) = (vec![topic.to_owned()], Some(format)))
}

#[test]
fn a_cell_reads_as_the_sheet_shows_it() {
    let shown = "50%/1/2/1 3/4/14 July 1989/3:30 PM/$1,234.50/-3.50 €/TRUE/0.3/cat/FALSE/007/\
                 1.23E+04/36:00/10²/H₂O/two lines & 猫";
    for file in &FIXTURES[..2] {
        let cleaned = clean_with(file, &only("Shown", Format::List));
        assert_eq!(labels(&cleaned)[..17].join("/"), shown);
        assert_eq!(unused(&cleaned)[0], (18, Cause::Formula));
        assert_has(&notes(&cleaned), "left out `Hidden`");
    }
}

#[test]
fn a_formula_that_was_never_worked_out_is_unused() {
    let cleaned = clean_with(FIXTURES[3], &only("Shown", Format::List));
    assert_eq!(unused(&cleaned)[..4], [9, 10, 11, 18].map(|line| (line, Cause::Formula)));
}

#[test]
fn an_xls_file_that_would_lose_its_meaning_is_refused() {
    assert_has(&refusal(FIXTURES[2]), "save it as xlsx");
    // The record that follows the first 20 bytes becomes a `FilePass`.
    let mut locked = FIXTURES[2].to_vec();
    let start = locked.windows(4).position(|own| own == b"\x09\x08\x10\0").unwrap();
    locked[start + 20] = 0x2F;
    assert_has(&refusal(locked), "password");
}

#[test]
fn a_document_has_tables_lines_and_headings() {
    for file in &FIXTURES[4..] {
        let cleaned = clean(file);
        assert_eq!(labels(&cleaned)[..4], ["pan", "bread", "leche", "milk"]);
        let lost: Vec<_> = cleaned.unused().iter().map(|line| &*line.text).collect();
        assert_eq!(lost, ["cat\tgato", "dog\tperro", "x²"]);
        let mut lines = only("Unit 1", Format::Pairs);
        lines.separators = vec!["tab".parse().unwrap()];
        assert_eq!(
            labels(&clean_with(file, &lines))[..6],
            ["cat", "gato", "dog", "perro", "pan", "bread"]
        );
    }
}

#[test]
fn an_equation_keeps_its_value() {
    let part = |name: &str, inside: &str| format!("<{name}>{inside}</{name}>");
    let fraction = |top: &str, bottom: &str| part("f", &(part("num", top) + &part("den", bottom)));
    let brackets = |inside: &str| part("d", &part("e", inside));
    let power = |base: &str, raised| part("sSup", &(part("e", base) + &part("sup", &run(raised))));
    let root =
        |degree, inside| part("rad", &(part("deg", &run(degree)) + &part("e", &run(inside))));
    let half = fraction(&run("1"), &run("2"));
    for (equation, shown) in [
        (half.clone(), "1/2"),
        (run("2") + &half, "2 1/2"),
        (half.clone() + &run("x"), "(1/2)x"),
        (half.clone() + &run("+") + &half, "1/2+1/2"),
        (run("3÷") + &half, "3÷(1/2)"),
        (fraction(&run("x+1"), &run("2")), "(x+1)/2"),
        (fraction(&half, &run("2a")), "(1/2)/(2a)"),
        (run("3") + &brackets(&run("x+2")), "3(x+2)"),
        (power(&brackets(&run("a+b")), "2"), "(a+b)²"),
        (power(&run("2"), "n+1"), "2ⁿ⁺¹"),
        (power(&run("2"), "q/2"), "2^(q/2)"),
        (root("3", "27"), "∛27"),
        (root("", "x+1"), "√(x+1)"),
    ] {
        assert_eq!(labels(&table(&part("oMath", &equation)))[0], shown);
    }
    for equation in
        [root("5", "32"), part("nary", &part("e", &run("x"))), run("2") + &half + &run("x")]
    {
        assert_eq!(unused(&table(&part("oMath", &equation))), [(1, Cause::Equation)]);
    }
}

#[test]
fn raised_text_and_symbols_keep_their_meaning() {
    let styled = |style: &str, text| format!("<r><rPr>{style}</rPr><t>{text}</t></r>");
    let raised = |text| styled("<vertAlign val='superscript'/>", text);
    for (runs, shown) in [
        (run("2") + &raised("n") + &raised("+1"), "2ⁿ⁺¹"),
        (run("x") + &raised("Q") + &raised("2"), "x^(Q2)"),
        (run("1") + &raised("st"), "1st"),
        (run("2") + &styled("<rFonts ascii='Symbol'/>", "p"), "2π"),
        (run("x") + "<r><sym font='Symbol' char='F0B3'/></r>" + &run("3"), "x≥3"),
        (run("a") + "<del><r><t>b</t></r></del>" + &styled("<vanish/>", "c"), "a"),
    ] {
        assert_eq!(labels(&table(&runs))[0], shown);
    }
    let unknown = table("<r><sym font='Webdings' char='F041'/></r>");
    assert_eq!(unused(&unknown), [(1, Cause::Equation)]);
}

#[test]
fn a_picture_is_named_as_the_cause() {
    let wps =
        clean_named("a.csv", "\"=DISPIMG(\"\"ID_1\"\",1)\",cat\n\"=DISPIMG(\"\"ID_2\"\",1)\",dog");
    for cleaned in [table("<r><drawing><blip/></drawing></r>"), wps] {
        assert_eq!(unused(&cleaned)[0], (1, Cause::Picture));
        assert_has(&notes(&cleaned), "it holds pictures");
    }
}

#[test]
fn a_damaged_file_is_not_an_empty_deck() {
    let bodiless = archive(&[("word/document.xml", "<document/>")]);
    let deep = docx(&"<p>".repeat(10_000));
    for (name, bytes) in [
        ("a.xlsx", &b""[..]),
        ("a.ods", &[0; 5000]),
        ("a.docx", &bodiless),
        ("a.docx", &deep),
        ("a.xlsx", &FIXTURES[0][..2000]),
        ("a.xlsx", &archive(&[("other", "")])),
    ] {
        assert_has(&read(bytes, name, &ReadOptions::default()).unwrap_err().to_string(), "damaged");
    }
    assert_has(&refusal(include_bytes!("../documents/password.xlsx")), "password");
}

#[test]
fn a_few_bytes_cannot_ask_for_endless_cells() {
    let cell = "<table-cell number-columns-repeated='4000000000'><p>a</p></table-cell>";
    let sheet =
        format!("<table><table-row number-rows-repeated='4000000000'>{cell}</table-row></table>");
    let file = archive(&[("content.xml", &format!("<spreadsheet>{sheet}</spreadsheet>"))]);
    assert_has(&refusal(file), "filled cells");
}

#[test]
fn a_changed_byte_gives_a_deck_or_an_error() {
    let mut outcomes = [0, 0];
    let plain: &[u8] = include_bytes!("../../../cli/tests/fixtures/decks/plain.xls");
    for file in FIXTURES.into_iter().chain([plain]) {
        for at in (0..file.len()).step_by(file.len() / 40) {
            let mut changed = file.to_vec();
            changed[at] ^= 0x55;
            outcomes[usize::from(read(&changed, "a", &ReadOptions::default()).is_ok())] += 1;
        }
    }
    assert!(outcomes.iter().all(|&count| count > 0), "{outcomes:?}");
}
