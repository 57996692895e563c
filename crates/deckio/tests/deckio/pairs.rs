//! Pair decks, as each program writes them.

use memo_deckio::{Case, Format, ReadOptions, Sides, read};

use crate::support::*;

const PETS: &str = "pairs: cat/gato/dog/perro";

#[test]
fn every_separator_works() {
    for separator in [
        "\t",
        "\t\t",
        "=",
        " = ",
        " - ",
        " -- ",
        "\u{A0}–\u{A0}",
        " — ",
        "|",
        ";",
        ": ",
        " : ",
        ",",
        " , ",
    ] {
        all_read_as(PETS, &[&format!("cat{separator}gato\ndog{separator}perro\n")]);
    }
}

#[test]
fn a_separator_inside_a_label_does_not_win() {
    for (file, expected) in [
        ("12:30,half-past\n1:00,one", ["12:30", "half-past"]),
        ("\"a = b\",\"c; d\"\n\"e = f\",\"g; h\"", ["a = b", "c; d"]),
        ("x,\"a - b\"\ny,\"c - d\"", ["x", "a - b"]),
        ("2+3=,5\n2 + 4 = ,6", ["2+3=", "5"]),
        ("five,=2+3\nsix,'=2+4", ["five", "=2+3"]),
        ("5 - 3 = 2\n9 - 1 = 8", ["5 - 3", "2"]),
        ("question,answer\n5 - 3,2\n9 - 1,8", ["5 - 3", "2"]),
        ("question,answer\n\n5 - 3,2\n9 - 1,8", ["5 - 3", "2"]),
        ("sep=,\n5 - 3,2\n9 - 1,8", ["5 - 3", "2"]),
        ("\"Hi\" he said\tone, two\nthree\t5\"", ["\"Hi\" he said", "one, two"]),
    ] {
        assert_eq!(labels(&clean(file))[..2], expected, "{file:?}");
    }
}

#[test]
fn in_a_csv_file_a_spreadsheets_separator_wins_a_tie() {
    for (name, file, first) in [
        ("a.csv", "7 - 2,5\n9 - 3,6", ["7 - 2", "5"]),
        ("a.CSV", "12 : 4,3\n20 : 5,4", ["12 : 4", "3"]),
        ("a.csv", "3 + ? = 5,2\n4 + ? = 10,6", ["3 + ? = 5", "2"]),
        ("a.csv", "7 - 2,5;4,5\n9 - 3;6", ["7 - 2,5", "4,5"]),
        ("a.csv", "Sums - 1,\n7 - 2,5\n9 - 3,6", ["7 - 2", "5"]),
        ("a.csv", "big - a, b\nold - c, d", ["big", "a, b"]),
        ("a.csv", "cat - gato,,\ndog - perro,,", ["cat", "gato"]),
        ("a.txt", "7 - 2,5\n9 - 3,6", ["7", "2,5"]),
    ] {
        let cleaned = read(file.as_bytes(), name, &ReadOptions::default()).unwrap().clean();
        assert_eq!(labels(&cleaned)[..2], first, "{file:?}");
    }
}

#[test]
fn pairs_may_share_one_line() {
    all_read_as(PETS, &["cat,gato;dog,perro;", "cat\tgato;dog\tperro;\n"]);
}

#[test]
fn spaces_may_line_up_the_columns() {
    all_read_as(
        PETS,
        &[
            "cat     gato\ndog  perro",
            "English  Spanish\n  cat    gato\ndog  perro",
            "cat  =  gato\ndog  =  perro",
        ],
    );
    all_read_as("cards: A ♠/A ♠", &["A  ♠\nA  ♠"]);
    all_read_as("rows: A/B/B/A", &["A  B\nB  A"]);
    all_read_as("cards: ", &["1.  cat\n2.  dog"]);
    assert_has(&notes(&clean("cat gato\ndog perro")), "--separator space");
}

#[test]
fn a_label_in_several_pairs_gets_a_note() {
    let said = notes(&clean("pain,douleur\ncat,chat\nbread,pain"));
    assert_has(
        &said,
        "`pain` is in more than one pair, on lines 1 and 3, so each game deals only one",
    );
    assert_eq!(clean("taxi,taxi\ncat,chat\ncat,").notes().len(), 1);
    let many: String = (0..20).map(|n| format!("cat{n},chat{}\n", n / 2)).collect();
    assert_has(
        &notes(&clean(many)),
        "lines 1 and 2, so each game deals only one of them; likewise 9",
    );
}

#[test]
fn spreadsheets_word_processors_and_shells_are_read() {
    all_read_as(
        PETS,
        &[
            "cat,gato,,\r\ndog,perro,,\r\n,,,\r\n",
            ";;\n;cat;gato\n;dog;perro",
            "\u{FEFF}\"cat\";\"gato\";\"\"\r\n\"dog\";\"perro\";\"\"\r\n",
            "front,back\r\r\ncat,gato\r\r\ndog,perro\r\r\n",
            "sep=\t\ncat\tgato\ndog\tperro",
            "sep=;;\ncat;gato;\ndog;perro;",
            "Table 1\nFront,Back\ncat,gato\ndog,perro",
            "#TYPE System.Management.Automation.PSCustomObject\r\n\"cat\",\"gato\"\r\n\"dog\",\"perro\"",
            "1.\tcat – gato\r\n2.\tdog – perro\r\n",
            "•\tcat: gato\r\n•\tdog: perro\r\n",
            "| English | Spanish |\n|---|:---|\n| cat | gato |\n| dog | perro |",
        ],
    );
}

#[test]
fn anki_lines_are_obeyed() {
    all_read_as(
        PETS,
        &[
            "#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6\n\
             \"x#1,;\"\tBasic\tPets::A\t<b>cat</b>&nbsp;\tgato[sound:g.mp3]\tpets\n\
             q=9|\tBasic\tPets::A\t\"<div class=\"\"a\"\">\ndog</div>\"\t<style>b{}</style>p&#101;rro<br>\t\n",
            "#separator:Semicolon\n#columns:A;B\n#deck:Pets\ncat;gato\ndog;perro",
            "#separator:|\n#tags column:1\npet|cat|gato\npet|dog|perro",
            "#html:true\ncat\tgato&nbsp;\ndog\tperr&#111;",
            "#separator:space\ncat gato\n\"dog\" perro",
        ],
    );
    let file = "a<br>b &amp; c\t1 &lt; 2 < 3";
    assert_eq!(labels(&clean(format!("#html:true\n{file}"))), ["a b & c", "1 < 2 < 3"]);
    assert_eq!(labels(&clean(format!("#html:false\n{file}"))).join("\t"), file);
    all_read_as("pairs: A/B/A/B", &["#separator:tab\nA\tB\nA\tB"]);
    all_read_as("pairs: ", &["#separator:tab\n#tags column:3\ncat\t\tpets"]);
}

#[test]
fn usual_column_names_are_a_header() {
    for header in [
        "FRONT,BACK",
        "Questions:,Answers:",
        "Deutsch,Englisch",
        "English word,Spanish translation,Remarks",
        "Country,Capital city",
        "Side A,Side B",
        "Column1,Column2",
        "Pets,\nTerm (English),Definition",
        "Pets - week 3\n",
        "Pets\n\n",
    ] {
        let cleaned = clean(format!("{header}\ncat,gato\ndog,perro\n\n"));
        assert_eq!((outline(&cleaned).as_str(), cleaned.removed()), (PETS, &[][..]), "{header}");
        assert_has(&notes(&cleaned), "`cat` and `gato`");
        let heading = format!("headed `{}`", header.trim());
        assert_has(&notes(&cleaned), if header.contains(',') { "--no-header" } else { &heading });
    }
    all_read_as("pairs: A/B/A/B", &["front,back\nA,B\nA,B"]);
}

#[test]
fn vocabulary_is_not_a_header() {
    for first in ["question,pregunta", "English,inglés", "left,right", "front,delante"] {
        assert_eq!(labels(&clean(format!("{first}\ncat,gato"))).len(), 4, "{first}");
    }
    assert_eq!(labels(&clean("a,1\nb,2\nc,3\nfront,back")).len(), 8);
    assert_eq!(labels(&clean("a,1\n\nb,2\n\nc,3")).len(), 6);
    assert!(clean("English, Spanish, French").alternatives().iter().any(is_list));
}

#[test]
fn the_header_can_be_forced_either_way() {
    let read = |file, header| outline(&clean_with(file, &options(|it| it.header = Some(header))));
    assert_eq!(read("Tier,Bicho\ncat,gato\ndog,perro", true), PETS);
    assert_eq!(read("Pets\n\nTier,Bicho\ncat,gato\ndog,perro", true), PETS);
    assert_eq!(read("cat,gato\n\ndog,perro", false), PETS);
    assert_eq!(read("front,back\nup,down", false), "pairs: front/back/up/down");
}

#[test]
fn a_column_that_only_numbers_the_rows_is_left_out() {
    all_read_as(
        PETS,
        &[
            "1,cat,gato\n2,dog,perro\n3,,",
            "51.\tcat\tgato\n52.\tdog\tperro",
            "2,cat,gato\n1,dog,perro",
            ",1,cat,gato\n,2,dog,perro",
            "ID,Word,Translation\n9041,cat,gato\n17,dog,perro",
            "Nr,Tier,Bicho\n1,cat,gato\n2,dog,perro",
            ",Tier,Bicho\n0,cat,gato\n1,dog,perro",
        ],
    );
    all_read_as("pairs: 1/one/2/two", &["1,one\n2,two", "1,one,\n2,two,"]);
    all_read_as("pairs: 1914/war/1915/gas", &["1914,war,x\n1915,gas,y"]);
    all_read_as("pairs: 1/one/100/hundred", &["1,one,x\n100,hundred,y"]);
}

#[test]
fn other_columns_are_named_and_can_be_picked() {
    let file = "English,French,Spanish\ncat,chat,gato\ndog,chien,perro";
    let guessed = notes(&clean(file));
    assert_has(&guessed, "--columns 1,3 pairs `cat` with `gato`");
    let picking = |columns: &str| options(|it| it.sides = Some(columns.parse().unwrap()));
    assert_eq!(outline(&clean_with(file, &picking("1,3"))), PETS);
    assert_eq!(outline(&clean_with(file, &picking("b,A"))), "pairs: chat/cat/chien/dog");

    let refusal = |options| read(file.as_bytes(), "deck", &options).unwrap_err().to_string();
    assert_has(&refusal(picking("1,4")), "column `4`");
    let mut as_cards = picking("1,2");
    as_cards.format = Some(Format::Cards);
    assert_has(&refusal(as_cards), "--format pairs");
    for bad in ["0,1", "2,2", "1,2,3"] {
        assert!(bad.parse::<Sides>().is_err(), "{bad}");
    }
}

#[test]
fn half_a_row_is_odd_and_leaves_whole_rows_alone() {
    let cleaned = clean("front,back\ncat,\ncat,gato\n*,gato\n*,*\ndog,perro\n,perro");
    assert_eq!(outline(&cleaned), PETS);
    let removed: Vec<_> = cleaned.removed().iter().map(|it| (it.place().line, it.text())).collect();
    assert_eq!(removed, [(2, "cat"), (4, "*"), (4, "gato"), (5, "*"), (5, "*"), (7, "perro")]);
}

#[test]
fn rows_that_share_a_label_share_a_face_and_case_always_counts() {
    assert_eq!(clean("a,b\ncc,d\ne,f\nb,cc").deck().shape().copies(), [6, 2]);
    let cleaned = clean_with("Co,cobalt\nCO,gas", &options(|it| it.case = Some(Case::Ignore)));
    assert_eq!(cleaned.deck().shape().copies(), [2, 2]);
    assert_has(&notes(&cleaned), "capitals count");
}

#[test]
fn an_unclosed_quote_swallows_nothing() {
    let cleaned = clean("cat,\"gato\ndog,perro\nbig,\"grande, enorme\"");
    assert_eq!(outline(&cleaned), "pairs: cat/\"gato/dog/perro/big/grande, enorme");
}

#[test]
fn usual_names_inside_a_later_entry_do_not_choose_the_separator() {
    let file = "gato:cat\nperro:dog\ntérmino:term;word;name\nsol:sun\nluna:moon\namigo:friend;pal";
    assert_eq!(labels(&clean(file))[..2], ["gato", "cat"]);
}
