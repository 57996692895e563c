//! Flags that several commands share.

pub(crate) mod choice;
pub(crate) mod game;
pub(crate) mod reading;
pub(crate) mod seed;
