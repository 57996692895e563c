//! Whatever the page wrote in any release opens whole. The fixtures are never edited.
#![allow(clippy::unwrap_used)]

use std::collections::HashMap;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use memo_web::{App, Game, OpenError, Opening, Storage, render};

const GAME_1: &str = include_str!("fixtures/game-version-1.json");
const LINK_1: &str = include_str!("fixtures/link-version-1.txt");
const PICTURES_1: &str = include_str!("fixtures/pictures-version-1.json");
const STORAGE_1: &str = include_str!("fixtures/storage-version-1.json");

struct Stored(HashMap<String, String>);

impl Storage for Stored {
    fn get(&self, key: &str) -> Option<String> {
        self.0.get(key).cloned()
    }

    fn set(&mut self, key: &str, text: Option<&str>) -> bool {
        self.0.remove(key);
        self.0.extend(text.map(|text| (key.to_owned(), text.to_owned())));
        true
    }
}

fn open(fragment: &str, embedded: &str, stored: &str) -> String {
    let storage =
        [serde_json::from_str(stored).unwrap(), HashMap::new()].map(|it| Box::new(Stored(it)) as _);
    let (fragment, embedded) = (fragment.trim().to_owned(), embedded.to_owned());
    render(&App::new(Opening { address: None, fragment, embedded, storage, entropy: 1 })).0
}

fn cards(html: &str) -> Vec<&str> {
    html.split("aria-label=\"Card ").skip(1).map(|rest| rest.split('"').next().unwrap()).collect()
}

#[test]
fn a_game_file_and_a_link_of_version_1_give_their_deal() {
    for html in [open("", GAME_1, "{}"), open(LINK_1, "", "{}")] {
        assert_eq!(
            cards(&html).join("; "),
            "1, less; 2, dog; 3, cat; 4, 猫; 5, fox; 6, perro; 7, zorro; 8, &lt;"
        );
        assert!(html.contains("<bdi>Team 1</bdi>") && !html.contains("Time 0:00"));
    }
}

#[test]
fn storage_of_version_1_goes_on_with_its_game_list_and_name() {
    let html = open("deck=capitals&size=4&seed=7", "", STORAGE_1);
    assert_eq!(
        cards(&html).join("; "),
        "1, face down; 2, Vienna, chosen; 3, face down; 4, face down"
    );
    assert!(html.contains("2 of 40 pairs learned"));
    assert!(open("", "", STORAGE_1).contains("cat - gato</textarea>"));
}

#[test]
fn a_game_of_version_1_shows_its_pictures_and_makes_no_link() {
    let html = open("", PICTURES_1, "{}");
    assert!(html.contains("alt=\"red\"") && html.contains("alt=\"blue\""));
    let game = Game::from_json(PICTURES_1).unwrap();
    assert_eq!(game.to_json().matches("data:image/jpeg").count(), 2);
    assert_eq!(game.to_fragment(), None);
}

#[test]
fn a_game_holds_no_picture_but_a_jpeg_of_card_size() {
    let game: serde_json::Value = serde_json::from_str(PICTURES_1).unwrap();
    let good = game["pictures"]["🖼 red"].as_str().unwrap();
    let address = |jpeg: &[u8]| format!("data:image/jpeg;base64,{}", STANDARD.encode(jpeg));
    let jpeg = STANDARD.decode(good.split_once(',').unwrap().1).unwrap();
    let frame = jpeg.windows(2).position(|it| it == [0xFF, 0xC0]).unwrap();
    let mut vast = jpeg.clone();
    vast[frame + 5..frame + 9].fill(0x7F);
    let others = [
        "red.jpg".to_owned(),
        good.replace("image/jpeg", "image/svg+xml"),
        format!("{good}' onerror='alert(1)"),
        address(b"<svg/>"),
        address(&vast),
        address(&[jpeg.clone(), vec![0; 50_000]].concat()),
    ];
    for bad in others.into_iter().chain((0..frame + 9).map(|end| address(&jpeg[..end]))) {
        assert_eq!(Game::from_json(&PICTURES_1.replace(good, &bad)), Err(OpenError::Damaged));
    }
}

#[test]
fn a_link_holds_exactly_its_game() {
    let game = Game::from_json(GAME_1).unwrap();
    assert_eq!(Game::from_fragment(&game.to_fragment().unwrap()), Some(Ok(game)));
    assert_eq!(Game::from_fragment("top"), None);
}

#[test]
fn a_link_that_is_cut_anywhere_is_damaged() {
    let link = LINK_1.trim();
    for end in "game=".len()..link.len() {
        assert_eq!(Game::from_fragment(&link[..end]), Some(Err(OpenError::Damaged)), "{end}");
    }
}
