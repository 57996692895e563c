//! Tests of the real `memo` binary, one module a command.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic, clippy::print_stderr)]

mod analyze;
mod check_rigorous;
mod clean;
mod deck_files;
mod decks;
mod every_command;
mod front_pages;
mod judge;
mod play;
mod readme;
mod release;
mod saved_games;
mod simulate;
mod solve;
mod support;
#[cfg(unix)]
mod terminal;
