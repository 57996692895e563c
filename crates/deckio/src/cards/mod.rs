//! Follows the plan: each row becomes cards, a header, a topic or an unused line.

pub(crate) mod faces;
mod gather;
mod interner;
mod pile;
mod topics;

pub(crate) use gather::{Gathered, gather};
pub(crate) use interner::LabelId;
pub(crate) use pile::{Cards, Kind, Pile};
