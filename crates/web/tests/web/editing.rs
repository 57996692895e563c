//! Decks are kept, and any file can be put right.

use memo_deckio::Remedy;
use memo_web::{Edit, Event, Field, Msg};

use crate::tab::*;

const TOPICS: &str = "Topic,English,French,Spanish\nPets,cat,chat,gato\nPets,dog,chien,perro\nFood,egg,oeuf,huevo\nFood,nut,,nuez\nFood,tea,thé,té\nFood,rice,riz,arroz";

fn with_topics() -> Tab {
    let mut tab = at("");
    tab.drop(vec![file("Week 1.csv", TOPICS)]).enter(Field::Column(1), "3");
    tab
}

#[test]
fn a_reload_keeps_other_topics_unfinished_rows_and_pictures() {
    let mut tab = with_topics();
    tab.send(Msg::Edit(Edit::ToggleTopic(0))).press("Add a row").drop(vec![picture("nut.png", 8)]);
    let before = tab.deck();
    assert_eq!(tab.reload().deck(), before);
    assert_eq!(
        (before.rows.len(), before.attachments().count(), tab.app.library.media_of(&before).len()),
        (7, 1, 1)
    );
    assert_eq!(before.head.languages, ["en", "fr"].map(|tag| Some(tag.to_owned())));
    tab.press("Back").shows("My decks").shows("Week 1Food · 3 pairs");
}

#[test]
fn half_dashes_and_half_colons_take_two_presses() {
    let line = |n: usize| format!("uno{n}{}one{n}\n", [" - ", ": "][n % 2]);
    let (words, expected) = (String::from_iter((0..48).map(line)), "uno47=one47");
    let mut tab = editing(&words);
    assert!(
        tab.shows("48 lines are not used")
            .press("A - B24 lines")
            .press("A:B24 lines")
            .rows()
            .ends_with(expected)
    );
    assert!(
        editing(&words)
            .press("Pair “uno0” with “one0”")
            .shows("48 pairs")
            .rows()
            .ends_with(expected)
    );
    assert_eq!((tab.deck().rows.len(), tab.deck().head.unused.len()), (48, 0));
}

#[test]
fn a_word_that_a_later_file_repeats_is_named() {
    editing(PETS)
        .drop(vec![file("more.txt", "cat - el gato\negg - huevo")])
        .shows("“cat” is in more than one pair");
    editing(PETS)
        .drop(vec![file("more.txt", "taxi - taxi\ncab - taxi\negg - huevo")])
        .shows("“taxi” is in more than one pair");
}

#[test]
fn unused_lines_become_rows_and_do_not_come_back() {
    let mut tab = editing(&format!("{PETS}\nbee means abeja\nant: hormiga"));
    tab.press("Make it a row").enter(Field::Entry, "means").send(Msg::Edit(Edit::SplitLines(None)));
    tab.send(Msg::Edit(Edit::Reread(Remedy::Header(false))));
    assert!(tab.rows().ends_with("pig=cerdo ant=hormiga bee=abeja"), "{}", tab.rows());
    assert_eq!(tab.deck().head.unused, [""; 0]);
}

#[test]
fn edits_survive_a_swap_and_another_reading() {
    let mut tab = with_topics();
    tab.enter(Field::Side((1, 1)), "matou")
        .send(Msg::Edit(Edit::DeleteRow(2)))
        .enter(Field::TopicName, "Animals");
    tab.press("Swap the sides").enter(Field::Column(0), "4");
    assert_eq!(tab.rows(), "matou=cat huevo=egg nuez=nut té=tea arroz=rice");
    assert_eq!(tab.deck().head.languages, ["es", "en"].map(|tag| Some(tag.to_owned())));
    assert_eq!(tab.deck().head.topics[0].name, "Animals");
    assert!(tab.press("Undo").press("Undo").rows().starts_with("cat=matou egg=oeuf"));
}

#[test]
fn a_stretch_of_typing_is_one_edit_and_writes_one_row() {
    let mut tab = editing(PETS);
    tab.enter(Field::Side((2, 0)), "do").enter(Field::Side((2, 0)), "d");
    tab.app.update(Msg::Input(Field::Side((2, 0)), "".into()));
    assert!(
        matches!(&tab.app.take_effects()[..], [memo_web::Effect::Store(writes)] if writes.len() == 1)
    );
    assert!(tab.press("Undo").rows().contains("dog=perro"));
}

#[test]
fn files_and_pastes_add_to_the_open_deck() {
    let mut tab = editing("cat - gato\ndog - perro");
    tab.press("Add a topic").drop(vec![file("more.txt", "cat - gato\nfox - zorro")]);
    tab.send(Msg::Browser(Event::Pasted("cow\tvaca\nhen\tgallina".into())));
    assert_eq!(tab.rows(), "cat=gato dog=perro fox=zorro cow=vaca hen=gallina");
    assert_eq!(Vec::from_iter(tab.deck().rows.values().map(|row| row.topic)), [0, 0, 1, 1, 1]);
}

#[test]
fn no_picture_is_thrown_away() {
    let mut tab = at("");
    let list = file("list.csv", "cat,gato\nred.png,rojo\ndog,perro");
    tab.drop(vec![picture("Cat.svg", 1), list, picture("red.png", 2), picture("big_owl.jpg", 3)]);
    assert_eq!(tab.rows(), "cat=gato =rojo dog=perro =big owl");
    let pictured =
        Vec::from_iter(tab.deck().rows.values().map(|row| row.sides[0].picture.is_some()));
    assert_eq!(pictured, [true, true, false, true]);

    let mut third = at("");
    third.drop(vec![
        file("a.csv", "word,meaning,image\ncat,gato,c.png\ndog,perro,d.png"),
        picture("c.png", 1),
        picture("d.png", 2),
    ]);
    assert_eq!((third.rows().as_str(), third.deck().attachments().count()), ("=cat =dog", 2));
}

#[test]
fn a_game_file_opens_whole_beside_the_open_deck_and_takes_a_picture() {
    let mut teacher = with_topics();
    teacher.send(Msg::Edit(Edit::ToggleTopic(1)));
    let page =
        format!("<script id=\"game\" type=\"application/json\">{}</script>", teacher.game_file());
    let mut other = editing(PETS);
    other.drop(vec![file("week.html", &page), picture("cat.png", 1)]);
    assert_eq!((other.rows(), &other.deck().head), (teacher.rows(), &teacher.deck().head));
    assert_eq!((other.deck().attachments().count(), other.app.library.decks().count()), (1, 2));
    assert_eq!(at(&teacher.link()).rows(), "cat=chat dog=chien");
}

#[test]
fn the_counts_are_those_that_are_dealt() {
    let mut tab = editing("bread,pain\npain,douleur\ncat,chat\ndog,");
    tab.shows("3 pairs4 cards in a game").press("Play");
    assert_eq!(tab.board().len(), 4);
}

#[test]
fn a_backup_restores_every_deck_and_replaces_none() {
    let mut tab = with_topics();
    tab.drop(vec![picture("cat.png", 1), sound("dog.wav")]).press("Play").be("Mia").win(&[]);
    let (deck, backup) = (tab.deck(), tab.visit("home").press("Back up my decks").downloaded().1);
    let mut other = at("");
    other
        .drop(vec![file("memo-backup.json", &backup)])
        .reload()
        .visit(&format!("edit={}", deck.id));
    assert_eq!((other.deck(), other.app.library.media_of(&deck).len()), (deck.clone(), 2));
    assert_eq!(other.progress("Mia").learned.len(), 5);

    other
        .enter(Field::Title, "Mine")
        .drop(vec![file("b.json", &backup)])
        .drop(vec![file("b.json", &backup)]);
    assert_eq!(
        Vec::from_iter(other.app.library.decks().map(|own| &*own.head.title)),
        ["Mine", "Week 1"]
    );
}

#[test]
fn a_deck_is_renamed_copied_and_deleted_only_after_a_question() {
    let mut tab = editing(PETS);
    tab.drop(vec![picture("cat.png", 1)])
        .press("Back")
        .press("Options for My words")
        .enter(Field::Title, "Pets");
    tab.press("Make a copy")
        .press("Back")
        .press("Options for Pets (copy)")
        .press("Delete")
        .press("Cancel");
    tab.press("Options for Pets (copy)").press("Delete").press("Delete").reload();
    let decks = Vec::from_iter(tab.app.library.decks().cloned());
    assert_eq!((decks.len(), tab.app.library.media_of(&decks[0]).len()), (1, 1));
    tab.press("Options for Pets").press("Delete").press("Delete");
    assert!(tab.visit.storage.borrow().keys().all(|key| key.starts_with("setting/")));
}

#[test]
fn two_tabs_that_have_not_heard_of_each_other_both_keep_their_edits() {
    let mut one = editing(PETS);
    let mut other = one.visit.open();
    one.enter(Field::Side((1, 1)), "gata").press("Add a row");
    other.enter(Field::Side((2, 1)), "perra").enter(Field::Title, "Pets").press("Add a row");
    assert!(one.reload().rows().starts_with("cat=gata dog=perra"));
    assert_eq!((one.deck().rows.len(), &*one.deck().head.title), (8, "Pets"));
}

#[test]
fn a_failure_to_store_is_shown_with_a_way_out() {
    let mut tab = editing(PETS);
    tab.send(Msg::Browser(Event::Stored(false)))
        .shows("refuses to store")
        .press("Back up my decks");
    assert!(tab.downloaded().1.contains("gallina"));
}

#[test]
fn a_list_past_the_limit_adds_nothing() {
    let long = String::from_iter((0..20_001).map(|n| format!("a{n}\tb{n}\n")));
    let mut tab = editing(PETS);
    tab.drop(vec![file("long.txt", &long)]).shows("Nothing was added");
    assert_eq!(tab.deck().rows.len(), 6);
}
