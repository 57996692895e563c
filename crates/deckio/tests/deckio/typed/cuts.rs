//! Where a line is cut, if it has too many separators or none.

use crate::support::*;
use crate::vocabulary::*;

#[test]
fn a_space_is_cut_where_the_spelling_changes() {
    let cleaned = clean(file("{a} {b}") + "shower cloth suihkukangas\nwheel vanha pyörä\n");
    assert_eq!(labels(&cleaned)[60..], ["shower cloth", "suihkukangas", "wheel", "vanha pyörä"]);
}

#[test]
fn a_word_is_cut_from_its_definition_but_a_sentence_is_whole() {
    let cleaned = clean(file("{a} a kind of {b}"));
    assert_eq!(labels(&cleaned)[..2], ["horse", "a kind of hevonen"]);
    assert_eq!(labels(&clean(file("The {a} is here"))), [""; 0]);
}

#[test]
fn a_part_of_speech_or_a_pronunciation_may_part_the_sides() {
    for (entry, first) in [
        ("{a} (noun) {b}", ["horse (noun)", "hevonen"]),
        ("{a} [ˈ{n}] {b}", ["horse [ˈ1]", "hevonen"]),
        ("{a} /ə/ {b}", ["horse", "hevonen"]),
        ("{a} n. {b}", ["horse", "n. hevonen"]),
    ] {
        assert_eq!(labels(&clean(file(entry)))[..2], first);
    }
}

#[test]
fn a_sentence_with_a_gloss_is_not_cut() {
    let sentence = "We set out to find a way(方法) of doing all this by hand";
    let cleaned = clean(format!("cat 猫\ndog 狗\nfish 鱼\n{sentence}"));
    assert_eq!(cleaned.removed()[0].text(), sentence);
}

#[test]
fn terms_of_two_words_are_not_cut_by_their_capitals() {
    let term = |(number, [one, other]): (usize, [&str; 2])| match number % 3 {
        0 => format!("{} {other}\n", one.to_uppercase()),
        1 => format!("{} {one}\n", other.to_uppercase()),
        _ => format!("{} of {other}\n", one.to_uppercase()),
    };
    let terms: String = pairs().enumerate().map(term).collect();
    assert_has(&notes(&clean(terms)), "this seems to be a word list");
}

#[test]
fn a_change_of_script_is_not_cut_inside_brackets() {
    let cleaned = clean("abs(x) 绝对值\nround(x [,n]) 四舍五入\nsqrt(x) 平方根\nlen(s) 长度\n");
    assert_eq!(labels(&cleaned)[2..4], ["round(x [,n])", "四舍五入"]);
}

#[test]
fn a_part_of_speech_is_no_front() {
    let notes =
        assert_gives_all(&file_by(|it| if it == 9 { "{a}: {b}\nadj: uninen" } else { "{a}: {b}" }));
    assert_has(&notes, "left out what follows `adj`, which is no front, on line 10");
}

#[test]
fn the_semicolon_of_an_entity_parts_no_cells() {
    let cleaned = clean(file("{a};{b}") + "old wheel;vanha&nbsp;<b>pyörä</b>\n");
    assert_eq!(labels(&cleaned)[60..], ["old wheel", "vanha pyörä"]);
}

#[test]
fn a_separator_inside_brackets_is_punctuation() {
    for separator in [" - ", ",", ", ", ";", ": ", " = "] {
        let file =
            "cat|gato\ndog|perro\ngo (went|gone (pp))|ir\nsad :(|triste (muy|algo)\nfish|pez";
        let pairs =
            "pairs: cat/gato/dog/perro/go (went|gone (pp))/ir/sad :(/triste (muy|algo)/fish/pez";
        assert_eq!(outline(&clean(file.replace('|', separator))), pairs.replace('|', separator));
    }
}

#[test]
fn a_line_with_too_many_separators_is_cut_where_its_script_changes() {
    for separator in [" - ", ",", ", ", ";"] {
        let file = "cat|кот\ndog|пёс\nshop|store|магазин\nbird|птица\nfish|рыба\nhouse|дом";
        let pairs = "pairs: cat/кот/dog/пёс/shop|store/магазин/bird/птица/fish/рыба/house/дом";
        assert_eq!(outline(&clean(file.replace('|', separator))), pairs.replace('|', separator));
    }
    let file = "Unit,English,Russian\n1,cat,кот\n1,dog,пёс\n1,shop,store,магазин\n2,bird,птица\n2,fish,рыба";
    assert_eq!(labels(&clean(file))[4..6], ["shop,store", "магазин"]);
    // A remark in another script says nothing, in a list whose sides share one.
    let file = "cat - chat\ndog - chien\nbird - oiseau - птица\nfish - poisson\nhouse - maison";
    assert_eq!(labels(&clean(file))[4..6], ["bird", "oiseau - птица"]);
}

#[test]
fn a_number_before_two_words_is_a_lists_and_before_one_a_side() {
    assert_gives_all(&file("{n} {a} {b}"));
    assert_eq!(labels(&clean(file("{n} {b}")))[..4], ["1", "hevonen", "2", "silta"]);
}

#[test]
fn among_spaced_commas_one_inside_a_number_is_punctuation() {
    let lines =
        file_by(|n| if n == 9 { "{a}, {b}, I saw 20,000." } else { "{a}, {b}, I saw the {a}." });
    assert!(!assert_gives_all(&lines).contains("too many"));
}

#[test]
fn some_lines_of_two_words_may_have_capitals() {
    let file = "Apple Alma\nLove Szeretet\nCat Macska\nDog Kutya\nhole lyuk\ndoor ajtó\ndesk asztal\nbed ágy";
    assert_eq!(labels(&clean(file)), file.split_whitespace().collect::<Vec<_>>());
}

#[test]
fn an_extra_bar_before_the_other_script_belongs_to_the_front() {
    let file = "water | 水\nfire | 火\ntree | 木\nhill | the hill | 山\nriver | 川\nrain | 雨";
    assert_eq!(labels(&clean(file))[6..8], ["hill | the hill", "山"]);
}

#[test]
fn a_separator_inside_a_remark_parts_no_pair() {
    for remark in ["Owl (plural: owls)", "Owl （plural: owls）", "Owl [plural: owls]"] {
        assert_gives_all(&(file("{a}: {b}") + remark));
    }
    let levelled = clean(file("{a} (noun) {b} (level: 1)"));
    assert_eq!(labels(&levelled)[..2], ["horse (noun)", "hevonen (level: 1)"]);
    assert_eq!(labels(&clean(file("({a} - {b})"))).len(), 60);
}

#[test]
fn a_remark_is_whole_though_its_script_changes() {
    let cleaned = clean("cloud 云\nwhip (v 鞭打)\ngo (went 过去式) 去\nmulti (词头)多\nrain 雨\n");
    assert_eq!(
        outline(&cleaned),
        "pairs: cloud/云/whip/(v 鞭打)/go (went 过去式)/去/multi/(词头)多/rain/雨"
    );
}
