//! `--save` and `--resume`: where a game comes from, and where it is kept.

use std::path::Path;

use anyhow::{Result, ensure};
use memo_play::{Keeper, Sitting, Store, Terminal, open_game};

use super::Args;
use crate::output::notice;
use crate::output::terminal::Tty;

/// The game that `--resume` names; without a file, the automatic save.
pub(super) fn resumed(file: Option<&Path>) -> Result<Sitting> {
    if let Some(path) = file {
        return Ok(open_game(path)?);
    }
    let path = Store::locate()?.autosave_path();
    let remedy = "start one with `memo play`, or name a file with --resume FILE";
    ensure!(path.exists(), "there is no unfinished game to resume; {remedy}");
    Ok(open_game(&path)?)
}

pub(super) fn keeper(args: &Args) -> Result<Keeper> {
    let mut keeper = Keeper::default();
    if at_terminal() || args.resume == Some(None) {
        match Store::locate() {
            Ok(store) => keeper = keeper.with_store(store),
            Err(error) => notice::warning(format_args!("this game will not be recorded: {error}")),
        }
    }
    if at_terminal() {
        keeper = keeper.with_history();
    }
    // A game that came through a pipe has no file to go back to.
    let resumed_file = args.resume.iter().flatten().find(|path| path.is_file());
    if let Some(path) = args.save.as_ref().or(resumed_file) {
        ensure!(path.as_os_str() != "-", "the game is on standard output; give --save a file");
        keeper = keeper.with_file(path)?;
    }
    Ok(keeper)
}

pub(super) fn say_what_next(keeper: &Keeper, sitting: &Sitting) {
    if !at_terminal() || !keeper.is_in_store() {
        return;
    }
    if !sitting.is_finished() {
        notice::note("the game is saved; `memo play --resume` goes on with it");
    } else if sitting.players().is_solo() {
        notice::note("`memo review` shows where the guesses went");
    }
}

fn at_terminal() -> bool {
    Tty::of_stdout().is_some_and(|tty| tty.is_interactive())
}
