//! Saved games, and the history, which is a record on each line.
#![no_main]

use memo_play::{Action, Presenter, Review, Sitting, Store};

thread_local!(static FOLDER: tempfile::TempDir = tempfile::tempdir().unwrap());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let store = FOLDER.with(|folder| Store::at(folder.path().into()));
    std::fs::write(store.history_path(), bytes).unwrap();
    let history = store.history().unwrap();
    let games: usize = history.scoreboard.groups().iter().map(|group| group.games).sum();
    assert!(games + history.skipped_lines.len() <= bytes.split(|&byte| byte == b'\n').count());

    let sitting = match Sitting::from_json(bytes) {
        Ok(sitting) => sitting,
        Err(error) => return memo_fuzz::assert_printable(&error.to_string()),
    };
    let json = sitting.to_json();
    assert_eq!(Sitting::from_json(json.as_bytes()).map(|it| it.to_json()), Ok(json));
    assert!(Review::of(&sitting).moves.len() as u64 >= sitting.guesses());
    let mut presenter = Presenter::resume(sitting, None, 1);
    let _ = presenter.act(Action::Hint);
    memo_fuzz::assert_printable(&presenter.scene().message.to_string());
});
