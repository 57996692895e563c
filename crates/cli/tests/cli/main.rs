//! Tests of the real `memo` binary, one module a command.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic, clippy::print_stderr)]

mod check_rigorous;
mod clean;
mod decks;
mod judge;
mod support;
