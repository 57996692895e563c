use std::fs;
use std::path::Path;

use memo_core::Rules::Table;
use memo_play::{Keeper, Scores, Sitting, Store, StoreError, open_game};
use tempfile::TempDir;

use crate::{game, solo, two_people};

const BOARD: &str = "A B A B";

fn store(folder: &Path) -> Store {
    Store::at(folder.join("data"))
}

fn keeper(folder: &Path) -> Keeper {
    Keeper::default().with_store(store(folder)).with_history()
}

/// A finished game with this many misses.
fn finished(misses: usize) -> Sitting {
    solo(BOARD, Table, &[[1, 2].repeat(misses), vec![1, 3, 2, 4]].concat())
}

#[test]
fn the_automatic_save_is_apart_from_the_last_finished_game() {
    let folder = TempDir::new().unwrap();
    let (store, mut first) = (store(folder.path()), keeper(folder.path()));
    first.keep(&solo(BOARD, Table, &[1, 3, 2]));
    assert!(store.autosave_path().exists() && !store.last_game_path().exists());
    first.keep(&finished(0));
    assert!(!store.autosave_path().exists());

    keeper(folder.path()).keep(&solo(BOARD, Table, &[1, 2]));
    keeper(folder.path()).keep(&solo(BOARD, Table, &[]));
    assert_eq!(open_game(&store.last_game_path()).unwrap().guesses(), 2);
    assert_eq!(open_game(&store.autosave_path()).unwrap().guesses(), 1);
}

#[test]
fn finishing_a_game_leaves_another_games_save_alone() {
    let folder = TempDir::new().unwrap();
    let mut mine = keeper(folder.path());
    mine.keep(&solo(BOARD, Table, &[1, 3, 2]));
    keeper(folder.path()).keep(&solo("X X", Table, &[1]));
    mine.keep(&finished(0));
    assert_eq!(open_game(&store(folder.path()).autosave_path()).unwrap().pairs(), 1);
}

#[test]
fn only_a_saved_game_or_an_empty_file_is_saved_over() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("file");
    let json = finished(0).to_json();
    let newer = json.replace("\"version\":1", "\"version\":3");
    for (contents, free) in
        [("", true), (&json, true), ("A\nA\n", false), ("{}", false), (&newer, false)]
    {
        fs::write(&path, contents).unwrap();
        let refusal = Keeper::default().with_file(&path).err();
        assert_eq!(matches!(refusal, Some(StoreError::Occupied(_))), !free, "{contents}");
    }
}

#[test]
fn games_that_end_at_once_all_count() {
    let folder = TempDir::new().unwrap();
    std::thread::scope(|scope| {
        for id in 0..16 {
            let folder = folder.path();
            scope.spawn(move || keeper(folder).keep(&finished(1).with_id(id)));
        }
    });
    let history = store(folder.path()).history().unwrap();
    assert_eq!((history.scoreboard.groups()[0].games, history.skipped_lines.len()), (16, 0));
}

#[test]
fn one_game_that_ends_in_many_places_at_once_counts_once() {
    let folder = TempDir::new().unwrap();
    std::thread::scope(|scope| {
        for misses in 0..8 {
            let folder = folder.path();
            scope.spawn(move || keeper(folder).keep(&finished(misses).with_id(7)));
        }
    });
    let history = fs::read_to_string(store(folder.path()).history_path()).unwrap();
    assert_eq!(history.lines().count(), 1);
}

#[test]
fn a_damaged_entry_hides_no_other() {
    let folder = TempDir::new().unwrap();
    let store = store(folder.path());
    keeper(folder.path()).keep(&finished(1));
    let whole = fs::read(store.history_path()).unwrap();
    fs::write(store.history_path(), [b"\xff\0\n", &whole[..], b"\n", &whole[..40]].concat())
        .unwrap();
    keeper(folder.path()).keep(&finished(2));
    let history = store.history().unwrap();
    assert_eq!((history.scoreboard.groups()[0].games, history.skipped_lines), (2, vec![1, 4]));
}

#[test]
fn bests_and_trends_leave_out_games_with_hints() {
    let folder = TempDir::new().unwrap();
    let mut hinted = solo(BOARD, Table, &[1, 3, 2]);
    hinted.hint();
    hinted.call(4).unwrap();
    let games =
        [finished(5), finished(3), hinted, finished(4), finished(1), finished(2), finished(9)];
    let bests = games.map(|game| {
        let shuffled = game.to_json().replace(",\"unshuffled\":true", "");
        let game = Sitting::from_json(shuffled.as_bytes()).unwrap();
        let mut keeper = keeper(folder.path());
        keeper.keep(&game);
        keeper.new_best_text().is_some()
    });
    assert_eq!(bests, [false, true, false, false, true, false, false]);
    let group = store(folder.path()).history().unwrap().scoreboard.groups().remove(0);
    let Scores::Solo { best, mean, trend: Some(trend), .. } = group.scores else { panic!() };
    assert_eq!((group.games, best, mean), (7, Some(3), Some(6.0)));
    assert_eq!((trend.games, trend.before, trend.recent), (3, 6.0, 6.0));
}

#[test]
fn several_players_are_counted_by_wins() {
    let folder = TempDir::new().unwrap();
    for calls in [&[1, 3, 2, 4][..], &[1, 2, 1, 3, 2, 4], &[1, 3, 4, 2]] {
        keeper(folder.path()).keep(&game(BOARD, Table, two_people(), calls));
    }
    let group = store(folder.path()).history().unwrap().scoreboard.groups().remove(0);
    let Scores::Match { wins, ties: 0, .. } = group.scores else { panic!() };
    assert_eq!(wins, [("Ann".to_owned(), 2), ("Bo".to_owned(), 1)]);
}

#[test]
fn a_folder_that_cannot_be_written_costs_one_warning() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("data"), "a file is in the way").unwrap();
    let mut keeper = keeper(folder.path());
    keeper.keep(&solo(BOARD, Table, &[1]));
    keeper.keep(&finished(0));
    assert!(matches!(keeper.warnings(), [only] if only.contains("MEMO_DATA_DIR")));
}

#[test]
fn no_saved_game_is_replaced_until_a_card_is_turned() {
    let folder = TempDir::new().unwrap();
    let places = [store(folder.path()).autosave_path(), folder.path().join("game.json")];
    let keeper = || keeper(folder.path()).with_file(&places[1]).unwrap();
    keeper().keep(&solo("X X", Table, &[1]));
    let pairs = || places.each_ref().map(|path| open_game(path).unwrap().pairs());

    let (mut keeper, mut other) = (keeper(), solo(BOARD, Table, &[1, 2]));
    keeper.begin(&other).unwrap();
    keeper.keep(&other);
    assert_eq!((pairs(), keeper.is_in_store()), ([1, 1], false));
    assert!(keeper.warnings()[0].contains("holds an unfinished game"));
    other.call(3).unwrap();
    keeper.keep(&other);
    assert_eq!((pairs(), keeper.is_in_store()), ([2, 2], true));
}

#[test]
fn a_record_in_the_data_folder_that_cannot_be_opened_is_kept() {
    let folder = TempDir::new().unwrap();
    let store = store(folder.path());
    let newer = r#"{"format":"memo-game","version":3}"#;
    fs::create_dir(folder.path().join("data")).unwrap();
    fs::write(store.autosave_path(), newer).unwrap();
    fs::write(store.last_game_path(), "{damaged").unwrap();
    let mut keeper = keeper(folder.path());
    keeper.keep(&solo(BOARD, Table, &[1]));
    keeper.keep(&finished(0));
    let kept = |name| fs::read_to_string(folder.path().join("data").join(name)).unwrap();
    assert_eq!(["autosave.kept-1.json", "last-game.kept-1.json"].map(kept), [newer, "{damaged"]);
    assert_eq!(keeper.warnings().len(), 2);
}
