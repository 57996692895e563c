//! Pair decks with more to them than two columns: headers, sections and spare columns.

use crate::support::*;

const PETS: &str = "pairs: cat/gato/dog/perro";

#[test]
fn under_a_header_half_a_row_is_odd_whatever_is_beside_it() {
    for separator in [",", ";", "\t"] {
        for header in ["English,Spanish,Notes", "English,Spanish", "English,Kikuyu,Notes,Tags"] {
            let file = format!("{header}\ncat,gato,m\ndog,,ask Maria\n,rojo,colour");
            let cleaned = clean(file.replace(',', separator));
            assert_eq!(outline(&cleaned), "pairs: cat/gato", "{header}");
            let removed: Vec<_> = cleaned.removed().iter().map(|it| it.text()).collect();
            assert_eq!(removed, ["dog", "rojo"]);
            assert_has(&notes(&cleaned), "from columns 1 and 2");
        }
    }
}

#[test]
fn the_usual_names_pick_the_columns() {
    all_read_as(
        PETS,
        &[
            "Topic,English,Spanish\nAnimals,cat,gato\n,dog,perro",
            "Unit,English,Spanish\n1,cat,gato\n1,dog,perro",
            "Category,Front,Back\npet,cat,gato\npet,dog,perro",
            "Date,English,Spanish\nMay,cat,gato\nJune,dog,perro",
            "Word,Part of speech,Definition\ncat,noun,gato\ndog,,perro",
            "Word,Pronunciation,Meaning\ncat,kat,gato\ndog,dog,perro",
        ],
    );
}

#[test]
fn names_that_do_not_stand_above_their_columns_fix_nothing() {
    all_read_as(
        PETS,
        &[
            "English\tSpanish\ncat\t\tgato\ndog\tperro",
            "English\t\tSpanish\ncat\t\t\tgato\ndog\tperro",
            "English,Spanish\n1,cat,gato\n2,dog,perro",
        ],
    );
}

#[test]
fn the_sides_are_the_columns_that_are_words() {
    all_read_as(
        PETS,
        &[
            "Animals,cat,gato\n,dog,perro",
            "pet,cat,gato\npet,dog,perro",
            "cat,gato,noun\ndog,perro,noun",
            "A1,cat,n.,gato\nB2,dog,v.,perro",
            "cat.png,cat,gato\ndog.png,dog,perro",
            "cat\t/kæt/\tgato\ndog\t/dɒɡ/\tperro",
            "cat,cats,gato\ndog,dogs,perro",
            "cat,The cat sleeps.,gato\ndog,A dog barks.,perro",
        ],
    );
    all_read_as("pairs: 猫/cat/狗/dog", &["猫,māo,cat\n狗,gǒu,dog", "猫,ねこ,cat\n狗,いぬ,dog"]);
}

#[test]
fn punctuation_inside_a_side_does_not_cut_it() {
    for file in [
        "atom,a particle\ncell,the smallest, most basic unit\nion,a charged atom",
        "atom, a particle\ncell, the smallest, most basic unit\nion, a charged atom",
    ] {
        assert_eq!(labels(&clean(file))[3], "the smallest, most basic unit");
    }
    assert_eq!(outline(&clean("a - b\nc - d - e\nj – k")), "pairs: a/b/c/d - e/j/k");
}

#[test]
fn a_header_is_found_below_several_titles() {
    let titles = "Year 7,,\nAutumn term,,\nMrs Smith,,\n,,\n";
    let forced = options(|it| it.header = Some(true));
    let file = |header: &str| format!("{titles}{header}\ncat,gato,\ndog,perro,");
    for cleaned in
        [clean(file("English,Spanish,Notes")), clean_with(file("English,Spanish,Notes"), &forced)]
    {
        assert_eq!(outline(&cleaned), PETS);
    }
}

#[test]
fn a_later_header_is_skipped_if_it_is_the_same() {
    let cleaned = clean("English,Spanish\ncat,gato\n,\nDogs,\nENGLISH,Spanish\ndog,perro");
    assert_eq!(outline(&cleaned), PETS);

    let opposites = clean("up,down\nin,out\non,off\nfront,back\nFront,Back");
    assert_eq!(labels(&opposites).len(), 10);
    assert_reads_back(&opposites);
}

#[test]
fn tables_side_by_side_are_all_read() {
    all_read_as(
        PETS,
        &[
            "English,Spanish,,English,Spanish\ncat,gato,,dog,perro",
            "English,Spanish,English,Spanish\ncat,gato,red,\n,,dog,perro",
            "No,Word,Meaning,No,Word,Meaning\n1,cat,gato,2,dog,perro",
        ],
    );
}

#[test]
fn a_long_table_full_of_repeats_is_not_rows_of_cards() {
    let rows = crate::vocabulary::file("{a},{b},0,0,0,1,{n}\n{a},{b},0,0,1,1,-{n}");
    let cleaned = clean(format!("w_a,w_b,f_1,f_2,f_3,f_4,f_5\n{rows}"));
    assert_eq!(labels(&cleaned)[..2], ["horse", "hevonen"]);
}

#[test]
fn pinyin_is_known_by_any_tone() {
    assert_eq!(
        outline(&clean("nín,you,您\nrén,person,人\nxué,study,学")),
        "pairs: you/您/person/人/study/学"
    );
}
