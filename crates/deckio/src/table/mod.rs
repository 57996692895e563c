//! The tables that every kind of file becomes, and their rows.

mod document;
mod grid;
mod lines;
mod marker;
mod row;
mod split;
mod twins;

pub(crate) use document::{Body, Document, Statements, Table};
pub(crate) use grid::Grid;
pub(crate) use lines::Lines;
pub(crate) use marker::Marker;
pub(crate) use row::{Cell, Mark, Row, Rows};
pub(crate) use split::Split;
pub(crate) use twins::Twins;
