//! Whatever the page wrote in any release opens whole. The fixtures are never edited.

use memo_web::{Field, Pupil, find_codes};

use crate::tab::*;

const GAME_1: &str = include_str!("../fixtures/game-version-1.json");
const LINK_1: &str = include_str!("../fixtures/link-version-1.txt");
const PICTURES_1: &str = include_str!("../fixtures/pictures-version-1.json");
const STORAGE_1: &str = include_str!("../fixtures/storage-version-1.json");
/// These are all of one deck, with which Mia has played one game.
const GAME_2: &str = include_str!("../fixtures/game-version-2.json");
const LINK_2: &str = include_str!("../fixtures/link-version-2.txt");
const BACKUP_1: &str = include_str!("../fixtures/backup-version-1.json");
const CODE_1: &str = include_str!("../fixtures/code-version-1.txt");
const COURSE_1: &str = include_str!("../fixtures/course-data-version-1.txt");

fn saved(game: &str) -> Tab {
    Visit { embedded: game.into(), ..Visit::default() }.open()
}

#[test]
fn a_game_file_and_a_link_of_version_1_give_their_deal() {
    for mut tab in [saved(GAME_1), at(LINK_1.trim())] {
        assert_eq!(tab.board(), ["less", "dog", "cat", "猫", "fox", "perro", "zorro", "<"]);
        assert!(!tab.shows("Team 1").text().contains("0:00"));
        assert_eq!(tab.rows(), "bird=pájaro cat=猫 less=< dog=perro fox=zorro");
    }
}

#[test]
fn a_game_of_version_1_keeps_its_pictures_and_its_voices() {
    let tab = saved(&PICTURES_1.replace("\"seed\"", "\"back_language\":\"es\",\"seed\""));
    assert_eq!(
        (tab.rows().as_str(), tab.app.library.media_of(&tab.deck()).len()),
        ("red=rojo blue=azul", 2)
    );
    assert_eq!(
        (tab.deck().head.read_aloud, tab.deck().head.languages[1].as_deref()),
        ([false, true], Some("es"))
    );
}

#[test]
fn storage_of_version_1_goes_on_with_its_game_list_scores_and_name() {
    let mut visit =
        Visit { old_storage: serde_json::from_str(STORAGE_1).unwrap(), ..Visit::default() };
    visit.old_storage.insert("memo.draft".into(), GAME_1.trim().into());
    let mut tab = visit.open();
    assert_eq!(
        (tab.app.library.setting("typed"), tab.app.library.decks().count()),
        ("cat - gato", 2)
    );
    tab.press("Best scores").shows("Capitals4 cardsMia3 guesses").press("Back");
    let capitals = tab.app.library.decks().find(|own| own.head.title == "capitals").cloned();
    tab.visit(&format!("play={}", capitals.unwrap().id));
    tab.shows("Card 2, Vienna, chosen").shows("2/40").press("Home");
    tab.press("Options for My words").press("Delete").press("Delete").reload();
    assert_eq!(tab.app.library.decks().count(), 1);
}

#[test]
fn the_formats_that_came_with_decks_and_players_open() {
    let (mut tab, rows) = (saved(GAME_2), "cat=gato dog=perro fox=zorro egg=huevo nut=");
    assert_eq!((tab.rows().as_str(), tab.app.library.media_of(&tab.deck()).len()), (rows, 2));
    assert_eq!(at(LINK_2.trim()).rows(), "cat=gato dog=perro fox=zorro");
    tab.drop(vec![file("code.txt", CODE_1)]).shows("Mia10:002/3").shows("dogperro1 pupil");

    let mut restored = at("");
    restored
        .drop(vec![file("backup.json", BACKUP_1)])
        .press("Options for Week 1")
        .press("Results")
        .shows("Mia1");
    assert_eq!((restored.rows().as_str(), restored.progress("Mia").learned.len()), (rows, 2));

    let course = Some(Pupil { data: COURSE_1.trim().into(), ..crate::homework::pupil("1") });
    let packaged = Visit { embedded: GAME_2.into(), course, ..Visit::default() }.open();
    let progress = packaged.app.library.progress(&packaged.deck().head.family, "course:1");
    assert_eq!(
        (Vec::from_iter(progress.learned), Vec::from_iter(progress.hard)),
        (vec![1, 3], vec![2])
    );
}

#[test]
fn a_link_or_a_code_that_is_cut_anywhere_is_damaged() {
    let (link, code) = (LINK_2.trim(), CODE_1.trim());
    ("game=".len()..link.len()).for_each(|end| _ = at(&link[..end]).shows("damaged or incomplete"));
    assert!(("MEMO1-".len()..code.len()).all(|end| find_codes(&code[..end])[0].1.is_err()));
    saved(&GAME_2.replace("\"version\":2", "\"version\":3")).shows("newer memo");
}

#[test]
fn a_game_holds_no_picture_but_one_of_card_size() {
    let good = PICTURES_1.split('"').find(|part| part.starts_with("data:")).unwrap();
    let vast = "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAfwAAAH8ACAYAAAA=";
    for bad in [
        "red.jpg",
        &good.replace("image/jpeg", "image/svg+xml"),
        &format!("{good}' onerror='x"),
        &good[..63],
        vast,
    ] {
        saved(&PICTURES_1.replace(good, bad)).shows("damaged");
    }
}

#[test]
fn no_label_can_end_the_element_that_holds_a_game() {
    let mut tab = editing(PETS);
    let game = tab.enter(Field::Title, "</script><!--").game_file();
    assert_eq!((game.contains('<'), &*saved(&game).deck().head.title), (false, "</script><!--"));
}
