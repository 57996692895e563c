//! Reads Memory decks as people save them, cleans them up, and writes them back.
//!
//! ```
//! use memo_deckio::{Format, ReadOptions, read};
//!
//! let file = "English;Spanish\r\ncat;gato\r\nfish;\r\ndog;perro\r\n";
//! let cleaned = read(file.as_bytes(), "pets.csv", &ReadOptions::default())?.clean();
//!
//! assert_eq!(cleaned.format(), Format::Pairs);
//! assert_eq!(cleaned.plan().columns[1].name.as_deref(), Some("Spanish"));
//! assert_eq!(cleaned.removed()[0].text(), "fish");
//! assert_eq!(cleaned.to_text(), "front,back\ncat,gato\ndog,perro\n");
//! # Ok::<(), memo_deckio::ReadError>(())
//! ```
//!
//! [`load`] and [`read`] give a [`Reading`], which may hold stars and odd cards.
//! [`Reading::clean`] removes them, and gives a [`Cleaned`] deck that can be played. Its [`Plan`]
//! says how the file was read, and each [`Note`] says what was inferred or left out. A note, like a
//! [`ReadError`], may offer a [`Remedy`], which changes the [`ReadOptions`] for another reading.

mod cards;
mod clean;
mod english;
mod files;
mod formats;
mod markup;
mod options;
mod plan;
mod read;
mod report;
mod table;
mod text;

pub use clean::{Cleaned, Reason, Removed};
pub use files::{BuiltIn, load, would_replace, write_atomically};
pub use options::*;
pub use read::{Entry, Reading, read, read_pairs};
pub use report::*;
pub use text::cell::spreadsheet_cell;
