//! Tests of the library through its public interface, one module a step.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod anki;
mod atomic;
mod built_in;
mod cases;
mod choosing;
mod clean_up;
mod columns;
mod encodings;
mod entries;
mod evidence;
mod labels;
mod layouts;
mod limits;
mod pairs;
mod properties;
mod quizzes;
mod ragged;
mod remedies;
mod sections;
mod sheets;
mod support;
mod tabbed;
mod tables;
mod typed;
mod vocabulary;
mod writing;
