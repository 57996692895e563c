//! Reads Memory decks as people save them, cleans them up, and writes them back.
//!
//! ```
//! use memo_deckio::{Format, ReadOptions, read};
//!
//! let file = "English;Spanish\r\ncat;gato\r\nfish;\r\ndog;perro\r\n";
//! let cleaned = read(file.as_bytes(), "pets.csv", &ReadOptions::default())?.clean();
//!
//! assert_eq!(cleaned.format(), Format::Pairs);
//! assert_eq!(cleaned.deck().shape().pairs(), 2);
//! assert_eq!(cleaned.removed()[0].text(), "fish");
//! assert_eq!(cleaned.to_text(), "front,back\ncat,gato\ndog,perro\n");
//! # Ok::<(), memo_deckio::ReadError>(())
//! ```
//!
//! [`load`] and [`read`] give a [`Reading`], which may hold stars and odd cards.
//! [`Reading::clean`] removes them, and gives a playable [`Deck`](memo_core::Deck) with a [`Note`]
//! for whatever had to be guessed.

// The steps, in order: `source` (bytes), `decode` (text), `syntax` (lines and cells), `layout`
// (cards, gathered in a `pile`), `faces`, `clean`, and back to a file with `write` and `atomic`.

mod atomic;
mod built_in;
mod clean;
mod decode;
#[allow(dead_code)]
mod document;
mod error;
mod faces;
mod interner;
mod label;
mod layout;
mod note;
mod option_error;
mod options;
mod pile;
mod reading;
mod source;
mod syntax;
#[allow(dead_code)]
mod table;
mod write;

pub use atomic::{would_replace, write_atomically};
pub use built_in::BuiltIn;
pub use clean::{Cleaned, Reason, Removed};
pub use decode::Encoding;
pub use error::{OptionError, ReadError};
pub use note::Note;
pub use options::{Case, Columns, Format, ReadOptions};
pub use reading::{Reading, read};
pub use source::{is_source, load};

/// The most bytes in a deck file: 64 MiB.
pub const MAX_BYTES: usize = 64 << 20;
