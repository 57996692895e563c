//! Memory as one web page. `cargo xtask web` builds it.
//!
//! The [`App`] is the page's state. The `view` draws it as HTML, in which each control carries
//! what it does to the app. Only `browser` touches the browser: it patches the document to match
//! the view, passes on events, and carries out the app's [`Effect`]s. The rules of the game are
//! the presenter's, and those of reading are `memo_deckio`'s.

mod app;
#[cfg(target_arch = "wasm32")]
mod browser;
mod formats;
mod view;

pub use app::{App, Delivery, Effect, Opening, Refusal, Storage, Upload};
#[cfg(target_arch = "wasm32")]
pub use browser::start;
pub use formats::{Game, OpenError, Picture, is_cut_short};
pub use view::{Handlers, render};
