//! `memo decks`.

use serde_json::Value;

use crate::support::Sandbox;

#[test]
fn the_built_in_decks_are_listed() {
    let ran = Sandbox::new().run(&["decks"]);
    assert_eq!((ran.code, ran.stderr.as_str()), (0, ""));
    insta::assert_snapshot!(ran.stdout);
}

#[test]
fn each_name_works_as_a_deck_of_the_listed_size() {
    let sandbox = Sandbox::new();
    let listed = sandbox.run(&["decks", "--json"]).stdout;
    assert_eq!(listed.lines().count(), memo_deckio::BuiltIn::ALL.len());
    for line in listed.lines() {
        let deck: Value = serde_json::from_str(line).unwrap();
        let checked =
            sandbox.run(&["check-rigorous", "--json", deck["name"].as_str().unwrap()]).json();
        assert_eq!((&checked["size"], &checked["rigorous"]), (&deck["size"], &deck["rigorous"]));
    }
}

#[test]
fn a_file_outranks_a_built_in_deck_and_a_folder_does_not() {
    let sandbox = Sandbox::new();
    std::fs::create_dir(sandbox.path("animals")).unwrap();
    assert_eq!(sandbox.write("letters", "é\né").run(&["clean", "letters"]).stdout, "é\né\n");
    assert!(sandbox.run(&["clean", "animals"]).stdout.starts_with('🐶'));
}
