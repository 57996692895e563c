//! The page's state, which changes only by [`App::update`]. It does not touch the browser: it asks
//! for [`Effect`]s, and hears of [`Event`]s.

mod class;
mod course;
mod editing;
mod editor;
mod export;
mod files;
mod message;
mod navigation;
mod playing;
pub(crate) mod printing;
mod route;
mod session;
mod sound;
mod source;
mod state;
mod update;
mod watching;

pub(crate) use class::{hardest, own_hand_in};
pub(crate) use editor::Editor;
pub use message::*;
pub use route::{Page, Route};
pub(crate) use session::Session;
pub use state::App;
pub(crate) use state::Screen;
pub(crate) use watching::Watching;
