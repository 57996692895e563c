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
        assert_eq!((cleaned.summary(), notes(&cleaned)), (None, String::new()));
        let file = deck_files("decks")
            .into_iter()
            .find(|it| Path::new(&it.0).file_stem().unwrap() == deck.name());
        let as_a_file = clean(file.unwrap().1);
        assert_eq!(as_a_file.deck(), cleaned.deck());
        assert!(!as_a_file.notes().iter().any(Note::is_doubt), "{}", notes(&as_a_file));
        assert_eq!(cleaned.deck().shape().is_rigorous(), deck.name() != "playing-cards");
    }
    assert_eq!(built_in("Playing-Cards").deck().shape().copies(), [4; 13]);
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
