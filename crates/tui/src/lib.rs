//! The full-screen game of Memory, for the keyboard and the mouse.
//!
//! ```
//! use memo_core::Rules;
//! use memo_play::{Keeper, Players, Sitting, Stock};
//!
//! let stock = Stock::generated(16)?;
//! let deal = |seed| Sitting::new(stock.deal(seed, true), Rules::Table, Players::solo());
//! let first = deal(1)?;
//! # let wanted = false;
//! if wanted && memo_tui::is_available() {
//!     let last = memo_tui::play(first, &mut Keeper::default(), |_| deal(2).ok())?;
//!     println!("{} guesses", last.guesses());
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
