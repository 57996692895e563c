//! The built-in decks.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs;
use std::path::Path;

use memo_deckio::{BuiltIn, Cleaned, Note, ReadOptions, load};

use crate::support::*;

fn built_in(name: &str) -> Cleaned {
    load(name.as_ref(), &ReadOptions::default()).unwrap().clean()
}

#[test]
fn each_is_playable_as_written_and_leaves_no_doubt() {
    for deck in BuiltIn::ALL {
        let cleaned = built_in(deck.name());
        assert_eq!(cleaned.summary(), None);
        let file = deck_files("decks")
            .into_iter()
            .find(|it| Path::new(&it.0).file_stem().unwrap() == deck.name());
        let as_a_file = clean(file.unwrap().1);
        assert_eq!(as_a_file.deck(), cleaned.deck());
        assert!(!as_a_file.notes().iter().any(Note::is_warning), "{}", notes(&as_a_file));
        assert_eq!(
            cleaned.deck().shape().is_rigorous(),
            !["playing-cards", "multiplication"].contains(&deck.name())
        );
    }
    assert_eq!(built_in("Playing-Cards").deck().shape().copies(), [4; 13]);
}

#[test]
fn each_multiplication_table_is_a_topic() {
    assert_eq!(built_in("multiplication").plan().topics.len(), 12);
    for table in 1..=12 {
        let only = options(|it| it.only = vec![format!("table={table}")]);
        let cleaned = load("multiplication".as_ref(), &only).unwrap().clean();
        let rows = (1..=12).flat_map(|it| [format!("{table}×{it}"), (table * it).to_string()]);
        assert_eq!(labels(&cleaned), rows.collect::<Vec<_>>());
    }
}

#[test]
fn the_times_tables_are_right_and_have_every_product() {
    let cleaned = built_in("times-tables");
    let labels = labels(&cleaned);
    for row in labels.chunks(2) {
        let product: u32 = row[0].split('×').map(|factor| factor.parse::<u32>().unwrap()).product();
        assert_eq!(product.to_string(), row[1]);
    }
    let mut products = (2..=12).flat_map(|a| (2..=12).map(move |b| a * b));
    assert!(products.all(|product| labels.contains(&product.to_string().as_str())));
}

fn deck_files(folder: &str) -> BTreeMap<OsString, String> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    let entries = entries.map(Result::unwrap).filter(|file| file.file_name() != "deck.txt");
    entries.map(|file| (file.file_name(), fs::read_to_string(file.path()).unwrap())).collect()
}

#[test]
fn the_crate_has_the_same_decks_as_the_workspace() {
    let ours = deck_files("decks");
    assert_eq!(ours, deck_files("../../decks"), "copy decks/ to crates/deckio/decks/");
    assert_eq!(ours.len(), BuiltIn::ALL.len());
}

#[test]
fn a_mistyped_name_suggests_the_nearest() {
    let refusal =
        |name: &str| load(name.as_ref(), &ReadOptions::default()).unwrap_err().to_string();
    for (typed, meant) in
        [("animlas", "animals"), ("capitols.csv", "capitals"), ("times", "times-tables")]
    {
        assert_has(&refusal(typed), &format!("did you mean `{meant}`?"));
    }
    assert_has(&refusal("homework.txt"), "see `memo decks`");
}
