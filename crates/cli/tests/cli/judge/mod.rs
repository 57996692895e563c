//! `memo judge`.
#![cfg(target_os = "linux")]

mod boards;
mod class;
mod compilers;
mod downloads;
mod flags;
mod habits;
mod languages;
mod mistakes;
mod processes;
mod replays;
mod sizes;
mod support;
