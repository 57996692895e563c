//! No unfinished game is lost to another.

use std::fs;
use std::path::{Path, PathBuf};

use memo_core::Rules::Table;
use memo_play::{Keeper, Sitting, Store, open_game};
use proptest::prelude::*;
use tempfile::TempDir;

use crate::{seeded, solo};

/// A game with its keeper, as one run of memo has them.
struct Run {
    game: Sitting,
    keeper: Keeper,
}

impl Run {
    fn of(game: Sitting, mut keeper: Keeper) -> Self {
        keeper.begin(&game).unwrap();
        Self { game, keeper }
    }

    /// Every game has the same deal, so that only its id tells it from another.
    fn new(id: u64, keeper: Keeper) -> Self {
        Self::of(solo("A B A B", Table, &[]).with_id(id), keeper)
    }

    fn play(&mut self, calls: &[i64]) -> &mut Self {
        for &number in calls {
            self.game.call(number).unwrap();
            self.keeper.keep(&self.game);
        }
        self
    }

    fn notes(&self) -> Vec<String> {
        self.keeper.parting_notes(&self.game).iter().map(ToString::to_string).collect()
    }

    fn is_saved_in(&self, path: &Path) -> bool {
        open_game(path).is_ok_and(|saved| saved.to_json() == self.game.to_json())
    }
}

fn store(folder: &TempDir) -> Store {
    Store::at(folder.path().join("data"))
}

fn in_store(folder: &TempDir) -> Keeper {
    Keeper::default().with_store(store(folder))
}

fn in_file(path: &Path) -> Keeper {
    Keeper::default().with_file(path).unwrap()
}

/// The file in the command that `text` gives.
fn named(text: &str) -> PathBuf {
    let file = text.split('`').find_map(|part| part.strip_prefix("memo play --resume "));
    file.unwrap().trim_matches(['\'', '"']).into()
}

fn files(folder: PathBuf) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

#[test]
fn a_bare_resume_is_promised_only_to_the_game_that_it_would_open() {
    let folder = TempDir::new().unwrap();
    let [mut first, mut second] = [1, 2].map(|id| Run::new(id, in_store(&folder)));
    first.play(&[1, 2]);
    assert!(first.notes()[0].contains("`memo play --resume` goes on"));
    second.play(&[1, 2]);
    assert!(!first.notes()[0].contains("`memo play --resume`"));
    assert!(first.is_saved_in(&named(&first.notes()[0])));
    assert!(first.is_saved_in(&named(&second.notes()[1])));
    assert!(second.is_saved_in(&store(&folder).autosave_path()));

    second.play(&[1, 3, 2, 4]);
    assert!(first.is_saved_in(&store(&folder).autosave_path()));
    assert_eq!(files(folder.path().join("data/unfinished")).len(), 1);
}

#[test]
fn the_automatic_save_of_the_first_release_is_set_aside() {
    let folder = TempDir::new().unwrap();
    let old = include_str!("../fixtures/version-1.json");
    fs::create_dir(folder.path().join("data")).unwrap();
    fs::write(store(&folder).autosave_path(), old).unwrap();
    let notes = Run::new(1, in_store(&folder)).play(&[1]).notes();
    assert_eq!(fs::read_to_string(named(&notes[1])).unwrap(), old);
}

#[test]
fn one_game_resumed_twice_keeps_both_ways_that_it_went() {
    let folder = TempDir::new().unwrap();
    Run::new(1, in_store(&folder)).play(&[1, 2]);
    let resume = || Run::of(open_game(&store(&folder).autosave_path()).unwrap(), in_store(&folder));
    let [mut one, mut other] = [resume(), resume()];
    one.play(&[1, 3]);
    other.play(&[1, 4]);
    assert!([one, other].iter().all(|run| run.is_saved_in(&named(&run.notes()[0]))));
    assert_eq!(files(folder.path().join("data/unfinished")).len(), 2);
}

#[test]
fn the_next_game_leaves_an_unfinished_one_saved() {
    let folder = TempDir::new().unwrap();
    let mut run = Run::new(1, in_store(&folder));
    let left = run.play(&[1, 2]).game.to_json();
    run.game = solo("A B A B", Table, &[]).with_id(2);
    run.keeper.next_game(&run.game);
    assert_eq!(fs::read_to_string(named(&run.play(&[1]).notes()[1])).unwrap(), left);
}

#[test]
fn no_game_is_deleted_to_make_room() {
    let folder = TempDir::new().unwrap();
    let mut runs: Vec<_> = (0..52).map(|id| Run::new(id, in_store(&folder))).collect();
    runs.iter_mut().for_each(|run| _ = run.play(&[1]));
    assert!(runs.iter().all(|run| run.keeper.warnings().is_empty()));
    assert!(runs[0].is_saved_in(&named(&runs[0].notes()[0])));
    assert_eq!(files(folder.path().join("data/unfinished")).len(), 52);
}

#[test]
fn a_game_that_loses_its_file_moves_once_and_says_so() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("it's mine.json");
    let [mut first, mut second] = [1, 2].map(|id| Run::new(id, in_file(&path)));
    for _ in 0..3 {
        first.play(&[1, 2]);
        second.play(&[1, 2]);
    }
    assert!(matches!(first.keeper.warnings(), [only] if only.contains("another game has taken")));
    assert!(matches!(second.keeper.warnings(), [only] if only.contains("is set aside")));
    #[cfg(unix)]
    assert!(second.keeper.warnings()[0].contains(r"/it'\''s mine.json.unfinished/"));
    let aside = files(path.with_added_extension("unfinished"));
    assert!(matches!(&aside[..], [only] if first.is_saved_in(only)) && second.is_saved_in(&path));
}

#[test]
fn a_file_that_becomes_something_else_is_left_alone() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("game.json");
    let mut run = Run::new(1, in_file(&path));
    run.play(&[1]);
    fs::write(&path, "an essay").unwrap();
    assert_eq!(run.play(&[2, 3]).notes(), ["the game is not saved"]);
    assert!(matches!(run.keeper.warnings(), [only] if only.contains("will not save over")));
    assert_eq!(fs::read_to_string(path).unwrap(), "an essay");
}

#[cfg(unix)]
#[test]
fn games_that_save_at_the_same_moment_are_all_kept() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("game.json");
    let saved = std::thread::scope(|scope| {
        let threads = [1, 2, 3, 4].map(|id| {
            let keeper = in_file(&path).with_store(store(&folder));
            scope.spawn(move || Run::new(id, keeper).play(&[1, 2, 3, 4, 1]).game.to_json())
        });
        threads.map(|thread| thread.join().unwrap())
    });
    let beside = [files(path.with_added_extension("unfinished")), vec![path]].concat();
    for place in [beside, files(folder.path().join("data/unfinished"))] {
        let kept: Vec<_> = place.iter().map(|path| fs::read_to_string(path).unwrap()).collect();
        assert!(kept.len() == 4 && saved.iter().all(|game| kept.contains(game)), "{kept:?}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, ..seeded() })]

    #[test]
    fn in_any_order_each_unfinished_game_is_where_it_says(
        shares_a_file: bool,
        steps in prop::collection::vec((0..3usize, 1..=4i64), 1..30),
    ) {
        let folder = TempDir::new().unwrap();
        let keeper = || match shares_a_file {
            true => in_file(&folder.path().join("game.json")).with_store(store(&folder)),
            false => in_store(&folder),
        };
        let mut runs = [1, 2, 3].map(|id| Run::new(id, keeper()));
        for (turn, number) in steps {
            let Run { game, keeper } = &mut runs[turn];
            if game.call(number).is_ok() {
                keeper.keep(game);
            }
            for run in runs.iter().filter(|run| run.game.has_begun() && !run.game.is_finished()) {
                prop_assert!(run.is_saved_in(&named(&run.notes()[0])), "{:?}", run.notes());
            }
        }
    }
}
