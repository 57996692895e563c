//! `memo play`.

mod args;
mod saving;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};

use anyhow::{Result, ensure};
use memo_play::{Console, Keeper, Notice, Setup, SetupError, Sitting, Store, Venue};
use memo_tui::{Choices, Opening};

pub(crate) use self::args::Args;
use self::args::NewGame;
use crate::output::terminal::Tty;
use crate::output::{Output, notice};
use crate::status::Status;

/// A game as its players left it.
struct Left {
    sitting: Sitting,
    is_full_screen: bool,
}

pub(crate) fn run(args: Args, out: &mut Output) -> Result<Status> {
    // A game that a closed pipe cuts short is still not finished.
    Ok(play(&args, out).unwrap_or_else(|error| Status::No.after_failure(&error)))
}

fn play(args: &Args, out: &mut Output) -> Result<Status> {
    ensure!(
        !args.tui || memo_tui::is_available(),
        "--tui needs a terminal for both input and output; leave it out to play in the console"
    );
    let (keeper, left) = if let Some(file) = &args.resume {
        args.reading.forbid()?;
        let sitting = saving::resumed(file.as_deref())?;
        let mut keeper = saving::keeper(args)?;
        let left = resume(sitting, args, &mut keeper, out)?;
        (keeper, left)
    } else {
        let game = args.new_game()?;
        let mut keeper = saving::keeper(args)?;
        let left = start(game, args, &mut keeper, out)?;
        (keeper, left)
    };
    let Some(Left { sitting, is_full_screen }) = left else { return Ok(Status::No) };
    // The tip goes to standard error, and must not overtake the game's last words.
    out.flush()?;
    saving::say_what_next(&keeper, &sitting, is_full_screen);
    Ok(Status::yes_if(sitting.is_finished()))
}

fn start(
    NewGame { order, rules, players }: NewGame,
    args: &Args,
    keeper: &mut Keeper,
    out: &mut Output,
) -> Result<Option<Left>> {
    let venue = match args.tui {
        true => Venue::FullScreen,
        false if memo_tui::is_available() => Venue::Either,
        false => Venue::Console,
    };
    let mut console = console(out);
    let opening = match console.arrange(&order, venue).map_err(with_io_cause)? {
        None => return Ok(None),
        Some(Setup::StartScreen) => Opening::StartScreen,
        Some(Setup::Cards { stock, notes }) if args.tui => Opening::Deal { stock, notes },
        Some(Setup::Cards { stock, .. }) => {
            let sitting = Sitting::new(&stock, order.seed(), rules, players)?;
            let mut sitting = sitting.face_up(args.face_up).with_id(entropy());
            keeper.begin(&sitting)?;
            console.play(&mut sitting, keeper)?;
            return Ok(Some(Left { sitting, is_full_screen: false }));
        }
    };
    drop(console);
    full_screen(opening, args.choices(players, Some(order.seed())), keeper, out)
}

fn resume(
    mut sitting: Sitting,
    args: &Args,
    keeper: &mut Keeper,
    out: &mut Output,
) -> Result<Option<Left>> {
    if args.tui {
        let mut choices = args.choices(sitting.players().clone(), None);
        choices.face_up = sitting.is_face_up();
        return full_screen(Opening::Resume(Box::new(sitting)), choices, keeper, out);
    }
    keeper.begin(&sitting)?;
    console(out).resume(&mut sitting, keeper)?;
    Ok(Some(Left { sitting, is_full_screen: false }))
}

fn console(out: &mut Output) -> Console<'_> {
    let console = Console::new(io::stdin().lock(), out, |said| match said {
        Notice::Note(text) => notice::note(text),
        Notice::Warning(text) => notice::warning(text),
    });
    match Tty::of_stdout() {
        Some(tty) => console.on_terminal(tty),
        None => console,
    }
}

fn full_screen(
    opening: Opening,
    choices: Choices,
    keeper: &mut Keeper,
    out: &mut Output,
) -> Result<Option<Left>> {
    // Without a history there is only no best to beat. The keeper warns if it cannot record.
    let history = Store::locate().and_then(|store| store.history()).unwrap_or_default();
    let last = memo_tui::run(opening, choices, history.scoreboard, keeper, entropy())?;
    keeper.warnings().iter().for_each(notice::warning);
    let Some(sitting) = last else { return Ok(None) };
    if sitting.is_finished() {
        sitting.closing().iter().try_for_each(|line| writeln!(out, "{line}"))?;
    }
    if let Some(seed) = sitting.seed() {
        writeln!(out, "The deal was seed {seed}.")?;
    }
    Ok(Some(Left { sitting, is_full_screen: true }))
}

/// A fresh random number. Unlike a drawn seed it cannot fail, so `--seed` is always enough.
fn entropy() -> u64 {
    RandomState::new().hash_one(())
}

/// Keeps a closed pipe recognisable as one.
fn with_io_cause(error: SetupError) -> anyhow::Error {
    match error {
        SetupError::Io(error) => error.into(),
        error => error.into(),
    }
}
