//! Tests of the library through its public interface, one module a step.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod anki;
mod atomic;
mod built_in;
mod cases;
mod choosing;
mod clean_up;
mod columns;
mod documents;
mod encodings;
mod evidence;
mod labels;
mod layouts;
mod limits;
mod markdown;
mod offers;
mod pairs;
mod properties;
mod sheets;
mod support;
mod tables;
mod vocabulary;
mod writing;
