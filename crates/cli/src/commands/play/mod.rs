//! `memo play`.

mod args;
mod saving;

use std::io::{self, Write};

use anyhow::{Result, ensure};
use memo_play::{Console, Keeper, Notice, SetupError, Sitting, Stock};

pub(crate) use self::args::Args;
use self::args::NewGame;
use self::saving::Saving;
use crate::flags::seed;
use crate::output::terminal::Tty;
use crate::output::{Output, notice};
use crate::status::Status;

pub(crate) fn run(args: Args, out: &mut Output) -> Result<Status> {
    let new_game = match args.resume {
        None => Some(args.new_game()?),
        Some(_) => args.reading.forbid().map(|()| None)?,
    };
    ensure!(
        !args.tui || memo_tui::is_available(),
        "--tui needs a terminal for both input and output; leave it out to play in the console"
    );
    let mut saving = Saving::new(&args)?;
    let played = match (saving.resumed.take(), new_game) {
        (Some(sitting), _) => resume(sitting, &args, &mut saving.keeper, out),
        (None, Some(game)) => start(game, &args, &mut saving.keeper, out),
        (None, None) => Ok(None),
    };
    let sitting = match played {
        Ok(sitting) => sitting,
        Err(error) => return Ok(Status::No.after_failure(&error)),
    };
    // The tip goes to standard error, and must not overtake the game's last words.
    let _ = out.flush();
    saving.say_what_next(sitting.as_ref());
    Ok(Status::yes_if(sitting.is_some_and(|sitting| sitting.is_finished())))
}

fn start(
    NewGame { order, rules, players }: NewGame,
    args: &Args,
    keeper: &mut Keeper,
    out: &mut Output,
) -> Result<Option<Sitting>> {
    if args.tui {
        let stock = console(out).choose_stock(&order).map_err(with_io_cause)?;
        let Some(stock) = stock else { return Ok(None) };
        if stock.size() == 0 {
            writeln!(out, "The deck is empty, so there is nothing to play.")?;
            return Ok(None);
        }
        let sitting = Sitting::new(stock.deal(order.seed, order.shuffle), rules, players)?;
        return full_screen(sitting, Some((&stock, order.shuffle)), keeper, out).map(Some);
    }
    let mut console = console(out);
    let Some(deal) = console.deal(&order).map_err(with_io_cause)? else { return Ok(None) };
    let mut sitting = Sitting::new(deal, rules, players)?;
    keeper.begin(&sitting)?;
    console.play(&mut sitting, keeper)?;
    Ok(Some(sitting))
}

fn resume(
    mut sitting: Sitting,
    args: &Args,
    keeper: &mut Keeper,
    out: &mut Output,
) -> Result<Option<Sitting>> {
    if args.tui {
        return full_screen(sitting, None, keeper, out).map(Some);
    }
    keeper.begin(&sitting)?;
    console(out).resume(&mut sitting, keeper)?;
    Ok(Some(sitting))
}

fn console(out: &mut Output) -> Console<'_> {
    let console = Console::new(io::stdin().lock(), out, |notice| match notice {
        Notice::Note(text) => notice::note(text),
        Notice::Warning(text) => notice::warning(text),
    });
    match Tty::of_stdout() {
        Some(tty) => console.on_terminal(tty),
        None => console,
    }
}

/// `stock` deals any further game, shuffled or not. Without it, the same cards are used.
fn full_screen(
    sitting: Sitting,
    stock: Option<(&Stock, bool)>,
    keeper: &mut Keeper,
    out: &mut Output,
) -> Result<Sitting> {
    keeper.begin(&sitting)?;
    let again = |last: &Sitting| {
        let seed = seed::given_or_drawn(None).ok()?;
        let deal =
            stock.map_or_else(|| last.redeal(seed), |(stock, shuffle)| stock.deal(seed, shuffle));
        Sitting::new(deal, last.rules(), last.players().clone()).ok()
    };
    let sitting = memo_tui::play(sitting, keeper, again)?;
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
