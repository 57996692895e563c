//! Follows the plan: each row becomes cards, a header, a topic or an unused line.

mod faces;
mod gather;
mod pile;
mod topics;

pub(crate) use faces::groups;
pub(crate) use gather::gather;
pub(crate) use pile::{Kind, Pile};
