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
//! says how the file was read, and each [`Note`] says what was guessed. A note, like a
//! [`ReadError`], may offer a [`Remedy`], which changes the [`ReadOptions`] for another reading.

// The stages, in order: `source` (bytes); `decode` (text) or `document` (sheets); `table` (rows of
// cells, split by a `dialect`); `profile`; `plan`; `cards`; `faces`; `clean`; and back to a file
// with `write` and `atomic`. `reading` runs them.

mod atomic;
mod built_in;
mod cards;
mod clean;
mod decode;
mod dialect;
mod document;
mod error;
mod faces;
mod formula;
mod interner;
mod label;
mod note;
mod open;
mod option_error;
mod options;
mod plan;
mod profile;
mod reading;
mod sides;
mod source;
mod spot;
mod table;
mod write;

pub use atomic::{would_replace, write_atomically};
pub use built_in::BuiltIn;
pub use clean::{Cleaned, Reason, Removed};
pub use decode::Encoding;
pub use error::{ReadError, ReadErrorKind};
pub use formula::spreadsheet_cell;
pub use note::{Note, NoteKind, Remedy};
pub use option_error::OptionError;
pub use options::{Case, Columns, Format, ReadOptions};
pub use plan::{Column, Plan, Topic};
pub use reading::{Reading, read, read_pairs};
pub use sides::Sides;
pub use source::{is_source, load};

/// The most bytes in a deck file: 64 MiB.
pub const MAX_BYTES: usize = 64 << 20;
