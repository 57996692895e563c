//! Lists as people type them, or copy them from a dictionary or a program.

use crate::support::*;
use crate::vocabulary::*;

#[test]
fn a_list_may_change_its_separator() {
    let mixed = file_by(|number| if number > 24 { "{a} = {b}" } else { "{a} - {b}" });
    assert_has(&assert_gives_all(&mixed), "split at dashes, or at `=` where a line has none");
}

#[test]
fn two_names_for_one_separator_raise_no_doubt() {
    assert_eq!(assert_gives_all(&file("{a} – {b}")).lines().count(), 1);
}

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
fn what_stands_round_every_cell_comes_off() {
    for entry in [
        "'{a}','{b}'",
        "(\"{a}\", \"{b}\"),",
        "\"{a}\": \"{b}\",",
        "\"{a}\" - \"{b}\"",
        "\"{a};{b}\"",
        "{a}\t['{b}']",
        "{n} {a} - {b}",
        "{n},\"{a} - {b}\"",
        "✅ {a} = {b};",
        "•{a}: {b}",
        "[[{a}]] - {b}",
        "{a} | Meaning: {b}",
        "| {a} | {b} |\n+-----+-----+",
        "{a} [{b}]",
        "{a}（{b}）",
        "{a}$$${b}",
    ] {
        assert_gives_all(&file(entry));
    }
    assert_gives_all(&file_by(|number| if number < 9 { "- {a}: {b}" } else { "{a}: {b}" }));
}

#[test]
fn what_every_label_means_stays() {
    for entry in ["to {a}\t¿{b}?", "-a{n}\t{b}ing", "[x] {a}\t{b} (m)", "{n} o'clock\tkello {n}"] {
        let file = file(entry);
        assert_eq!(labels(&clean(&file)), file.trim_end().split(['\t', '\n']).collect::<Vec<_>>());
    }
}

#[test]
fn a_title_that_holds_the_separator_is_no_pair() {
    for (title, entry) in [
        ("Unit {n} - Food", "{a} - {b}"),
        ("Lesson {n},Food", "{a},{b}"),
        ("## Food: more", "{a}: {b}"),
        ("// food; more", "{a};{b}"),
        ("[Food = more]", "{a} = {b}"),
        ("Topic: Food", "{a}: {b}"),
        ("2024-03-{n}", "{a}-{b}"),
    ] {
        let titled = format!("{title}\n{entry}");
        assert_gives_all(&file_by(|number| if number % 10 == 1 { &titled } else { entry }));
    }
    let cleaned = clean(file("{a} - {b}") + "Unit 3 - jakso 3\n");
    assert_eq!(labels(&cleaned)[60..], ["Unit 3", "jakso 3"]);
}

#[test]
fn a_title_is_a_topic() {
    let file = format!("Lesson 1: All\n{}Lesson 2: Pets\ncat: kissa\n", file("{a}: {b}"));
    let cleaned = clean_with(file, &options(|it| it.only = vec!["lesson 2".into()]));
    assert_eq!(labels(&cleaned), ["cat", "kissa"]);
}

#[test]
fn a_placeholder_is_no_side() {
    assert_gives_all(&(file("{a},{b}") + "cat,NA\ndog,NA\nfox,NA\n"));
    let cleaned = clean(file("{a},{b}") + "cat,nan\ndog,nan\nfox,nan\nNaN,epäluku\n");
    assert_eq!(labels(&cleaned)[60..], ["NaN", "epäluku"]);
    assert_eq!(
        cleaned.removed().iter().map(|it| it.text()).collect::<Vec<_>>(),
        ["cat", "dog", "fox"]
    );
}

#[test]
fn a_sentence_with_a_gloss_is_not_cut() {
    let sentence = "We set out to find a way(方法) of doing all this by hand";
    let cleaned = clean(format!("cat 猫\ndog 狗\nfish 鱼\n{sentence}"));
    assert_eq!(cleaned.removed()[0].text(), sentence);
}

#[test]
fn a_pair_that_may_be_prose_gets_a_doubt() {
    let prose = "These are the words that we will need for the test on Friday morning - learn them";
    let doubt = "with `learn them`, on line 31, which is unlike most pairs";
    assert_has(&notes(&clean(file("{a} - {b}") + prose)), doubt);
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
fn an_escaped_line_break_is_a_space_unless_the_list_is_about_escapes() {
    assert_eq!(labels(&clean(file("{a},n. {b}\\nv. {b}ta")))[1], "n. hevonen v. hevonenta");
    assert_eq!(labels(&clean(file("{a},\\nu \\{b}")))[1], "\\nu \\hevonen");
}

#[test]
fn a_separator_may_also_be_part_of_a_run() {
    assert_gives_all(&file("{a}|{b}|/ə{n}/|-|http://x?a=1&b=2"));
}

#[test]
fn a_document_s_introduction_is_left_out() {
    let file = format!("# Words\n\nNote: learn these.\n\n## Week 1\n{}", file("**{a}**: {b}\n"));
    let notes = assert_named_gives_all("words.md", &file);
    assert_has(&notes, "left out the text about the list, on line 3");
}

#[test]
fn an_arrow_among_equals_signs_is_one_more() {
    assert_gives_all(&file_by(|number| if number == 5 { "{a} => {b}" } else { "{a} = {b}" }));
}

#[test]
fn a_start_that_every_term_shares_stays() {
    for entry in [
        "-{a}\t{b}",
        "--{a}\t{b}",
        "> {n}x\t{b}",
        "std::{a}\t{b}",
        "E. {a}\t{b}",
        "{a}\tx={b}",
        "={a}()\t{b}",
        "\\n{a}\t{b}",
        "{n} {a}\t{n}000 {b}",
        "{n}. Mai\tMay {n}",
    ] {
        let file = file(entry);
        assert_eq!(labels(&clean(&file)), file.trim_end().split(['\t', '\n']).collect::<Vec<_>>());
    }
}

#[test]
fn a_bare_number_comes_off_with_a_doubt() {
    let file = file("{n} {a},{b}");
    assert_has(&assert_gives_all(&file), "numbers such as that of `1 horse` count on");
    let kept = clean_with(&file, &options(|it| it.strip_markup = Some(false)));
    assert_eq!(labels(&kept)[0], "1 horse");
}

#[test]
fn a_term_is_no_title_or_caption_for_looking_like_one() {
    let cleaned = clean(file("{a} = {b}") + "Chapter 11 = konkurssi\n");
    assert_eq!(labels(&cleaned)[60..], ["Chapter 11", "konkurssi"]);
    let meanings = "get = saada\nget = hakea\nget = tulla\nget = tajuta\nget = hankkia\n";
    assert_eq!(labels(&clean(format!("{meanings}go = mennä\nsee = nähdä"))).len(), 14);
}

#[test]
fn signs_and_their_names_are_not_markdown() {
    let cleaned = clean("- = hyphen\n# = hash\n+ = plus\n& = and");
    assert_eq!(labels(&cleaned), ["-", "hyphen", "#", "hash", "+", "plus", "&", "and"]);
}

#[test]
fn a_line_may_hold_several_pairs() {
    let all: Vec<String> = pairs().map(|[front, back]| format!("{front} = {back}")).collect();
    for (count, gap) in [(2, "\t\t"), (2, ","), (3, "; "), (3, "     ")] {
        let lines: Vec<String> = all.chunks(count).map(|line| line.join(gap)).collect();
        assert_has(&assert_gives_all(&lines.join("\n")), "each line is read as several pairs");
    }
}

#[test]
fn two_forms_on_each_side_are_one_pair() {
    let cleaned = clean(file("{a} - {a}s\t{b} - {b}t"));
    assert_eq!(labels(&cleaned)[..2], ["horse - horses", "hevonen - hevonent"]);
}

#[test]
fn what_a_list_says_about_itself_is_left_out() {
    let list = file("{a}: {b}");
    let credited = format!("Title: Week one\nAuthor: Class 4\n\n{list}Total: 30 words\n");
    assert_has(
        &assert_gives_all(&credited),
        "left out the text about the list, on lines 1, 2 and 34",
    );
    let words = clean(format!("title: otsikko\nauthor: kirjailija\n{list}total: summa\n"));
    assert_eq!(labels(&words).len(), 66);
}

#[test]
fn a_count_above_alternating_lines_keeps_them_in_step() {
    assert_gives_all(&format!("30\n{}", file("{a}\n{b}")));
}

#[test]
fn a_markdown_table_may_start_with_a_pair() {
    let table = file("| {a} | {b} |").replacen('\n', "\n|---|---|\n", 1);
    assert_has(&assert_gives_all(&table), "`horse, hevonen`, on line 1, may be a header");
    assert_gives_all(&format!("| sana | what it says |\n|---|---|\n{}", file("| {a} | {b} |")));
}

#[test]
fn folded_markdown_has_its_front_in_the_summary() {
    for entry in [
        "<details><summary>{a}</summary>{b}</details>\n",
        "<details>\n<summary><b>{a}</b></summary>\n\n{b}\n\n</details>\n",
    ] {
        assert_named_gives_all("deck.md", &format!("# Cards\n\n{}", file(entry)));
    }
}

#[test]
fn preformatted_html_in_markdown_is_text() {
    assert_named_gives_all("deck.md", &format!("# Words\n{}", file("* <pre>{a} - {b}</pre>")));
}

#[test]
fn a_title_that_splits_is_known_by_its_colon() {
    assert_gives_all(&file_by(|it| if it == 9 { "Food - fruit:\n{a} - {b}" } else { "{a} - {b}" }));
}

#[test]
fn hyphens_part_a_long_list_that_has_examples() {
    let list = file_by(|it| if it % 7 < 3 { "{a}-{b}" } else { "{a}- {b}\nan example with {a}" });
    assert_eq!(
        labels(&clean(list.clone() + &list.to_uppercase().replace('-', "S-")))[..2],
        ["horse", "hevonen"]
    );
}

#[test]
fn tags_are_no_separator() {
    assert_eq!(labels(&clean(file("<q>{a}</q><a>{b}</a>"))), [""; 0]);
}

#[test]
fn the_tags_round_latex_come_off() {
    assert_gives_all(&file("[latex]{a}[/latex]\t[$]{b}[/$]"));
}

#[test]
fn a_change_of_script_is_not_cut_inside_brackets() {
    let cleaned = clean("abs(x) 绝对值\nround(x [,n]) 四舍五入\nsqrt(x) 平方根\nlen(s) 长度\n");
    assert_eq!(labels(&cleaned)[2..4], ["round(x [,n])", "四舍五入"]);
}

#[test]
fn arrows_below_whole_pairs_are_examples() {
    let notes = assert_gives_all(&file_by(|it| match it % 4 {
        0 => "{a}: {b}\n→ One {a}.\n→ [plural]: Two {a}s.\n",
        _ => "{a}: {b}\n→ The {a}.",
    }));
    assert_has(&notes, "left out the lines with an arrow, from line 2");
    assert_gives_all(&file("{a}\n→ {b}"));
}

#[test]
fn a_number_may_follow_a_bullet() {
    assert_gives_all(&file("✅ [{n}]. {a} – {b}"));
}

#[test]
fn a_western_list_may_have_lines_in_utf8() {
    let cleaned = clean(b"B\xC3\xA4ckerei,bakery\nFr\xFChst\xFCck,breakfast\nGep\xE4ck,baggage\nf\xFCnf,five\nK\xE4se,cheese\n");
    assert_eq!(labels(&cleaned)[..4], ["Bäckerei", "bakery", "Frühstück", "breakfast"]);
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
fn a_quote_before_every_term_comes_off() {
    assert_gives_all(&file("‘{a}    {b}"));
}

#[test]
fn a_wide_colon_outweighs_a_wide_semicolon() {
    let list = file_by(|it| if it > 1 { "{a}：{b}；{b}t" } else { "{a}；{b}" });
    assert_eq!(labels(&clean(list))[..2], ["bridge", "silta；siltat"]);
}

#[test]
fn two_stray_quotes_far_apart_swallow_nothing() {
    let rows: String = (0..300).map(|number| format!("word {number},sana {number}\n")).collect();
    assert_eq!(labels(&clean(format!("cat,kissa\ndog,\"koira\n{rows}owl,pöllö\"\n"))).len(), 606);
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
fn a_line_whose_commas_could_each_part_it_is_doubted() {
    let with = |line: &str| clean(format!("cat, gato\ndog, perro\n{line}\nfish, pez\nbird, ave"));
    assert_has(
        &notes(&with("to go, to walk, ir")),
        "`to go, to walk, ir`, on line 3, has too many commas",
    );
    for (line, front) in
        [("\"go, walk\", ir", "go, walk"), ("go [went, gone], ir", "go [went, gone]")]
    {
        let cleaned = with(line);
        assert_eq!(labels(&cleaned)[4..6], [front, "ir"]);
        assert_eq!(cleaned.notes().len(), 1);
    }
}

#[test]
fn a_number_before_two_words_is_a_lists_and_before_one_a_side() {
    assert_gives_all(&file("{n} {a} {b}"));
    assert_eq!(labels(&clean(file("{n} {b}")))[..4], ["1", "hevonen", "2", "silta"]);
}

#[test]
fn a_colon_before_a_quoted_side_needs_no_space() {
    let file = "kat: cat\nhond: dog\nvis: fish\nlift:\"lift (US: elevator)\"";
    assert_eq!(labels(&clean(file))[6..], ["lift", "lift (US: elevator)"]);
}

#[test]
fn a_long_list_whose_rows_often_repeat_is_still_pairs() {
    let once = file("{a}\t{b}");
    assert_eq!(labels(&clean(once.repeat(2)))[..4], ["horse", "hevonen", "bridge", "silta"]);
    let mixed = file_by(|n| if n % 3 == 0 { "{a} | {b}" } else { "{a} | {b}\n{a} | {b}" });
    assert_eq!(labels(&clean(mixed))[..2], ["horse", "hevonen"]);
    let deck = file("{a} | {b}").repeat(2) + "odd | one";
    assert_eq!(labels(&clean(deck))[..2], ["horse | hevonen", "bridge | silta"]);
}

#[test]
fn a_few_rows_may_have_an_example_after_a_bar() {
    let lines = file_by(|n| if n == 7 { "{a}|n.|{b}|I saw the {a}." } else { "{a}|n.|{b}" });
    assert_has(
        &assert_gives_all(&lines),
        "`I saw the flower.`, on line 7, is past the second side",
    );
}

#[test]
fn a_cell_too_many_gets_a_doubt_wherever_its_row_is() {
    let with_slip = |separator: &str, line: usize| {
        let row = |n: usize| match n {
            _ if n == line => "eye/silmä face/kasvot\n".to_owned(),
            _ => format!("word {n}/sana {n}\n"),
        };
        clean((1..=1500).map(row).collect::<String>().replace('/', separator))
    };
    for separator in ["\t", ",", ";", "|"] {
        for line in [7, 302, 1400] {
            let doubt = format!("`kasvot`, on line {line}, is past the second side");
            assert_has(&notes(&with_slip(separator, line)), &doubt);
        }
        assert_eq!(with_slip(separator, 0).notes().len(), 1);
    }
    let uneven = (1..=99).map(|n| format!("word {n}{}sana {n}\n", "\t".repeat(1 + n % 2)));
    let uneven = uneven.collect::<String>() + "eye\tsilmä face\tkasvot";
    assert_has(&notes(&clean(uneven)), "`kasvot`, on line 100, is past the second side");
}

#[test]
fn a_column_of_occasional_remarks_is_no_slip() {
    let lines = file_by(|n| if n % 7 == 3 { "{a}\t{b}\tsee page {n}" } else { "{a}\t{b}" });
    assert_eq!(assert_gives_all(&lines).lines().count(), 1);
}

#[test]
fn a_dash_may_lack_a_space_in_a_row_of_three() {
    assert_gives_all(&file_by(
        |n| if n % 9 == 0 { "{a} - /{a}/- {b}" } else { "{a} - /{a}/ - {b}" },
    ));
}

#[test]
fn a_bold_term_may_end_in_a_colon_or_not() {
    let items = file_by(|n| if n < 14 { "- **{a}:** {b}" } else { "- **{a}** {b}" });
    let notes = assert_named_gives_all("deck.md", &items);
    assert_eq!(notes.lines().count(), 1, "{notes}");
}

#[test]
fn a_numbered_entity_needs_no_semicolon() {
    all_read_as(
        "pairs: cat/small, furry/dog/big",
        &["cat,small&#44 furry\ndog,big", "cat\tsmall&#44; furry\ndog\tbig"],
    );
}

#[test]
fn a_folded_answer_has_its_question_above_it() {
    for entry in [
        "Question {n}.\n{a}\n\n<details><summary><b>Answer</b></summary>\n{b}\n</details>\n",
        "### Question {n}.\n{a}\n\n<details><summary>Answer</summary>\n<p>\n\n{b}\n\n</p>\n</details>\n",
        "## {a}\n<details>\n<summary>Show answer</summary>\n\n{b}\n\n</details>\n",
    ] {
        assert_named_gives_all("deck.md", &file(entry));
    }
}

#[test]
fn numbered_senses_belong_to_the_heading_above() {
    let file = file(
        "#### {a}\n1. n. 马{n}\n   * the {a} is here 马在这里\n2. v. 骑{n}\n   * we {a} 我们骑\n",
    );
    let cleaned = clean_named("deck.md", &file);
    assert_eq!(labels(&cleaned)[..2], ["horse", "n. 马1"]);
}

#[test]
fn lines_below_a_tag_in_markdown_are_text() {
    for entry in ["{a} - {b}", "{a} - {b}<br>"] {
        assert_named_gives_all("deck.md", &format!("# Words\n<div>\n{}</div>", file(entry)));
    }
}

#[test]
fn among_spaced_commas_one_inside_a_number_is_punctuation() {
    let lines =
        file_by(|n| if n == 9 { "{a}, {b}, I saw 20,000." } else { "{a}, {b}, I saw the {a}." });
    assert!(!assert_gives_all(&lines).contains("too many"));
}

#[test]
fn a_quote_that_became_a_control_character_is_put_back() {
    let cleaned = clean(file("{a},{b}\n") + "it\u{92}s,se\u{7}on");
    assert_eq!(labels(&cleaned)[60..], ["it’s", "se on"]);
}

#[test]
fn two_slashes_may_mark_comments() {
    let lines = file_by(|n| if n == 20 { "//old,vanha\n{a},{b}" } else { "{a},{b}" });
    let notes = assert_gives_all(&format!("//todo\n//add verbs, too\n{lines}"));
    assert_has(&notes, "on lines 1, 2 and 22");
}

#[test]
fn an_apology_or_a_row_of_errors_is_no_pair() {
    let lacking = ["x", "y", "z"].map(|it| format!("{it}{it},No definition found.\n")).concat();
    assert_gives_all(&(file("{a},{b}") + &lacking + "#VALUE!,#VALUE!\nsuffix,#NAME?\n"));
    all_read_as("pairs: least/MIN/a lost cell/#REF!", &["least,MIN\na lost cell,#REF!"]);
    all_read_as("pairs: #REF!/a lost cell/#N/A/no match", &["#REF!,a lost cell\n#N/A,no match"]);
}

#[test]
fn two_language_codes_are_a_header() {
    assert_gives_all(&format!("en, fi\n{}", file("{a}, {b}")));
}

#[test]
fn a_hash_may_stand_before_a_list_s_number() {
    assert_gives_all(&file("#{n} {a}\t{b}"));
}

#[test]
fn a_list_s_number_may_touch_its_word() {
    assert_gives_all(&file("{n}{a}\t{b}"));
    assert_eq!(labels(&clean(file("{n}th\t{b}")))[..2], ["1th", "hevonen"]);
}

#[test]
fn a_star_may_be_the_separator() {
    for entry in ["{a}*{b}", "{a} * {b}"] {
        assert_has(&assert_gives_all(&file(entry)), "which may be part of the words");
    }
    assert_eq!(labels(&clean(file("{a}*in {b}")))[..2], ["horse*in", "hevonen"]);
}

#[test]
fn a_stray_backslash_does_not_hide_typed_line_breaks() {
    let file = file("{a} \\n one\t{b}") + "n.\\adj. red\tpunainen";
    assert_eq!(labels(&clean(file))[0], "horse one");
}

#[test]
fn a_short_markdown_table_in_two_scripts_may_start_with_a_pair() {
    let table = "| cat | 猫 |\n|---|---|\n| dog | 狗 |\n| fish | 鱼 |";
    assert_eq!(outline(&clean(table)), "pairs: cat/猫/dog/狗/fish/鱼");
    assert_eq!(outline(&clean(table.replace("cat | 猫", "word | 意思"))), "pairs: dog/狗/fish/鱼");
}

#[test]
fn some_lines_of_two_words_may_have_capitals() {
    let file = "Apple Alma\nLove Szeretet\nCat Macska\nDog Kutya\nhole lyuk\ndoor ajtó\ndesk asztal\nbed ágy";
    assert_eq!(labels(&clean(file)), file.split_whitespace().collect::<Vec<_>>());
}

#[test]
fn titles_between_bullets_have_no_separator_of_their_own() {
    let entry = |n| if n % 8 == 2 { "\nThings (Asiat)\n\n• {a}: {b}" } else { "• {a}: {b}" };
    assert_gives_all(&file_by(entry));
}

#[test]
fn a_few_lines_that_list_words_are_not_pairs() {
    let lists =
        "horse, shirt, cheese, juusto\nbread, cloth, sheep, lammas\nchest, shore, clock, kello\n";
    assert_gives_all(&(file("{a} --> {b}") + lists));
}

#[test]
fn a_sentence_that_lacks_its_full_stop_goes_on_after_a_gap() {
    let file = file("{a} – it means {b}.\n").replace("means silta.", "means\n\nsilta or so.");
    assert_eq!(labels(&clean(file))[2..4], ["bridge", "it means silta or so."]);
}

#[test]
fn a_markdown_editor_may_escape_a_list_s_numbers() {
    assert_named_gives_all("deck.md", &file("\\{n}. {a} - {b}\n"));
}

#[test]
fn a_title_inside_a_rule_is_no_pair() {
    assert_gives_all(&(file("{a}: {b}") + "------(in all: 30 words)------"));
}

#[test]
fn a_part_of_speech_in_a_code_span_stays_apart() {
    let file = file("- {a}`n.` = {b}");
    let cleaned = clean_named("deck.md", &file);
    assert_eq!(labels(&cleaned)[..2], ["horse n.", "hevonen"]);
}

#[test]
fn the_items_of_a_short_list_may_change_to_an_equals_sign() {
    let file = "1. asset --> what is owned\n2. debt --> what is owed\n3. wage --> pay\n4. firm --> a company\n\
        5. profit = sales less cost\n6. margin = profit by sales\n7. sales = price times count";
    assert_eq!(labels(&clean(file))[8..10], ["profit", "sales less cost"]);
}

#[test]
fn a_remark_or_a_filler_in_place_of_a_meaning_gets_a_doubt() {
    let remark = notes(&clean(file("{a}\t{b}") + "thou\t[formal]"));
    assert_has(&remark, "check `thou` with `[formal]`, on line 31");
    let filler = notes(&clean(file_by(|n| if n % 4 == 0 { "{a}\tpuuttuu" } else { "{a}\t{b}" })));
    assert_has(&filler, "`puuttuu` is a side of 7 pairs, from line 4; if it stands for nothing");
}

#[test]
fn an_extra_bar_before_the_other_script_belongs_to_the_front() {
    let file = "water | 水\nfire | 火\ntree | 木\nhill | the hill | 山\nriver | 川\nrain | 雨";
    assert_eq!(labels(&clean(file))[6..8], ["hill | the hill", "山"]);
}

#[test]
fn a_formula_reads_as_text_unless_markup_is_kept() {
    let file = file("{a},{b}") + "water,$H_2O$\nhalf,\\(\\frac{1}{2}\\)\n";
    let cleaned = clean(&file);
    assert_eq!(labels(&cleaned)[60..], ["water", "H₂O", "half", "1/2"]);
    assert_reads_back(&cleaned);
    let kept = clean_with(&file, &options(|it| it.strip_markup = Some(false)));
    assert_eq!(labels(&kept)[61], "$H_2O$");
    assert_reads_back(&kept);
}

#[test]
fn a_wiki_s_link_reads_as_its_text() {
    assert_named_gives_all("deck.md", &file("- [[{a}]]: [[Finnish#Words|{b}]]"));
    let code = file("- {a}: {b}") + "- list: [[1, 2], [3]]\n- test: [[ a || b ]]\n";
    let code = code + "- item: x[[i]]\n- page: [[2024 notes]]\n";
    let code = clean_named("deck.md", &code);
    let backs: Vec<_> = labels(&code).into_iter().skip(61).step_by(2).collect();
    assert_eq!(backs, ["[[1, 2], [3]]", "[[ a || b ]]", "x[[i]]", "2024 notes"]);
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
fn colons_that_end_captions_are_no_separator() {
    assert_gives_all(&file("Eng: {a}||Fin: {b}"));
}

#[test]
fn brackets_on_different_sides_hide_no_separator() {
    for (separator, front, back) in [
        (" = ", "sad :(", "surullinen :)"),
        (": ", "sad :(", "surullinen :)"),
        (" - ", "owl (a bird", "pöllö lintu)"),
        (": ", "from [0, 1[", "väli ]0, 1]"),
    ] {
        let list = file(&format!("{{a}}{separator}{{b}}")) + front + separator + back;
        assert_eq!(labels(&clean(list))[60..], [front, back]);
    }
}

#[test]
fn tex_that_stays_is_doubted() {
    let cleaned = clean(file("{a},{b}") + "root,$\\sqrt{2}$\n");
    assert_eq!(labels(&cleaned)[61], r"$\sqrt{2}$");
    assert_has(&notes(&cleaned), "a card cannot draw TeX");
}

#[test]
fn markdown_leaves_a_formula_s_stars_and_escapes() {
    let list = file("- {a}: {b}") + "- product: $a*b^2*c$\n- set: $\\{x_1\\}$\n";
    assert_eq!(labels(&clean_named("deck.md", &list))[60..], ["product", "a*b²*c", "set", "{x₁}"]);
}

#[test]
fn emphasis_comes_off_words_inside_a_cell() {
    let back = |text: &str| labels(&clean(file("{a}\t{b}") + "owl\t" + text))[61].to_owned();
    assert_eq!(back("a *wise* bird (`Strix`), ==rare=="), "a wise bird (Strix), rare");
    for text in ["Lehrer*innen, Schüler*innen", "a*b*c", "2 * x * y", "it`s, he`s", "*.c, *.h"] {
        assert_eq!(back(text), text);
    }
}

#[test]
fn wide_punctuation_between_meanings_is_no_separator() {
    for mark in ["；", "，", "、"] {
        let entries = ["{a} / kæt / 猫{n}", "{a} /kæt/ 猫{n}", "{a} 猫{n}"];
        let entries = entries.map(|it| format!("{it}{mark}意思"));
        let cleaned = clean(file_by(|number| &entries[number % 3]) + "owl\nfox\n");
        let backs: Vec<_> = labels(&cleaned).into_iter().skip(1).step_by(2).collect();
        assert_eq!(backs.len(), 30);
        for (back, number) in backs.iter().zip(1..) {
            assert!(back.ends_with(&format!("猫{number}{mark}意思")), "{back}");
        }
        assert_eq!(labels(&clean(file(&format!("{{a}}{mark}猫{{n}}"))))[..2], ["horse", "猫1"]);
    }
}

#[test]
fn a_sign_in_place_of_a_word_is_doubted() {
    for (row, doubt) in [("owl,?", "`owl` with `?`"), ("...,pöllö", "`...` with `pöllö`")] {
        let cleaned = clean(file("{a},{b}") + row);
        assert_has(&notes(&cleaned), &format!("check {doubt}, on line 31"));
        assert_eq!(labels(&cleaned).len(), 62);
    }
    let two = clean(file("{a},{b}") + "owl,?\nfox,kettu\nhen,—\n");
    assert_has(&notes(&two), "on line 31, which is unlike most pairs; likewise line 33");
    let signs = clean(file("{a},{b}") + "question mark,?\nexclamation mark,!\n");
    assert_eq!(notes(&signs).lines().count(), 1);
}

#[test]
fn a_formula_is_taught_as_it_was_meant() {
    all_read_as(
        r"pairs: $\alpha$/α/\(\beta\)/β/Hotel/Hotel",
        &["$\\alpha$,α\n\\(\\beta\\),β\n<b>Hotel</b>,Hotel"],
    );
    all_read_as(
        "pairs: circle/πr²/square/a²/rectangle/ab/line/y = mx + b",
        &["circle,$\\pi r^2$\nsquare,$a^2$\nrectangle,$ab$\nline,$y = mx + b$"],
    );
}

#[test]
fn a_sign_between_the_sides_outranks_their_own_punctuation() {
    for (entry, first) in [
        ("конь {n} (n)#{a} (n)", ["конь 1 (n)", "horse (n)"]),
        ("{a} (명):말 {n}", ["horse (명)", "말 1"]),
        ("{a}=～を{n}", ["horse", "～を1"]),
        ("{a} ({b}, {b}t)", ["horse", "hevonen, hevonent"]),
        ("der {a}, - - {b}", ["der horse, -", "hevonen"]),
    ] {
        let plain = entry.replace(", - ", " ").replace('～', "");
        let cleaned = clean(file_by(|number| if number % 4 == 0 { &plain } else { entry }));
        assert_eq!(labels(&cleaned)[..2], first);
    }
    let aligned = clean(file("{a}    {b}") + "der Lehrer, -    opettaja\nowl -    pöllö\n");
    assert_eq!(labels(&aligned)[60..], ["der Lehrer, -", "opettaja", "owl", "pöllö"]);
}

#[test]
fn an_example_is_not_cut_at_its_comma() {
    let example = "{a} - {b}\nWith the {a}, {b}.";
    assert_gives_all(&file_by(|number| if number % 4 == 0 { example } else { "{a} - {b}" }));
}

#[test]
fn ordinary_lists_are_not_taken_for_their_rare_neighbours() {
    for (entry, first) in [
        ("{a} (past, perfect),{b}", ["horse (past, perfect)", "hevonen"]),
        ("{a}: {b} → {b}t", ["horse", "hevonen → hevonent"]),
        ("std::{a}: {b}", ["std::horse", "hevonen"]),
        ("{a} /kæt/   {b}", ["horse", "hevonen"]),
        ("Q: {a} | {a}s\nA: {b} | {b}t\n", ["horse | horses", "hevonen | hevonent"]),
        ("$x^{{n}}$,$x^{{n}}$", ["x¹", "x¹"]),
    ] {
        assert_eq!(labels(&clean(file(entry)))[..2], first);
    }
    let morse = clean(file_by(|number| ["{a},.-", "{a},-..", "{a},--"][number % 3]));
    assert!(!notes(&morse).contains("unlike most pairs"));
    let phrases = clean(file("{a} - конь {n}") + "How? Как?\nWhy? Почему?\nWho? Кто?\n");
    assert_eq!(labels(&phrases)[60..62], ["How?", "Как?"]);
}

#[test]
fn a_colon_may_lack_its_space_between_words() {
    for slip in ["{a}:{b}", "{a} :{b}", "{a}：{b}"] {
        assert_gives_all(&file_by(|n| if n == 7 { slip } else { "{a}: {b}" }));
    }
    assert_gives_all(&file_by(|n| if n == 7 { "{a}：{b}" } else { "{a}:{b}" }));
    for whole in ["12:30", "https://example.org"] {
        assert_gives_all(&(file("{a}: {b}") + whole));
    }
}

#[test]
fn a_remark_is_whole_though_its_script_changes() {
    let cleaned = clean("cloud 云\nwhip (v 鞭打)\ngo (went 过去式) 去\nmulti (词头)多\nrain 雨\n");
    assert_eq!(
        outline(&cleaned),
        "pairs: cloud/云/whip/(v 鞭打)/go (went 过去式)/去/multi/(词头)多/rain/雨"
    );
}

#[test]
fn an_item_is_a_header_only_by_the_usual_names() {
    let items = file("- {a}: {b}");
    let cleaned = clean_named("deck.md", &format!("- front end: HTML, CSS\n{items}"));
    assert_eq!(labels(&cleaned)[..3], ["front end", "HTML, CSS", "horse"]);
    assert_named_gives_all("deck.md", &format!("- English: Finnish\n{items}"));
}

#[test]
fn a_second_pair_on_a_line_gets_a_doubt() {
    for (entry, last) in [
        ("{a} 猫{n}", "prevent 阻止 preventDefault 阻止默认行为"),
        ("{a} 猫{n}", "prevent 阻止 other 其他"),
        ("{a} - {b}", "fish - kala, brush - harja"),
        ("{a} = {b}", "fish = kala\tbrush = harja"),
        ("{a}: {b}", "fish: kala; brush: harja"),
    ] {
        assert_has(&notes(&clean(file(entry) + last)), "on line 31, seems to hold another pair");
    }
}

#[test]
fn a_list_too_short_to_teach_its_spelling_has_stray_pairs_named_too() {
    let list = "- cat - gato\n- dog - perro\n- milk - leche\n- book - libro\n";
    let with = |text| notes(&clean_named("deck.md", &format!("{list}{text}")));
    assert_has(&with("- horse - caballo, cow - vaca"), "on line 5, seems to hold another pair");
    assert_has(&with("\nLearn these.\nhorse - caballo\nGood luck!"), "left out `horse - caballo`");
    assert_eq!(
        with("\nLearn these.\nFriday - a test on all of them\nGood luck!").lines().count(),
        1
    );
}

#[test]
fn a_remark_or_a_second_meaning_is_no_second_pair() {
    for (entry, last) in [
        ("{a} 猫{n}", "cloud n. 云 adj. 多云的"),
        ("{a} 猫{n}", "stop 阻止 (see also prevent 阻止)"),
        ("{a} - {b}", "bank - pankki, ranta - törmä"),
        ("{a} - {b}", "fish - noun - kala"),
        ("{a} - {b}", "fish - a fish - kala"),
    ] {
        assert!(!notes(&clean(file(entry) + last)).contains("another pair"), "{last}");
    }
}

#[test]
fn a_pair_among_the_prose_beside_a_list_is_named() {
    let with = |line| {
        let prose = format!("\nLearn these.\n{line}\nThere is a test on Friday.\n");
        assert_named_gives_all("deck.md", &(file("- {a}: {b}") + &prose))
    };
    assert_has(&with("brush: harja"), "left out `brush: harja`, on line 33; if it is a pair");
    assert_eq!(with("Homework: the short ones").lines().count(), 1);
}

#[test]
fn numbers_come_off_a_list_that_has_them_in_one_section() {
    for (numbered, plain) in [("{n}. {a} - {b}", "{a} - {b}"), ("{n}) {a},{b}", "{a},{b}")] {
        let list = file_by(|n| if (11..=15).contains(&n) { numbered } else { plain });
        assert_has(&assert_gives_all(&list), "count on, so they come off");
        let ordinal = clean(list + &plain.replace("{a}", "2. Weltkrieg").replace("{b}", "sota"));
        assert_eq!(labels(&ordinal)[60], "2. Weltkrieg");
    }
    let days = clean(file_by(|n| if n <= 6 { "{n}. {a} - {b} {n}" } else { "{a} - {b}" }));
    assert_eq!(labels(&days)[..2], ["1. horse", "hevonen 1"]);
    let dates = clean(file_by(|n| if n <= 6 { "{n}. Mai - {b}" } else { "{a} - {b}" }));
    assert_eq!(labels(&dates)[..3], ["1. Mai", "hevonen", "2. Mai"]);
}

#[test]
fn numbers_come_off_each_of_two_tables_side_by_side() {
    let rows = file("{n} {a},{b},{n} big {a},iso {b}");
    let cleaned = clean(format!("English,Finnish,English,Finnish\n{rows}"));
    assert_eq!(labels(&cleaned)[..4], ["horse", "hevonen", "big horse", "iso hevonen"]);
}

#[test]
fn one_of_several_colons_may_lack_its_space() {
    assert_gives_all(&file_by(|n| if n == 7 { "{a} :{b} : XIII" } else { "{a} : {b} : XIII" }));
}

#[test]
fn a_line_that_lacks_a_space_or_a_cell_gets_a_doubt() {
    for (usual, front) in [(": ", "key:value pair"), (" - ", "pre- and post-war")] {
        let list = file(&["{a}", "{b}", "XIII"].join(usual));
        let doubted = clean(format!("{list}{front}{usual}pari"));
        assert_has(&notes(&doubted), "on line 31, has too few");
        let quoted = clean(format!("{list}\"{front}\"{usual}pari"));
        assert_eq!(labels(&quoted)[60..], [front, "pari"]);
        assert!(!notes(&quoted).contains("too few"));
    }
}

#[test]
fn a_full_stop_may_end_the_term_of_a_glossary() {
    let cleaned = clean(file("{a}. It is called {b}, mostly. Learn it."));
    assert_eq!(labels(&cleaned)[..2], ["horse", "It is called hevonen, mostly. Learn it."]);
    assert_has(&notes(&cleaned), "split at `.`, though commas would split as many lines");
    let plain = clean(file("{a}. It is called {b}."));
    assert_has(&notes(&plain), "split at `.`, which may be part of the words");
    assert_eq!(labels(&clean(file("{a}, n. what we call {b}")))[0], "horse");
    for no_entry in ["Mr. {a} goes to {b}", "The {a} is here. It is called {b}."] {
        assert_eq!(labels(&clean(file(no_entry))), [""; 0]);
    }
    let cards = clean(file("{a}. It is called {b}\n{a}. It is called {b}"));
    assert_eq!(labels(&cards)[..2], ["horse. It is called hevonen"; 2]);
}

#[test]
fn the_colon_of_a_web_address_parts_nothing() {
    assert_gives_all(&(file("{a}:{b}") + "https://example.org/words"));
    let cleaned = clean(file("{a}:{b}") + "encyclopedia:https://example.org");
    assert_eq!(labels(&cleaned)[60..], ["encyclopedia", "https://example.org"]);
}

#[test]
fn a_term_that_holds_another_pair_is_named() {
    for (entry, line) in
        [("{a}: {b}", "cat:kissa, dog: koira"), ("{a} - {b}", "cat -kissa, dog - koira")]
    {
        assert_has(&notes(&clean(file(entry) + line)), "with `koira`, on line 31, which is unlike");
    }
    assert_eq!(notes(&clean(file("{a} - {b}") + "der Tag, -e - päivä")).lines().count(), 1);
}
