//! Memory as one web page. `cargo xtask web` builds it.
//!
//! The [`App`] is the page's state, and changes only by a [`Msg`]. [`render`] draws it as HTML, in
//! which each control carries its message. The scripts in `page` do what only a browser can: they
//! patch the document to match, pass on [`Event`]s, and carry out [`Effect`]s. The rules of the
//! game are `memo_game`'s, and those of reading are `memo_deckio`'s.
#![expect(missing_docs, clippy::missing_errors_doc, reason = "items are public only to be tested")]

mod app;
mod formats;
pub mod model;
mod view;
#[cfg(target_arch = "wasm32")]
pub mod wasm;
mod words;

pub use app::*;
pub use formats::{OpenError, course::package, hand_in::find_all as find_codes};
pub use view::render;
