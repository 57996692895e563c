//! Entries that take several lines each.

use memo_deckio::{Format, read};

use crate::support::*;
use crate::vocabulary::*;

#[test]
fn lines_may_take_turns_in_one_script() {
    for entry in ["{a}\n{b}", "{a}\n\n{b}\n", "{a}:\n    {b}", "{a}\n{b}\n-----", "Q. {a}\nA. {b}"]
    {
        assert_has(&assert_gives_all(&file(entry)), "each line is paired with the next");
    }
    assert_gives_all(&format!("Words for week 3\n\n{}", file("{a}\n{b}")));
}

#[test]
fn a_list_in_one_language_is_not_paired() {
    let side = |side: usize| pairs().map(|it| format!("{}\n", it[side])).collect::<String>();
    let numbered: String = (1..=300).map(|number| format!("word{number}\n")).collect();
    for list in [side(0), side(1), side(0) + &side(1), numbered] {
        assert_has(&notes(&clean(&list)), "this seems to be a word list");
    }
}

#[test]
fn an_entry_may_have_more_lines_than_its_sides() {
    for entry in [
        "{a}\n{b}\nI saw the {a} today.",
        "{a}\n{b}\nI saw the {a} today.\n",
        "{n}\n{a}\n{b}",
        "{a} - {b}\n  I saw the {a} today.",
        "{a}: {b}\nExample: I saw the {a} today.\n",
    ] {
        assert_gives_all(&file(entry));
    }
}

#[test]
fn captions_name_the_sides() {
    for entry in [
        "Word: {a}\nExample: I saw the {a}.\nMeaning: {b}\n",
        "{n}. {a}\nMeaning: {b}\nExample: I saw the {a}.",
        "{a}\n{b}\nExample: I saw the {a}.\n",
        "Q{n}: {a}\nA{n}: {b}",
        "Question: {a}\nAnswer:\n{b}\n",
    ] {
        assert_gives_all(&file(entry));
    }
}

#[test]
fn markdown_may_give_each_term_a_heading_or_an_outer_item() {
    for entry in [
        "### {a}\n\n- **Meaning**: {b}\n- **Example**: I saw the {a}.\n",
        "## {n}. {a}\n{b}\n> I saw the {a}.\n",
        "- {a} #card\n  - {b}",
        "### {a} - {b}\n* like - {b}, {a}\n* unlike - {a}, {b}\n",
        "{n}. **{a}** - {b}\n   > like - {b}\n   > Unlike - {a}\n",
        "### {a}\n1. {b}\n\n   see {a}\n2. {b}ta\n",
        "- `{a}` {b}",
        "- =={a}== = {b}",
    ] {
        assert_named_gives_all("words.md", &format!("# Words\n\n{}", file(entry)));
    }
}

#[test]
fn a_missing_line_spoils_no_other_pair() {
    let cleaned = clean(
        file_by(|number| if number == 28 { "{a}" } else { "{a}\n{b}" }) + &file("{a}s\n{b}t"),
    );
    assert_eq!(labels(&cleaned)[52..56], ["thread", "lanka", "frost", "pakkanen"]);
    assert_has(&cleaned.summary().unwrap(), "1 odd card: `wealth`");
}

#[test]
fn a_remark_may_stand_above_a_meaning_in_another_script() {
    let file = "## cat\n- see the book\n\n一种小动物\n## dog\n人的好朋友\n## fish\n水里的动物\n## bird\n会飞的动物\n## cow\n吃草的动物";
    let cleaned = memo_deckio::read(file.as_bytes(), "a.md", &options(|_| {})).unwrap().clean();
    assert_eq!(labels(&cleaned)[..4], ["cat", "一种小动物", "dog", "人的好朋友"]);
}

#[test]
fn a_back_in_another_script_may_slip_onto_the_next_line() {
    let cleaned =
        clean("cat 猫\ndog 狗\nfish 鱼\nbird 鸟\ncow 牛\nhorse 马\ngiant panda\n大熊猫\nsheep 羊");
    assert_eq!(labels(&cleaned)[12..], ["giant panda", "大熊猫", "sheep", "羊"]);
}

#[test]
fn terms_may_have_headings_of_two_levels() {
    let file = file_by(|number| ["## {a}\n{b}", "### {a}\n{b}"][number % 2]);
    assert_named_gives_all("words.md", &file);
}

#[test]
fn a_long_definition_may_be_wrapped() {
    let wrapped =
        "lurk: to wait in a place where you cannot be seen, for a chance\nto do harm.\nalone";
    let cleaned = clean(file("{a}: {b}") + wrapped);
    assert!(labels(&cleaned)[61].ends_with("for a chance to do harm."));
    assert_eq!(cleaned.removed()[0].text(), "alone");
}

#[test]
fn a_few_groups_of_lines_are_known_by_their_scripts_or_lengths() {
    let chinese = "猫 狗 鱼 鸟 牛 马".split(' ').zip(pairs());
    let chinese: String = chinese
        .map(|(it, [word, _])| format!("{word}\n{it}；小{it}\n大{it}；老{it}\n\n"))
        .collect();
    assert_eq!(labels(&clean(chinese))[..2], ["horse", "猫；小猫"]);
    let entry =
        |[word, other]: [&str; 2]| format!("{word}\nwhat Finns call {other}\nsee below\n--\n");
    let defined: String = pairs().take(7).map(entry).collect();
    assert_eq!(labels(&clean(defined))[..2], ["horse", "what Finns call hevonen"]);
}

#[test]
fn an_answer_may_go_on_below_its_caption() {
    let cleaned = clean(file_by(|number| match number {
        1 => "START\nQ: {a}\nA: {b}\n• ratsu\nEND",
        _ => "START\nQ: {a}\nA: {b}\nEND",
    }));
    assert_eq!(labels(&cleaned)[..4], ["horse", "hevonen ratsu", "bridge", "silta"]);
}

#[test]
fn a_term_is_found_below_any_number_of_remarks() {
    let remarks: String = (1..=8).map(|it| format!("remark {it} on {{a}}\n")).collect();
    let entry = format!("{{a}}\n(noun)\nMeaning: {{b}}\nUsage: one {{a}}\nNote: {{n}}\n{remarks}");
    assert_gives_all(&file(&entry));
}

#[test]
fn short_rules_may_part_the_sides_and_the_entries() {
    assert_gives_all(&file("{a}\n--\n{b}\n=="));
}

#[test]
fn a_meaning_is_found_among_remarks_that_vary() {
    let entries = [
        "## {a}\n{b}\n\nPronunciation: /{a}/",
        "## {a}\nPart of speech: noun\n\nDefinition: {b}",
        "## {a}\n/ˈ{a}/\n\n{b}\n\nExample: I saw the {a}.",
        "## {a}\n{a}\n\nIt is often heard.\n\nMeaning: {b}",
    ];
    assert_named_gives_all("deck.md", &file_by(|number| entries[number % 4]));
}

#[test]
fn between_double_rules_only_some_entries_may_have_an_example() {
    let entry =
        |n| if n % 5 == 0 { "{a}\n--\n{b}\n--\nI saw the {a}.\n==" } else { "{a}\n--\n{b}\n==" };
    assert_gives_all(&format!("# Unit 3\n--\n{}", file_by(entry)));
    assert_gives_all(&file_by(entry).replace("--\n", "").replace("==", ""));
}

#[test]
fn a_heading_is_the_front_even_if_its_meaning_names_it() {
    let file = file("## {a}\nA {a} is a {b}.\n\nNäin sen {n} kertaa {b}");
    let cleaned = clean_named("deck.md", &file);
    assert_eq!(labels(&cleaned)[0], "horse");
}

#[test]
fn a_lone_dash_holds_the_place_of_a_missing_line() {
    assert_gives_all(&file_by(|n| if n % 3 == 0 { "{a}\n{b}\n-\n" } else { "{a}\n{b}\nA {a}.\n" }));
}

#[test]
fn indented_pairs_below_titles_are_the_entries() {
    let entry = |n| if n % 5 == 1 { "Unit {n}: Things\n    {a} - {b}" } else { "    {a} - {b}" };
    assert_gives_all(&file_by(entry));
}

#[test]
fn a_meaning_may_be_spelt_like_its_term() {
    let file = file("{a}\n{b}\nI saw the {a} there.\n") + "\nbar\nbar\nI saw the bar there.\n";
    assert_eq!(labels(&clean(file))[60..], ["bar", "bar"]);
}

#[test]
fn an_example_s_translation_is_not_the_meaning() {
    let entries =
        ["{a}\n{b}\nSiinä on {b}.\nTranslation: There is one.\n", "{a}\n{b}\nSe on {b}.\n"];
    assert_gives_all(&file_by(|n| entries[usize::from(n % 3 > 0)]));
}

#[test]
fn a_folded_card_may_teach_the_word_answer() {
    let card = "<details>\n<summary>{a}</summary>\n{b}\n</details>\n";
    let file = file(card).replace("bridge", "answer");
    for file in [file.replace("\n\n", "\n"), file] {
        let cleaned = clean_named("deck.md", &file);
        assert_eq!(labels(&cleaned)[..4], ["horse", "hevonen", "answer", "silta"]);
    }
}

#[test]
fn an_item_with_no_example_is_an_entry_like_the_others() {
    let entry = |n| match n % 5 {
        1 => "{n}. **{a}** – {b}",
        _ => "{n}. **{a}** – {b}\n    - Look at the {a}.\n    - Katso, {b}.",
    };
    assert_named_gives_all("deck.md", &file_by(entry));
}

#[test]
fn what_follows_a_lone_caption_may_be_a_heading() {
    let entry = "START\nVorderseite:\n### {a}\n\nRückseite:\n### {b}\n\nEND\n";
    assert_named_gives_all("deck.md", &file(entry));
}

#[test]
fn a_numbered_question_may_be_longer_than_its_answer() {
    let ask = "Which word would a teacher in Helsinki write on the board for";
    let file = file(&format!("{{n}}. {ask} {{a}}\n   {{b}}"));
    assert_eq!(
        labels(&clean(file))[..3],
        [&format!("{ask} horse"), "hevonen", &format!("{ask} bridge")]
    );
}

#[test]
fn a_title_may_touch_the_first_of_its_two_line_entries() {
    assert_gives_all(&file_by(|n| if n % 5 == 1 { "Things\n{a}\n{b}\n" } else { "{a}\n{b}\n" }));
}

#[test]
fn a_few_derived_words_may_have_lower_headings() {
    let mut entries = file_by(|n| if n > 22 { "### {a}\n{b}\n" } else { "## {a}\n{b}\n" });
    entries += &file("## {a}s\n{b}t\n");
    let cleaned = clean_named("deck.md", &entries);
    assert_eq!(labels(&cleaned)[..60], pairs().flatten().collect::<Vec<_>>());
}

#[test]
fn a_few_items_with_examples_cost_the_others_nothing() {
    let entry = |n| match n {
        1 | 7 | 13 | 19 | 25 => "\n## Part\n- {a}: {b}\n  - Look at it",
        29 => "\n## End\n- {a}: {b}",
        _ => "- {a}: {b}",
    };
    assert_named_gives_all("deck.md", &file_by(entry));
}

#[test]
fn a_file_may_hold_nothing_but_a_few_folded_cards() {
    let cards = [["cat", "gato"], ["dog", "perro"], ["cow", "vaca"], ["fish", "pez"]];
    let folded =
        cards.map(|[a, b]| format!("<details>\n<summary>{a}</summary>\n{b}\n</details>\n\n"));
    assert_eq!(labels(&clean_named("deck.md", &folded.concat())), cards.concat());
    // One is too few to show the layout, and is reported.
    assert_has(&clean_named("deck.md", &folded[0]).summary().unwrap(), "`gato`");
}

#[test]
fn folded_cards_obey_a_chosen_format() {
    let folded = file("<details>\n<summary>{a}</summary>\n{b}\n</details>\n");
    let read = |format| read(folded.as_bytes(), "deck.md", &in_format(format)).unwrap().clean();
    for format in [Format::Pairs, Format::Alternating] {
        assert_eq!(labels(&read(format)), pairs().flatten().collect::<Vec<_>>());
    }
    let backs = || pairs().map(|[_, back]| back);
    assert_eq!(labels(&read(Format::List)), backs().chain(backs()).collect::<Vec<_>>());
}

#[test]
fn an_item_with_no_example_is_kept_wherever_it_stands() {
    let entry = |n| match n {
        1 | 2 => "- {a}: {b}",
        3 => "- {a}: {b}\n\n## More",
        12 => "- {a}: {b}\n\nThe rest are for next week.\n",
        _ => "- {a}: {b}\n  - Look at the {a}.\n  - Katso, {b}.",
    };
    assert_named_gives_all("deck.md", &file_by(entry));
}

#[test]
fn entries_may_go_in_fours_below_a_title() {
    let entries = file("{a}\n{b}\nWe saw the {a} there.\n→ Me näimme siellä {b}.");
    assert_gives_all(&entries);
    assert_gives_all(&format!("Word list\n{entries}"));
}

#[test]
fn a_closing_line_shifts_no_entry() {
    for entry in ["{a}\n{b}\nWe saw the {a} there.", "{a}\n{b}\n[{n}]"] {
        assert_gives_all(&(file(entry) + "Good luck in the test!"));
    }
    let words = [("лошадь", "horse"), ("собака", "dog"), ("кошка", "cat"), ("корова", "cow")];
    let colours = [("белая", "white"), ("чёрная", "black"), ("старая", "old"), ("злая", "angry")];
    let entry = |(a, b), (c, d)| format!("{c} {a}\n{d} {b}\nYesterday we saw the {d} {b} there.\n");
    let list: String = colours.iter().flat_map(|&it| words.map(|word| entry(word, it))).collect();
    assert_eq!(labels(&clean(list + "Конец"))[..2], ["белая лошадь", "white horse"]);
}

#[test]
fn a_list_inside_a_fold_is_its_answer() {
    let entry =
        "<details><summary>{a}</summary>\n\n- {b}\n  - We saw the {a} there.\n\n</details>\n";
    assert_named_gives_all("deck.md", &file(entry));
}

#[test]
fn a_line_of_an_answer_may_have_a_colon() {
    let more = "Q: port\nA: ship: satama\ncomputer: portti\nTags: sea\n";
    let cleaned = clean(file("Q: {a}\nA: {b}\n") + more);
    assert_eq!(labels(&cleaned)[60..], ["port", "ship: satama computer: portti"]);
}

#[test]
fn an_example_does_not_stand_in_for_a_missing_translation() {
    let more = "## owl\n\nThe owl sleeps all day long.\n";
    let cleaned = clean_named("deck.md", &(file("## {a}\n\n단어 {n}\n\nI like the {a}.\n") + more));
    assert_eq!(labels(&cleaned)[58..], ["chest", "단어 30"]);
    assert_eq!(cleaned.removed().iter().map(|it| it.text()).collect::<Vec<_>>(), ["owl"]);
}

#[test]
fn gaps_outrank_the_script_of_a_back() {
    let cleaned = clean(file("{a}\nконь {n}\n") + "\nthanks\nspasibo\n\nbye\nпока\n");
    assert_eq!(labels(&cleaned)[60..], ["thanks", "spasibo", "bye", "пока"]);
}

#[test]
fn a_short_list_shows_its_backs_by_indenting_them() {
    all_read_as(
        "pairs: hat/Hut/hand/Hand/milk/Milch",
        &["hat\n  Hut\nhand\n  Hand\nmilk\n  Milch", "hat\n\tHut\nhand\n\tHand\nmilk\n\tMilch"],
    );
}

#[test]
fn headings_with_one_word_each_are_terms_in_any_language() {
    let short: Vec<_> = pairs().map(|[front, _]| front).take(16).collect();
    for [before, between] in [["## ", "\n\n"], ["- ", "\n  - "]] {
        let entries = short.chunks(2).map(|two| format!("{before}{}\n", two.join(between)));
        assert_eq!(labels(&clean_named("deck.md", &entries.collect::<String>())), short);
    }
}

#[test]
fn items_with_no_example_are_not_lost_beside_those_with_one() {
    let nested = "- {a} - {b}\n  - We talked about the {a} all day.";
    let items = file_by(|number| if number % 5 < 2 { nested } else { "- {a} - {b}" });
    assert_named_gives_all("deck.md", &items);
}

#[test]
fn a_part_of_speech_on_each_line_does_not_undo_an_outline() {
    let cleaned = clean_named("deck.md", &file("- конь {n} (n)\n  - {a} (n)"));
    assert_eq!(labels(&cleaned)[..4], ["конь 1 (n)", "horse (n)", "конь 2 (n)", "bridge (n)"]);
}

#[test]
fn captioned_lines_are_never_left_out_in_silence() {
    let notes = assert_gives_all(&file("{a} = {b}\nExample: a {a}\n"));
    assert_has(&notes, "left out the lines that start with `Example`");
    let rows = clean(file("{a}\t{b}\nTranslation: {b}\t{a}!"));
    assert_eq!(labels(&rows)[..4], ["horse", "hevonen", "Translation: hevonen", "horse!"]);
}

#[test]
fn a_bold_caption_is_the_same_however_far_it_is_indented() {
    for caption in ["**Meaning**:", "**Meaning:**"] {
        let entries =
            ["   ", "    "].map(|it| format!("### {{n}}. {{a}}\n{it}- {caption} {{b}}\n"));
        assert_named_gives_all("deck.md", &file_by(|number| &entries[usize::from(number > 4)]));
    }
}

#[test]
fn a_heading_that_only_the_example_uses_is_the_term() {
    for entry in [
        "## {a}\n**Finnish:** {b}\n**Example:** We saw the {a} there.\n",
        "[{a}]\n\n- Meaning (FI): {b}\n- Sentence 1: We saw the {a}.\n- Focus 1: the {a}\n",
    ] {
        assert_named_gives_all("deck.md", &file(entry));
    }
    for heading in ["Card {n}", "{a}", "{b}"] {
        let entry = "\nEnglish: {a}\nFinnish: {b}\nExample: We saw the {a}.\n";
        assert_named_gives_all("deck.md", &file(&format!("## {heading}{entry}")));
    }
}

#[test]
fn a_definition_list_gives_its_terms_and_their_first_meanings() {
    let in_html = |entry| format!("# Words\n\n<dl>\n{}</dl>\n", file(entry));
    for list in [
        in_html("<dt>{a}</dt>\n<dd>{b}</dd>"),
        in_html("<DT>{a}<DD>{b}\n"),
        in_html("<dt id=\"w{n}\"><b>{a}</b></dt>\n\n<dd>\n{b}\n</dd>"),
        in_html("<div><dt>{a}</dt><dd>{b}</dd></div>").replace("</div>\n", "</div>"),
        file("{a}\n: {b}"),
        file_by(|n| if n % 3 == 0 { "{a}\n: {b}\n: myös muu\n" } else { "{a}\n:   {b}\n" }),
    ] {
        assert_named_gives_all("deck.md", &list);
    }
}

#[test]
fn what_a_comment_hides_is_left_out_with_a_note() {
    for hidden in [
        "- owl - pöllö\n- fox - kettu\n\n- hen - kana",
        "<dl>\n<dt>owl<dd>pöllö\n<dt>fox<dd>kettu\n</dl>",
        "<table>\n<tr><td>owl<td>pöllö\n<tr><td>fox<td>kettu\n</table>",
        "<details>\n<summary>owl</summary>\npöllö\n</details>",
    ] {
        let deck = format!("{}\n<!--\n{hidden}\n-->\n", file("- {a} - {b}"));
        let cleaned = clean_named("deck.md", &deck);
        assert_eq!(labels(&cleaned), pairs().flatten().collect::<Vec<_>>(), "{hidden}");
        assert_has(&notes(&cleaned), "left out what `<!--` hides, from line 32");
    }
}

#[test]
fn a_short_comment_gets_no_note_and_hides_nothing_around_it() {
    let list = file("{a} - {b}");
    let cleaned = clean_named("deck.md", &format!("<div>\n<!-- toc -->\n{list}</div>\n"));
    assert_eq!(labels(&cleaned), pairs().flatten().collect::<Vec<_>>());
    assert!(!notes(&cleaned).contains("<!--"));
}

#[test]
fn a_definition_list_may_have_pictures_and_more_paragraphs() {
    let entries = [
        "{a}\n\n:\t{b}\n\n![](x{n}.png)\n",
        "{a}\n: {b} ![](x.png){width=9px}\n: other\n",
        "{a}\n\n:   {b}\n\nMore.\n\n1. One\n2. Two\n",
    ];
    assert_named_gives_all("deck.md", &file_by(|n| entries[n % 3]));
    let start = "a meaning that is so long that an editor broke it in the";
    assert_named_gives_all("deck.md", &file("{a}\n/{a}/\n: {b}\n"));
    let tight = clean_named("deck.md", &file(&format!("{{a}}\n: {{n}} {start}")));
    assert_eq!(labels(&tight)[..3], ["horse", &format!("1 {start}"), "bridge"]);
    let wrapped = clean_named("deck.md", &file(&format!("{{a}}\n: {start}\nmiddle {{n}}\n")));
    assert_eq!(labels(&wrapped)[..2], ["horse", &format!("{start} middle 1")]);
}
