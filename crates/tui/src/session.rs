//! Takes over the terminal, runs the event loop, and gives the terminal back whatever happens.

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, Once};
use std::time::{Duration, Instant};

use memo_play::{Keeper, Sitting};
use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::event::{self, DisableMouseCapture, EnableMouseCapture};
use ratatui::crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use ratatui::crossterm::{cursor, execute};
use signal_hook::consts::TERM_SIGNALS;

use crate::app::{App, Request};
use crate::draw::{self, Palette};
use crate::input::Input;

/// The longest that the clock, the computer or a signal waits for attention.
const TICK: Duration = Duration::from_millis(50);

const CLEAR: terminal::Clear = terminal::Clear(terminal::ClearType::All);

static IN_FULL_SCREEN: AtomicBool = AtomicBool::new(false);
/// False only while a game runs. A signal then sets it, and the game stops in good order; at any
/// other time a signal does what it usually would.
static STOPPED: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| {
    let stopped = Arc::new(AtomicBool::new(true));
    for &signal in TERM_SIGNALS {
        // Without these the game still works, and only a signal leaves the terminal untidy.
        let _ = signal_hook::flag::register_conditional_default(signal, Arc::clone(&stopped));
        let _ = signal_hook::flag::register(signal, Arc::clone(&stopped));
    }
    stopped
});

/// Whether standard input and output are a terminal that can show the game.
pub fn is_available() -> bool {
    let dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    io::stdin().is_terminal() && io::stdout().is_terminal() && !dumb
}

/// Plays `sitting` on the full screen until the player quits, or a signal asks to stop.
///
/// `remark` is the first message shown. `again` is given a finished game when the player wants
/// another. The result is the last game in which a card was turned. Warnings about saving are
/// shown, and left in `keeper` to be repeated.
pub fn play(
    sitting: Sitting,
    keeper: &mut Keeper,
    remark: Option<&str>,
    mut again: impl FnMut(&Sitting) -> Option<Sitting>,
) -> io::Result<Sitting> {
    if !is_available() {
        return Err(io::Error::new(io::ErrorKind::Unsupported, "the full screen needs a terminal"));
    }
    let mut screen = FullScreen::enter()?;
    let warning = keeper.warnings().last().map(|warning| format!("Warning: {warning}"));
    let mut app = App::new(sitting, keeper, warning.as_deref().or(remark));
    let mut previous = None;
    while screen.run(&mut app)? == Request::Again
        && let Some(next) = again(&app.sitting)
    {
        let finished;
        (app, finished) = app.begin_again(next);
        previous = Some(finished);
    }
    if !app.sitting.is_finished() {
        // The clock has run on since the last flip.
        app.save();
    }
    Ok(previous.filter(|_| !app.sitting.has_begun()).unwrap_or(app.sitting))
}

struct FullScreen(ratatui::Terminal<CrosstermBackend<io::Stdout>>);

impl FullScreen {
    fn enter() -> io::Result<Self> {
        static HOOK: Once = Once::new();
        HOOK.call_once(|| {
            // The message of a panic would otherwise vanish with the alternate screen.
            let report = std::panic::take_hook();
            std::panic::set_hook(Box::new(move |panic| {
                restore();
                report(panic);
            }));
        });
        let screen = Self(ratatui::Terminal::new(CrosstermBackend::new(io::stdout()))?);
        STOPPED.store(false, Ordering::SeqCst);
        terminal::enable_raw_mode()?;
        IN_FULL_SCREEN.store(true, Ordering::SeqCst);
        execute!(io::stdout(), EnterAlternateScreen, CLEAR, EnableMouseCapture)?;
        Ok(screen)
    }

    fn run(&mut self, app: &mut App<'_>) -> io::Result<Request> {
        let palette = Palette::from_environment();
        let mut clock = Instant::now();
        let mut is_stale = true;
        while !STOPPED.load(Ordering::Relaxed) {
            // A resize may come before there is anything to hear it.
            if is_stale || self.0.size()? != self.0.get_frame().area().as_size() {
                self.0
                    .draw(|frame| app.targets = draw::screen(app, palette, frame.buffer_mut()))?;
            }
            let event = if event::poll(TICK)? { Some(event::read()?) } else { None };
            is_stale = app.tick(std::mem::replace(&mut clock, Instant::now()).elapsed());
            is_stale |= event.is_some();
            if let Some(request) = event.as_ref().and_then(Input::of).and_then(|it| app.handle(it))
            {
                return Ok(request);
            }
        }
        Ok(Request::Quit)
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        restore();
        STOPPED.store(true, Ordering::SeqCst);
    }
}

fn restore() {
    if IN_FULL_SCREEN.swap(false, Ordering::SeqCst) {
        // After a resize, tmux would carry what is left of the grid over to the main screen.
        let _ = execute!(io::stdout(), CLEAR);
        // Each step is worth trying even if the other fails, and there is nobody to tell.
        let _ = execute!(io::stdout(), DisableMouseCapture, LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}
