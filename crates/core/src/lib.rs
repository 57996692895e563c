//! The rules of Memory: decks, deals, and the one referee that every game goes through.
//!
//! ```
//! use memo_core::{Board, Deck, Flip, Outcome, Referee, Rules};
//!
//! let board = Board::unshuffled(Deck::generated(4)?); // A B A B
//! let mut referee = Referee::new(board, Rules::Table)?;
//! referee.call(1)?;
//! let flip = referee.call(3)?;
//!
//! assert!(matches!(flip, Flip::Second(guess) if guess.outcome == Outcome::Match));
//! let board = referee.view().text(None).to_string();
//! assert_eq!(board, "A    *    A    *    \n1    2    3    4    \n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The rules see a [`Face`], which is a small integer; people see a [`Label`], which is text.
//! This crate does no input or output.

mod board;
mod board_text;
mod card;
mod deck;
mod digest;
mod flip;
mod matching;
mod random;
mod referee;
mod rules;
mod shape;
mod stock;
pub mod text;
mod view;

pub use board::{Board, Dealer, Position};
pub use card::{Card, Face, Label, LabelError};
pub use deck::{Deck, DeckError};
pub use digest::digest;
pub use flip::{Flip, Guess, Outcome, Refusal, Seen};
pub use random::{Purpose, Random};
pub use referee::Referee;
pub use rules::{NotRigorous, Rules, UnknownRules};
pub use shape::Shape;
pub use stock::Stock;
pub use view::{Slot, View};
