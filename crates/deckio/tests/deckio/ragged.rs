//! Lists in which some rows skip the column between a term and its meaning.

use crate::support::*;
use crate::vocabulary::*;

#[test]
fn the_last_cell_of_a_short_row_is_its_meaning() {
    for aside in ["n.", "[kæt]"] {
        for separator in [" - ", ": ", "\t", "\t\t", ";", ",", "   "] {
            let long = ["{a}", aside, "{b}"].join(separator);
            let short = ["{a}", "{b}"].join(separator);
            let notes = assert_gives_all(&file_by(|n| if n % 10 == 0 { &short } else { &long }));
            assert_has(&notes, "so `cheese` is dealt with `juusto`");
        }
    }
}

#[test]
fn a_table_may_have_more_short_rows_than_long_ones() {
    for every in [2, 3, 8] {
        assert_gives_all(&file_by(|n| if n % every == 0 { "{a}\tn.\t{b}" } else { "{a}\t{b}" }));
    }
}

#[test]
fn an_unknown_aside_among_the_known_ones_is_no_meaning() {
    assert_gives_all(&file_by(|n| match n {
        7 => "{a},phrasal verb,{b}",
        8 => "{a},,{b}",
        _ if n % 5 == 0 => "{a},{b}",
        _ => "{a},noun,{b}",
    }));
}

const JAPANESE: &str = "名前\tなまえ\tnama\n私\tsaya\nあなた\tkamu\nミルク\tsusu\n韓国\tかんこく\tkorea\n魚\tさかな\tikan\n";

#[test]
fn a_reading_is_passed_over_where_only_the_kanji_have_one() {
    assert_eq!(
        outline(&clean(JAPANESE)),
        "pairs: 名前/nama/私/saya/あなた/kamu/ミルク/susu/韓国/korea/魚/ikan"
    );
}

#[test]
fn the_remedy_keeps_each_cell_in_its_column() {
    assert_has(&notes(&clean(JAPANESE)), "--columns 1,3");
    let chosen = options(|it| it.columns = Some("1,3".parse().unwrap()));
    assert_eq!(outline(&clean_with(JAPANESE, &chosen)), "pairs: 名前/nama/韓国/korea/魚/ikan");
}

#[test]
fn a_meaning_with_a_remark_after_it_is_no_aside() {
    for (list, first) in [
        (
            "cat\tねこ\tpet\nbird\tとり\tpet\nfish\tさかな\tfood\ndog\t犬\nrain\t雨\nsea\t海\n",
            ["cat", "ねこ"],
        ),
        (
            "你好\tこんにちは\t白天\n电视\tテレビ\t名词\n面包\tパン\t食物\n狗\t犬\n下雨\t雨\n大海\t海\n",
            ["你好", "こんにちは"],
        ),
    ] {
        assert_eq!(labels(&clean(list))[..2], first);
    }
}

#[test]
fn titles_and_rows_with_no_meaning_yet_are_not_dealt() {
    for rest in [
        "Unit 1,Animals\nUnit 2,Verbs\nUnit 3,Food\n",
        "cow,noun\nrun,verb\nred,adj\nup,adv\n",
        &"go on,phrasal verb\n".repeat(5),
    ] {
        assert_gives_all(&(file("{a},noun,{b}") + rest));
    }
}

#[test]
fn tabs_that_were_typed_by_eye_keep_no_columns() {
    let rows: Vec<_> = [4, 4, 4, 4, 4, 4, 3, 5, 6, 7, 4, 4]
        .into_iter()
        .enumerate()
        .map(|(index, tabs)| {
            let remark = if index < 3 { "\t".repeat(index + 1) + "rare" } else { String::new() };
            format!("{{a}}{}{{b}}{remark}", "\t".repeat(tabs))
        })
        .collect();
    let notes = assert_gives_all(&file_by(|n| &rows[(n - 1) % rows.len()]));
    assert_has(&notes, "`rare`, on line 1, is past the second side and is left out");
}

#[test]
fn a_sparse_table_keeps_its_columns() {
    assert_gives_all(&file_by(|n| match n % 8 {
        1 => "{a}\t{n}\t\t\t{b}",
        2 => "{a}\t\tn.\t\t{b}",
        3 => "{a}\t\t\t[kæt]\t{b}",
        4 => "{a}\t\t\t\t{b}",
        _ => "{a}\t\t\t\t{b}\tI like the {a}.",
    }));
}

#[test]
fn a_column_that_is_named_as_a_side_is_never_skipped() {
    let cleaned = clean(
        "Spanish,English,Note\ncaballo,horse,\npuente,bridge,\ncamisa,shirt,\nverbo,verb,action word\n\
         sustantivo,noun,naming word\nadjetivo,adjective,describing word\n",
    );
    assert_eq!(labels(&cleaned)[6..8], ["verbo", "verb"]);
}
