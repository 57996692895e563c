//! What is said about a workbook, whose sheets each count their lines from 1.

use crate::support::*;

/// An ods file of named sheets, each written as CSV.
pub(crate) fn workbook(sheets: &[(&str, &str)]) -> Vec<u8> {
    let cell = |text| format!("<table-cell><p>{text}</p></table-cell>");
    let row = |line: &str| {
        let cells: String = line.split(',').map(str::to_owned).map(cell).collect();
        format!("<table-row>{cells}</table-row>")
    };
    let sheet = |(name, text): &(&str, &str)| {
        format!("<table name='{name}'>{}</table>", text.lines().map(row).collect::<String>())
    };
    let content =
        format!("<spreadsheet>{}</spreadsheet>", sheets.iter().map(sheet).collect::<String>());
    archive(&[("content.xml", &content)])
}

const FOOD: &str = "English,French\nbread,pain\nmilk,lait\negg,\nloaf,pain\ncheese,fromage";
const BODY: &str = "English,French\nhand,main\npain,douleur\nfoot,pied\nnose,nez\nleg,";

#[test]
fn a_line_is_given_with_its_sheet() {
    let cleaned = clean(workbook(&[("Food", FOOD), ("Body", BODY)]));
    assert_eq!(
        cleaned.summary().unwrap(),
        "removed 2 odd cards: `egg` (line 4 of `Food`) and `leg` (line 6 of `Body`)"
    );
    assert_eq!(cleaned.removed().iter().map(|it| it.place().line).collect::<Vec<_>>(), [4, 6]);
    assert_has(&notes(&cleaned), "on lines 2, 5 of `Food` and 3 of `Body`, so");
}

#[test]
fn the_only_sheet_is_not_named() {
    let cleaned = clean(workbook(&[("Food", FOOD)]));
    assert_eq!(cleaned.summary().unwrap(), "removed 1 odd card: `egg` (line 4)");
    assert_has(&notes(&cleaned), "on lines 2 and 5, so");
}

#[test]
fn the_sheet_is_named_when_only_it_is_chosen() {
    let file = workbook(&[("Food", FOOD), ("Body", BODY)]);
    let cleaned = clean_with(file, &options(|it| it.only = vec!["Body".into()]));
    assert_eq!(cleaned.summary().unwrap(), "removed 1 odd card: `leg` (line 6 of `Body`)");
}

#[test]
fn an_error_and_a_removed_card_name_their_sheet() {
    let cleaned = clean(workbook(&[("Food", FOOD), ("Body", BODY)]));
    let sheets: Vec<_> = cleaned.removed().iter().map(|it| it.place().sheet.as_deref()).collect();
    assert_eq!(sheets, [Some("Food"), Some("Body")]);
    assert_eq!(clean(workbook(&[("Food", FOOD), ("Empty", "")])).removed()[0].place().sheet, None);

    let long = format!("B\nB\n{}", "x".repeat(201));
    assert_has(&refusal(workbook(&[("One", "A\nA"), ("Two", &long)])), "deck: line 3 of `Two`: ");
    assert_has(&refusal(workbook(&[("Two", &long)])), "deck: line 3: ");
}
