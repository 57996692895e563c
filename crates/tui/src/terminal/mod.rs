//! Takes over the terminal, and gives it back whatever happens.

mod events;
mod signals;

use std::io::{self, IsTerminal, Write};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crossterm::event::{DisableMouseCapture, EnableMouseCapture, Event};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;

use self::events::Events;
pub(crate) use self::signals::Signal;
use self::signals::Signals;

const CLEAR: terminal::Clear = terminal::Clear(terminal::ClearType::All);

static IN_FULL_SCREEN: AtomicBool = AtomicBool::new(false);

/// Whether standard input and output are a terminal that can show the game.
pub fn is_available() -> bool {
    let dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    io::stdin().is_terminal() && io::stdout().is_terminal() && !dumb
}

pub(crate) struct FullScreen {
    terminal: ratatui::Terminal<CrosstermBackend<Output>>,
    events: Events,
    signals: Signals,
}

impl FullScreen {
    pub(crate) fn enter() -> io::Result<Self> {
        static HOOK: Once = Once::new();
        HOOK.call_once(|| {
            // The message of a panic would otherwise vanish with the alternate screen.
            let report = std::panic::take_hook();
            std::panic::set_hook(Box::new(move |panic| {
                restore();
                report(panic);
            }));
        });
        let terminal = ratatui::Terminal::new(CrosstermBackend::new(Output))?;
        let signals = Signals::catch();
        let events = take().and_then(|()| Events::listen()).inspect_err(|_| restore())?;
        Ok(Self { terminal, events, signals })
    }

    pub(crate) fn draw(&mut self, draw: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        self.terminal.draw(|frame| draw(frame.buffer_mut())).map(drop)
    }

    /// Asked each time round, as a resize may come before there is anything to hear it.
    pub(crate) fn is_resized(&mut self) -> io::Result<bool> {
        Ok(self.terminal.size()? != self.terminal.get_frame().area().as_size())
    }

    pub(crate) fn next_event(&self, patience: Duration) -> io::Result<Option<Event>> {
        self.events.next(patience)
    }

    pub(crate) fn signal(&self) -> Option<Signal> {
        self.signals.next()
    }

    /// In raw mode Ctrl-Z is only a key, so it is made a signal here.
    pub(crate) fn ask_to_suspend(&self) {
        self.signals.ask_to_suspend();
    }

    /// Gives the terminal back to the shell, if there is one, until the game is continued.
    pub(crate) fn suspend(&mut self) -> io::Result<()> {
        self.signals.suspend(restore)
    }

    /// The shell may have changed the modes and the screen while the game was stopped.
    pub(crate) fn take_again(&mut self) -> io::Result<()> {
        restore();
        take()?;
        // With both buffers blank, as the screen now is, the next frame is sent whole.
        self.terminal.swap_buffers();
        Ok(())
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        self.events.stop();
        restore();
    }
}

fn take() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    IN_FULL_SCREEN.store(true, Ordering::SeqCst);
    execute!(Output, EnterAlternateScreen, CLEAR, EnableMouseCapture)
}

fn restore() {
    if IN_FULL_SCREEN.swap(false, Ordering::SeqCst) {
        // After a resize, tmux would carry what is left of the grid over to the main screen.
        let _ = execute!(Output, CLEAR);
        // Each step is worth trying even if the other fails, and there is nobody to tell.
        let _ = execute!(Output, DisableMouseCapture, LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}

/// Standard output, which takes anything once the terminal has closed. Ratatui would report a
/// failure on standard error, and panic on finding that closed too.
struct Output;

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        unless_closed(io::stdout().write(bytes), bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        unless_closed(io::stdout().flush(), ())
    }
}

fn unless_closed<T>(result: io::Result<T>, pretended: T) -> io::Result<T> {
    result.or_else(|error| if is_available() { Err(error) } else { Ok(pretended) })
}
