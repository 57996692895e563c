//! Progress belongs to a player and a deck, and the address names the screen.

use memo_game::Action;
use memo_web::model::Choices;
use memo_web::{Edit, Field, Msg};

use crate::tab::*;

/// Six pairs, dealt three at a time and face up.
pub(crate) fn homework() -> Tab {
    let mut tab = editing(PETS);
    tab.press("6").press("Face up");
    tab
}

#[test]
fn editing_resizing_and_looking_elsewhere_keep_what_is_learned() {
    let mut tab = homework();
    let edit = tab.visit.fragment.clone();
    tab.press("Play")
        .win(&[])
        .shows("3 of 6 pairs learned")
        .visit("play=animals")
        .win(&[])
        .visit(&edit);
    (1..=6).for_each(|row| _ = tab.enter(Field::Side((row, 1)), &format!("new{row}")));
    tab.press("Swap the sides").press("Add a row").press("Play");
    assert_eq!(tab.progress("").learned.len(), 3);
    tab.win(&[])
        .shows("6 of 6 pairs learned")
        .press("Play again")
        .win(&["cat", "dog", "fox", "cow"])
        .shows("6 of 6");
}

#[test]
fn a_new_row_does_not_inherit_what_was_learned_of_a_deleted_one() {
    let mut tab = editing(PETS);
    let edit = tab.visit.fragment.clone();
    tab.press("Play").win(&[]).visit(&edit).send(Msg::Edit(Edit::DeleteRow(6))).reload();
    tab.drop(vec![file("more.txt", "egg - huevo\nnut - nuez")]);
    assert_eq!(Vec::from_iter(tab.deck().rows.keys().copied()), [1, 2, 3, 4, 5, 7, 8]);
    tab.press("Undo").drop(vec![file("other.txt", "sea - mar\nsun - sol")]);
    assert_eq!(Vec::from_iter(tab.deck().rows.keys().copied()), [1, 2, 3, 4, 5, 9, 10]);
}

#[test]
fn trouble_comes_back_first_and_shows_as_hard_words() {
    let mut tab = homework();
    let first = tab.press("Play").board();
    tab.win(&[&first[0]])
        .shows("2 of 6 pairs learned")
        .shows("Hard words")
        .visit("home")
        .press("catgatoMy words");
    assert_eq!(
        Vec::from_iter(tab.board().into_iter().filter(|label| first.contains(label))).len(),
        2
    );
    assert!(tab.board().contains(&first[0]));
}

#[test]
fn a_reload_does_not_make_a_hinted_pair_learned_and_a_repeated_hint_counts_once() {
    let mut tab = homework();
    tab.press("Play").press("Hint").press("Hint");
    assert_eq!(tab.record()["hints"], 1);
    tab.reload().win(&[]).shows("2 of 6 pairs learned").reload().shows("2 of 6 pairs learned");
    assert_eq!(tab.progress("").games, 1);
}

#[test]
fn starting_over_asks_first() {
    let mut tab = homework();
    tab.press("Play").win(&[]).press("Go on").press("Pause").press("Start over").press("Cancel");
    assert_eq!(tab.progress("").learned.len(), 3);
    tab.press("Start over").press("Start over").reload();
    assert_eq!(tab.progress("").learned.len(), 0);
}

#[test]
fn another_child_inherits_nothing() {
    let mut tab = homework();
    tab.press("Play").be("Mia").win(&[]).press("Go on").turn(0).shows("Mia");
    tab.be("Bo");
    assert_eq!(
        (tab.record()["flips"].as_array().unwrap().len(), tab.progress("Bo").learned.len()),
        (0, 0)
    );
    tab.be("mia").shows("chosen");
    assert_eq!(tab.progress("Mia").learned.len(), 3);
    tab.send(Msg::PlayWith(Choices {
        teams: vec!["Lions".into(), "Owls".into()],
        ..Choices::default()
    }));
    assert_eq!(tab.win(&[]).shows("A win for ").progress("Mia").learned.len(), 3);
}

#[test]
fn a_best_belongs_to_one_deck_and_one_game() {
    let mut tab = editing("a - b\nc - d");
    tab.press("Face up").press("Play").turn(0);
    let board = tab.board();
    let wrong =
        (1..4).find(|&card| ("ab".contains(&board[0])) != "ab".contains(&board[card])).unwrap();
    tab.turn(wrong)
        .send(Msg::Act(Action::Continue))
        .win(&[])
        .press("Play again")
        .win(&[])
        .shows("A new best!");
    tab.visit("home")
        .enter(Field::Typed, "e - f\ng - h")
        .press("Use these words")
        .press("Face up")
        .press("Play");
    assert!(!tab.win(&[]).text().contains("new best"));
    assert_eq!(tab.press("Best scores").text().matches("2 guesses · 0:00").count(), 2);
}

#[test]
fn two_tabs_both_add_to_progress() {
    let mut one = homework();
    one.press("Play");
    let mut other = one.visit.open();
    one.win(&[]).press("Go on");
    other.send(Msg::PlayWith(Choices { size: Some(2), ..Choices::default() })).win(&[]);
    assert!(one.reload().progress("").learned.len() >= 3);
    assert_eq!(one.progress("").games, 2);
}

#[test]
fn a_link_and_a_file_always_lead_to_the_teachers_game() {
    let mut teacher = homework();
    teacher.send(Msg::Edit(Edit::ToggleSameDeal));
    let (link, embedded) = (teacher.link(), teacher.game_file());
    let first = at(&link).board();
    for visit in [
        Visit { fragment: link.clone(), ..Visit::default() },
        Visit { embedded, ..Visit::default() },
    ] {
        let mut pupil = visit.open();
        assert_eq!(pupil.board(), first);
        pupil
            .win(&[])
            .press("Home")
            .reload()
            .shows("My decks")
            .press("Options for My")
            .press("Edit");
        pupil.enter(Field::Side((1, 0)), "changed");
        let mut again = visit.open();
        assert_eq!((again.rows(), again.progress("").learned.len()), (teacher.rows(), 3));
        assert_eq!(again.board().len(), 6);
    }
    teacher.visit(&link);
    assert_eq!(teacher.app.library.decks().count(), 1);
}

#[test]
fn a_typed_link_deals_as_the_terminal_does_whatever_has_been_played() {
    let stock = memo_deckio::load("capitals".as_ref(), &Default::default())
        .unwrap()
        .clean()
        .stock("capitals");
    let expected = Vec::from_iter(
        stock.drawing(16).unwrap().board(7).cards().iter().map(|card| card.label.to_string()),
    );
    let mut tab = at("deck=capitals&size=16&seed=7");
    assert_eq!(tab.board(), expected);
    tab.win(&[]).press("Home").visit("deck=capitals&size=16&seed=7");
    assert_eq!(tab.board(), expected);
    at("deck=nothing").shows("does not have");
    at("deck=capitals&size=7").shows("an even number");
}

#[test]
fn each_win_offers_the_next_level() {
    let mut tab = at("play=animals");
    assert_eq!(tab.board().len(), 6);
    assert_eq!(tab.win(&[]).press("Next level").board().len(), 8);
    tab.win(&[]).press("Home").reload().shows("Animals6");
    assert_eq!(tab.visit("play=animals").board().len(), 12);
    assert_eq!(tab.be("Bo").board().len(), 6);
}

#[test]
fn the_lesson_shows_its_seed_and_takes_one() {
    let mut tab = at("lesson&seed=7");
    let first = memo_core::Stock::generated(50).unwrap().board(7).cards()[0].label.to_string();
    tab.press("Next call").shows(&format!("faceup(1) = {first}"));
    assert!(memo_web::render(&tab.app).0.contains("value=\"7\""));
    assert!(at("lesson").visit.fragment.starts_with("lesson&seed="));
}
