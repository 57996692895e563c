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
            assert_has(&notes(&cleaned), "`m` on line 2 (--columns 1,2 confirms that");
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
fn only_columns_that_would_serve_are_advised() {
    for (file, flag) in [
        ("Animals,cat,gato\n,dog,perro\nColours,red,rojo\n,blue,azul", "--columns 2,3"),
        ("pet,cat,gato\npet,dog,perro", "--columns 2,3"),
        ("cat,chat,gato\ndog,chien,perro", "--columns 1,3"),
        ("cat,gato,noun\ndog,perro,noun", "--columns 1,2"),
        ("dog,,ask Maria\ncat,gato,m\nred,rojo,", "--columns 1,2"),
        ("1,cat,gato\n2,dog,perro", "--columns 2,3"),
        ("Topic,English,Spanish\nPets,cat,gato\nColours,red,rojo", "--columns 2,3"),
    ] {
        let said = notes(&clean(file));
        assert_has(&said, flag);
        assert!(!said.replace(flag, "").contains("--columns"), "{said}");
    }
}

#[test]
fn a_label_that_is_cut_at_a_comma_is_quoted() {
    let said = notes(&clean("atom,a particle\ncell,the smallest, most basic unit of life"));
    assert_has(&said, "`most basic unit of life` on line 2 (if it is part of a label, put");
}

#[test]
fn a_header_is_found_below_several_titles() {
    let titles = "Year 7,,\nAutumn term,,\nMrs Smith,,\n,,\n";
    let forced = options(|it| it.header = Some(true));
    let file = |header: &str| format!("{titles}{header}\ncat,gato,\ndog,perro,");
    for cleaned in [
        clean(file("English,Spanish,Notes")),
        clean_with(file("English,Spanish,Notes"), &forced),
        clean_with(file("Tier,Bicho,") + "\n*,*\n*,*", &forced),
    ] {
        assert_eq!(outline(&cleaned), PETS);
    }
    let said = notes(&clean("Pets,\nTier,Bicho\ncat,gato"));
    assert_has(&said, "delete line 2; --header skips only the title");
}

#[test]
fn a_later_header_is_skipped_if_it_is_the_same_and_else_pointed_out() {
    let cleaned = clean("English,Spanish\ncat,gato\n,\nDogs,\nENGLISH,Spanish\ndog,perro");
    assert_eq!(outline(&cleaned), PETS);
    assert_has(&notes(&cleaned), "skipped the header again on line 5");
    let said = notes(&clean("English,Spanish\ncat,gato\n\nEnglish,French\ndog,chien"));
    assert_has(&said, "line 4, `English,French`, is dealt as cards");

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
