//! Strategies for Memory, exact answers about them, and a simulator.
//!
//! ```
//! use memo_core::{Board, Deck, Rules};
//! use memo_solver::{Analysis, Policy, Strategy};
//!
//! let deck = Deck::generated(50)?;
//! let plan = Strategy::default().plan(deck.shape(), Rules::Ioi)?;
//! let game = plan.play(Board::deal(deck, 7), 7)?;
//! assert!(game.referee.calls() <= 98);
//!
//! let three_pairs = Deck::generated(6)?;
//! let analysis = Analysis::new(three_pairs.shape(), Rules::Table, Policy::Optimal)?;
//! assert_eq!(analysis.mean.fraction.as_deref(), Some("13/3"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A strategy learns a card only from the [`Flip`](memo_core::Flip)s that the referee returns.
//! This crate does no input or output.

mod adversary;
mod coach;
mod exact;
mod knowledge;
mod opponent;
mod plan;
mod player;
mod simulate;
mod strategy;

pub use adversary::{Adversary, AdversaryNeedsRigorous};
pub use coach::{Advice, Coach, Lapse, Price, Pricer};
pub use exact::{Analysis, AnalysisError, Distribution, Duel, DuelMove, Exact, Policy};
pub use knowledge::Reason;
pub use opponent::{Level, Opponent, UnknownLevel};
pub use plan::{Foul, Plan, PlanError, Played};
pub use simulate::{Simulation, Tally};
pub use strategy::{Strategy, UnknownStrategy};
