//! People playing Memory: a [`Sitting`] with its turns and hints, the [`Console`] dialogue,
//! saved games, and the [`Review`] of a game.
//!
//! ```
//! use memo_core::{Rules, Stock};
//! use memo_play::{Players, Review, Sitting};
//!
//! let stock = Stock::generated(4)?.unshuffled(); // A B A B
//! let mut sitting = Sitting::new(&stock, 0, Rules::Table, Players::solo())?;
//! for number in [1, 2, 3, 1, 2, 4] {
//!     sitting.call(number)?;
//! }
//! assert!(sitting.is_finished());
//!
//! let reopened = Sitting::from_json(sitting.to_json().as_bytes())?;
//! assert_eq!(Review::of(&reopened).totals?.lost, 0.0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Presenter`] puts a sitting on any screen. It takes [`Action`]s and time, and gives a
//! [`Scene`] to draw. A [`Keeper`] saves each game to the [`Store`], and a [`Scoreboard`] adds up
//! finished games, wherever they were kept. Only the console, the keeper and the store do any
//! input or output.

mod console;
mod store;
mod typed_path;

pub use console::{Console, Notice, Order, Setup, SetupError, Source, Terminal, Venue};
pub use memo_game::*;
pub use store::{History, Keeper, PartingNote, Store, StoreError, open_game};
pub use typed_path::typed_path;
