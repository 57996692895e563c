//! `--save` and `--resume`: where a game comes from, and where it is kept.

use std::path::Path;

use anyhow::{Result, ensure};
use memo_play::{Keeper, PartingNote, Sitting, Store, Terminal, open_game};

use super::Args;
use crate::output::notice;
use crate::output::terminal::Tty;

/// The game that `--resume` names; without a file, the automatic save.
pub(super) fn resumed(file: Option<&Path>) -> Result<Sitting> {
    let path = match file {
        Some(path) => path.to_owned(),
        None => {
            let path = Store::locate()?.autosave_path();
            let remedy = "start one with `memo play`, or name a file with --resume FILE";
            ensure!(path.exists(), "there is no unfinished game to resume; {remedy}");
            path
        }
    };
    Ok(open_game(&path)?.identified())
}

pub(super) fn keeper(args: &Args) -> Result<Keeper> {
    let store = Store::locate();
    // A game that came through a pipe has no file to go back to.
    let source = args.resume.iter().flatten().find(|path| path.is_file());
    let is_stored = |path: &Path| store.as_ref().is_ok_and(|store| store.is_saving(path));
    let is_from_store = args.resume == Some(None) || source.is_some_and(|path| is_stored(path));

    let mut keeper = match (&args.save, source) {
        (Some(path), _) => {
            ensure!(path.as_os_str() != "-", "the game is on standard output; give --save a file");
            Keeper::default().with_file(path)?
        }
        (None, Some(path)) if !is_from_store => Keeper::default().with_resumed_file(path)?,
        (None, _) => Keeper::default(),
    };
    if at_terminal() || is_from_store {
        match store {
            Ok(store) => keeper = keeper.with_store(store),
            Err(error) => notice::warning(format_args!("this game will not be recorded: {error}")),
        }
    }
    Ok(if at_terminal() { keeper.with_history() } else { keeper })
}

pub(super) fn say_what_next(keeper: &Keeper, sitting: &Sitting, is_full_screen: bool) {
    let has_prices = sitting.players().is_solo() && !sitting.is_face_up();
    if at_terminal() && keeper.is_in_store() && sitting.is_finished() && has_prices {
        notice::note("`memo review` shows where the guesses went");
    }
    let notes = keeper.parting_notes(sitting);
    notes.iter().for_each(notice::note);
    if is_full_screen && notes.iter().any(|note| *note != PartingNote::NotSaved) {
        notice::note("add --tui to go on with it on the full screen");
    }
}

fn at_terminal() -> bool {
    Tty::of_stdout().is_some_and(|tty| tty.is_interactive())
}
