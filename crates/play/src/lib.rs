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
//! Both front ends drive the same sitting, so turns, hints and saving exist once.

mod console;
mod review;
mod sitting;
mod store;

pub use console::{Console, Notice, Order, SetupError, Source, Terminal};
pub use review::{Move, NoPrices, Review, Totals};
pub use sitting::{
    CallError, Hint, Players, PlayersError, RecordError, Seat, Sitting, SittingError, clock,
};
pub use store::{Group, History, Keeper, Scores, Store, StoreError, Trend, open_game};
