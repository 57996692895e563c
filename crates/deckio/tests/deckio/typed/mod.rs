//! Lists as people type them, or copy them from a dictionary or a program.

mod asides;
mod cuts;
mod doubts;
mod frames;
mod markdown;
mod markup;
mod separators;
