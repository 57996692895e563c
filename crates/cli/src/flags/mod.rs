//! Flags that several commands share.

pub(crate) mod reading;
pub(crate) mod seed;
