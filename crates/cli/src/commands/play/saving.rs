//! Decides where a game comes from and where it is saved.

use anyhow::{Result, ensure};
use memo_play::{Keeper, Sitting, Store, Terminal, open_game};

use super::Args;
use crate::output::notice;
use crate::output::terminal::Tty;

pub(super) struct Saving {
    pub(super) keeper: Keeper,
    pub(super) resumed: Option<Sitting>,
    /// Whether a person is at a terminal, and the data folder keeps their game.
    autosaves: bool,
}

impl Saving {
    pub(super) fn new(args: &Args) -> Result<Self> {
        let at_terminal = Tty::of_stdout().is_some_and(|tty| tty.is_interactive());
        let (resumed, store) = match &args.resume {
            Some(None) => {
                let store = Store::locate()?;
                let remedy = "start one with `memo play`, or name a file with --resume FILE";
                let path = store.autosave_path();
                ensure!(path.exists(), "there is no unfinished game to resume; {remedy}");
                (Some(open_game(&path)?), Some(store))
            }
            Some(Some(path)) => (Some(open_game(path)?), store_if(at_terminal)),
            None => (None, store_if(at_terminal)),
        };
        let autosaves = at_terminal && store.is_some();
        let mut keeper = Keeper::default();
        if let Some(store) = store {
            keeper = keeper.with_store(store, at_terminal);
        }
        if let Some(path) = args.save.as_ref().or(args.resume.iter().flatten().next()) {
            keeper = keeper.with_file(path)?;
        }
        Ok(Self { keeper, resumed, autosaves })
    }

    pub(super) fn say_what_next(&self, sitting: Option<&Sitting>) {
        let kept = self.autosaves && self.keeper.warnings().is_empty();
        match sitting.filter(|sitting| kept && sitting.has_begun()) {
            Some(sitting) if !sitting.is_finished() => {
                notice::note("the game is saved; `memo play --resume` goes on with it");
            }
            Some(sitting) if sitting.players().is_solo() => {
                notice::note("`memo review` shows where the guesses went");
            }
            _ => {}
        }
    }
}

fn store_if(wanted: bool) -> Option<Store> {
    let warn = |error| notice::warning(format_args!("this game will not be recorded: {error}"));
    wanted.then(|| Store::locate().map_err(warn).ok()).flatten()
}
