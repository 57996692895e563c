//! `memo play`.

mod args;
mod saving;

use std::cell::Cell;
use std::io::{self, Write};

use anyhow::{Result, ensure};
use memo_play::{Console, Keeper, Notice, SetupError, Sitting};

pub(crate) use self::args::Args;
use self::args::NewGame;
use crate::flags::seed;
use crate::output::terminal::Tty;
use crate::output::{Output, notice};
use crate::status::Status;

pub(crate) fn run(args: Args, out: &mut Output) -> Result<Status> {
    // A game that a closed pipe cuts short is still not finished.
    Ok(play(&args, out).unwrap_or_else(|error| Status::No.after_failure(&error)))
}

fn play(args: &Args, out: &mut Output) -> Result<Status> {
    ensure!(
        !args.tui || memo_tui::is_available(),
        "--tui needs a terminal for both input and output; leave it out to play in the console"
    );
    let (keeper, sitting) = if let Some(file) = &args.resume {
        args.reading.forbid()?;
        let sitting = saving::resumed(file.as_deref())?;
        let mut keeper = saving::keeper(args)?;
        let sitting = resume(sitting, args, &mut keeper, out)?;
        (keeper, sitting)
    } else {
        let game = args.new_game()?;
        let mut keeper = saving::keeper(args)?;
        let Some(sitting) = start(game, args, &mut keeper, out)? else { return Ok(Status::No) };
        (keeper, sitting)
    };
    // The tip goes to standard error, and must not overtake the game's last words.
    out.flush()?;
    saving::say_what_next(&keeper, &sitting);
    Ok(Status::yes_if(sitting.is_finished()))
}

fn start(
    NewGame { order, rules, players }: NewGame,
    args: &Args,
    keeper: &mut Keeper,
    out: &mut Output,
) -> Result<Option<Sitting>> {
    let noted = Cell::new(false);
    let mut console = console(out, &noted);
    let stock = if args.tui { console.choose_stock(&order) } else { console.set_up(&order) };
    let Some(stock) = stock.map_err(with_io_cause)? else { return Ok(None) };
    let deal = |seed| Sitting::new(&stock, seed, rules, players.clone());
    let mut sitting = deal(order.seed())?;
    keeper.begin(&sitting)?;
    if !args.tui {
        console.play(&mut sitting, keeper)?;
        return Ok(Some(sitting));
    }
    drop(console);
    let remark = noted.get().then_some("Notes on how the file was read will show when you quit.");
    full_screen(sitting, remark, |_, seed| deal(seed).ok(), keeper, out).map(Some)
}

fn resume(
    mut sitting: Sitting,
    args: &Args,
    keeper: &mut Keeper,
    out: &mut Output,
) -> Result<Sitting> {
    keeper.begin(&sitting)?;
    if args.tui {
        return full_screen(sitting, None, |last, seed| last.rematch(seed).ok(), keeper, out);
    }
    console(out, &Cell::default()).resume(&mut sitting, keeper)?;
    Ok(sitting)
}

/// `noted` is set if the console has a note about a deck's file.
fn console<'a>(out: &'a mut Output, noted: &'a Cell<bool>) -> Console<'a> {
    let console = Console::new(io::stdin().lock(), out, |said| match said {
        Notice::Note(text) => {
            noted.set(true);
            notice::note(text);
        }
        Notice::Warning(text) => notice::warning(text),
    });
    match Tty::of_stdout() {
        Some(tty) => console.on_terminal(tty),
        None => console,
    }
}

/// `again` deals a further game from the last one and a new seed.
fn full_screen(
    sitting: Sitting,
    remark: Option<&str>,
    again: impl Fn(&Sitting, u64) -> Option<Sitting>,
    keeper: &mut Keeper,
    out: &mut Output,
) -> Result<Sitting> {
    let again = |last: &Sitting| again(last, seed::given_or_drawn(None).ok()?);
    let sitting = memo_tui::play(sitting, keeper, remark, again)?;
    keeper.warnings().iter().for_each(notice::warning);
    if sitting.is_finished() {
        sitting.closing().iter().try_for_each(|line| writeln!(out, "{line}"))?;
    }
    if let Some(seed) = sitting.seed() {
        writeln!(out, "The deal was seed {seed}.")?;
    }
    Ok(sitting)
}

/// Keeps a closed pipe recognisable as one.
fn with_io_cause(error: SetupError) -> anyhow::Error {
    match error {
        SetupError::Io(error) => error.into(),
        error => error.into(),
    }
}
