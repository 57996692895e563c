use super::support::*;
use crate::document::DocumentError;
use crate::spot::Spot;
use crate::table::Sheet;
use crate::table::SheetKind::Grid;

const SHOWN: &str = "50%|1/2|1 3/4|14 July 1989|3:30 PM|$1,234.50|-3.50 €|TRUE|0.3|cat|FALSE|007|\
                     1.23E+04|36:00|10²|H₂O|two\nlines & 猫";

fn expected(left_out: &[u32]) -> [Sheet; 2] {
    let rows = (1..).zip(SHOWN.split('|')).filter(|(line, _)| !left_out.contains(line));
    let shown: Vec<_> = [(0, "#0 Shown")].into_iter().chain(rows).collect();
    let rows = [
        (0, "#0 Merged"),
        (1, "Title"),
        (2, "Food|pan|bread"),
        (3, "Food|leche|milk"),
        (4, "|sí|sí"),
    ];
    let mut merged = sheet(Grid, &rows);
    merged.cell(65_536, 255, "far");
    [sheet(Grid, &shown), merged]
}

fn at(line: u32, sheet: Option<&str>) -> Spot {
    Spot { line, sheet: sheet.map(|it| it.to_owned().into()) }
}

fn assert_saved_by_libreoffice(name: &str) {
    let document = opened(&fixture(name));
    assert_sheets(&document.sheets, &expected(&[]));
    assert_eq!(document.error_cell, Some((at(18, Some("Shown")), "#DIV/0!".into())));
    assert_eq!(document.hidden_sheets, ["`Hidden`"]);
    assert_eq!((document.unformatted, document.unsaved_formula), (None, None));
}

#[test]
fn xlsx_reads_as_it_is_shown() {
    assert_saved_by_libreoffice("workbook.xlsx");
}

#[test]
fn xls_reads_as_it_is_shown() {
    assert_saved_by_libreoffice("workbook.xls");
}

#[test]
fn ods_reads_as_it_is_shown() {
    assert_saved_by_libreoffice("workbook.ods");
}

#[test]
fn formulas_that_were_never_worked_out_are_told() {
    let document = opened(&fixture("openpyxl.xlsx"));
    assert_sheets(&document.sheets, &expected(&[9, 10, 11]));
    assert_eq!(document.unsaved_formula, Some(at(9, Some("Shown"))));
}

#[test]
fn the_last_cell_and_a_merge_down_to_it_cost_nothing() {
    let file = xlsx(
        "<sheetData><row><c r='A1'><v>1</v></c><c r='B1'><v>2</v></c></row>\
         <row><c r='XFD1048576'><v>3</v></c></row></sheetData>\
         <mergeCells><mergeCell ref='A1:XFC1048576'/></mergeCells>",
    );
    let mut expected = sheet(Grid, &[(0, "#0 S"), (1, "1"), (1_048_576, "1")]);
    expected.cell(1_048_576, 16_383, "3");
    assert_sheets(&opened(&file).sheets, &[expected]);
}

#[test]
fn control_characters_become_spaces_and_raised_digits_stay_raised() {
    let cell = |runs| format!("<row><c t='inlineStr'><is>{runs}</is></c></row>");
    let raised = "<r><t>10</t></r><r><rPr><vertAlign val='superscript'/></rPr><t>2</t></r>";
    let rows = ["<t>a\u{9B}b&#9;c</t>", "<t>102</t>", raised].map(cell).concat();
    let document = opened(&xlsx(&format!("<sheetData>{rows}</sheetData>")));
    let rows = [(0, "#0 S"), (1, "a b\tc"), (2, "102"), (3, "10²")];
    assert_sheets(&document.sheets, &[sheet(Grid, &rows)]);
}

#[test]
fn each_kind_of_xlsx_cell_is_read() {
    let cells = [
        "<c t='inlineStr'><v>9</v><is><t>猫</t><rPh><t>ネコ</t></rPh></is></c>",
        "<c t='str'><f>A1</f><v>a_x000A_b _x005F_x000A_ _x+123_</v></c>",
        "<c t='str'><f>A9</f><v/></c>",
        "<c t='b'><v>0</v></c>",
        "<c t='d'><v>1989-07-14T00:00:00</v></c>",
        "<c><v>inf</v></c>",
        "<c r='i4'><v> 1.50 </v></c>",
    ];
    let document = opened(&xlsx(&format!("<row r='4'>{}</row>", cells.concat())));
    let row = "猫|a\nb _x000A_ _x+123_||FALSE|1989-07-14|inf|||1.5";
    assert_sheets(&document.sheets, &[sheet(Grid, &[(0, "#0 S"), (4, row)])]);
    assert_eq!(document.unformatted, Some((at(4, None), "1989-07-14".into())));
    assert_eq!(document.unsaved_formula, None);
}

#[test]
fn a_cell_with_no_place_or_no_string_is_damage() {
    for cell in ["<c r='A0'/>", "<c r='7'/>", "<c r='ZZZZZZZZ1'/>", "<c t='s'><v>0</v></c>"] {
        assert_eq!(refusal(&xlsx(&format!("<row>{cell}</row>"))), DocumentError::Damaged);
    }
}

#[test]
fn ods_repeats_cost_nothing_when_empty_and_are_limited_when_full() {
    let block = |count: u32, text| {
        format!(
            "<table-row number-rows-repeated='{count}'>\
             <table-cell number-columns-repeated='{count}'><p>{text}</p></table-cell></table-row>"
        )
    };
    let file = ods(&(block(1_000_000_000, " ") + &block(2, "a")));
    let rows = [(0, "#0 S"), (1_000_000_001, "a|a"), (1_000_000_002, "a|a")];
    assert_sheets(&opened(&file).sheets, &[sheet(Grid, &rows)]);
    assert_eq!(refusal(&ods(&block(1_000_000, "a"))), DocumentError::TooManyCells);
}

#[test]
fn an_ods_value_with_no_text_is_told_and_a_comment_is_not_text() {
    let document = opened(&ods(
        "<table-row><table-cell><annotation><p>hm</p></annotation><p>half</p></table-cell>\
         <table-cell value-type='percentage' value='0.5'/></table-row>",
    ));
    assert_sheets(&document.sheets, &[sheet(Grid, &[(0, "#0 S"), (1, "half|0.5")])]);
    assert_eq!(document.unformatted, Some((at(1, None), "0.5".into())));
}

fn records(records: &[(u16, &[u8])]) -> Vec<u8> {
    let record = |&(kind, data): &(u16, &[u8])| {
        [&kind.to_le_bytes(), &(data.len() as u16).to_le_bytes(), data].concat()
    };
    records.iter().flat_map(record).collect()
}

/// A stream with one sheet, whose name is stored as `name`.
fn stream(version: u8, name: &[u8], globals: &[(u16, &[u8])], cell: (u16, &[u8])) -> Vec<u8> {
    let (begin, end) = ((0x809, &[0, version][..]), (0xA, &[][..]));
    let head = |start: u32| {
        let sheet = [&start.to_le_bytes()[..], &[0, 0], name].concat();
        records(&[&[begin], globals, &[(0x85, &sheet), end]].concat())
    };
    [head(head(0).len() as u32), records(&[begin, cell, end])].concat()
}

#[test]
fn an_xls_string_may_change_width_where_its_record_is_continued() {
    let strings = [(0xFC, &b"\0\0\0\0\0\0\0\0\x03\0\0ab"[..]), (0x3C, b"\x01\x4F\x04")];
    let file = xls("Workbook", &stream(6, b"\x01\0S", &strings, (0xFD, &[0; 10])));
    assert_sheets(&opened(&file).sheets, &[sheet(Grid, &[(0, "#0 S"), (1, "abя")])]);
}

#[test]
fn excel_95_text_is_in_its_code_page() {
    let label = (0x204, &b"\0\0\0\0\0\0\x03\0\xEA\xEE\xF2"[..]);
    let file = xls("Book", &stream(5, b"\x01S", &[(0x42, &1251_u16.to_le_bytes())], label));
    assert_sheets(&opened(&file).sheets, &[sheet(Grid, &[(0, "#0 S"), (1, "кот")])]);
}

#[test]
fn a_password_is_named_in_every_format() {
    let xls = xls("Workbook", &records(&[(0x809, &[0, 6]), (0x2F, &[0; 6])]));
    let ods = zip(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<file-entry><encryption-data/></file-entry>"),
    ]);
    for file in [fixture("password.xlsx"), xls, ods] {
        assert_eq!(refusal(&file), DocumentError::Password);
    }
}
