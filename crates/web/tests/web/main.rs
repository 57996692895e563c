//! The page with no browser: messages in, and views, effects and stored records out.
#![allow(clippy::unwrap_used, clippy::panic)]

mod editing;
mod formats;
mod homework;
mod languages;
mod progress;
mod random;
mod sound;
mod tab;
