//! Small facts about text: what a label is, and how a cell is quoted and guarded.

pub(crate) mod formula;
pub(crate) mod label;
pub(crate) mod position;
pub(crate) mod quotes;
