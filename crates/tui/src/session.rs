//! The event loop, and the two ways into it.

use std::io;
use std::time::{Duration, Instant};

use memo_play::{Keeper, Scoreboard, Sitting};

use crate::app::{App, presenter_of};
use crate::choices::{Choices, Opening};
use crate::draw::{self, Palette};
use crate::input::Input;
use crate::supply::{GameFactory, Supply, warnings};
use crate::terminal::{FullScreen, Signal, is_available};

/// The longest that the clock, the computer or a signal waits for attention.
const TICK: Duration = Duration::from_millis(50);

/// Plays on the full screen until the player quits, a signal asks to stop, or the terminal closes.
///
/// `scores` are the earlier games, for bests, and `entropy` is any fresh random number. Each game
/// is given to `keeper`, the first one too. Its warnings are shown, and left in it to be repeated.
/// The result is the last game in which a card was turned, or else the last one dealt, if any.
///
/// # Errors
///
/// If there is no terminal or it fails, or the first game cannot be dealt or kept.
pub fn run(
    opening: Opening,
    choices: Choices,
    scores: Scoreboard,
    keeper: &mut Keeper,
    entropy: u64,
) -> io::Result<Option<Sitting>> {
    require_terminal()?;
    let mut factory = GameFactory::new(choices, scores, entropy);
    let first = factory.open(opening, keeper)?;
    show(App::new(first, Supply::Factory(Box::new(factory)), keeper))
}

/// Plays `sitting` on the full screen until the player quits, or a signal asks to stop.
///
/// `remark` is the first message shown. `again` is given a finished game when the player wants
/// another. The result is the last game in which a card was turned. Warnings about saving are
/// shown, and left in `keeper` to be repeated.
///
/// # Errors
///
/// If there is no terminal, or it fails.
pub fn play(
    sitting: Sitting,
    keeper: &mut Keeper,
    remark: Option<&str>,
    mut again: impl FnMut(&Sitting) -> Option<Sitting>,
) -> io::Result<Sitting> {
    require_terminal()?;
    let mut presenter = presenter_of(sitting);
    if let Some(message) = warnings(keeper, 0).pop().or(remark.map(str::to_owned))
        && !presenter.sitting().has_begun()
    {
        presenter.say(message);
    }
    let last = show(App::new(Some(presenter), Supply::Caller(&mut again), keeper))?;
    last.ok_or_else(|| io::Error::other("the game was lost"))
}

fn require_terminal() -> io::Result<()> {
    if is_available() {
        return Ok(());
    }
    Err(io::Error::new(io::ErrorKind::Unsupported, "the full screen needs a terminal"))
}

fn show(mut app: App<'_>) -> io::Result<Option<Sitting>> {
    let mut screen = FullScreen::enter()?;
    let result = event_loop(&mut screen, &mut app);
    let last = app.leave();
    match result {
        Err(error) if is_available() => Err(error),
        // A terminal that has closed is one more way to quit.
        _ => Ok(last),
    }
}

fn event_loop(screen: &mut FullScreen, app: &mut App<'_>) -> io::Result<()> {
    let palette = Palette::from_environment();
    let mut clock = Instant::now();
    let mut is_stale = true;
    while is_available() {
        if let Some(signal) = screen.signal() {
            match signal {
                Signal::Stop => break,
                Signal::Suspend => {
                    app.step_away();
                    screen.suspend()?;
                }
                Signal::Continued => screen.take_again()?,
            }
            (clock, is_stale) = (Instant::now(), true);
            continue;
        }
        if is_stale || screen.is_resized()? {
            screen.draw(|buffer| draw::screen(app, palette, buffer))?;
        }
        let input = screen.next_event(TICK)?.as_ref().and_then(Input::of);
        is_stale = app.tick(std::mem::replace(&mut clock, Instant::now()).elapsed());
        is_stale |= input.is_some();
        match input {
            Some(Input::Suspend) => screen.ask_to_suspend(),
            Some(input) if app.handle(input).is_break() => break,
            _ => {}
        }
    }
    Ok(())
}
