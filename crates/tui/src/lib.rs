//! The full-screen game of Memory, for the keyboard and the mouse.
//!
//! [`run`] is the whole of it, start screen included. [`play`] shows only the games that its caller
//! deals. Both need a terminal, and touch nothing without one:
//!
//! ```
//! use std::io::ErrorKind;
//!
//! use memo_core::{Rules, Stock};
//! use memo_play::{Keeper, Players, Sitting};
//!
//! let sitting = Sitting::new(&Stock::generated(16)?, 1, Rules::Table, Players::solo())?;
//! // The output of this example goes to a pipe.
//! assert!(!memo_tui::is_available());
//! let last = memo_tui::play(sitting, &mut Keeper::default(), None, |last| last.rematch(2).ok());
//! assert_eq!(last.err().map(|error| error.kind()), Some(ErrorKind::Unsupported));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! An event becomes an input, the input becomes an [`Action`](memo_play::Action), and the
//! presenter's [`Scene`](memo_play::Scene) is drawn. A scene holds no hidden face, so none can reach
//! the terminal.

mod app;
mod choices;
mod draw;
mod game;
mod grid;
mod input;
mod presses;
mod session;
mod start;
mod supply;
mod targets;
mod terminal;
#[cfg(test)]
mod tests;
mod text;

pub use choices::{Choices, Opening};
pub use session::{play, run};
pub use terminal::is_available;
