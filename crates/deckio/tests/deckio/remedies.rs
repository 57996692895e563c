//! Notes and errors as data.

use memo_deckio::{Note, NoteKind, ReadOptions, read};

use crate::support::*;
use crate::vocabulary::*;

const PETS: &str = "cat/gato/dog/perro";

#[test]
fn a_confident_reading_gets_one_line_and_no_doubt() {
    for file in ["English,Spanish\ncat,gato\ndog,perro", "1\tcat\tn.\tgato\n2\tdog\tn.\tperro"] {
        let cleaned = clean(file);
        assert!(matches!(cleaned.notes(), [only] if !only.is_doubt()), "{}", notes(&cleaned));
    }
}

#[test]
fn each_doubt_offers_a_remedy_that_works_on_its_file() {
    for (file, kind, meant) in [
        ("cat,chat,gato\ndog,chien,perro", NoteKind::Columns, PETS),
        ("cat\ngato\ndog\nperro", NoteKind::WordList, PETS),
        ("cat gato\ndog perro", NoteKind::WordList, PETS),
        ("cat, dog, fox", NoteKind::WordList, "cat/dog/fox/cat/dog/fox"),
        ("Spain,España\ncat,gato\ndog,perro", NoteKind::Header, "Spain/España/cat/gato/dog/perro"),
        (
            "Tier,bicho\ncat,gato\ndog,perro\nfox,zorro",
            NoteKind::Header,
            "cat/gato/dog/perro/fox/zorro",
        ),
        ("7 - 2,5\n9 - 3,6", NoteKind::Separator, "7 - 2/5/9 - 3/6"),
        ("a,b\nc,d,e\nf,g", NoteKind::Columns, "a/b/c/d e/f/g"),
        ("front,back\n<b>cat</b>,gato\ndog,perro", NoteKind::Markup, PETS),
    ] {
        let cleaned = clean(file);
        let doubt = cleaned.notes().iter().find(|note| note.is_doubt() && note.kind() == kind);
        let remedies = doubt.map(Note::remedies).unwrap_or_default();
        let works = remedies.iter().any(|remedy| {
            labels(&clean_with(file, &options(|it| remedy.apply(it)))).join("/") == meant
        });
        assert!(works, "{file:?}: {}", notes(&cleaned));
        for note in cleaned.notes() {
            assert!(!note.message().contains("--"), "{note}");
            assert!(note.remedies().iter().all(|remedy| !remedy.label().contains("--")));
        }
    }
}

#[test]
fn an_error_has_its_remedy_apart_from_its_message() {
    let words = (0..100).map(|n| format!("word{n}")).collect::<Vec<_>>().join(", ");
    let error = read(words.as_bytes(), "deck", &ReadOptions::default()).unwrap_err();
    assert!(!error.message().contains("--") && error.to_string().contains("--format list"));
    assert_eq!(error.remedies()[0].label(), "Deal each word twice");
    assert_eq!(labels(&clean_with(words, &options(|it| error.remedies()[0].apply(it)))).len(), 200);
}

#[test]
fn passages_above_whole_pairs_can_be_passed_over() {
    let list = file("- We walked for an hour, and then saw the {a} by the lake.\n  - {a} : {b}");
    let cleaned = clean_named("deck.md", &list);
    let doubt = cleaned.notes().iter().find(|note| note.is_doubt()).unwrap();
    let options = options(|it| doubt.remedies()[0].apply(it));
    let again = read(list.as_bytes(), "deck.md", &options).unwrap().clean();
    assert_eq!(labels(&again), pairs().flatten().collect::<Vec<_>>(), "{doubt}");
}

#[test]
fn other_columns_are_shown_by_a_pair_that_is_not_dealt() {
    let rows = "cat,neko,\ndog,inu,いぬ\nbird,tori,とり\nfish,sakana,さかな\ncow,ushi,うし\n\
                horse,uma,うま\nbear,kuma,くま\nmonkey,saru,さる\npig,buta,ぶた\n";
    let notes = notes(&clean(format!("English,Romaji,Kana\n{rows}")));
    assert_has(&notes, "(2 where 3 is empty)");
    assert_has(&notes, "other columns would pair `dog` with `inu`");
}
