//! The full-screen game of Memory, for the keyboard and the mouse.
//!
//! ```
//! use memo_core::{Rules, Stock};
//! use memo_play::{Keeper, Players, Sitting};
//!
//! let sitting = Sitting::new(&Stock::generated(16)?, 1, Rules::Table, Players::solo())?;
//! match memo_tui::play(sitting, &mut Keeper::default(), None, |last| last.rematch(2).ok()) {
//!     Ok(last) => println!("{} guesses", last.guesses()),
//!     Err(error) => println!("{error}"), // As in a pipe, where there is no terminal.
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! An event becomes an input, the input changes the app, and the app is drawn. Drawing gets the
//! cards from a [`View`](memo_core::View), so no hidden face can reach the terminal.

mod app;
mod draw;
mod grid;
mod input;
mod session;
#[cfg(test)]
mod tests;

pub use session::{is_available, play};
