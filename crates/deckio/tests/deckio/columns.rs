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
        "q,a",
        "word,suomeksi",
        "wort,uebersetzung",
    ] {
        assert_gives_all(&format!("{header}\n{}", file("{a},{b}")));
    }
    assert_gives_all(&format!("english,finnish,0,0\n{}", file("{a},{b},{n},0")));
    assert_gives_all(&format!("a,b,c\nEnglish,Finnish,Level\n{}", file("{a},{b},x")));
}

#[test]
fn a_first_pair_that_looks_like_names_is_dealt() {
    assert_eq!(labels(&clean(format!("word,sana\n{}", file("{a},{b}"))))[0], "word");
    assert_eq!(labels(&clean(format!("Italia,Rooma\n{}", file("X{a},Y{b}"))))[0], "Italia");
}

#[test]
fn a_first_row_out_of_alphabetical_order_is_doubted() {
    let mut rows: Vec<String> = pairs().map(|it| it.join(",")).collect();
    rows.sort();
    assert_has(&notes(&clean(format!("things,stuff\n{}", rows.join("\n")))), "may be a header");
    assert_eq!(notes(&clean(rows.join("\n"))).lines().count(), 1);
}

#[test]
fn dates_labels_and_forms_are_not_sides() {
    for entry in ["{n}/06/12,{a},{b}", "Book 2 Unit {n},{a},{b}", "{a},{a}s,{b}"] {
        assert_gives_all(&file(entry));
    }
    assert_gives_all(&format!(",Page,Translation,Remark\n{}", file("{a},{n},{b},see {n} and on")));
}

#[test]
fn a_romanised_reading_is_not_the_meaning() {
    let file = "犬,inu,dog\n猫,neko,cat\n魚,sakana,fish\n鳥,tori,bird\n馬,uma,horse";
    assert_eq!(labels(&clean(file))[..2], ["犬", "dog"]);
    let file = "xi huan|喜欢|like\nxie|写|write\nmao bi|毛笔|brush\nyong|用|use\nshu|书|book";
    assert_eq!(labels(&clean(file))[..2], ["喜欢", "like"]);
}

#[test]
fn a_later_section_may_change_the_header() {
    let file = file_by(|number| if number == 9 { "\nPhrase,Meaning\n{a},{b}" } else { "{a},{b}" });
    assert_gives_all(&format!("Word,Meaning\n{file}"));
}

#[test]
fn a_header_says_which_commas_are_punctuation() {
    let file = format!("Word,Meaning,Example,\n{}cat,kissa, katti,Miau\n", file("{a},{b},Hi,"));
    assert_eq!(labels(&clean(file))[60..], ["cat", "kissa, katti"]);
}

#[test]
fn tables_side_by_side_need_no_header() {
    let rows: Vec<String> = pairs().map(|it| it.join(",")).collect();
    let beside = |(row, more): (&String, &String)| format!("{row},,{more}\n");
    let cleaned = clean(
        rows[..22].iter().zip(&rows[22..]).map(beside).collect::<String>()
            + &rows[8..22].join("\n"),
    );
    assert_eq!(labels(&cleaned)[..4], ["horse", "hevonen", "crowd", "väkijoukko"]);
    assert_has(&notes(&cleaned), "columns 4 and 5 are read as more pairs");
    assert_gives_all(&file("{a},{b},The {a} is here.,Täällä on {b}."));
}

const FORMS: &str = "|Yksikkö|Monikko|\n|-|-|\n|talo|talot|\n|kissa|kissat|\n|pallo|pallot|\n";

fn document(other_table: &str) -> String {
    format!("# Words\n\n|Word|Meaning|\n|-|-|\n{}\n# More\n\n{other_table}", file("|{a}|{b}|"))
}

#[test]
fn a_table_of_something_else_is_left_out_with_a_remedy() {
    let articles = format!("|Article|Noun|\n|-|-|\n{}", file("|the|{a}|"));
    for table in [FORMS, &articles] {
        let file = document(table);
        assert_has(&assert_gives_all(&file), "--only More");
        let chosen = clean_with(&file, &options(|it| it.only = vec!["More".into()]));
        assert_eq!(chosen.deck().cards().len(), 2 * (table.lines().count() - 2));
    }
}

#[test]
fn a_short_table_with_the_usual_header_is_kept() {
    let cleaned = clean(document("|Word|Meaning|\n|-|-|\n|sauna|sauna|\n|taksi|taksi|\n"));
    assert_eq!(labels(&cleaned)[60..], ["sauna", "sauna", "taksi", "taksi"]);
}

#[test]
fn a_short_table_goes_with_most_of_those_that_have_its_header() {
    let table = |rows: &str| format!("|Phrase|Finnish|\n|-|-|\n{rows}\n");
    let like = table("|the horse|se hevonen|\n|the church|se kirkko|\n")
        + &table("|the sheep|se lammas|\n|the clock|se kello|\n");
    let unlike = table("|sauna|sauna|\n|taksi|taksi|\n");
    assert_eq!(
        labels(&clean(document(&(like + &unlike))))[68..],
        ["sauna", "sauna", "taksi", "taksi"]
    );
    assert_has(&assert_gives_all(&document(&unlike)), "left out `More`");
}

#[test]
fn a_table_with_no_heading_is_named_by_its_line() {
    let file = format!("|Word|Meaning|\n|-|-|\n{}\n{FORMS}", file("|{a}|{b}|"));
    assert_has(&assert_gives_all(&file), "left out the table on line 34, whose");
}

#[test]
fn a_word_with_no_kanji_is_its_kana() {
    let file =
        "word,reading,meaning\n犬,いぬ,dog\n,これ,this\n猫,ねこ,cat\n魚,さかな,fish\n鳥,とり,bird";
    let cleaned = clean(file);
    assert_eq!(labels(&cleaned)[..4], ["犬", "dog", "これ", "this"]);
    assert_has(&notes(&cleaned), "from columns 1 and 3 (2 where 1 is empty)");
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
fn a_meaning_may_come_after_many_forms() {
    let forms: String = (0..12).map(|form| format!("{{a}}{},", "s".repeat(form + 1))).collect();
    assert_gives_all(&file(&format!("{{a}},{forms}{{b}}")));
}

#[test]
fn kana_is_not_paired_with_its_kanji_beside_a_meaning() {
    let file = "たべます,食べます,吃\nへんじ,返事,回信\nおきます,起きます,起床\nえいご,英語,英语";
    assert_eq!(labels(&clean(file))[..2], ["たべます", "吃"]);
}

#[test]
fn much_text_beside_a_table_is_not_left_out_in_silence() {
    let notes = assert_gives_all(&document(&file("- {a}")));
    assert_has(&notes, "left out text that does not seem to be pairs, from `horse` on line 38");
}

#[test]
fn the_language_to_learn_may_go_unnamed() {
    let rows = file("{a},слово{n}я,{b}");
    let cleaned = clean(format!("Noun,Russian,Finnish\n{rows}"));
    assert_eq!(labels(&cleaned)[0], "horse");
}

#[test]
fn a_meaning_may_be_in_one_of_several_columns() {
    let words = "лошадь мост рубашка погода нож церковь цветок мысль окно сыр брат ночь";
    let rows = pairs().zip(words.split(' ')).enumerate().map(|(index, ([front, _], back))| {
        format!("{front},{}{back}\n", ",".repeat([0, 0, 1, 2][index % 4]))
    });
    let cleaned = clean(format!("Word,Translation,Verb,Other\n{}", rows.collect::<String>()));
    assert_eq!(labels(&cleaned)[4..8], ["shirt", "рубашка", "weather", "погода"]);
    assert_has(&notes(&cleaned), "(3 or 4 where 2 is empty)");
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
fn a_table_of_contents_is_doubted_but_numerals_are_not() {
    assert_has(&notes(&clean(file("{n},About The {a}"))), "may not be a word to learn");
    assert_eq!(notes(&clean(file("{n},{b}"))).lines().count(), 1);
}

#[test]
fn names_that_start_section_after_section_are_a_header() {
    assert_gives_all(&file_by(|it| match it {
        15 | 25 => "\nword,meaning,level\n{a},{b},A1",
        _ => "{a},{b},A1",
    }));
}

#[test]
fn a_picture_s_name_among_words_is_no_card() {
    let notes = assert_gives_all(&(file("{a},{b}") + "owl,owl.jpg\nimg/Fox.JPEG,kettu\n"));
    assert_has(&notes, "left out 2 rows with only a picture or a sound on one side");
    assert_has(&notes, "--markup keep");
    let kinds = clean(file("{a},{b}") + "photo,.jpg\nhome,index.html\nany,*.png\n");
    assert_eq!(labels(&kinds)[60..], ["photo", ".jpg", "home", "index.html", "any", "*.png"]);
}

#[test]
fn a_row_of_counts_beside_the_words_is_left_out() {
    let counts = "| A | B | C | D | E |\n|-|-|-|-|-|\n| 3 | 4 | 0 | 1 | 7 |\n";
    assert_gives_all(&format!("{counts}\n| Word | Meaning |\n|-|-|\n{}", file("| {a} | {b} |")));
}

#[test]
fn a_row_that_has_slipped_is_doubted() {
    let rows = file("{a};слово {n};\n{b};дело {n};");
    assert_eq!(notes(&clean(format!("One;Two;Three\n{rows}DVD;DVD;\n"))).lines().count(), 1);
    let slipped = clean(format!("One;Two;Three\n{rows}seem;appear;казаться\n"));
    assert_has(&notes(&slipped), "check `seem` with `appear`, on line 62");
}

#[test]
fn four_usual_names_make_a_header_of_a_wide_row() {
    let rows = file("book,1,7,x,y,z,sg,{a},{b}");
    assert_gives_all(&format!(
        "source,lesson,page,gaṇa,upasagga,dhātu,vacana,pada,english\n{rows}"
    ));
}

#[test]
fn a_lone_row_is_a_header_only_by_its_names() {
    for row in ["p,q,r", "p,q,r,s,t,u"] {
        assert_eq!(labels(&clean_with(row, &in_format(memo_deckio::Format::Pairs))), ["p", "q"]);
    }
}

#[test]
fn the_translation_of_an_example_is_doubted() {
    let rows = file("слово{n}я\tЭто слово{n}я.\tThis is the {a}.");
    let cleaned = clean(format!("word\tsentence\ttranslation\n{rows}"));
    assert_has(&notes(&cleaned), "may translate the examples, and not the words");
}

#[test]
fn a_row_that_shares_only_a_remark_with_the_header_is_dealt() {
    let rows = file("Part,{a},{b},noun");
    let cleaned = clean(format!("Part,English,Finnish,Type\n{rows}Part,list,luettelo,noun\n"));
    assert_eq!(labels(&cleaned)[60..], ["list", "luettelo"]);
}

#[test]
fn a_header_that_comes_again_with_other_names_is_told() {
    let file = format!("English,Finnish,Type\n{}English,Suomi,Notes\n", file("{a},{b},noun"));
    assert_has(&assert_gives_all(&file), "with `English, Suomi, Notes` as a heading");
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
fn some_rows_may_give_their_meaning_in_another_language() {
    let entry = |n| if n % 5 == 0 { "{a};;{b}" } else { "{a};{b};" };
    assert_gives_all(&format!("English;Finnish;Estonian\n{}", file_by(entry)));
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
fn a_translated_example_is_not_the_meaning_of_its_word() {
    let row = |(n, [word, _]): (usize, [&str; 2])| {
        let [more, its_russian] = [" and more", " и ещё"].map(|it| it.repeat(n % 5));
        format!("{word}\tI see a {word}{more}.\tЯ вижу номер {n}{its_russian}.\n")
    };
    let file = "word\tsentence\ttranslation\n".to_owned()
        + &pairs().enumerate().map(row).collect::<String>();
    assert_eq!(labels(&clean(file))[..2], ["I see a horse.", "Я вижу номер 0."]);
}

#[test]
fn a_column_that_every_row_has_a_cell_for_is_no_overflow() {
    let entry = |n| if n % 5 == 0 { "{a};{b};see page {n}" } else { "{a};{b};" };
    assert_eq!(assert_gives_all(&file_by(entry)).lines().count(), 1);
}

#[test]
fn a_definition_and_an_example_may_both_name_the_term() {
    let file = file("{a}\tA {a} is what Finns call {b}.\tNumber {n} saw the {a} there.");
    assert_eq!(labels(&clean(file))[..2], ["horse", "A horse is what Finns call hevonen."]);
}

#[test]
fn traditional_characters_are_not_the_meaning_of_simplified_ones() {
    let table = "ID,Chinese,Trad.,Definition\n1,找,找,to look for\n2,这儿,這兒,here\n3,楼,樓,building\n\
                 4,几,幾,several\n5,电话,電話,telephone\n6,住,住,to live\n";
    assert_eq!(labels(&clean(table))[..4], ["找", "to look for", "这儿", "here"]);
}

#[test]
fn row_numbers_that_are_dealt_from_a_wide_table_are_doubted() {
    let table = file_by(|n| if n % 2 == 0 { "{n};{a};X;Y" } else { "{n};{a};Y;X" });
    assert_has(&notes(&clean(table)), "one side of most pairs is like `1`");
}

#[test]
fn a_word_for_each_chinese_character_is_a_reading() {
    let rows = "学生,học sinh,người đi học\n火车,hỏa xa,xe lửa\n飞机,phi cơ,máy bay\n水,thủy,nước\n\
        医生,y sinh,bác sĩ\n图书馆,đồ thư quán,thư viện\n朋友,bằng hữu,bạn\n苹果,bình quả,táo\n\
        老师,lão sư,giáo viên\n东西,đông tây,đồ vật\n办公室,biện công thất,văn phòng\n\
        自行车,tự hành xa,xe đạp\n";
    let kanji = "学生,がくせい,học sinh\n電車,でんしゃ,tàu điện\n先生,せんせい,giáo viên\n\
        病院,びょういん,bệnh viện\n会社,かいしゃ,công ty\n家族,かぞく,gia đình\n\
        天気,てんき,thời tiết\n音楽,おんがく,âm nhạc\n";
    assert_eq!(labels(&clean(kanji))[2..4], ["電車", "tàu điện"]);
    assert_eq!(labels(&clean(rows))[..4], ["学生", "người đi học", "火车", "xe lửa"]);
}

#[test]
fn a_longer_meaning_of_another_part_of_speech_stands_in() {
    let rows = file_by(|n| {
        if n % 3 == 0 { "{a},,большой и тихий {n}" } else { "{a},слово {n}," }
    });
    let cleaned = clean(format!("word,noun,adjective\n{rows}"));
    assert_eq!(labels(&cleaned)[2..6], ["bridge", "слово 2", "shirt", "большой и тихий 3"]);
}

#[test]
fn a_participle_is_a_form_of_its_verb() {
    let verbs = "machen,machte,hat gemacht,robić\nsingen,sang,hat gesungen,śpiewać\n\
        fliegen,flog,ist geflogen,latać\nkaufen,kaufte,hat gekauft,kupować\n\
        gehen,ging,ist gegangen,iść\nbezahlen,bezahlte,hat bezahlt,płacić\n\
        trinken,trank,hat getrunken,pić\nlesen,las,hat gelesen,czytać\n\
        schreiben,schrieb,hat geschrieben,pisać\nwohnen,wohnte,hat gewohnt,mieszkać\n";
    for file in [verbs.to_owned(), verbs.replace("hat ", "").replace("ist ", "")] {
        assert_eq!(labels(&clean(file))[..4], ["machen", "robić", "singen", "śpiewać"]);
    }
}
