//! Which columns, rows and tables of a long list hold its pairs.

use crate::support::*;
use crate::vocabulary::*;

#[test]
fn names_are_known_in_other_languages_and_forms() {
    for header in [
        "angol,finn",
        "kelimeler,anlamlar",
        "po angielsku,po fińsku",
        "en-GB,fi-FI",
        "src,tgt",
        "word,suomeksi",
        "wort,uebersetzung",
    ] {
        assert_gives_all(&format!("{header}\n{}", file("{a},{b}")));
    }
}

#[test]
fn a_first_pair_that_looks_like_names_is_dealt() {
    assert_eq!(labels(&clean(format!("word,sana\n{}", file("{a},{b}"))))[0], "word");
    assert_eq!(labels(&clean(format!("Italia,Rooma\n{}", file("X{a},Y{b}"))))[0], "Italia");
}

#[test]
fn dates_labels_and_forms_are_not_sides() {
    for entry in ["{n}/06/12,{a},{b}", "Book 2 Unit {n},{a},{b}", "{a},{a}s,{b}"] {
        assert_gives_all(&file(entry));
    }
    assert_gives_all(&format!(",Page,Translation,Remark\n{}", file("{a},{n},{b},see {n} and on")));
}

fn document(other_table: &str) -> String {
    format!("# Words\n\n|Word|Meaning|\n|-|-|\n{}\n# More\n\n{other_table}", file("|{a}|{b}|"))
}

#[test]
fn a_short_table_with_the_usual_header_is_kept() {
    let cleaned = clean(document("|Word|Meaning|\n|-|-|\n|sauna|sauna|\n|taksi|taksi|\n"));
    assert_eq!(labels(&cleaned)[60..], ["sauna", "sauna", "taksi", "taksi"]);
}

#[test]
fn a_table_may_be_numbered_further_than_it_is_filled() {
    let empty: String = (31..200).map(|number| format!("|{number}|||\n")).collect();
    assert_gives_all(&format!("||||\n|-|-|-|\n{}{empty}", file("|{n}|{a}|{b}|")));
}

#[test]
fn rows_that_repeat_in_a_long_csv_file_are_still_pairs() {
    let file = file("{a},{b}").repeat(2) + "owl,pöllö\n";
    let cleaned = memo_deckio::read(file.as_bytes(), "a.csv", &options(|_| {})).unwrap().clean();
    assert_eq!(labels(&cleaned)[..2], ["horse", "hevonen"]);
}

#[test]
fn a_row_of_titles_may_be_wider_than_the_pairs() {
    assert_gives_all(&format!(
        "at home;at work;on the road;in town;out;away;abroad\n{}",
        file("{a};{b};1")
    ));
}

#[test]
fn one_last_column_is_no_second_table() {
    assert_gives_all(&format!("word,level,word\n{}", file("{a},B1,{b}")));
}

#[test]
fn four_usual_names_make_a_header_of_a_wide_row() {
    let rows = file("book,1,7,x,y,z,sg,{a},{b}");
    assert_gives_all(&format!(
        "source,lesson,page,gaṇa,upasagga,dhātu,vacana,pada,english\n{rows}"
    ));
}

#[test]
fn a_row_that_shares_only_a_remark_with_the_header_is_dealt() {
    let rows = file("Part,{a},{b},noun");
    let cleaned = clean(format!("Part,English,Finnish,Type\n{rows}Part,list,luettelo,noun\n"));
    assert_eq!(labels(&cleaned)[60..], ["list", "luettelo"]);
}

#[test]
fn a_name_that_every_row_holds_makes_no_header() {
    let rows = pairs().map(|[front, back]| format!("to {front};{front}ed;{back}\n"));
    let mut rows: Vec<String> = rows.collect();
    rows.sort();
    assert_eq!(
        labels(&clean(format!("to be;was;olla\n{}", rows.concat())))[..2],
        ["to be", "olla"]
    );
}

#[test]
fn a_side_may_hold_more_numerals_than_words() {
    let file = "french,japanese,hiragana\nhaut,上,うえ\nbas,下,した\ngauche,左,ひだり\ndroite,右,みぎ\n\
        1,一,いち\n2,二,に\n3,三,さん\n4,四,よん\n5,五,ご";
    assert_eq!(labels(&clean(file))[..2], ["haut", "上"]);
}

#[test]
fn only_the_first_of_two_tables_may_number_its_rows() {
    let entry = |n| if n % 2 == 1 { "{n},{a},{b},," } else { "{a},{b}" };
    assert_gives_all(&format!(
        "No.,Word,Meaning,,Word,Meaning\n{}",
        file_by(entry).replace(",,\n", ",,")
    ));
}

#[test]
fn a_column_that_every_row_has_a_cell_for_is_no_overflow() {
    let entry = |n| if n % 5 == 0 { "{a};{b};see page {n}" } else { "{a};{b};" };
    assert_eq!(assert_gives_all(&file_by(entry)).lines().count(), 1);
}

#[test]
fn traditional_characters_are_not_the_meaning_of_simplified_ones() {
    let table = "ID,Chinese,Trad.,Definition\n1,找,找,to look for\n2,这儿,這兒,here\n3,楼,樓,building\n\
                 4,几,幾,several\n5,电话,電話,telephone\n6,住,住,to live\n";
    assert_eq!(labels(&clean(table))[..4], ["找", "to look for", "这儿", "here"]);
}
