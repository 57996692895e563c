//! `memo judge`.
#![cfg(target_os = "linux")]

mod boards;
mod flags;
mod habits;
mod languages;
mod mistakes;
mod processes;
mod support;
