//! Every language has every message, and says it rightly.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use fluent_syntax::ast::Entry;
use memo_web::Field;

use crate::tab::*;

pub(crate) fn files() -> BTreeMap<String, String> {
    let paths = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/languages"))
        .unwrap()
        .map(|file| file.unwrap().path());
    paths
        .map(|path| {
            (
                path.file_stem().unwrap().to_str().unwrap().to_owned(),
                fs::read_to_string(path).unwrap(),
            )
        })
        .collect()
}

/// Each message, with the names of its arguments.
fn messages(file: &str) -> Vec<(String, BTreeSet<String>)> {
    let message = |entry| {
        let Entry::Message(message) = entry else { return None };
        let tree = format!("{:?}", message.value.as_ref().unwrap());
        let names = tree.split("VariableReference { id: Identifier { name: \"").skip(1);
        Some((
            message.id.name,
            names.map(|rest| rest.split('"').next().unwrap().to_owned()).collect(),
        ))
    };
    let mut all: Vec<_> = fluent_syntax::parser::parse(file.to_owned())
        .unwrap()
        .body
        .into_iter()
        .filter_map(message)
        .collect();
    all.sort();
    all
}

#[test]
fn every_file_has_the_english_messages_and_arguments() {
    let files = files();
    let english = messages(&files["en"]);
    assert!(files.len() >= 12 && english.iter().any(|own| own.1.len() == 3));
    for (tag, file) in &files {
        let own = messages(file);
        let differ: Vec<_> = english
            .iter()
            .filter(|one| !own.contains(one))
            .chain(own.iter().filter(|one| !english.contains(one)))
            .collect();
        assert!(differ.is_empty() && own.len() == english.len(), "{tag}: {differ:?}");
    }
}

fn in_language(language: &str, pairs: usize) -> Tab {
    let mut tab = Visit { language: language.into(), ..Visit::default() }.open();
    tab.drop(vec![file(
        "list.txt",
        &String::from_iter((0..pairs).map(|n| format!("a{n}\tb{n}\n"))),
    )]);
    tab
}

#[test]
fn plurals_and_numbers_follow_the_language() {
    for (language, pairs, words) in [
        ("pl", 1, "1 para"),
        ("pl-PL", 22, "22 pary"),
        ("pl", 25, "25 par"),
        ("fr-CA", 2, "2 paires"),
        ("de", 12_000, "12.000 Paare"),
        ("en-GB", 12_000, "12,000 pairs"),
        ("sv", 1, "1 pair2 cards"),
    ] {
        in_language(language, pairs).shows(words);
    }
}

#[test]
fn the_menu_outranks_the_browser_and_the_teacher_outranks_both_in_her_game() {
    let mut teacher = editing(PETS);
    let link = teacher.enter(Field::Interface, "de").link();
    let mut pupil = Visit { language: "fr".into(), ..Visit::default() }.open();
    assert!(!pupil.text().contains("Make your own"));
    pupil
        .enter(Field::PageLanguage, "en")
        .reload()
        .shows("Make your own")
        .visit(&link)
        .shows("Karte 1");
    pupil.visit("home").shows("Make your own");
}

#[test]
fn a_card_carries_the_language_of_its_side() {
    let mut tab = editing("English,日本語\ncat,猫");
    let html = memo_web::render(&tab.press("Face up").press("Play").app).0;
    assert!(
        html.contains("<span lang=\"ja\">猫</span>")
            && html.contains("<span lang=\"en\">cat</span>"),
        "{html}"
    );
}
