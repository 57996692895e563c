use super::support::*;
use crate::table::Sheet;
use crate::table::SheetKind::{Grid, Headed, Lines};

fn read(styles: &str, body: &str) -> Vec<Sheet> {
    opened(&zip(&[("word/styles.xml", styles), ("word/document.xml", body)])).sheets
}

fn paragraph(text: &str) -> String {
    format!("<p><r><t>{text}</t></r></p>")
}

fn table(cell: &str) -> String {
    format!("<tbl><tr><tc>{cell}</tc></tr></tbl>")
}

#[test]
fn docx_and_odt_have_the_same_lines_and_tables() {
    let (unit, food) = ((1, "#1 Unit 1"), (3, "#2 Food"));
    let lines = [unit, (2, "cat\tgato"), (2, "dog\tperro"), food, (8, "#1 Unit 2"), (9, "x²")];
    let rows = [
        (4, "Kind|Spanish|English"),
        (5, "Basic|pan|bread"),
        (6, "Basic|leche|milk"),
        (7, "wide||last"),
    ];
    let expected = [sheet(Lines, &lines), sheet(Headed, &[&[unit, food][..], &rows].concat())];
    for name in ["document.docx", "document.odt"] {
        assert_sheets(&opened(&fixture(name)).sheets, &expected);
    }
}

#[test]
fn only_what_is_shown_is_text() {
    let body = "<p><pPr><tabs><tab val='left'/></tabs></pPr><r><t>a</t></r>\
        <del><r><tab/><delText>gone</delText></r></del><ins><r><t>b</t></r></ins>\
        <moveFrom><r><t>moved</t></r></moveFrom><r><rPr><vanish/></rPr><t>hidden</t></r>\
        <r><fldChar fldCharType='begin'/><instrText>PAGE</instrText><t>code</t>\
        <fldChar fldCharType='separate'/><t>c</t><fldChar fldCharType='end'/></r>\
        <r><ruby><rt><r><t>ねこ</t></r></rt><rubyBase><r><t>猫</t></r></rubyBase></ruby></r>\
        <r><sym font='Wingdings' char='F0E0'/><t>d</t></r></p>\
        <p><r><Choice><p><r><t>box</t></r></p></Choice>\
        <Fallback><p><r><t>box</t></r></p></Fallback></r></p>";
    assert_sheets(&read("", body), &[sheet(Lines, &[(1, "abc猫→d"), (2, "box")])]);
}

#[test]
fn headings_are_known_whatever_their_styles_are_called() {
    let styles = "<style styleId='berschrift1'><name val='heading 1'/></style>\
        <style styleId='a'><name val='Заголовок'/><pPr><outlineLvl val='1'/></pPr></style>\
        <style styleId='b'><name val='Mine'/><basedOn val='a'/></style>\
        <style styleId='c'><name val='toc 1'/></style>\
        <style styleId='d'><basedOn val='d'/></style>";
    let styled = |id| format!("<p><pPr><pStyle val='{id}'/></pPr><r><t>{id}</t></r></p>");
    let body = ["berschrift1", "b", "c", "d"].map(styled).concat();
    let rows = [(1, "#1 berschrift1"), (2, "#2 b"), (4, "d")];
    assert_sheets(&read(styles, &body), &[sheet(Lines, &rows)]);
}

#[test]
fn without_headings_a_short_paragraph_names_the_table_below() {
    let long = "word ".repeat(20);
    let [food, pan, prose, mesa] = ["Food", "pan", &long, "mesa"].map(paragraph);
    let body = [food, "<p/>".into(), table(&pan), prose, table(&mesa)].concat();
    let expected = [
        sheet(Lines, &[(1, "Food"), (4, &long)]),
        sheet(Grid, &[(1, "#1 Food"), (3, "pan")]),
        sheet(Grid, &[(5, "mesa")]),
    ];
    assert_sheets(&read("", &body), &expected);
}

#[test]
fn a_table_inside_a_table_is_a_sheet_of_its_own() {
    let body = table(&(paragraph("outer") + &table(&paragraph("inner"))));
    assert_sheets(&read("", &body), &[sheet(Grid, &[(1, "outer")]), sheet(Grid, &[(2, "inner")])]);
}

#[test]
fn a_term_that_ends_in_a_dash_goes_on_after_its_line_break() {
    let body = "<p><r><t>pail–</t><br/><t>a bucket</t><br/><t>mop</t></r></p>";
    assert_sheets(&read("", body), &[sheet(Lines, &[(1, "pail– a bucket"), (1, "mop")])]);
}

#[test]
fn the_lines_of_one_paragraph_do_not_come_in_twos() {
    let words = ["cat", "dog", "cow", "hen", "pig", "fox"].map(|it| format!("<t>{it}</t><br/>"));
    let file = zip(&[("word/document.xml", format!("<p><r>{}</r></p>", words.concat()))]);
    let cleaned = crate::read(&file, "a", &crate::ReadOptions::default()).unwrap().clean();
    assert_eq!(cleaned.format(), crate::Format::Cards);
}

#[test]
fn a_heading_for_each_term_makes_a_glossary() {
    let terms = ["atom", "ion", "mole", "acid"];
    let meaning = |term: &str| format!("what a chemist means by {term}");
    let entry = |term| {
        let heading = format!("<p><pPr><outlineLvl val='1'/></pPr><r><t>{term}</t></r></p>");
        heading + &paragraph(&meaning(term))
    };
    let file = zip(&[("word/document.xml", &terms.map(entry).concat())]);
    let cleaned = crate::read(&file, "deck", &crate::ReadOptions::default()).unwrap().clean();
    let labels = cleaned.deck().cards().iter().map(|card| card.label.as_str().to_owned());
    assert_eq!(Vec::from_iter(labels), terms.map(|it| [it.to_owned(), meaning(it)]).concat());
}
